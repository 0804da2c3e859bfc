import type { Counting } from "../../dice/counting.ts";
import { sum } from "../../dice/notation.ts";
import type { Modifier } from "../../engine/beat.ts";
import type { Against, Judgement, RollSpec } from "../../engine/table.ts";
import { type OwnRule, RULE_LIMITS, type RuleRoll } from "../../own-rule/model.ts";
import { matchupOf } from "../../own-rule/names.ts";
import { termsOf } from "../../own-rule/sum.ts";
import { type Attempt, type CardHolder, tell, type UniversalTable } from "./state.ts";
import { FLAT, poolOf, type Scope, tally, totalOf } from "./tally.ts";

/** How a card came out. `margin` is by how much, and never negative. */
export interface CardResult {
  attempt: Attempt;
  success: boolean;
  margin: number;
  critical?: boolean;
}

function bonusesOf({ rule, me: { card }, foe }: Scope): Modifier[] {
  if (!card) return [];
  const edge = matchupOf(rule, card, foe?.card)?.bonus ?? 0;
  const bonuses = [
    { name: card.name, value: card.bonus },
    { name: `against ${foe?.card?.name}`, value: edge },
  ];
  return bonuses.filter(({ value }) => value !== 0);
}

function countingOf({ explode, keep, successOn }: RuleRoll): Counting | undefined {
  if (!explode && !keep && !successOn) return undefined;
  return { ...(explode && { explode }), ...(keep && { keep }), ...(successOn && { successOn }) };
}

/** OR-6: a bonus is dice in a pool, and goes to the number needed in a roll under. */
function specOf(roll: RuleRoll, scope: Scope, attack: boolean): RollSpec {
  const { me, foe } = scope;
  const bonuses = bonusesOf(scope);
  const { dice } = tally(roll.dice, scope);
  const pooled = roll.successOn !== undefined;
  const more = pooled ? totalOf(bonuses) : 0;
  const [first] = termsOf(roll.dice, scope.rule).flatMap((term) => ("pool" in term && term.pool) || []);
  const grown = [...poolOf(more, first ?? dice[0] ?? 6), ...dice];
  return {
    who: me.fighter.id,
    why: attack ? "attack" : "test",
    rule: "OR-6",
    purpose: attack ? "attack" : "skill",
    label: me.card?.name ?? "Defence",
    target: foe?.fighter.id,
    dice: grown.slice(Math.max(0, -more)).slice(0, RULE_LIMITS.dice),
    counting: countingOf(roll),
    modifiers: () => [
      ...tally(roll.dice, scope).modifiers,
      ...(pooled || roll.compare === "atMost" ? [] : bonuses),
    ],
  };
}

function againstOf({ needs, compare, successOn }: RuleRoll, scope: Scope, attack: boolean): Against {
  const { modifiers } = tally(needs, scope);
  const [first, ...changes] = modifiers;
  const foe = scope.foe?.fighter.id;
  const under = compare === "atMost";
  const named = first?.of && termsOf(needs, scope.rule).length === 1;
  const number = named
    ? { label: first.name, base: first.value, of: first.of, modifiers: changes }
    : {
        label: "Target",
        base: totalOf(modifiers.filter(({ name, of }) => name === FLAT && !of)),
        of: attack && !under ? foe : undefined,
        modifiers: modifiers.filter(({ name, of }) => name !== FLAT || of),
      };
  return {
    ...number,
    ...(compare === "over" && {
      label: named ? `more than ${number.label}` : "more than",
    }),
    ...(under && { under, modifiers: [...number.modifiers, ...(successOn ? [] : bonusesOf(scope))] }),
    ...(attack && (under || number.of === foe) && { armour: true }),
  };
}

function judged(success: boolean, attack: boolean, words?: [string, string]): Judgement {
  const [good, bad] = attack ? ["Hit", "Miss"] : (words ?? []);
  return { success, verdict: success ? good : bad };
}

/** OR-10: whether the dice came to the best or the worst that they can, where the rule makes something of it. */
function extremeOf(
  { critical, fumble, keep, compare }: RuleRoll,
  dice: number[],
  natural: number,
): "critical" | "fumble" | undefined {
  const counted = [...dice].sort((a, b) => (keep?.of === "lowest" ? a - b : b - a)).slice(0, keep?.count);
  if (counted.length === 0) return undefined;
  const [most, least] = [sum(counted), counted.length];
  const [best, worst] = compare === "atMost" ? [least, most] : [most, least];
  if (critical && natural === best) return "critical";
  return fumble && natural === worst ? "fumble" : undefined;
}

