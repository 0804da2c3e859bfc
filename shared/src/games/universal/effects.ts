import type { Hit } from "../../engine/beat.ts";
import { type CharacterId, has, meter, setCondition } from "../../engine/character.ts";
import type { RollSpec } from "../../engine/table.ts";
import type { Effect, OwnRule } from "../../own-rule/model.ts";
import { putOn } from "../combat/conditions.ts";
import { drain, refill } from "../combat/meters.ts";
import { gaugeOf, universal } from "./game.ts";
import type { CardResult } from "./rolls.ts";
import { type Duellist, isUp, tell, type UniversalTable } from "./state.ts";
import { type Tally, tally, totalOf } from "./tally.ts";

/** An effect that is about to happen. `guards` are the parts of its amount that are the subject's own numbers. */
interface Due {
  effect: Effect;
  subject: Duellist;
  by?: CharacterId;
  amount: number;
  guards: Tally["modifiers"];
  roll?: RollSpec;
  critical?: boolean;
}

export function drop(table: UniversalTable, rule: string, fighter: Duellist, by?: CharacterId): void {
  if (fighter.removed || has(fighter, "beaten") || has(fighter, "dead")) return;
  setCondition(fighter, "beaten");
  table.emit({ type: "fall", rule, who: fighter.id, by, state: "beaten" });
}

export function giveUp(table: UniversalTable, rule: string, fighter: Duellist): void {
  if (isUp(fighter)) putOn(table, universal, fighter, "yielded", rule);
}

/** Takes from a meter, tells of it if there is a `hit`, and drops whoever it leaves with nothing to stand on. */
export function spend(
  table: UniversalTable,
  fighter: Duellist,
  name: string,
  amount: number,
  hit?: Hit,
): void {
  const gauge = gaugeOf(fighter, name);
  if (!gauge) return;
  drain(fighter, gauge.id, amount);
  if (hit) table.emit({ ...hit, rule: "OR-7", kind: gauge.label });
  if (gauge.ends === "fallsWhenEmpty" && meter(fighter, gauge.id) === 0)
    drop(table, "OR-9", fighter, hit?.by);
}

function lose(table: UniversalTable, { effect, subject, by, guards, critical, ...due }: Due): void {
  const rolled = critical ? due.amount * 2 : due.amount;
  const amount = Math.max(0, rolled + totalOf(guards));
  const defences = guards.map(({ name, value }) => ({ name, value }));
  const guarded = guards.length > 0 && {
    rolled,
    defences,
    ...(amount < rolled && { blunted: true as const }),
  };
  spend(table, subject, effect.meter, amount, {
    type: "hit",
    who: subject.id,
    by,
    amount,
    ...guarded,
    ...(critical && { critical }),
  });
}

/** The amount is told whole, since what fitted would give a hidden meter away. */
function gain(table: UniversalTable, { effect, subject, amount }: Due): void {
  const gauge = gaugeOf(subject, effect.meter);
  if (!gauge || amount === 0 || (gauge.ends === "fallsWhenEmpty" && !isUp(subject))) return;
  refill(subject, gauge.id, gauge.max, amount);
  const event = gauge.ends === "winsWhenFull" ? "or.scores" : "or.gains";
  tell(table, event, { who: subject.id, value: amount, label: gauge.label });
}

function dueOf(
  table: UniversalTable,
  rule: OwnRule,
  { attempt, margin, critical }: CardResult,
  effect: Effect,
): Due {
  const { fighter, target } = attempt;
  const subject = (effect.who === "target" && target?.fighter) || fighter;
  const by = subject === fighter ? undefined : fighter.id;
  if (effect.does === "falls" || effect.does === "yields")
    return { effect, subject, by, amount: 0, guards: [] };

  const scope = { rule, round: table.state.round, me: attempt, foe: target, margin };
  const { dice, modifiers: all } = tally(effect.amount, scope);
  const guards = all.filter(({ of }) => by && of === subject.id);
  const modifiers = all.filter((each) => !guards.includes(each));
  const harms = effect.does === "loses" && by !== undefined;
  const due = {
    effect,
    subject,
    by,
    amount: Math.max(0, totalOf(modifiers)),
    guards,
    critical: harms && critical,
  };
  const adjusted = harms && fighter.modifiers.some(({ changes }) => changes === "damage");
  if (dice.length === 0 && !adjusted) return due;
  const what = harms
    ? ({ why: "damage", purpose: "damage", label: "damage", target: subject.id } as const)
    : ({ why: "amount", purpose: "healing", label: `for ${effect.meter}` } as const);
  return { ...due, roll: { who: fighter.id, rule: "OR-7", dice, modifiers, ...what } };
}

/** OR-7: every amount is known before any takes effect, and gains come last. */
export function applyEffects(table: UniversalTable, rule: OwnRule, results: CardResult[]): void {
  const dues = results.flatMap((result) => {
    const { success, failure } = result.attempt.card;
    return (result.success ? success : failure).map((effect) => dueOf(table, rule, result, effect));
  });
  const rolling = dues.filter(({ roll }) => roll);
  const rolls = table.rollAll(rolling.flatMap(({ roll }) => roll ?? []));
  for (const [place, due] of rolling.entries()) due.amount = Math.max(0, rolls[place]?.total ?? 0);

  const present = dues.filter(({ subject }) => !subject.removed);
  for (const due of present) {
    if (due.effect.does === "loses") lose(table, due);
    if (due.effect.does === "falls") drop(table, "OR-7", due.subject, due.by);
  }
  for (const due of present) {
    if (due.effect.does === "gains") gain(table, due);
    if (due.effect.does === "yields") giveUp(table, "OR-7", due.subject);
  }
}
