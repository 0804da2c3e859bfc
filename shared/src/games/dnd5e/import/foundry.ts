// Follows the source of Foundry VTT's dnd5e system, version 5.3.3, and the item fields that came before its activities.

import { sum } from "../../../dice/notation.ts";
import { dataOf, equippedFirst, itemsOf } from "../../../import/foundry-actor.ts";
import { at, diceIn, integerAt, listAt, namesOf, stringAt } from "../../../import/json.ts";
import { modifierOf, type Reading } from "../../../import/reading.ts";
import { clean } from "../../../import/statblock/clean.ts";
import { proficiencyOf } from "../quick.ts";
import { ABILITIES } from "../vocabulary.ts";
import { type Arm, addPowers, type CreatureReading, SKILLS, type Skill, toReading } from "./creature.ts";
import { attacksBy, hasEvasion, sneakAttackBy, unusedFeatures } from "./features.ts";
import { readSaves, type Totals } from "./foundry-saves.ts";
import { classLevel, readTraits, SKILL_IDS } from "./foundry-traits.ts";
import { applyMultiattack } from "./multiattack.ts";
import { damageType } from "./words.ts";
import { type Modifiers, toArm, WORKED_OUT } from "./worked-out.ts";

const NO_TOTALS =
  "This file stores few totals, so those marked Guessed were worked out from its abilities, items and effects. Check them against the open sheet, or have the GM use Standoff’s Foundry macro, which brings them all.";
/** An effect's mode that adds. */
const ADD = 2;

interface Working {
  data: unknown;
  modifiers: Modifiers;
  proficiency: number;
  /** The whole number at a path, with all that effects add to it. */
  plus(path: string): number;
}

function valuesAt(json: unknown, path: string): unknown[] {
  return Object.values(at(json, path) ?? {});
}

export function readActor(reading: Reading, actor: unknown): void {
  const data = dataOf(actor);
  const items = listAt(actor, "items");
  const changes = [actor, ...items.filter((item) => at(dataOf(item), "equipped") !== false)]
    .flatMap((owner) =>
      listAt(owner, "effects").filter((effect) => owner === actor || at(effect, "transfer") !== false),
    )
    .filter((effect) => at(effect, "disabled") !== true)
    .flatMap((effect) => listAt(effect, "changes").filter((change) => at(change, "mode") === ADD));
  const plus = (path: string): number =>
    (integerAt(data, path) ?? 0) +
    sum(changes.map((change) => (at(change, "key") === `system.${path}` && integerAt(change, "value")) || 0));
  const { npc, read } = reading;
  const modifiers = Object.fromEntries(
    ABILITIES.map((id) => [id, modifierOf(plus(`abilities.${id.slice(0, 3)}.value`) || 10)]),
  ) as Modifiers;
  const proficiency = proficiencyOf(read.cr ?? read.level ?? 1);
  const working = { data, modifiers, proficiency, plus };
  const trained = (path: string): number => Math.floor(proficiency * (Number(at(data, path)) || 0));
  const features = namesOf(itemsOf(actor, "feat"));
  const stored = integerAt(data, "attributes.hp.max") || undefined;
  const flat = ["flat", "natural"].includes(stringAt(data, "attributes.ac.calc") ?? "");
  const notes = [NO_TOTALS];
  const saving = [...itemsOf(actor, "feat"), ...itemsOf(actor, "weapon")]
    .map((item) => ({
      item,
      actions: readSaves(item, withActivities(dataOf(item)), totalsOf(working), notes),
    }))
    .filter(({ actions }) => actions.length > 0);
  const others = (type: string): unknown[] =>
    itemsOf(actor, type).filter((each) => !saving.some(({ item }) => item === each));
  const unused = [...unusedFeatures(namesOf(others("feat"))), ...namesOf(itemsOf(actor, "spell"))];
  const count = attacksBy(features, classLevel(items, "fighter"));

  const creature: CreatureReading = {
    name: read.name,
    npc,
    cr: read.cr,
    totals: {
      level: read.level,
      hp: stored ?? hitPoints(actor, working),
      ac: flat ? integerAt(data, "attributes.ac.flat") : armourClass(actor, working),
      initiative: modifiers.dexterity + plus("attributes.init.bonus"),
      speed:
        plus("attributes.movement.walk") || integerAt(dataOf(itemsOf(actor, "race")[0]), "movement.walk"),
      evasion: hasEvasion(features) || undefined,
      sneakAttack: sneakAttackBy(features, classLevel(items, "rogue")),
      critical: integerAt(actor, "flags.dnd5e.weaponCriticalThreshold"),
    },
    saves: Object.fromEntries(
      ABILITIES.map((id) => [
        id,
        modifiers[id] + trained(`abilities.${id.slice(0, 3)}.proficient`) + plus("bonuses.abilities.save"),
      ]),
    ),
    arms: equippedFirst(others("weapon")).flatMap((item) => readWeapon(item, count, working, unused)),
    defences: readTraits(data, unused, listAt),
    doubtful: [...WORKED_OUT, ...(stored && npc ? [] : ["hp"])],
    notes,
    unused,
  };
  addPowers(
    creature,
    saving.flatMap(({ actions }) => actions),
  );
  for (const skill of Object.keys(SKILLS) as Skill[])
    creature.totals[skill] = modifiers[SKILLS[skill]] + trained(`skills.${SKILL_IDS[skill]}.value`);
  const multiattack = itemsOf(actor, "feat").find((item) => at(item, "name") === "Multiattack");
  const prose = at(dataOf(multiattack), "description.value");
  if (typeof prose === "string") {
    const words = prose
      .slice(0, 3000)
      .replace(/\[\[lookup[^\]]*\]\](?:\{[^}]*\})?/g, "creature")
      .replace(
        /\[\[\/item \.?([^\]]*)\]\]/g,
        (_, id: string) =>
          stringAt(
            items.find((item) => at(item, "_id") === id),
            "name",
          ) ?? id,
      );
    const note = applyMultiattack(clean(words).replace(/\n/g, " "), creature.arms, unused);
    if (note) creature.notes.push(note);
  }
  const effects = [actor, ...items]
    .flatMap((owner) => listAt(owner, "effects"))
    .flatMap((effect) => listAt(effect, "changes"));
  if (effects.some((change) => /^system\.traits\.(?:d[irv]|ci)\b/.test(stringAt(change, "key") ?? "")))
    unused.push("defences that its effects give");
  Object.assign(reading, toReading(creature, reading.source));
}

