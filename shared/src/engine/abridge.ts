// A long log may begin with a stand-in for its earlier passages: the duel's `begin` beat, with the display as
// they left it. Whatever needs only the end of a log reads it like any other.
import { dequal } from "dequal/lite";
import type { Beat } from "./beat.ts";
import { displayAfter, type Passage } from "./log.ts";
import { isTheDraw } from "./the-draw.ts";

/** Leaving out fewer would save less than fetching them costs. */
const FEWEST_OMITTED = 100;

/** What to add to a beat's place here for its place in the whole log. It is 0 only if these begin the whole. */
export function omittedFrom([first]: Beat[] = []): number {
  return (first?.type === "begin" && first.omitted) || 0;
}

/** One passage in place of the first `count`, which may themselves begin with a stand-in. */
export function standIn(log: Passage[], count: number): Passage {
  const beats = log.slice(0, count).flatMap((passage) => passage.beats);
  const { step, duel, startsAt } = log[count - 1] as Passage;
  const omitted = omittedFrom(beats) + beats.length - 1;
  const drawn = beats.some(isTheDraw);
  const begin = { ...beats[0], display: displayAfter(beats), omitted, ...(drawn && { drawn }) } as Beat;
  return { step, duel, startsAt, pace: "instant", lasts: 0, beats: [begin] };
}

function isReveal({ type }: Beat): boolean {
  return type === "reveal";
}

function movesOn({ type, after = {} }: Beat): boolean {
  return type === "undo" || "phase" in after || "round" in after || "turn" in after;
}

/**
 * Where the part of a log begins that a screen needs: the last two reveals, since the later may have yet to play,
 * with all of their rounds or turns. It is 0 for a log that is better sent whole.
 */
export function endOf(log: Passage[], fewest = FEWEST_OMITTED): number {
  function latest(before: number, holds: (beat: Beat) => boolean): number {
    return log.findLastIndex(({ beats }, index) => index < before && beats.some(holds));
  }
  const from = latest(latest(latest(log.length, isReveal), isReveal), movesOn);
  let omitted = 0;
  for (let index = 0; index < from; index++) omitted += log[index]?.beats.length ?? 0;
  return omitted < fewest ? 0 : from;
}

/**
 * The log after a welcome. What the screen holds is kept if it comes to just what the welcome's stand-in does,
 * which it does not after a gap, or once the screen may see more or less of someone.
 */
export function rejoined(held: Passage[], sent: Passage[]): Passage[] {
  const count = held.findIndex(({ step }) => step === sent[0]?.step) + 1;
  const fits = count > 0 && dequal(standIn(held, count), sent[0]);
  return fits ? [...held.slice(0, count), ...sent.slice(1)] : sent;
}
