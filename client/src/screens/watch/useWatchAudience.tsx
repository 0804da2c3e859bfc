import { hasAudience } from "@standoff/shared/audience/calls";
import { type ReactElement, useCallback } from "react";
import { Band } from "../../audience/Band.tsx";
import { Calls } from "../../audience/Calls.tsx";
import { useIsPersonal } from "../../audience/useIsPersonal.ts";
import { useView } from "../../connection/context.tsx";
import { seatToken } from "../../connection/tokens.ts";

/** One person's screen gets the controls, and a TV the band. */
export function useWatchAudience(): { calls?: ReactElement; band?: ReactElement } {
  const { code, settings } = useView("code", "settings");
  const personal = useIsPersonal();
  // The token that would take a seat, so that a caller stays the same person, and a fighter is known for one.
  const tokenOf = useCallback(() => seatToken(code), [code]);
  if (!hasAudience({ settings })) return {};
  return personal ? { calls: <Calls tokenOf={tokenOf} /> } : { band: <Band /> };
}
