// Follows the source of Foundry VTT's pf1 system, version 10.8.

import { type Formula, formulaOf, makeFormula, sidesOf } from "../../../dice/notation.ts";
import type { Foundry, FoundryActor, FoundryItem } from "../../../foundry/api.ts";
import {
  listWeapons,
  materialOf,
  type ReadWeapon,
  reduction,
  resistance,
  traitDefences,
  typeAmong,
} from "../../../foundry/combatant.ts";
import { diceOf, entriesAt, readEach, totalAt, valueAt } from "../../../foundry/prepared.ts";
import type { FoundrySystem, Remarks, SendingShare } from "../../../foundry/system.ts";
import { integerAt, namesOf, stringAt } from "../../../import/json.ts";
import { readTalents } from "../../../import/talents.ts";
import { LIMITS } from "../../../limits.ts";
import type { Defence, TypedDice } from "../../combat/sheet.ts";
import { DAMAGE_TYPES, type DamageType, ENERGY_TYPES } from "../../damage-types.ts";
import type { PathfinderSheet, PathfinderWeapon } from "../sheet.ts";
import { ARMOURY, enhancedAs } from "./armoury.ts";
import { attacksAmong } from "./foundry.ts";
import { SPECIES } from "./species.ts";

interface Pf1Actor extends FoundryActor {
  setCondition(id: string, on: boolean): Promise<unknown>;
}

interface Action {
  /** Its own values, which later versions keep on the action itself. */
  data: unknown;
  damage?: unknown;
  enhancementBonus?: number | null;
  normalMaterial?: string | null;
  getRollData(): object;
  getAttacks(options: Record<"full" | "resolve" | "conditionals" | "bonuses", boolean>): unknown[];
}

interface Formulas {
  actionDamage(action: Action): string;
  simplify(formula: unknown, rollData: object): string;
}

const ALIKE = ["dead", "dying", "stable", "unconscious", "staggered"];

export const system: FoundrySystem = {
  id: "pf1",
  game: "pathfinder",
  actorTypes: { character: "player", npc: "npc" },
  pools: {
    // The system turns a new `value` into the `offset` that it stores.
    hp: { label: "Hit points", value: "attributes.hp.value", max: "attributes.hp.max" },
    temp: { label: "Temporary HP", value: "attributes.hp.temp" },
    nonlethal: { label: "Nonlethal damage", value: "attributes.hp.nonlethal" },
  },
  conditions: { ...Object.fromEntries(ALIKE.map((id) => [id, id])), surprised: "flatFooted" },
  active: (actor) => entriesAt(actor, "statuses").map(String),
  setCondition: (actor: Pf1Actor, id, on) => actor.setCondition(id, on),
};

export const sender: SendingShare = {
  species: SPECIES,
  sheet: readSheet,
  fate(actor) {
    const hp = totalAt(actor.system, "attributes.hp.value");
    if (hp <= -constitutionOf(actor)) return "dead";
    return hp < 0 ? "dying" : undefined;
  },
};

function constitutionOf({ system: data }: FoundryActor): number {
  return valueAt(data, "abilities.con.value") === null ? 0 : totalAt(data, "abilities.con.total");
}

function readSheet(actor: FoundryActor, remarks: Remarks, foundry: Foundry): PathfinderSheet {
  const items = [...actor.items];
  const total = (path: string): number => totalAt(actor.system, path);
  const formulas = valueAt(foundry, "pf1.utils.formula") as Formulas;
  const weapons = readEach(attacksAmong(items), remarks.notes, (item) => toWeapon(item, formulas));
  const hitDice = total("attributes.hd.total");
  if (hitDice < 1) remarks.estimates.push("level");
  return {
    level: Math.max(1, hitDice),
    initiative: total("attributes.init.total"),
    ac: total("attributes.ac.normal.total"),
    touchAc: total("attributes.ac.touch.total"),
    flatFootedAc: total("attributes.ac.flatFooted.total"),
    hp: total("attributes.hp.max"),
    constitution: constitutionOf(actor),
    fortitude: total("attributes.savingThrows.fort.total"),
    reflex: total("attributes.savingThrows.ref.total"),
    will: total("attributes.savingThrows.will.total"),
    bluff: total("skills.blf.mod"),
    intimidate: total("skills.int.mod"),
    senseMotive: total("skills.sen.mod"),
    speed: total("attributes.speed.land.total"),
    evasion:
      readTalents(namesOf(items.filter(({ type }) => type === "feat")).join("; "), true).evasion === true,
    weapons: listWeapons(weapons, remarks),
    defences: readDefences(actor.system, remarks),
  };
}

