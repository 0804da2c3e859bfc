import { formulaOf, sidesOf, sum } from "../../../dice/notation.ts";
import { conditionOf, type Fighter, meter } from "../../../engine/character.ts";
import { ownCondition } from "../../../engine/condition.ts";
import { tellerOf } from "../../../engine/phrase.ts";
import type { Answer } from "../../../engine/prompt.ts";
import type { RollSpec, Table } from "../../../engine/table.ts";
import type { Combat } from "../combat.ts";
import { putOn } from "../conditions.ts";
import { afterSave, partsOf } from "../damage.ts";
import { modifierTimer, restartDuration } from "../turns.ts";
import { counterOf, powerCalled, shortfallOf } from "./choices.ts";
import { POWER_PHRASES } from "./phrases.ts";
import { changesOf, isHostile, type Power, UNTYPED } from "./power.ts";
import type { Cast, Empowered } from "./rules.ts";

const tell = tellerOf(POWER_PHRASES);

/** A character's action, in the fight where it is taken. */
export interface PowerUse<Sheet, State extends Combat> {
  table: Table<unknown, Sheet>;
  rules: Empowered<Sheet, State>;
  combat: State;
  user: Fighter<Sheet>;
}

type Aimed<Sheet, State extends Combat> = PowerUse<Sheet, State> & Cast<Sheet, State>;

/** The GM can remove or kill either party while real dice are awaited. */
function isOff<Sheet, State extends Combat>({ rules, user, target }: Aimed<Sheet, State>): boolean {
  return Boolean(user.removed || target.removed) || rules.game.posture(target) === "dead";
}

/** PW-4: one roll, or two for a critical. The dice are scripted as `damage` or `healing`. */
function rollDice<Sheet, State extends Combat>(cast: Aimed<Sheet, State>, critical = false): number {
  const { table, rules, power, user, target } = cast;
  if (power.effect.kind === "none") return 0;
  const { kind, dice: written } = power.effect;
  const { dice, bonus } = formulaOf(written);
  const extras = (kind === "damage" && rules.powers.extraDice?.(cast)) || [];
  const specWith = (more: typeof extras): RollSpec => ({
    who: user.id,
    why: kind,
    rule: "PW-4",
    purpose: kind,
    label: [`${power.name} ${kind}`, ...more.map(({ name }) => name)].join(" + "),
    target: target.id,
    dice: [...sidesOf(dice), ...more.flatMap((extra) => extra.dice)],
    modifiers: [
      ...(bonus === 0 ? [] : [{ name: "Bonus", value: bonus }]),
      ...((kind === "damage" && rules.powers.damageModifiers?.(cast)) || []),
    ],
  });
  const first = specWith(extras);
  const again = critical ? [specWith(extras.filter(({ once }) => !once))] : [];
  const together = { ...first, dice: [first, ...again].flatMap((each) => each.dice) };
  const specs = rules.powers.criticalDoubles === "dice" ? [together] : [first, ...again];
  return sum(table.rollAll(specs).map(({ total }) => total));
}

function deliver<Sheet, State extends Combat>(
  cast: Aimed<Sheet, State>,
  amount: number,
  { critical = false, saved = false } = {},
): void {
  const { table, rules, power, user, target } = cast;
  const { effect } = power;
  if (isOff(cast) || effect.kind === "none") return;
  if (effect.kind === "healing") {
    rules.game.heal?.(table, target, { amount, by: user.id, restores: effect.restores });
    return;
  }
  const parts = partsOf(amount, effect.type === UNTYPED ? [] : [effect.type]);
  const harm = afterSave({ parts, by: user.id, critical }, saved);
  if (rules.powers.harm) rules.powers.harm(cast, harm);
  else rules.game.harm?.(table, target, harm);
}

/** PW-5: a condition that is already there keeps whichever end is later. */
function giveCondition<Sheet, State extends Combat>(cast: Aimed<Sheet, State>): void {
  const { table, rules, combat, power, user, target } = cast;
  if (!power.condition) return;
  const { kind, name, rounds } = power.condition;
  const id = name === undefined ? kind : ownCondition(name);
  if (rules.powers.shrugsOff?.(target, id)) {
    tell(table, "power.shrugged", { who: target.id });
    return;
  }
  const earlier = conditionOf(target, id);
  if (earlier && (earlier.rounds ?? Number.POSITIVE_INFINITY) > (rounds ?? Number.POSITIVE_INFINITY)) return;
  restartDuration(combat, target.id, id, user.id);
  putOn(table, rules.game, target, id, "PW-5", rounds ?? undefined);
  // A fire that is already burning keeps its own dice.
  if (earlier?.dice) Object.assign(conditionOf(target, id) ?? {}, { dice: earlier.dice });
}

