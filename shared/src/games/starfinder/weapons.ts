import { type Dice, formulaOf, makeFormula, signed } from "../../dice/notation.ts";
import type { Character } from "../../engine/character.ts";
import type { Arms } from "../../engine/look.ts";
import type { Field, Pick } from "../../engine/prompt.ts";
import { withAmmunition } from "../combat/ammunition.ts";
import { damageLine } from "../combat/damage.ts";
import { isAdjacent } from "../combat/reach.ts";
import { ENERGY_TYPES } from "../damage-types.ts";
import { isNatural } from "../natural-weapons.ts";
import type { StarfinderSheet, StarfinderWeapon } from "./sheet.ts";

/** SF-3. */
const MOST_INCREMENTS = 10;

/** Improved Unarmed Strike's dice, from each level on. */
const UNARMED_STRIKE: [level: number, dice: string][] = [
  [20, "7d6"],
  [15, "5d6"],
  [12, "3d6"],
  [8, "2d6"],
  [4, "1d6"],
];

/** SF-1, BR-4. */
export function unarmedDice({ improvedUnarmedStrike, level }: StarfinderSheet): Dice[] {
  const [, dice = "1d3"] = UNARMED_STRIKE.find(([from]) => improvedUnarmedStrike && level >= from) ?? [];
  return formulaOf(dice).dice;
}

function unarmed(sheet: StarfinderSheet): StarfinderWeapon {
  const { melee, strength, unarmedSpecialization, improvedUnarmedStrike } = sheet;
  const damage = makeFormula({ dice: unarmedDice(sheet), bonus: strength + (unarmedSpecialization ?? 0) });
  const plain = { range: 0, trick: false, nonlethal: !improvedUnarmedStrike };
  return { name: "Fists", kind: "melee", attack: melee, damage, types: ["bludgeoning"], ...plain };
}

/** Whoever lists no melee weapon still has fists. A weapon's id in a prompt is its place in this list. */
export function weaponsOf(sheet: StarfinderSheet): StarfinderWeapon[] {
  return sheet.weapons.some(({ kind }) => kind === "melee")
    ? sheet.weapons
    : [...sheet.weapons, unarmed(sheet)];
}

/** The GM may have edited the sheet since the weapon was picked. */
export function weaponAt(sheet: StarfinderSheet, id: string): StarfinderWeapon {
  return weaponsOf(sheet)[Number(id)] ?? unarmed(sheet);
}

/** SF-1. */
export function armourAgainst({ types, extra }: StarfinderWeapon): "eac" | "kac" {
  const all = extra ? [...types, ...extra.map(({ type }) => type)] : types;
  return all.every((type) => ENERGY_TYPES.some((energy) => energy === type)) ? "eac" : "kac";
}

function incrementsTo({ range }: StarfinderWeapon, distance: number): number {
  return range === 0 ? 1 : Math.max(1, Math.ceil(distance / range));
}

/** SF-3. */
export function rangePenalty(weapon: StarfinderWeapon, distance: number): number {
  return weapon.kind === "melee" ? 0 : 2 - 2 * incrementsTo(weapon, distance);
}

export function inRange(weapon: StarfinderWeapon, distance: number): boolean {
  return incrementsTo(weapon, distance) <= MOST_INCREMENTS;
}

export function armsOf(weapon: StarfinderWeapon | undefined): Arms {
  if (!weapon) return "fists";
  if (weapon.kind === "melee")
    return isNatural(weapon) || weapon.types.every((type) => type === "bludgeoning") ? "fists" : "blade";
  if (weapon.kind === "area") return "shotgun";
  return weapon.range >= 60 && !weapon.trick ? "rifle" : "pistol";
}

/** Every weapon of these kinds. `noReach` says why melee is out, if it is, and `reloads` is as in `withAmmunition`. */
export function weaponPicks(
  me: Character<StarfinderSheet>,
  kinds: StarfinderWeapon["kind"][],
  distance: number,
  noReach?: string,
  reloads = false,
): Pick[] {
  return weaponsOf(me.sheet).flatMap((weapon, index) => {
    if (!kinds.includes(weapon.kind)) return [];
    const line = `${signed(weapon.attack + rangePenalty(weapon, distance))} ${weapon.explode ? "to land, Reflex halves" : "to hit,"} ${damageLine(weapon)}`;
    const tooFar = inRange(weapon, distance) ? undefined : "Out of range.";
    const unavailable = weapon.kind === "melee" ? noReach : tooFar;
    const pick = { id: String(index), label: weapon.name, line, ...(unavailable && { unavailable }) };
    // The move action may be needed to reach the foe.
    return withAmmunition(pick, me, weapon, reloads && (weapon.kind !== "melee" || isAdjacent(distance)));
  });
}

/** How this sheet's area attacks are rolled, for the line of a choice. */
export function areaLine({ weapons }: StarfinderSheet): string {
  const area = weapons.filter(({ kind }) => kind === "area");
  if (area.every(({ explode }) => explode)) return "One throw. Each foe you name saves for half.";
  return `One roll against each foe you name${area.some(({ explode }) => explode) ? ", or a save from each" : ""}.`;
}

export function weaponField(picks: Pick[]): Field {
  return { id: "weapon", label: "Weapon", kind: "one", picks };
}