/** The stage acts out an attack that takes no dice like any other. */
export function tellAttack(table: UniversalTable, rule: string, attempt: Attempt, success: boolean): void {
  const { fighter, card, target } = attempt;
  const blow = { who: fighter.id, target: target?.fighter.id, label: card.name, ...judged(success, true) };
  table.emit({ type: "roll", rule, purpose: "attack", dice: [], faces: [], modifiers: [], ...blow });
}

function unrolled(table: UniversalTable, attempt: Attempt): CardResult {
  const success = attempt.test === "works";
  if (attempt.card.attack) tellAttack(table, "OR-5", attempt, success);
  else if (!success) tell(table, "or.fails", { who: attempt.fighter.id });
  return { attempt, success, margin: 0 };
}

/** OR-5: settles cards that act at once. All their dice are asked for together. */
export function settleCards(table: UniversalTable, rule: OwnRule, attempts: Attempt[]): CardResult[] {
  const scopeOf = (me: CardHolder, foe?: CardHolder): Scope => ({ rule, round: table.state.round, me, foe });
  const rollOf = ({ card }: Attempt): RuleRoll => (card.roll ?? rule.roll) as RuleRoll;
  const sure = attempts.filter(({ test }) => test === "works" || test === "fails");
  const rolled = attempts.filter((attempt) => !sure.includes(attempt));
  const specs = rolled.map((each) => specOf(rollOf(each), scopeOf(each, each.target), each.card.attack));

  /** Two who oppose each other share one pair of rolls. Any other target rolls only to resist. */
  function rivalOf(attempt: Attempt, place: number): number {
    const { fighter, target = attempt } = attempt;
    const mutual = rolled.findIndex(
      (other) =>
        other !== attempt &&
        other.test === "opposed" &&
        other.fighter === target.fighter &&
        other.target?.fighter === fighter,
    );
    if (mutual >= 0) return mutual;
    const resisting = specOf(rollOf(attempt), scopeOf(target, attempt), false);
    const judge: RollSpec["judge"] = ({ total }, group) =>
      judged(total >= (group[place]?.total ?? 0), false, ["Holds", "Loses"]);
    return specs.push({ ...resisting, why: "resist", judge }) - 1;
  }

  const rivals = rolled.map((attempt, place) =>
    attempt.test === "opposed" ? rivalOf(attempt, place) : undefined,
  );
  for (const [place, attempt] of rolled.entries()) {
    const [spec, rival, roll] = [specs[place] as RollSpec, rivals[place], rollOf(attempt)];
    const { attack } = attempt.card;
    if (rival === undefined) spec.against = () => againstOf(roll, scopeOf(attempt, attempt.target), attack);
    spec.judge = ({ natural, total, needed }, group) => {
      const extreme = extremeOf(roll, spec.dice, natural);
      if (extreme === "critical") return { success: true, verdict: attack ? "Critical hit" : "Critical" };
      if (extreme === "fumble") return { success: false, verdict: "Fumble" };
      if (rival === undefined)
        return judged(
          { atLeast: total >= needed, over: total > needed, atMost: total <= needed }[roll.compare],
          attack,
        );
      const theirs = group[rival]?.total ?? 0;
      return total === theirs
        ? { success: false, verdict: "Tie" }
        : judged(total > theirs, attack, ["Wins", "Loses"]);
    };
  }

  const rolls = table.rollAll(specs);
  const results = rolled.map((attempt, place): CardResult => {
    const { natural = 0, total = 0, needed = 0, success = false } = rolls[place] ?? {};
    const rival = rivals[place];
    const lead = total - (rival === undefined ? needed : (rolls[rival]?.total ?? 0));
    return {
      attempt,
      success,
      margin: Math.max(0, success === (rollOf(attempt).compare === "atMost") ? -lead : lead),
      critical: extremeOf(rollOf(attempt), specs[place]?.dice ?? [], natural) === "critical",
    };
  });
  return [...results, ...sure.map((attempt) => unrolled(table, attempt))];
}
