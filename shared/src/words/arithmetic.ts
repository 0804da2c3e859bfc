import { signed } from "../dice/notation.ts";
import type { Hit, Roll, ShownModifier } from "../engine/beat.ts";
import { GOAL_LABEL } from "./format-1.ts";

function number(value: number): string {
  return value < 0 ? `−${-value}` : String(value);
}

function term({ name, value }: ShownModifier): string {
  if (value === undefined) return `and ${name}`;
  return `${value < 0 ? "−" : "+"} ${Math.abs(value)} ${name}`;
}

function against({ label, value, modifiers, goal, under }: NonNullable<Roll["against"]>): string {
  if (value === undefined) return `vs ${label}`;
  const reasons = modifiers?.map((each) => `${signed(each.value)} ${each.name}`).join(", ");
  const needed =
    (goal ?? label === GOAL_LABEL) ? `${number(value)} ${label.toLowerCase()}` : `${label} ${number(value)}`;
  return `vs ${needed}${under ? " or under" : ""}${reasons ? ` (${reasons})` : ""}`;
}

/** "16 − 5 DR = 11" or "23 ÷ 2 for the save = 11", where a defence or a save counted. */
export function hitArithmetic({ amount, rolled, defences, halvedFrom }: Hit): string | undefined {
  const start = halvedFrom ? `${halvedFrom} ÷ 2 for the save` : rolled;
  return start === undefined ? undefined : [start, ...(defences ?? []).map(term), `= ${amount}`].join(" ");
}

/** "6! + 2 (dropped 3)", where ! is a die that exploded, or "2 successes (4, 6; not 1)". */
function facesWords({ faces, dropped = [], extra = [], successOn }: Roll): string {
  const written = faces.map((face, place) => (extra.includes(place + 1) ? `${face}!` : String(face)));
  const counted = written.filter((_, place) => !dropped.includes(place));
  const others = dropped.map((place) => written[place]).join(", ");
  if (successOn === undefined) return counted.join(" + ") + (others && ` (dropped ${others})`);
  const lists = [counted.join(", "), others && `not ${others}`].filter(Boolean).join("; ");
  return `${counted.length} ${counted.length === 1 ? "success" : "successes"}${lists && ` (${lists})`}`;
}

/** "14 + 7 Bluff = 21 vs DC 19", or as much of it as this viewer was told. */
export function arithmetic(roll: Roll): string {
  const { faces, modifiers = [], total } = roll;
  const terms = roll.successOn === undefined ? faces.length - (roll.dropped?.length ?? 0) : 1;
  const isSum = terms + modifiers.length > 1;
  // A roll that is judged against no number has met another's roll.
  const isCompared = roll.against ? roll.against.value !== undefined : roll.verdict !== undefined;
  const words = [
    ...(roll.modifiers === undefined && faces.length > 0 ? ["Rolled"] : []),
    facesWords(roll),
    ...modifiers.map(term),
    // Or a 17 that beats DC 21 would look like a mistake.
    ...(roll.modifiers === undefined && isCompared ? ["+ ?"] : []),
    ...(total !== undefined && isSum ? [`= ${number(total)}`] : []),
    ...(roll.against ? [against(roll.against)] : []),
    ...(roll.typed ? ["· real dice"] : []),
  ];
  // Damage with no dice begins with its bonus.
  return words.join(" ").trim().replace(/^\+ /, "");
}
