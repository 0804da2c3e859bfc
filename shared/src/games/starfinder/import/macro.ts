// Follows the source of Foundry VTT's sfrpg system, version 0.30.0.

import type { FoundryActor, FoundryItem } from "../../../foundry/api.ts";
import {
  listWeapons,
  type ReadWeapon,
  reduction,
  resistance,
  traitDefences,
} from "../../../foundry/combatant.ts";
import { diceOf, entriesAt, readEach, totalAt, valueAt } from "../../../foundry/prepared.ts";
import type { FoundrySystem, Remarks, SendingShare } from "../../../foundry/system.ts";
import { diceIn, integerAt, namesOf, stringAt } from "../../../import/json.ts";
import { readTalents } from "../../../import/talents.ts";
import type { Defence } from "../../combat/sheet.ts";
import type { StarfinderAbility, StarfinderSheet, StarfinderWeapon } from "../sheet.ts";
import { attacksAmong, readWeapon } from "./foundry-weapons.ts";
import { guess } from "./guess.ts";
import { SPECIES } from "./species.ts";

interface SfrpgActor extends FoundryActor {
  hasCondition(id: string): boolean;
  setCondition(id: string, on: boolean): Promise<unknown>;
  /** These write what an item's buttons say into its `config`. */
  sheet: Record<"_prepareAttackString" | "_prepareDamageString", (item: FoundryItem) => void>;
}

const CRITICALS = ["burn", "bleed", "knockdown", "staggered", "stunned"] as const;
const ALIKE = "dead dying stable unconscious shaken stunned staggered prone burning bleeding".split(" ");

export const system: FoundrySystem = {
  id: "sfrpg",
  game: "starfinder",
  actorTypes: { character: "player", npc: "npc", npc2: "npc" },
  pools: {
    stamina: { label: "Stamina", value: "attributes.sp.value", max: "attributes.sp.max", playersOnly: true },
    hp: { label: "Hit Points", value: "attributes.hp.value", max: "attributes.hp.max" },
    resolve: { label: "Resolve", value: "attributes.rp.value", max: "attributes.rp.max" },
    temp: { label: "Temporary HP", value: "attributes.hp.temp" },
  },
  conditions: {
    ...Object.fromEntries(ALIKE.map((id) => [id, id])),
    offTarget: "off-target",
    flatFooted: "flat-footed",
    surprised: "flat-footed",
  },
  active: (actor: SfrpgActor, foundry) =>
    entriesAt(foundry, "CONFIG.SFRPG.statusEffects")
      .map((effect) => String(valueAt(effect, "id")))
      .filter((id) => actor.hasCondition(id)),
  setCondition: (actor: SfrpgActor, id, on) => actor.setCondition(id, on),
};

export const sender: SendingShare = {
  species: SPECIES,
  sheet: readSheet,
  fate(actor) {
    if (totalAt(actor.system, "attributes.hp.value") > 0) return undefined;
    return actor.type === "character" ? "dying" : "dead";
  },
};

function readSheet(actor: SfrpgActor, remarks: Remarks): StarfinderSheet {
  const { estimates, notes } = remarks;
  const npc = actor.type !== "character";
  const items = [...actor.items];
  const total = (path: string): number => totalAt(actor.system, path);
  const ability = (id: string): number => total(`abilities.${id}.mod`);
  function skill(key: string, id: string, fallback: string): number {
    const mod = total(`skills.${id}.mod`);
    if (!npc || mod !== 0 || valueAt(actor.system, `skills.${id}.enabled`)) return mod;
    estimates.push(key);
    return ability(fallback);
  }
  const trained = (id: string): boolean =>
    npc ? valueAt(actor.system, `skills.${id}.enabled`) === true : total(`skills.${id}.ranks`) > 0;

  const carried = attacksAmong(
    items.filter(({ type }) => type === "weapon"),
    npc,
  );
  const weapons = listWeapons(
    readEach(carried, notes, (item) => toWeapon(actor, item, remarks)),
    remarks,
  );
  function attack(kind: "melee" | "ranged", id: string): number {
    if (!npc) return total("attributes.baseAttackBonus.value") + ability(id);
    estimates.push(kind);
    const listed = weapons.filter((each) => each.kind === kind).map((each) => each.attack);
    return listed.length > 0 ? Math.max(...listed) : ability(id);
  }

  const level = npc ? crOf(actor, remarks) : total("details.level.value");
  const talents = readTalents(namesOf(items.filter(({ type }) => type === "feat")).join("; "), true);
  const bluff = skill("bluff", "blu", "cha");
  const intimidate = skill("intimidate", "int", "cha");
  const operativeLevel = valueAt(actor.system, "classes.operative.levels") as number | undefined;
  const read = { ...talents, bluff, intimidate, stealth: total("skills.ste.mod"), operativeLevel };
  const { trickSkill, trickDice, unarmedSpecialization = null } = guess({ read, npc }, [], level);
  const trick = trickDice ? { skill: trickSkill ?? bluff, dice: talents.trickDice ?? trickDice } : null;
  if (trick) estimates.push("trick");

  return {
    level,
    initiative: total("attributes.init.total"),
    eac: total("attributes.eac.value"),
    kac: total("attributes.kac.value"),
    stamina: npc ? 0 : total("attributes.sp.max"),
    hp: total("attributes.hp.max"),
    resolve: total("attributes.rp.max"),
    fortitude: total("attributes.fort.bonus"),
    reflex: total("attributes.reflex.bonus"),
    will: total("attributes.will.bonus"),
    strength: ability("str"),
    charisma: ability("cha"),
    melee: attack("melee", "str"),
    ranged: attack("ranged", "dex"),
    bluff,
    diplomacy: skill("diplomacy", "dip", "cha"),
    intimidate,
    senseMotive: skill("senseMotive", "sen", "wis"),
    perception: skill("perception", "per", "wis"),
    trainedBluff: trained("blu"),
    trainedDiplomacy: trained("dip"),
    speed: total("attributes.speed.land.value"),
    quickDraw: talents.quickDraw === true,
    improvedUnarmedStrike: talents.improvedUnarmedStrike === true,
    unarmedSpecialization,
    trick,
    weapons,
    abilities: (talents.envoyAbilities ?? []).map((kind) => ({ kind }) as StarfinderAbility),
    defences: readDefences(actor.system, remarks),
  };
}

