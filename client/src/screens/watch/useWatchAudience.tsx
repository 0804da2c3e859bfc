import { hasAudience } from "@standoff/shared/audience/calls";
import { type ReactElement, useCallback } from "react";
import { useSearchParams } from "wouter";
import { Band } from "../../audience/Band.tsx";
import { Calls } from "../../audience/Calls.tsx";
import { useView } from "../../connection/context.tsx";
import { seatToken } from "../../connection/tokens.ts";
import { useMedia } from "../../ui/useMedia.ts";

/** A phone gets the controls, as does any screen that asks with `?audience`. Any other is taken for a TV. */
export function useWatchAudience(): { calls?: ReactElement; band?: ReactElement } {
  const { code, settings } = useView("code", "settings");
  const [search] = useSearchParams();
  const phone = useMedia("(max-width: 760px), (max-height: 480px)") && !window.frameElement;
  // The token that would take a seat, so that a caller stays the same person, and a fighter is known for one.
  const tokenOf = useCallback(() => seatToken(code), [code]);
  if (!hasAudience({ settings })) return {};
  return phone || search.has("audience") ? { calls: <Calls tokenOf={tokenOf} /> } : { band: <Band /> };
}
