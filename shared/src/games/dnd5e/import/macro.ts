// Follows the source of Foundry VTT's dnd5e system, version 5.3.3.

import type { FoundryActor, FoundryItem } from "../../../foundry/api.ts";
import { listWeapons, type ReadWeapon } from "../../../foundry/combatant.ts";
import { diceOf, entriesAt, readEach, totalAt, valueAt } from "../../../foundry/prepared.ts";
import type { FoundrySystem, Remarks, SendingShare } from "../../../foundry/system.ts";
import { LIMITS } from "../../../limits.ts";
import type { Dnd5eSheet, Dnd5eWeapon } from "../sheet.ts";
import { ABILITIES, AFFLICTIONS } from "../vocabulary.ts";
import { attacksBy, hasEvasion, sneakAttackBy } from "./features.ts";
import { readSaves, type Totals } from "./foundry-saves.ts";
import { classLevel, readTraits, SKILL_IDS } from "./foundry-traits.ts";
import { toPowers } from "./save-actions.ts";
import { SPECIES } from "./species.ts";
import { damageType, shotKind } from "./words.ts";

interface Dnd5eActor extends FoundryActor {
  toggleStatusEffect(id: string, options: { active: boolean }): Promise<unknown>;
}

const ALIKE = [...AFFLICTIONS, "dead", "stable", "dodging"];
const ADVANTAGE = 1;

const PREPARED: Totals = {
  dc: (activity) => totalAt(activity, "save.dc.value"),
  damage: (activity) =>
    (valueAt(activity, "labels.damage") ? entriesAt(activity, "labels.damage") : []).map((part) => ({
      dice: diceOf(valueAt(part, "formula")),
      type: damageType(valueAt(part, "damageType")),
    })),
  doubtful: [],
};

export const system: FoundrySystem = {
  id: "dnd5e",
  game: "dnd5e",
  actorTypes: { character: "player", npc: "npc" },
  pools: {
    hp: { label: "Hit points", value: "attributes.hp.value", max: "attributes.hp.effectiveMax" },
    temp: { label: "Temporary HP", value: "attributes.hp.temp" },
    successes: { label: "Death saves made", value: "attributes.death.success", playersOnly: true },
    failures: { label: "Death saves failed", value: "attributes.death.failure", playersOnly: true },
  },
  conditions: { ...Object.fromEntries(ALIKE.map((id) => [id, id])), cover: "coverHalf" },
  active: (actor) => entriesAt(actor, "statuses").map(String),
  setCondition: (actor: Dnd5eActor, id, on) => actor.toggleStatusEffect(id, { active: on }),
};

export const sender: SendingShare = {
  species: SPECIES,
  sheet: readSheet,
  fate({ type, system: data }) {
    if (totalAt(data, "attributes.hp.value") > 0) return undefined;
    return type === "npc" || totalAt(data, "attributes.death.failure") >= 3 ? "dead" : "dying";
  },
};

