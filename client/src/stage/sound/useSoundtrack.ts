import type { CharacterId } from "@standoff/shared/engine/character";
import { useEffect, useRef } from "react";
import { SETS } from "../../art/sets.ts";
import type { Frame } from "../director.ts";
import type { Seal } from "../seals.ts";
import { useOnTime } from "../useOnTime.ts";
import type { StageClock } from "../usePlayhead.ts";
import { soundsOf } from "./cues.ts";
import { useSound } from "./speaker.ts";
import { hold, play } from "./synth.ts";
import { SOUNDS } from "./voices.ts";

export function useSoundtrack(
  frame: Frame,
  clock: StageClock,
  seals: Map<CharacterId, Seal>,
  slow = 1,
): void {
  const { context } = useSound();

  useOnTime(frame, clock, (shown) => {
    if (context)
      for (const sound of soundsOf(shown)) play(context, SOUNDS[sound], shown.shots.length > 0 ? slow : 1);
  });

  // The wind drops for a passage, and that silence is the hush.
  const ambience =
    frame.act === "rest" && !frame.outcome && !clock.paused
      ? SETS[frame.display.backdrop].ambience
      : undefined;
  useEffect(() => (context && ambience ? hold(context, ambience) : undefined), [context, ambience]);

  const locked = [...seals.values()].filter((seal) => seal === "locked").length;
  const lockedBefore = useRef(locked);
  const { paused } = clock;
  useEffect(() => {
    if (context && !paused && locked > lockedBefore.current) play(context, SOUNDS.lock);
    lockedBefore.current = locked;
  }, [context, paused, locked]);
}