/** PW-5. The values are the user's to know, so the beat has only the name. */
function giveModifiers<Sheet, State extends Combat>({
  table,
  combat,
  power,
  user,
  target,
}: Aimed<Sheet, State>): void {
  if (!power.modifier) return;
  const { name } = power;
  const lasting = power.modifier.rounds ? { rounds: power.modifier.rounds } : {};
  const given = changesOf(power).map((change) => ({ name, ...change, ...lasting, of: user.id }));
  const others = target.modifiers.filter(
    (each) => each.name !== name || given.every(({ changes }) => changes !== each.changes),
  );
  target.modifiers = [...others, ...given];
  for (const each of given) restartDuration(combat, target.id, modifierTimer(each), user.id);
  const shown = { label: name, icon: "spell", on: true, modifier: true } as const;
  table.emit({ type: "condition", rule: "PW-5", who: target.id, ...shown, ...lasting });
}

function linger<Sheet, State extends Combat>(cast: Aimed<Sheet, State>): void {
  if (isOff(cast)) return;
  giveCondition(cast);
  giveModifiers(cast);
}

/** PW-3: every save is rolled, and then the dice, once for all. */
function sweep<Sheet, State extends Combat>(
  { table, rules }: PowerUse<Sheet, State>,
  power: Power,
  casts: Aimed<Sheet, State>[],
): void {
  const { roll, effect } = power;
  const saves = table.rollAll(
    casts.flatMap((cast): RollSpec[] => {
      if (roll.kind !== "save") return [];
      const dc = { label: "DC", base: roll.dc, of: cast.user.id };
      return [{ ...rules.powers.save(cast, roll.save, dc), unless: () => isOff(cast) }];
    }),
  );
  const saved = casts.filter((_, index) => saves[index]?.success);
  const halves = roll.kind === "save" && roll.saved === "half" && effect.kind === "damage";
  const evading = saved.filter(({ target }) => halves && rules.powers.evades?.(target, roll.save));
  for (const { target } of evading) tell(table, "power.evaded", { who: target.id });

  const reached = casts.filter(
    (cast) => !isOff(cast) && !evading.includes(cast) && (halves || !saved.includes(cast)),
  );
  const amount = reached[0] ? rollDice(reached[0]) : 0;
  for (const cast of reached) {
    if (saved.includes(cast)) deliver(cast, amount, { saved: true });
    else {
      deliver(cast, amount);
      linger(cast);
    }
  }
}

/** PW-3 to PW-7. */
export function applyPower<Sheet, State extends Combat>(
  acting: PowerUse<Sheet, State>,
  power: Power,
  targets: Fighter<Sheet>[],
  announced: boolean,
): void {
  const { table, rules, combat, user } = acting;
  const named = { who: user.id, words: power.name };
  if (shortfallOf(rules.game, user, power)) {
    tell(table, "power.unpaid", named);
    return;
  }
  const counter = counterOf(rules.game, user.sheet, power);
  if (counter) user.status.meters[counter.id] = meter(user, counter.id) - (power.spends?.amount ?? 0);
  if (isHostile(power)) combat.arms[user.id] = "power";
  const { roll } = power;
  // An attack's own roll names the power.
  if (!announced && roll.kind !== "attack") tell(table, "power.used", named);

  const casts = targets.map((target) => ({ ...acting, power, target }));
  if (roll.kind !== "attack") {
    sweep(acting, power, casts);
    return;
  }
  for (const cast of casts) {
    const result = isOff(cast) ? "miss" : rules.powers.attack(cast, roll);
    if (result === "miss" || isOff(cast)) continue;
    const critical = result === "critical";
    deliver(cast, rollDice(cast, critical), { critical });
    linger(cast);
  }
}

/** PW-2: the power that an answer names. `announced` says that its card was the last thing told. */
export function playPower<Sheet, State extends Combat>(
  acting: PowerUse<Sheet, State>,
  { choice, values }: Answer,
  announced: boolean,
): void {
  const { table, user } = acting;
  const power = powerCalled(user.sheet, choice);
  // The GM may have taken it off the sheet since the card was turned.
  if (!power) return;
  const named = Object.values(values).flatMap((ids) => [ids].flat().map((id) => table.fighter(String(id))));
  applyPower(acting, power, named.length > 0 ? named : [user], announced);
}

/** PW-6: the stance that goes with an attack, if any. */
export function applyStance<Sheet, State extends Combat>(acting: PowerUse<Sheet, State>, id: string): void {
  const stance = powerCalled(acting.user.sheet, id);
  if (stance) applyPower(acting, stance, [acting.user], true);
}
