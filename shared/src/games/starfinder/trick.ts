import { formulaOf, sidesOf, signed } from "../../dice/notation.ts";
import { type Answer, type Choice, type Pick, textOf } from "../../engine/prompt.ts";
import { spendShot } from "../combat/ammunition.ts";
import { barred, targetField, whyNoWeapon } from "../combat/choices.ts";
import type { Combat } from "../combat/combat.ts";
import { aim, closeIn, hasMove, reachOf, strike } from "./actions.ts";
import type { Extra } from "./attack.ts";
import { dcOf, skillCheck, trickDc } from "./checks.ts";
import type { StarfinderCombat } from "./combat.ts";
import type { StarfinderFighter, StarfinderTable } from "./conditions.ts";
import type { StarfinderSheet } from "./sheet.ts";
import { armsOf, weaponAt, weaponField, weaponPicks } from "./weapons.ts";

export const TRICK_ATTACK = "trickAttack";

/** SF-9. */
export function trickDamage({ trick }: StarfinderSheet): Extra[] {
  if (!trick) return [];
  const { dice, bonus } = formulaOf(trick.dice);
  return [{ name: "trick", dice: sidesOf(dice), bonus }];
}

/** NC-6: a whole round's action, which takes in a walk but no charge. */
export function trickChoices(combat: Combat, me: StarfinderFighter, foes: Pick[]): Choice[] {
  const { trick, weapons } = me.sheet;
  if (!trick || !weapons.some((weapon) => weapon.trick)) return [];
  const reaches = ["adjacent", "walk"].includes(reachOf(combat, me) ?? "");
  const picks = weaponPicks(
    me,
    ["ranged", "melee"],
    combat.distance,
    reaches ? undefined : "Too far away.",
  ).filter(({ id }) => weaponAt(me.sheet, id).trick);
  const choice: Choice = {
    id: TRICK_ATTACK,
    label: "Trick attack",
    line: `Trick ${signed(trick.skill)}, then one attack. A fooled foe has −2 AC, and takes ${trick.dice} more.`,
    verb: "tries a trick on",
    icon: "bluff",
    fields: [targetField(foes), weaponField(picks)],
  };
  return [barred(choice, hasMove(combat, me) ? whyNoWeapon(picks) : "It takes a whole round of actions.")];
}

export function trickAttack(
  table: StarfinderTable,
  combat: StarfinderCombat,
  me: StarfinderFighter,
  answer: Answer,
): void {
  const weapon = weaponAt(me.sheet, textOf(answer, "weapon"));
  const at = table.fighter(textOf(answer, "target"));
  combat.arms[me.id] = armsOf(weapon);
  if (weapon.kind === "melee" && reachOf(combat, me) === "walk") closeIn(table, combat, me, combat.distance);
  const { success } = table.roll(
    skillCheck(me, "trick", {
      rule: "SF-9",
      against: dcOf(at, trickDc),
      target: at.id,
      effects: combat.effects,
      verdicts: ["Fooled", "Not fooled"],
      ofTarget: true,
    }),
  );
  if (!spendShot(table, me, weapon)) return;
  strike(
    table,
    { ...aim(combat, me, at, weapon, []), flatFooted: success },
    success ? trickDamage(me.sheet) : [],
  );
}
