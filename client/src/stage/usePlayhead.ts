import type { Passage } from "@standoff/shared/engine/log";
import { startTransition, useLayoutEffect, useReducer } from "react";
import { type Playhead, playheadAt } from "./playhead.ts";

/** The server's clock for a live duel, or a replay's own. */
export interface StageClock {
  now(): number;
  paused?: boolean;
  /** Changes whenever the clock jumps, so that animations find their place again. */
  take?: number;
}

/** Renders again only when the picture changes. */
export function usePlayhead(log: Passage[], clock: StageClock, skippedThrough = 0): Playhead {
  const [, wake] = useReducer((count: number) => count + 1, 0);
  const playhead = playheadAt(log, clock.now(), skippedThrough);
  // Set afresh after every render: a timer can fire early, and the clock can be corrected.
  useLayoutEffect(() => {
    if (clock.paused || !Number.isFinite(playhead.next)) return;
    // As a transition, a busy screen is rendered in slices and never holds the thread.
    const timer = setTimeout(() => startTransition(wake), Math.ceil(playhead.next - clock.now()));
    return () => clearTimeout(timer);
  });
  return playhead;
}
