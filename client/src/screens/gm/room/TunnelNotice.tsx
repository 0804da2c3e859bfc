import { type ReactElement, useState } from "react";
import { useLinkState, useView } from "../../../connection/context.tsx";
import { Button } from "../../../ui/Button.tsx";

function Dismissable({ children }: { children: string }): ReactElement | null {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  return (
    <div className="gm-request">
      <p>{children}</p>
      <Button kind="link" onClick={() => setDismissed(true)}>
        Dismiss
      </Button>
    </div>
  );
}

/** The invitation says the same, but a duel puts that out of sight. */
export function TunnelNotice(): ReactElement | null {
  const { duel } = useView("duel");
  const notice = useLinkState((state) => state.reach?.notice);
  return duel && notice ? <Dismissable key={notice}>{notice}</Dismissable> : null;
}
