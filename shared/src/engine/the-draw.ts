import type { Beat } from "./beat.ts";

/** TB-13: the final reveal, or in a fight that has none, the first blow. The log keeps it even if it is undone. */
export function isTheDraw(beat: Beat): boolean {
  if (beat.type === "begin") return beat.drawn === true;
  if (beat.type === "reveal") return beat.final === true;
  if (beat.type === "roll") return beat.purpose === "attack";
  return beat.type === "hit" || beat.type === "fall" || beat.type === "outcome";
}
