import type { Beat } from "../engine/beat.ts";
import type { CharacterId } from "../engine/character.ts";
import { isFallen } from "../engine/display.ts";

export interface Felling {
  who: CharacterId;
  by: CharacterId;
}

/** Each time that somebody was felled or, with no `by`, got up again. The moves are kept for undo. */
export type Toll = { who: CharacterId; move: number; by?: CharacterId; dead?: true }[];

function lastOf(toll: Toll, who: CharacterId): Toll[number] | undefined {
  return toll.findLast((each) => each.who === who);
}

/** TB-3. It follows a duel move by move, or reads a whole log at once. */
export function tollAfter(beats: Beat[], before: Toll): Toll {
  let toll = before;
  for (const beat of beats) {
    const { move } = beat;
    if (beat.type === "undo") toll = toll.filter((each) => each.move <= beat.to);
    if (toll.length > 0) {
      for (const [who, { posture }] of Object.entries(beat.after?.fighters ?? {})) {
        if (!posture || posture === "gone" || isFallen(posture)) continue;
        const last = lastOf(toll, who);
        // Only the GM takes a death back. Whoever rises by the rules was felled all the same.
        if (last?.by && (!last.dead || beat.type === "note")) toll = [...toll, { who, move }];
      }
    }
    if (beat.type !== "fall") continue;
    const by = beat.by && beat.by !== beat.who ? beat.by : lastOf(toll, beat.who)?.by;
    if (by) toll = [...toll, { who: beat.who, move, by, ...(beat.state === "dead" && { dead: true }) }];
  }
  return toll;
}

export function fellingsIn(toll: Toll): Felling[] {
  return toll.flatMap((each) =>
    each.by && lastOf(toll, each.who) === each ? [{ who: each.who, by: each.by }] : [],
  );
}
