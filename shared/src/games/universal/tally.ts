import { formulaOf, sidesOf, sum } from "../../dice/notation.ts";
import type { Modifier } from "../../engine/beat.ts";
import { type OwnRule, RULE_LIMITS } from "../../own-rule/model.ts";
import { byName } from "../../own-rule/names.ts";
import { type NamedTerm, termsOf } from "../../own-rule/sum.ts";
import { amountOf } from "./game.ts";
import type { CardHolder } from "./state.ts";

/** What a sum's names stand for at one moment. */
export interface Scope {
  rule: OwnRule;
  round: number;
  me: CardHolder;
  foe?: CardHolder;
  margin?: number;
}

/** A number that gives away a character's stat or meter says whose, so that the engine can hide it. */
export interface Tally {
  dice: number[];
  modifiers: Modifier[];
}

/** The name of a plain number in a sum. */
export const FLAT = "Bonus";

const WORD_NAMES: Record<string, string> = { bid: "Bid", margin: "Margin", round: "Round" };

export function totalOf(modifiers: Modifier[]): number {
  return sum(modifiers.map(({ value }) => value));
}

function statOf({ fighter, card }: CardHolder, name: string, { stats }: OwnRule): Tally {
  const value = byName(fighter.sheet.traits, name)?.value ?? 0;
  const { dice, bonus } = typeof value === "string" ? formulaOf(value) : { dice: [], bonus: value };
  const own = dice.length > 0 && bonus === 0 ? [] : [{ name, value: bonus, of: fighter.id }];
  const changes = card?.changes.filter(({ stat }) => byName(stats, stat)?.name === name) ?? [];
  return {
    dice: sidesOf(dice),
    modifiers: [...own, ...changes.map(({ by }) => ({ name: card?.name ?? name, value: by }))],
  };
}

function namedOf({ kind, name, foes }: NamedTerm, { rule, round, me, foe, margin = 0 }: Scope): Tally {
  const owner = foes ? foe : me;
  if (!owner) return { dice: [], modifiers: [] };
  if (kind === "stat") return statOf(owner, name, rule);
  const modifier =
    kind === "meter"
      ? { name, value: amountOf(owner.fighter, name), of: owner.fighter.id }
      : { name: WORD_NAMES[name] ?? name, value: { bid: owner.bid, margin, round }[name] ?? 0 };
  return { dice: [], modifiers: [modifier] };
}

export function poolOf(count: number, sides: number): number[] {
  return Array<number>(Math.max(0, Math.min(count, RULE_LIMITS.dice))).fill(sides);
}

/** OR-4. */
export function tally(text: string, scope: Scope): Tally {
  const dice: number[] = [];
  const modifiers: Modifier[] = [];
  for (const term of termsOf(text, scope.rule)) {
    if (term.kind === "dice") dice.push(...sidesOf(term.dice));
    else if (term.kind === "number") modifiers.push({ name: FLAT, value: term.sign * term.value || 0 });
    else {
      const named = namedOf(term, scope);
      dice.push(...(term.pool ? poolOf(totalOf(named.modifiers), term.pool) : named.dice));
      if (!term.pool)
        modifiers.push(...named.modifiers.map((each) => ({ ...each, value: term.sign * each.value || 0 })));
    }
  }
  return { dice: dice.slice(0, RULE_LIMITS.dice), modifiers };
}
