import { type Dice, makeFormula, type Parsed, parseFormula } from "../dice/notation.ts";
import { memo } from "../engine/memo.ts";
import { type OwnRule, RULE_LIMITS } from "./model.ts";
import { folded } from "./names.ts";

/** What a round supplies, beside stats and meters. */
export const WORDS = ["bid", "margin", "round"] as const;

/** A `pool` is the sides of a die, of which as many are rolled as the value. */
export type Term = { sign: 1 | -1 } & (
  | { kind: "number"; value: number }
  | { kind: "dice"; dice: Dice[] }
  | { kind: "stat" | "meter" | "word"; name: string; foes: boolean; pool?: number }
);

export type NamedTerm = Extract<Term, { name: string }>;

export type Names = Record<"stats" | "meters", { name: string }[]>;

const FOES = /^(?:the |their )?(?:foe|target|opponent|enemy)'?s? /;
const OWN = /^(?:your|their|my|own|the) /;
const POOL = /^ ?[x×*]? ?d(\d+)(?= ?[+-]|$)/;
const ENDED = /^ ?(?:[+-]|$)/;

function namesIn({ stats, meters }: Names): Pick<NamedTerm, "kind" | "name">[] {
  return [
    ...stats.map(({ name }) => ({ kind: "stat" as const, name })),
    ...meters.map(({ name }) => ({ kind: "meter" as const, name })),
    ...WORDS.map((name) => ({ kind: "word" as const, name })),
  ].sort((a, b) => b.name.length - a.name.length);
}

/** The longest name that fits is taken, so one may hold a hyphen. Gives the term and the text after it. */
function readName(
  text: string,
  names: Pick<NamedTerm, "kind" | "name">[],
  sign: Term["sign"],
): [NamedTerm, string] | undefined {
  const ways: [string, boolean][] = [
    [text, false],
    [text.replace(FOES, ""), true],
    [text.replace(OWN, ""), false],
  ];
  for (const [words, foes] of ways) {
    for (const known of names.filter(({ name }) => words.startsWith(folded(name)))) {
      const rest = words.slice(folded(known.name).length);
      const pool = POOL.exec(rest);
      if (pool) return [{ ...known, sign, foes, pool: Number(pool[1]) }, rest.slice(pool[0].length)];
      if (ENDED.test(rest)) return [{ ...known, sign, foes }, rest];
    }
  }
  return undefined;
}

function readPlain(text: string, sign: Term["sign"]): Parsed<Term> {
  if (text === "") return { ok: false, error: "Something is missing after a + or a −." };
  if (!/^(?:\d* ?d ?)?\d+$/.test(text))
    return { ok: false, error: `“${text}” is not dice, a number, or the name of a stat or a meter.` };
  const parsed = parseFormula(text);
  if (!parsed.ok) return parsed;
  const { dice, bonus } = parsed.value;
  const value: Term = dice.length > 0 ? { sign, kind: "dice", dice } : { sign, kind: "number", value: bonus };
  return { ok: true, value };
}

/** Reads "d20 + Skill", "Wits d6" or "1d8 − foe's Armour". Blank text has no terms. Nothing is evaluated. */
export function parseSum(text: string, rule: Names): Parsed<Term[]> {
  const names = namesIn(rule);
  const terms: Term[] = [];
  let rest = folded(text).replaceAll("d%", "d100").trim();
  while (rest !== "") {
    if (terms.length === RULE_LIMITS.terms)
      return { ok: false, error: `Add up at most ${RULE_LIMITS.terms} things.` };
    const sign = rest.startsWith("-") ? -1 : 1;
    rest = rest.replace(/^[+-] ?/, "");
    const named = readName(rest, names, sign);
    const [plain = ""] = rest.split(/[+-]/);
    const term: Parsed<Term> = named ? { ok: true, value: named[0] } : readPlain(plain.trim(), sign);
    if (!term.ok) return term;
    terms.push(term.value);
    rest = (named ? named[1] : rest.slice(plain.length)).trim();
  }
  return { ok: true, value: terms };
}

function makeTerm(term: Term): string {
  if (term.kind === "number") return String(term.value);
  if (term.kind === "dice") return makeFormula({ dice: term.dice, bonus: 0 }).replace(/^1d/, "d");
  return `${term.foes ? "foe’s " : ""}${term.name}${term.pool ? ` d${term.pool}` : ""}`;
}

export function makeSum(terms: Term[]): string {
  const written = terms.map((term) => `${term.sign < 0 ? "−" : "+"} ${makeTerm(term)}`);
  return written.join(" ").replace(/^\+ /, "");
}

const readUnder = memo((_: OwnRule) => new Map<string, Term[]>());

/** For a sum of a rule that has passed its checks. Each is read once, since a forecast asks thousands of times. */
export function termsOf(text: string, rule: OwnRule): Term[] {
  const read = readUnder(rule);
  const known = read.get(text);
  if (known) return known;
  const parsed = parseSum(text, rule);
  if (!parsed.ok) throw new Error(parsed.error);
  read.set(text, parsed.value);
  return parsed.value;
}