function hitPoints(actor: unknown, { modifiers, plus }: Working): number | undefined {
  const levels = itemsOf(actor, "class")
    .map(dataOf)
    .flatMap((own) => {
      const die = Number(/\d+/.exec(stringAt(own, "hd.denomination") ?? stringAt(own, "hitDice") ?? "")?.[0]);
      const rolls = valuesAt(own, "advancement").find((each) => at(each, "type") === "HitPoints");
      return valuesAt(rolls, "value").map((roll) =>
        roll === "max" ? die : roll === "avg" ? die / 2 + 1 : Number(roll),
      );
    });
  const each = modifiers.constitution + plus("attributes.hp.bonuses.level");
  const total = sum(levels.map((roll) => roll + each));
  return total > 0 ? total + plus("attributes.hp.bonuses.overall") : undefined;
}

function armourClass(actor: unknown, { data, modifiers, plus }: Working): number {
  const worn = itemsOf(actor, "equipment")
    .map(dataOf)
    .filter((item) => at(item, "equipped") === true);
  const kindOf = (item: unknown): string =>
    stringAt(item, "type.value") ?? stringAt(item, "armor.type") ?? "";
  const worth = (item: unknown): number =>
    (integerAt(item, "armor.value") ?? 0) + (integerAt(item, "armor.magicalBonus") ?? 0);
  const armour = worn.find((item) => ["light", "medium", "heavy"].includes(kindOf(item)));
  const { dexterity, wisdom, constitution, charisma } = modifiers;
  const unarmoured = new Map([
    ["unarmoredMonk", wisdom],
    ["unarmoredBarb", constitution],
    ["unarmoredBard", charisma],
    ["mage", 3],
    ["draconic", 3],
  ]);
  const nimble =
    kindOf(armour) === "heavy" ? 0 : Math.min(dexterity, integerAt(armour, "armor.dex") ?? dexterity);
  const base = armour
    ? worth(armour)
    : 10 + (unarmoured.get(stringAt(data, "attributes.ac.calc") ?? "") ?? 0);
  return base + nimble + worth(worn.find((item) => kindOf(item) === "shield")) + plus("attributes.ac.bonus");
}