/** The system may have rounded 1/3 or 1/2, to 0 or 1. */
function crOf(actor: FoundryActor, { estimates }: Remarks): number {
  const cr = valueAt(actor.system, "details.cr");
  if (typeof cr !== "number" || cr > 1) return totalAt(actor.system, "details.cr");
  estimates.push("level");
  if (cr === 1) return cr;
  return cr < 0.4 ? 1 / 3 : 1 / 2;
}

function readDefences(data: unknown, remarks: Remarks): Defence[] {
  const reductions = entriesAt(data, "traits.damageMitigation.damageReduction").flatMap((entry) => {
    const negatedBy = String(valueAt(entry, "negatedBy") ?? "");
    const ids = negatedBy.split(/&&|\|\|/).map((id) => id.trim().toLowerCase());
    return reduction(totalAt(entry, "value"), ids, negatedBy.includes("&&"), remarks);
  });
  const resistances = Object.entries(
    valueAt(data, "traits.damageMitigation.energyResistance") as object,
  ).flatMap(([type, entry]) => resistance(totalAt(entry, "value"), type, remarks));
  return [...reductions, ...resistances, ...traitDefences(data, remarks)];
}

/** The bonus and the damage are those on the weapon's buttons, so every modifier counts as it does in Foundry. */
function toWeapon(actor: SfrpgActor, item: FoundryItem, { notes }: Remarks): ReadWeapon<StarfinderWeapon> {
  const { kind, area, types, range: increment, trick, nonlethal } = readWeapon(item, false).read;
  // A blast or a line has a size in place of a range.
  const range = increment ?? (area ? integerAt(item, "system.area.value") : undefined);
  const parts = entriesAt(item, "system.damage.parts");
  if (parts.length === 0) throw new Error("It has no damage to roll.");
  if (!types) throw new Error("Its damage has no type that Standoff knows.");
  if (range === undefined) throw new Error("It has no range in feet.");
  const config: { attackString?: string; damageString?: string } = { ...(valueAt(item, "config") as object) };
  Object.assign(item, { config });
  actor.sheet._prepareAttackString(item);
  actor.sheet._prepareDamageString(item);
  const attack = String(config.attackString).replace(/\[[^\]]*\]|\s/g, "");
  if (!/^[+-]?\d+$/.test(attack)) throw new Error("Foundry shows no attack bonus for it.");
  const damage = diceOf(config.damageString?.replace(/(?:\s+(?:[ABCEFPS&]|So))*\s*$/, ""));
  if (parts.length > 1) notes.push(`${item.name} has only the first section of its damage.`);
  const weapon: StarfinderWeapon = {
    name: item.name,
    kind: area ? "area" : (kind ?? "ranged"),
    attack: Number(attack),
    damage,
    types,
    range,
    trick: trick === true || valueAt(item, "system.weaponType") === "smallA",
    nonlethal,
    critical: criticalOf(item, notes),
    ...(area && valueAt(item, "system.properties.explode.value") === true && { explode: true }),
    ...(valueAt(item, "system.weaponType") === "grenade" && {
      capacity: totalAt(item, "system.quantity") || null,
    }),
  };
  return { weapon, guessed: parts.length > 1 ? ["damage"] : [] };
}

/** The effect is free text, such as “Burn 1d4”, and its dice may stand apart. */
function criticalOf(item: FoundryItem, notes: string[]): StarfinderWeapon["critical"] {
  const text = stringAt(item, "system.critical.effect");
  if (!text) return undefined;
  const effect = CRITICALS.find((each) => text.toLowerCase().startsWith(each.slice(0, 4)));
  if (!effect) notes.push(`Not used: critical ${text}, of ${item.name}.`);
  const dice = diceIn(/\d+d\d+/.exec(text)?.[0] ?? stringAt(item, "system.critical.parts.0.formula"));
  return effect && { effect, dice };
}
