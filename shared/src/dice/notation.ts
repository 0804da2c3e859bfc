/** `count` dice of `sides` faces. */
export interface Dice {
  count: number;
  sides: number;
}

/** A sum of dice and a constant, such as `2d6+1d4+3`. */
export interface Formula {
  dice: Dice[];
  bonus: number;
}

export type Parsed<T> = { ok: true; value: T } | { ok: false; error: string };

export const MOST_DICE = 100;
export const MOST_SIDES = 100;
const LARGEST = 9999;

/** Typeset minus signs and stray spaces arrive whenever people paste. */
function plain(text: string): string {
  // Every attack reads its dice from a sheet, where they are plain already.
  if (/^[\dd+-]*$/.test(text)) return text;
  return text
    .normalize("NFKC")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/\s*([+\-d])\s*/gi, "$1")
    .trim()
    .toLowerCase();
}

export function parseInteger(text: string): Parsed<number> {
  const written = plain(text);
  if (written === "") return { ok: false, error: "Enter a number." };
  if (!/^[+-]?\d+$/.test(written)) return { ok: false, error: `“${text.trim()}” is not a whole number.` };
  const value = Number(written) || 0;
  if (Math.abs(value) > LARGEST) return { ok: false, error: `The most is ${LARGEST}.` };
  return { ok: true, value };
}

export function parseFormula(text: string): Parsed<Formula> {
  const written = plain(text);
  if (written === "") return { ok: false, error: "Enter dice, such as 2d6+3." };
  const formula: Formula = { dice: [], bonus: 0 };
  for (const term of written.split(/(?=[+-])/)) {
    const dice = /^\+?(\d*)d(\d+)$/.exec(term);
    if (dice) formula.dice.push({ count: Number(dice[1] || 1), sides: Number(dice[2]) });
    else if (/^[+-]?\d+$/.test(term)) formula.bonus += Number(term);
    else return { ok: false, error: `“${text.trim()}” is not a sum of dice, such as 2d6+3.` };
  }
  if (formula.dice.some(({ count }) => count < 1)) return { ok: false, error: "Roll at least one die." };
  if (formula.dice.some(({ sides }) => sides < 2 || sides > MOST_SIDES)) {
    return { ok: false, error: `A die has 2 to ${MOST_SIDES} sides.` };
  }
  if (sum(formula.dice.map(({ count }) => count)) > MOST_DICE) {
    return { ok: false, error: `The most is ${MOST_DICE} dice.` };
  }
  if (Math.abs(formula.bonus) > LARGEST) return { ok: false, error: `The largest bonus is ${LARGEST}.` };
  return { ok: true, value: formula };
}

/** For text that a schema has already accepted. */
export function formulaOf(text: string): Formula {
  const parsed = parseFormula(text);
  if (!parsed.ok) throw new Error(parsed.error);
  return parsed.value;
}

export function makeFormula({ dice, bonus }: Formula): string {
  const rolled = dice.map(({ count, sides }) => `${count}d${sides}`).join("+");
  if (rolled === "") return String(bonus);
  return bonus === 0 ? rolled : `${rolled}${bonus > 0 ? "+" : ""}${bonus}`;
}

/** One entry a die: `2d6+1d4` gives `[6, 6, 4]`. */
export function sidesOf(dice: Dice[]): number[] {
  return dice.flatMap(({ count, sides }) => Array<number>(count).fill(sides));
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** `+3` or `−1`, with a true minus sign, for reading. */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}