function readDefences(data: unknown, remarks: Remarks): Defence[] {
  for (const [trait, label] of Object.entries({ dr: "DR", eres: "resistance" })) {
    const custom = stringAt(data, `traits.${trait}.custom`);
    if (custom) remarks.notes.push(`Not used: ${label} ${custom}.`);
  }
  const reductions = entriesAt(data, "traits.dr.value").flatMap((entry) =>
    reduction(
      totalAt(entry, "amount"),
      entriesAt(entry, "types"),
      valueAt(entry, "operator") === false,
      remarks,
    ),
  );
  const resistances = entriesAt(data, "traits.eres.value").flatMap((entry) =>
    entriesAt(entry, "types")
      .filter(Boolean)
      .flatMap((type) => resistance(totalAt(entry, "amount"), type, remarks)),
  );
  return [...reductions, ...resistances, ...traitDefences(data, remarks)];
}

function toWeapon(item: FoundryItem, formulas: Formulas): ReadWeapon<PathfinderWeapon> {
  const action = valueAt(item, "defaultAction") as Action;
  const data = action.damage ? action : action.data;
  const melee = valueAt(data, "actionType") === "mwak";
  const range = valueAt(data, "range.units") === "ft" ? integerAt(data, "range.value") : undefined;
  if (!melee && range === undefined) throw new Error("It has no range in feet.");
  const attacks = action
    .getAttacks({ full: true, resolve: true, conditionals: true, bonuses: true })
    .map((attack) => totalAt(attack, "bonus"));
  const misfire = totalAt(action, "misfire");
  // Foundry does not say which firearms are advanced, nor how many hands a ranged weapon takes.
  const usual = melee ? undefined : ARMOURY.find(([name]) => name.test(item.name))?.[1];
  const firearm = melee ? undefined : (usual?.firearm ?? (misfire > 0 ? "early" : undefined));
  const held = ["system.weaponSubtype", "system.held"].some((path) => valueAt(item, path) === "2h");
  const weapon: PathfinderWeapon = {
    name: item.name,
    kind: melee ? "melee" : (firearm ?? "ranged"),
    attacks: attacks.toSorted((a, b) => b - a).slice(0, LIMITS.attacks),
    ...readDamage(action, data, formulas),
    threat: totalAt(action, "critRange"),
    multiplier: Math.max(2, integerAt(data, "ability.critMult") ?? 2),
    range: melee ? 0 : (range ?? 0),
    misfire,
    twoHanded: held || usual?.twoHanded === true,
    nonlethal: valueAt(data, "nonlethal") === true,
    materials: materialsOf(action),
  };
  const unmultiplied = integerAt(data, "ability.critMult") === 1;
  const guessed = [firearm && "kind", !melee && !held && "twoHanded", unmultiplied && "multiplier"];
  return { weapon, guessed: guessed.filter((key) => typeof key === "string") };
}

function materialsOf({ enhancementBonus, normalMaterial }: Action): PathfinderWeapon["materials"] {
  const ids = [normalMaterial, ...enhancedAs(enhancementBonus ?? 0)];
  return [...new Set(ids.flatMap((id) => materialOf(id) ?? []))];
}

function typesOf(part: unknown): DamageType[] {
  const ids = entriesAt(part, valueAt(part, "types") ? "types" : "type.values");
  return ids.flatMap((id) => typeAmong(DAMAGE_TYPES, id) ?? []);
}

/** Foundry gives one sum. Energy, and dice that a critical does not multiply, are taken back out of it. */
function readDamage(
  action: Action,
  data: unknown,
  formulas: Formulas,
): Pick<PathfinderWeapon, "damage" | "types" | "extra" | "extraDamage"> {
  const [first, ...more] = entriesAt(data, "damage.parts");
  if (!first) throw new Error("It has no damage to roll.");
  const energyOf = (part: unknown): DamageType | undefined =>
    typesOf(part).find((type) => typeAmong(ENERGY_TYPES, type));
  const apart = valueAt(data, "damage.nonCritParts") ? entriesAt(data, "damage.nonCritParts") : [];
  let damage = formulaOf(diceOf(formulas.actionDamage(action)));
  const extra: TypedDice[] = [];
  const untyped: string[] = [];
  for (const part of [...more.filter(energyOf), ...apart]) {
    const dice = diceOf(formulas.simplify(valueAt(part, "formula"), action.getRollData()));
    const type = energyOf(part);
    damage = less(damage, formulaOf(dice));
    if (type) extra.push({ damage: dice, type });
    else untyped.push(dice);
  }
  if (extra.length > LIMITS.extraDamage) throw new Error("It has more kinds of damage than a sheet holds.");
  const extraDamage = untyped.length > 0 ? diceOf(untyped.join("+")) : null;
  return { damage: makeFormula(damage), types: typesOf(first), extra, extraDamage };
}

function less(whole: Formula, part: Formula): Formula {
  const dice = whole.dice.map((each) => ({ ...each }));
  for (const sides of sidesOf(part.dice)) {
    const pile = dice.findLast((each) => each.sides === sides && each.count > 0);
    if (!pile) throw new Error("Its damage is not the sum of its parts.");
    pile.count--;
  }
  return { dice: dice.filter(({ count }) => count > 0), bonus: whole.bonus - part.bonus };
}
