import { signed } from "../../dice/notation.ts";
import { has } from "../../engine/character.ts";
import type { Arms } from "../../engine/look.ts";
import type { Pick } from "../../engine/prompt.ts";
import { ADJACENT } from "../combat/combat.ts";
import { damageLine } from "../combat/damage.ts";
import { MULTIATTACK, multiattackOf, multiattackPicks, type Swing } from "../combat/full-attack.ts";
import { isNatural } from "../natural-weapons.ts";
import { proficiencyOf } from "./quick.ts";
import type { Dnd5eFighter, Dnd5eSheet, Dnd5eWeapon } from "./sheet.ts";

const ARMS: Record<Dnd5eWeapon["kind"], Arms> = {
  melee: "blade",
  bow: "bow",
  firearm: "pistol",
  spell: "power",
};

function unarmed({ level }: Dnd5eSheet): Dnd5eWeapon {
  const attack = proficiencyOf(level);
  return {
    name: "Unarmed Strike",
    kind: "melee",
    attack,
    damage: "1",
    type: "bludgeoning",
    count: 1,
    range: 0,
  };
}

/** Whoever lists no weapon still has fists. A weapon's id in a prompt is its place in this list. */
export function weaponsOf(sheet: Dnd5eSheet): Dnd5eWeapon[] {
  return sheet.weapons.length > 0 ? sheet.weapons : [unarmed(sheet)];
}

/** The GM may have edited the sheet since the weapon was picked. */
export function weaponAt(sheet: Dnd5eSheet, id: string): Dnd5eWeapon {
  return sheet.weapons[Number(id)] ?? sheet.weapons[0] ?? unarmed(sheet);
}

export function armsOf(sheet: Dnd5eSheet, id: string): Arms {
  const weapon = weaponAt(sheet, id);
  return weapon.kind === "melee" && isNatural(weapon) ? "fists" : ARMS[weapon.kind];
}

/** A spell with no range is a touch. */
export function isMelee({ kind, range }: Dnd5eWeapon): boolean {
  return kind === "melee" || (kind === "spell" && range <= ADJACENT);
}

export function speedOf(me: Dnd5eFighter): number {
  return has(me, "restrained") ? 0 : me.sheet.speed;
}

/** FE-5. */
export function isLongShot(weapon: Dnd5eWeapon, distance: number): boolean {
  return !isMelee(weapon) && weapon.range > 0 && distance > weapon.range;
}

/** FE-5. A ranged weapon whose sheet gives no range reaches anywhere. */
export function reaches(weapon: Dnd5eWeapon, speed: number, distance: number): boolean {
  if (isMelee(weapon)) return distance - ADJACENT <= speed;
  return !isLongShot(weapon, distance) || distance <= (weapon.longRange ?? 0);
}

/** FE-6: every attack of one action, with a weapon or with the Multiattack of those that reach. */
export function swingsOf(me: Dnd5eFighter, id: string, distance: number): Swing[] {
  const { weapons } = me.sheet;
  if (id !== MULTIATTACK) {
    const { count, attack } = weaponAt(me.sheet, id);
    return Array.from({ length: count }, () => ({ weapon: id, bonus: attack }));
  }
  const usable = Object.keys(weapons).filter((each) =>
    reaches(weaponAt(me.sheet, each), speedOf(me), distance),
  );
  return multiattackOf(weapons, usable);
}

/** The Multiattack, if there is one, and then each weapon. */
export function weaponPicks(me: Dnd5eFighter, distance: number): Pick[] {
  const picks = weaponsOf(me.sheet).map((weapon, index): Pick => {
    const times = weapon.count > 1 ? `${weapon.count} attacks, ` : "";
    const far = isLongShot(weapon, distance) ? ", at long range" : "";
    const line = `${times}${signed(weapon.attack)} to hit, ${damageLine({ ...weapon, damage: `${weapon.damage} ${weapon.type}` })}${far}`;
    const pick = { id: String(index), label: weapon.name, line };
    return reaches(weapon, speedOf(me), distance) ? pick : { ...pick, unavailable: "Too far away." };
  });
  return [...multiattackPicks(me.sheet.weapons, picks), ...picks];
}
