import { signed } from "../../dice/notation.ts";
import type { Arms } from "../../engine/look.ts";
import type { Pick } from "../../engine/prompt.ts";
import { damageLine } from "../combat/damage.ts";
import { isNatural } from "../natural-weapons.ts";
import type { PathfinderSheet, PathfinderWeapon } from "./sheet.ts";

/** PF-4: how many range increments are aimed at touch AC. */
const TOUCH_INCREMENTS = { early: 1, advanced: 5, ranged: 0, melee: 0 };

/** A blade with no threat range or tricks, from which other weapons differ. */
export const PLAIN_WEAPON = {
  kind: "melee",
  extraDamage: null,
  threat: 20,
  multiplier: 2,
  range: 0,
  misfire: 0,
  twoHanded: false,
} as const;

function unarmed({ level }: PathfinderSheet): PathfinderWeapon & { unarmed: true } {
  return {
    ...PLAIN_WEAPON,
    name: "Fists",
    unarmed: true,
    attacks: [Math.floor(level / 2)],
    damage: "1d3",
    types: ["bludgeoning"],
    nonlethal: true,
  };
}

/** Whoever lists no weapon still has fists. A weapon's id in a prompt is its place in this list. */
export function weaponsOf(sheet: PathfinderSheet): PathfinderWeapon[] {
  return sheet.weapons.length > 0 ? sheet.weapons : [unarmed(sheet)];
}

/** The GM may have edited the sheet since the weapon was picked. */
export function weaponAt(sheet: PathfinderSheet, id: string): PathfinderWeapon {
  return sheet.weapons[Number(id)] ?? sheet.weapons[0] ?? unarmed(sheet);
}

export function isFirearm({ kind }: PathfinderWeapon): boolean {
  return kind === "early" || kind === "advanced";
}

export function highestBonus({ attacks }: PathfinderWeapon): number {
  return Math.max(...attacks);
}

function incrementsTo({ kind, range }: PathfinderWeapon, distance: number): number {
  return kind === "melee" || range === 0 ? 1 : Math.max(1, Math.ceil(distance / range));
}

/** PF-4. */
export function rangePenalty(weapon: PathfinderWeapon, distance: number): number {
  return 2 - 2 * incrementsTo(weapon, distance);
}

/** PF-4. */
export function aimsAtTouch(weapon: PathfinderWeapon, distance: number): boolean {
  return incrementsTo(weapon, distance) <= TOUCH_INCREMENTS[weapon.kind];
}

export function armsOf(weapon: PathfinderWeapon): Arms {
  if (weapon.kind === "melee") return "unarmed" in weapon || isNatural(weapon) ? "fists" : "blade";
  return weapon.twoHanded ? "rifle" : "pistol";
}

/** `bonuses` are those that the pick would roll. */
export function weaponPick(
  weapon: PathfinderWeapon,
  index: number,
  distance: number,
  bonuses = [highestBonus(weapon)],
): Pick {
  const toHit = bonuses.map((bonus) => signed(bonus + rangePenalty(weapon, distance))).join("/");
  const touch = aimsAtTouch(weapon, distance) ? ", ignores armour" : "";
  return { id: String(index), label: weapon.name, line: `${toHit} to hit, ${damageLine(weapon)}${touch}` };
}
