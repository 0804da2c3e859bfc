import { formulaOf, sidesOf } from "../../dice/notation.ts";
import type { Modifier } from "../../engine/beat.ts";
import { has } from "../../engine/character.ts";
import type { Harm } from "../../engine/harm.ts";
import type { Against, Rolled, RollResult, RollSpec } from "../../engine/table.ts";
import { atLeastOne, extraRoll, partsRolled } from "../combat/damage.ts";
import { isImmune } from "../combat/defences.ts";
import type { Turns } from "../combat/turns.ts";
import { shakenPenalty } from "./checks.ts";
import type { StarfinderFighter, StarfinderTable } from "./conditions.ts";
import { criticalEffect } from "./critical.ts";
import { type AbilityEffect, modifiersFrom } from "./effects.ts";
import { takeDamage } from "./health.ts";
import type { StarfinderWeapon } from "./sheet.ts";
import { armourAgainst, rangePenalty } from "./weapons.ts";

export interface Attack {
  by: StarfinderFighter;
  at: StarfinderFighter;
  weapon: StarfinderWeapon;
  rule: string;
  distance?: number;
  effects?: AbilityEffect[];
  /** So that a critical effect which is already running can start again. */
  turns?: Turns;
  /** Beyond those of conditions, range and effects, which are added here. */
  modifiers?: Modifier[];
  acModifiers?: Modifier[];
  damageModifiers?: Modifier[];
  /** The target is flat-footed to this attack, whatever its conditions. */
  flatFooted?: boolean;
}

/** Damage beyond the weapon's own, such as a trick's. */
export interface Extra {
  name: string;
  dice: number[];
  bonus?: number;
  /** A critical does not roll it again. */
  once?: boolean;
}

export const CHARGE: Modifier = { name: "Charge", value: -2 };

function when(applies: boolean, name: string, value: number): Modifier[] {
  return applies && value !== 0 ? [{ name, value }] : [];
}

/** SF-3 and SF-6. */
function attackModifiers({ by, at, weapon, distance = 0, effects = [], modifiers = [] }: Attack): Modifier[] {
  return [
    { name: "Attack", value: weapon.attack },
    ...modifiers,
    ...when(true, "Range", rangePenalty(weapon, distance)),
    ...shakenPenalty(by),
    ...when(has(by, "offTarget"), "Off-target", -2),
    ...when(has(by, "prone") && weapon.kind === "melee", "Prone", -4),
    ...modifiersFrom(effects, by.id, "attack", at.id),
  ];
}

/** SF-1 and SF-6. However many things leave the target flat-footed, it is −2 once. */
function armourClass({ by, at, weapon, effects = [], acModifiers = [], flatFooted }: Attack): Against {
  const armour = armourAgainst(weapon);
  const offGuard =
    flatFooted ||
    ["flatFooted", "surprised", "stunned"].some((id) => has(at, id)) ||
    modifiersFrom(effects, at.id, "flatFooted", by.id).length > 0;
  const modifiers = [
    ...acModifiers,
    ...when(offGuard, "Flat-footed", -2),
    ...when(has(at, "charging"), "Charging", -2),
    ...when(has(at, "prone"), "Prone", weapon.kind === "melee" ? -4 : 4),
    ...modifiersFrom(effects, at.id, "ac", by.id),
  ];
  return { label: armour.toUpperCase(), base: at.sheet[armour], modifiers, of: at.id, armour: true };
}

/** SF-13 and SF-16: whatever hinders the attack lowers the DC too. */
export function weaponDc(attack: Attack): Against {
  const { by, weapon } = attack;
  const [, ...adjustments] = attackModifiers(attack);
  const named = by.modifiers.flatMap(({ name, value, changes, of }) =>
    changes === "attack" || changes === "all" ? { name, value, ...(of && { of }) } : [],
  );
  const modifiers = [...adjustments, ...named].filter(({ value }) => value < 0);
  return { label: "DC", base: weapon.dc ?? 10 + Math.floor(by.sheet.level / 2), modifiers, of: by.id };
}

/** SF-1. */
export function hits({ natural, total, needed }: Rolled): boolean {
  return natural === 20 || (natural !== 1 && total >= needed);
}

/** SF-2. */
export function isCritical({ natural, total, needed }: Rolled, at: StarfinderFighter): boolean {
  return natural === 20 && total >= needed && !isImmune(at.sheet, "criticals");
}

/** Its die is scripted as `attack`. */
export function attackRoll(attack: Attack): RollSpec {
  return {
    who: attack.by.id,
    why: "attack",
    rule: attack.rule,
    purpose: "attack",
    label: attack.weapon.name,
    target: attack.at.id,
    dice: [20],
    modifiers: () => attackModifiers(attack),
    against: () => armourClass(attack),
    judge: (roll) => ({
      success: hits(roll),
      verdict: isCritical(roll, attack.at) ? "Critical" : hits(roll) ? "Hit" : "Miss",
    }),
  };
}

function damageRoll(attack: Attack, rule: string, extras: Extra[]): RollSpec {
  const { by, at, weapon, effects = [], damageModifiers = [] } = attack;
  const { dice, bonus } = formulaOf(weapon.damage);
  const typed = extraRoll(weapon.extra ?? []);
  return {
    who: by.id,
    why: "damage",
    rule,
    purpose: "damage",
    label: [`${weapon.name} damage`, ...extras.map(({ name }) => name), ...typed.labels].join(" + "),
    target: at.id,
    dice: [...sidesOf(dice), ...extras.flatMap((extra) => extra.dice), ...typed.dice],
    modifiers: [
      ...when(true, "Damage bonus", bonus),
      ...damageModifiers,
      ...extras.flatMap((extra) => when(true, extra.name, extra.bonus ?? 0)),
      ...typed.modifiers,
      ...modifiersFrom(effects, by.id, "damage", at.id),
    ],
  };
}

/** SF-2: twice over on a critical, and never less than 1. Its dice are scripted as `damage`. */
export function rollDamage(
  table: StarfinderTable,
  attack: Attack,
  critical: boolean,
  extras: Extra[] = [],
): { harm: Harm; rolls: RollResult[] } {
  const doubled = extras.filter(({ once }) => !once);
  const rolls = table.rollAll([
    damageRoll(attack, attack.rule, extras),
    ...(critical ? [damageRoll(attack, "SF-2", doubled)] : []),
  ]);
  const { types, extra, materials, nonlethal } = attack.weapon;
  const parts = partsRolled(rolls, types, extra ?? []);
  return { harm: atLeastOne({ parts, by: attack.by.id, materials, critical, nonlethal }), rolls };
}

/** Rolls a hit's damage and deals it. `again` is as in `Harm`. */
export function land(
  table: StarfinderTable,
  attack: Attack,
  roll: Rolled,
  extras: Extra[] = [],
  again = false,
): void {
  const { by, at } = attack;
  const { harm } = rollDamage(table, attack, isCritical(roll, at), extras);
  if (at.removed || by.removed) return;
  const taken = takeDamage(table, at, { ...harm, again });
  if (harm.critical && taken > 0) criticalEffect(table, attack, weaponDc(attack));
}