function readSheet(actor: FoundryActor, remarks: Remarks): Dnd5eSheet {
  const items = [...actor.items];
  const total = (path: string): number => totalAt(actor.system, path);
  const features = items.filter(({ type }) => type === "feat").map(({ name }) => name);
  const count = attacksBy(features, classLevel(items, "fighter"));
  if (features.some((name) => /^multiattack/i.test(name)))
    remarks.notes.push("Foundry keeps its Multiattack only as words. Set each weapon’s attacks in Standoff.");
  const armed = items.filter(
    (item) => attackOf(item) && (item.type !== "spell" || valueAt(item, "system.level") === 0),
  );
  const weapons = readEach(armed, remarks.notes, (item) => toWeapon(item, count));
  const unused: string[] = [];
  const defences = readTraits(actor.system, unused, entriesAt);
  const saving = items.filter(({ type }) => type === "feat" || type === "weapon");
  const actions = readEach(saving, remarks.notes, (item) =>
    readSaves(item, item.system, PREPARED, remarks.notes),
  );
  const { doubtful, ...powers } = toPowers(actions.flat(), unused);
  remarks.estimates.push(...doubtful);
  if (unused.length > 0) remarks.notes.push(`Not used: ${unused.join(", ")}.`);
  const sneakAttack = sneakAttackBy(features, classLevel(items, "rogue"));
  if (sneakAttack) remarks.estimates.push("sneakAttack");
  const feet = (valueAt(actor.system, "attributes.movement.units") ?? "ft") === "ft";
  if (!feet) remarks.estimates.push("speed");
  const critical = valueAt(actor, "flags.dnd5e.weaponCriticalThreshold");
  const saves = ABILITIES.map((id) => [id, total(`abilities.${id.slice(0, 3)}.save.value`)]);
  const skills = Object.entries(SKILL_IDS).map(([key, id]) => [key, total(`skills.${id}.total`)]);
  return {
    level: actor.type === "npc" ? crOf(actor) : Math.max(1, total("details.level")),
    hp: total("attributes.hp.effectiveMax"),
    ac: total("attributes.ac.value"),
    initiative: total("attributes.init.total"),
    initiativeAdvantage: valueAt(actor.system, "attributes.init.roll.mode") === ADVANTAGE,
    saves: Object.fromEntries(saves),
    ...Object.fromEntries(skills),
    speed: feet ? total("attributes.movement.walk") : 30,
    critical: typeof critical === "number" ? critical : undefined,
    sneakAttack,
    evasion: hasEvasion(features),
    weapons: listWeapons(weapons, remarks),
    defences,
    ...powers,
  };
}

function crOf(actor: FoundryActor): number {
  const cr = valueAt(actor.system, "details.cr");
  return cr === 1 / 8 || cr === 1 / 4 || cr === 1 / 2 ? cr : totalAt(actor.system, "details.cr");
}

function attackOf(item: FoundryItem): unknown {
  const activities = valueAt(item, "system.activities") ? entriesAt(item, "system.activities") : [];
  return activities.find((activity) => valueAt(activity, "type") === "attack");
}

/** From the labels that the actor's sheet shows. */
function toWeapon(item: FoundryItem, count: number): ReadWeapon<Dnd5eWeapon> {
  const activity = attackOf(item);
  const toHit = String(valueAt(activity, "labels.toHit")).replace(/\s/g, "");
  if (!/^[+-]\d+$/.test(toHit)) throw new Error("Foundry has no whole number at labels.toHit.");
  const [first, ...extra] = entriesAt(activity, "labels.damage").map((part) => {
    const type = damageType(valueAt(part, "damageType"));
    if (!type) throw new Error("Its damage is not of one type.");
    return { damage: diceOf(valueAt(part, "formula")), type };
  });
  if (!first) throw new Error("It has no damage to roll.");
  if (extra.length > LIMITS.extraDamage) throw new Error("It has more kinds of damage than a sheet holds.");
  const spell = item.type === "spell" || valueAt(activity, "attack.type.classification") === "spell";
  const melee = valueAt(activity, "attack.type.value") !== "ranged";
  const range = valueAt(activity, "range.override")
    ? valueAt(activity, "range")
    : valueAt(item, "system.range");
  if (!melee && valueAt(range, "units") !== "ft") throw new Error("It has no range in feet.");
  const properties = valueAt(item, "system.properties") ? entriesAt(item, "system.properties") : [];
  const shot = spell ? "spell" : properties.includes("fir") ? "firearm" : shotKind(item.name);
  const weapon: Dnd5eWeapon = {
    name: item.name,
    kind: melee ? "melee" : shot,
    attack: Number(toHit) || 0,
    ...first,
    extra,
    count: spell ? 1 : count,
    range: melee ? 0 : totalAt(range, "value"),
    longRange: (!melee && Number(valueAt(range, "long"))) || undefined,
    magical: spell || properties.includes("mgc"),
  };
  return { weapon, guessed: ["count"] };
}
