import { tellerOf } from "../../engine/phrase.ts";
import { halved } from "../combat/damage.ts";
import type { Cast, PowerRules, Verdict } from "../combat/powers/rules.ts";
import { type Dnd5eCombat, rollToHit, swaysBetween } from "./attack.ts";
import { isIncapacitated, leanOf, type Sway, savingThrow } from "./d20.ts";
import { isImmune, MAGIC } from "./defences.ts";
import { takeDamage } from "./health.ts";
import { DND5E_PHRASES } from "./phrases.ts";
import type { Dnd5eFighter, Dnd5eSheet } from "./sheet.ts";
import { type Ability, vocabulary } from "./vocabulary.ts";

const tell = tellerOf(DND5E_PHRASES);

function evades(target: Dnd5eFighter, save: string): boolean {
  return save === "dexterity" && Boolean(target.sheet.evasion) && !isIncapacitated(target);
}

export function powerAttack(cast: Cast<Dnd5eSheet, Dnd5eCombat>, bonus: number, sway: Sway = {}): Verdict {
  const { table, power, user: by, target: at } = cast;
  const lean = leanOf(sway, ...swaysBetween(by, at, false));
  return rollToHit(table, {
    by,
    at,
    name: power.name,
    bonus,
    rule: "PW-3",
    lean,
    melee: false,
    critical: 20,
  });
}

/** FE-13. */
export const powers: PowerRules<Dnd5eSheet, Dnd5eCombat> = {
  words: vocabulary,
  criticalDoubles: "dice",
  attack: (cast, { bonus }) => powerAttack(cast, bonus),
  save: ({ target }, save, against) => savingThrow(target, save as Ability, against),
  evades,
  shrugsOff: ({ sheet }, condition) => isImmune(sheet, condition),
  harm({ table, target, power: { roll } }, { nonlethal, parts, ...harm }) {
    // One who evades is reached only on a failed save.
    const isGrazed = roll.kind === "save" && roll.saved === "half" && evades(target, roll.save);
    if (isGrazed) tell(table, "fe.evades", { who: target.id });
    // A power is nonlethal only where less than 1 was raised to 1, which this game does not do.
    const dealt = nonlethal ? [] : parts;
    takeDamage(table, target, { ...harm, parts: isGrazed ? halved(dealt) : dealt, materials: MAGIC });
  },
  turn: (_table, _combat, _user, act) => act(),
};