function diceOf(part: unknown): string | undefined {
  const written = Array.isArray(part)
    ? stringAt(part, "0")
    : at(part, "custom.enabled") === true
      ? stringAt(part, "custom.formula")
      : `${integerAt(part, "number")}d${integerAt(part, "denomination")}+${integerAt(part, "bonus") ?? 0}`;
  return diceIn(written?.replace(/\+ ?@mod|\[[^\]]*\]/g, ""));
}

function typeOf(part: unknown): unknown {
  return stringAt(part, Array.isArray(part) ? "1" : "types.0");
}

/** An item from before activities keeps its one save in its own fields. */
function withActivities(own: unknown): unknown {
  if (at(own, "activities") !== undefined || stringAt(own, "actionType") !== "save") return own;
  const scaling = stringAt(own, "save.scaling");
  const recharge = integerAt(own, "recharge.value");
  const activity = {
    type: "save",
    activation: at(own, "activation"),
    save: {
      ability: at(own, "save.ability"),
      dc: { calculation: scaling === "flat" ? "" : scaling, formula: at(own, "save.dc") },
    },
    damage: { parts: at(own, "damage.parts"), onSave: "half" },
    target: { affects: { count: at(own, "target.type") === "creature" && at(own, "target.value") } },
  };
  const uses = recharge ? { recovery: [{ period: "recharge", formula: recharge }] } : at(own, "uses");
  return { activities: [activity], uses };
}

function totalsOf({ data, modifiers, proficiency }: Working): Totals {
  return {
    dc(activity) {
      const from = stringAt(activity, "save.dc.calculation");
      if (!from || from === "initial") return integerAt(activity, "save.dc.formula");
      const short = from.startsWith("spell") ? stringAt(data, "attributes.spellcasting") : from;
      const ability = ABILITIES.find((id) => id.slice(0, 3) === short);
      return ability && 8 + proficiency + modifiers[ability];
    },
    damage: (activity) =>
      listAt(activity, "damage.parts").map((part) => ({
        dice: diceOf(part),
        type: damageType(typeOf(part)),
      })),
    doubtful: ["roll.dc", "roll.saved", "effect.dice"],
  };
}

function readWeapon(
  item: unknown,
  count: number,
  { modifiers, proficiency, plus }: Working,
  unused: string[],
): Arm[] {
  const own = dataOf(item);
  const name = stringAt(item, "name") ?? "Weapon";
  const activity = valuesAt(own, "activities").find((each) => at(each, "type") === "attack");
  const base = at(activity, "damage.includeBase") === false ? [] : [at(own, "damage.base")];
  const [first, ...more] = [...base.filter(diceOf), ...listAt(activity ?? own, "damage.parts")];
  const dice = diceOf(first);
  if (!dice) {
    unused.push(name);
    return [];
  }
  const has = (id: string): boolean =>
    listAt(own, "properties").includes(id) || at(own, `properties.${id}`) === true;
  const how = stringAt(activity, "attack.type.value") ?? stringAt(own, "actionType") ?? "";
  const ranged = how ? how.startsWith("r") : (stringAt(own, "type.value") ?? "").endsWith("R");
  const ability = ABILITIES.find(
    (id) => id.slice(0, 3) === (stringAt(activity, "attack.ability") ?? stringAt(own, "ability")),
  );
  const magic = integerAt(own, "magicalBonus") ?? 0;
  const bonus = integerAt(activity ?? own, "attack.bonus") ?? integerAt(own, "attackBonus") ?? 0;
  const style = `bonuses.${ranged ? "rwak" : "mwak"}`;
  const arm = toArm(
    {
      ...{ name, dice, ranged, count, type: typeOf(first), finesse: has("fin"), magical: has("mgc") },
      modifier: ability && modifiers[ability],
      toHit: (at(own, "proficient") === 0 ? 0 : proficiency) + magic + bonus + plus(`${style}.attack`),
      toDamage: magic + plus(`${style}.damage`),
      range: integerAt(own, "range.value"),
      longRange: integerAt(own, "range.long") || undefined,
    },
    modifiers,
  );
  if (at(activity, "attack.flat") === true) arm.weapon.attack = bonus;
  for (const part of more) {
    const [damage, type] = [diceOf(part), damageType(typeOf(part))];
    if (damage && type) arm.weapon.extra = [...(arm.weapon.extra ?? []), { damage, type }];
    else unused.push(`the rest of ${name}`);
  }
  arm.doubtful.push("extra");
  return [arm];
}
