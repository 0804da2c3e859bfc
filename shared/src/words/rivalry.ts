import type { Rivalry } from "../engine/beat.ts";
import type { Part } from "./narrate.ts";

const ORDINALS = "second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

/** What a title card says of old rivals: "Their third meeting", "Doc against Ringo", "Doc leads, 2 to 0". */
export function rivalryWords({ between, met, wins }: Rivalry): {
  occasion: string;
  names: Part[];
  score: Part[];
} {
  const [most, least] = [Math.max(...wins), Math.min(...wins)];
  const ahead = { who: between[wins[0] === most ? 0 : 1] };
  const ordinal = ORDINALS[met - 1];
  const level = most === 0 ? "Nothing is settled yet" : `Level, at ${most} each`;
  const lead = met === 1 ? " won the first" : ` leads, ${most} to ${least}`;
  return {
    occasion: met === 1 ? "The rematch" : ordinal ? `Their ${ordinal} meeting` : `They have met ${met} times`,
    names: [{ who: between[0] }, " against ", { who: between[1] }],
    score: most === least ? [level] : [ahead, lead],
  };
}
