import type { ReactElement } from "react";
import { create } from "zustand";
import { useLink } from "../../../connection/context.tsx";
import { Button } from "../../../ui/Button.tsx";
import { CopyButton } from "../../../ui/CopyButton.tsx";
import { useInvite } from "../../../ui/useInvite.ts";

/** Kept outside the screen, which starts afresh with its new token. */
const useNewToken = create<string | null>(() => null);

export function announceNewLink(token: string): void {
  useNewToken.setState(token, true);
}

export function NewLinkNotice(): ReactElement | null {
  const { token } = useLink();
  const { playerUrl } = useInvite();
  if (useNewToken() !== token) return null;
  return (
    <div className="gm-request">
      <p>The GM link is replaced, and every copy of the old one is dead.</p>
      <CopyButton text={`${playerUrl}/gm#${token}`}>Copy the new link</CopyButton>
      <Button kind="link" onClick={() => useNewToken.setState(null, true)}>
        Dismiss
      </Button>
    </div>
  );
}
