import { formulaOf, parseFormula, sidesOf } from "../../dice/notation.ts";
import { conditionOf, has } from "../../engine/character.ts";
import type { Against } from "../../engine/table.ts";
import { isImmune } from "../combat/defences.ts";
import { meanOf } from "../combat/estimates.ts";
import { inFight } from "../combat/sides.ts";
import { restartDuration, type Turns } from "../combat/turns.ts";
import type { Attack } from "./attack.ts";
import { savingThrow } from "./checks.ts";
import { afflict, relieve, type StarfinderFighter, type StarfinderTable } from "./conditions.ts";
import type { AbilityEffect } from "./effects.ts";
import { posture, takeDamage } from "./health.ts";

const USUAL_DICE = "1d6";

const LINGERING = {
  burning: { rule: "SF-14", label: "Burn die", type: "fire" },
  bleeding: { rule: "SF-15", label: "Bleed die", type: undefined },
};

type Lingering = keyof typeof LINGERING;

/** For a round from now, unless an earlier one has longer to run. */
export function afflictForARound(
  table: StarfinderTable,
  turns: Turns | undefined,
  who: StarfinderFighter,
  id: "stunned" | "staggered",
  rule: string,
): void {
  const earlier = conditionOf(who, id);
  if ((earlier && earlier.rounds !== 1) || (id === "stunned" && isImmune(who.sheet, "stunning"))) return;
  if (turns) restartDuration(turns, who.id, id);
  afflict(table, who, id, rule, 1);
}

/** SF-14 and SF-15: fires add up, as far as dice can be written, and only the worst wound bleeds. */
function combined(id: Lingering, earlier: string, dice: string): string {
  if (id === "bleeding") return meanOf(dice) > meanOf(earlier) ? dice : earlier;
  return parseFormula(`${earlier}+${dice}`).ok ? `${earlier}+${dice}` : earlier;
}

function linger(table: StarfinderTable, who: StarfinderFighter, id: Lingering, dice: string): void {
  const earlier = conditionOf(who, id);
  afflict(table, who, id, LINGERING[id].rule);
  const kept = earlier ? { ...earlier, dice: combined(id, earlier.dice ?? USUAL_DICE, dice) } : { dice };
  Object.assign(conditionOf(who, id) ?? {}, kept);
}

/** SF-13. `dc` is that of the weapon's save. */
export function criticalEffect(table: StarfinderTable, attack: Attack, dc: Against): void {
  const { at, weapon, effects, turns } = attack;
  const isPastIt = (): boolean => !inFight({ posture }, at);
  if (!weapon.critical || has(at, "dead")) return;
  const { effect } = weapon.critical;
  const dice = weapon.critical.dice ?? USUAL_DICE;
  if (effect === "burn") linger(table, at, "burning", dice);
  else if (effect === "bleed") {
    if (!isImmune(at.sheet, "bleed")) linger(table, at, "bleeding", dice);
  } else if (isPastIt()) return;
  else if (effect === "knockdown") afflict(table, at, "prone", "SF-13");
  else if (effect === "stunned") afflictForARound(table, turns, at, "stunned", "SF-13");
  else {
    const save = savingThrow(at, "fortitude", { rule: "SF-13", against: dc, effects });
    const { success } = table.roll({ ...save, unless: isPastIt });
    if (success === false) afflictForARound(table, turns, at, "staggered", "SF-13");
  }
}

/** Sparring leaves the beaten where they lie. */
function suffers({ sparring }: StarfinderTable, me: StarfinderFighter, id: Lingering): boolean {
  return has(me, id) && !me.removed && !has(me, "dead") && !(sparring && posture(me) === "down");
}

/** Returns the damage taken. Its dice are scripted by the condition's id. */
function suffer(table: StarfinderTable, me: StarfinderFighter, id: Lingering): number {
  if (!suffers(table, me, id)) return 0;
  const { rule, label, type } = LINGERING[id];
  const { dice, bonus } = formulaOf(conditionOf(me, id)?.dice ?? USUAL_DICE);
  const unless = (): boolean => !suffers(table, me, id);
  const modifiers = bonus === 0 ? [] : [{ name: "Damage bonus", value: bonus }];
  const spec = { who: me.id, why: id, rule, label, dice: sidesOf(dice), modifiers, unless };
  const total = dice.length === 0 ? bonus : table.roll({ ...spec, purpose: "other" }).total;
  return total > 0 ? takeDamage(table, me, { parts: [{ amount: total, type }] }) : 0;
}

/** SF-14 and SF-15, as a turn begins. */
export function burnAndBleed(table: StarfinderTable, me: StarfinderFighter, effects?: AbilityEffect[]): void {
  suffer(table, me, "bleeding");
  const burnt = suffer(table, me, "burning");
  const fire = conditionOf(me, "burning");
  const unless = (): boolean => !suffers(table, me, "burning");
  if (!fire || unless()) return;
  const { tries = 0 } = fire;
  const save = savingThrow(me, "reflex", {
    rule: "SF-14",
    effects,
    // It holds the damage that got past any resistance.
    against: { label: "DC", base: 10 + burnt, of: me.id },
    modifiers: tries > 0 ? [{ name: "Earlier tries", value: 2 * tries }] : [],
  });
  if (table.roll({ ...save, unless }).success) relieve(table, me, "burning", "SF-14");
  else fire.tries = tries + 1;
}
