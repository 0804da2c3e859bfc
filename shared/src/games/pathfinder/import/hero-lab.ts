import { sum } from "../../../dice/notation.ts";
import { type Element, elementsAt, valuesAt } from "../../../import/hero-lab/element.ts";
import type { HeroLabFormat, Importer } from "../../../import/importer.ts";
import { integerAt, stringAt } from "../../../import/json.ts";
import type { Attack, Facts } from "../../../import/reading.ts";
import { readResistances } from "../../../import/resistances.ts";
import { effectsIn, readDamage } from "../../../import/statblock/damage.ts";
import { damageTypesOf, isTalent, readTalents } from "../../../import/talents.ts";
import { LIMITS } from "../../../limits.ts";
import { shorten } from "../../tidy.ts";
import { readName } from "./stat-block.ts";

const MAGIC = [
  ["spelllike/special", "spell-like abilities"],
  ["spellsknown/spell", "spells known"],
  ["spellsmemorized/spell", "spells prepared"],
] as const;
/** The label that a stat block gives each of Hero Lab's lists of defences. */
const DEFENCES = {
  damagereduction: "DR",
  resistances: "Resist",
  immunities: "Immune",
  weaknesses: "Weaknesses",
};
const POOLS = /^(?:grit|panache|ki)\b/i;

export const heroLab: HeroLabFormat = {
  recognises: (character) => valuesAt(character, "armorclass").touch !== undefined,
  read(character, metric, importer) {
    const npc = character.attributes.role === "npc";
    const names = (path: string, key = "name"): string[] =>
      elementsAt(character, path)
        .filter(({ attributes }) => attributes.profgroup !== "yes")
        .flatMap(({ attributes }) => stringAt(attributes, key) ?? stringAt(attributes, "name") ?? []);
    const talents = ["feats/feat", "defensive/special", "attack/special"].flatMap((path) => names(path));
    const { defences, unused } = readResistances(
      Object.entries(DEFENCES)
        .flatMap(([list, label]) => names(`${list}/special`, "shortname").map((each) => `${label} ${each}`))
        .join("; "),
    );
    const weapons = (["ranged", "melee"] as const).flatMap((kind) =>
      elementsAt(character, `${kind}/weapon`)
        .toSorted((a, b) => Number(!a.attributes.equipped) - Number(!b.attributes.equipped))
        .map((weapon) => readWeapon(weapon, kind, metric, importer)),
    );
    // Two of one weapon are one choice in a duel.
    const distinct = [...new Map(weapons.map((each) => [JSON.stringify(each), each])).values()];
    const damage = integerAt(valuesAt(character, "health"), "damage");
    return {
      npc,
      species: ["race", "types/type", "subtypes/subtype"].flatMap((path) => names(path)).join(", "),
      read: {
        ...readTotals(character, npc),
        speed: metric ? undefined : integerAt(valuesAt(character, "movement/speed"), "value"),
        ...readTalents([...talents, ...names("otherspecials/special")].join("; "), true),
        defences: defences.length > 0 ? defences : undefined,
        counters: readCounters(character),
      },
      attacks: distinct.map(({ attack }) => attack),
      unused: [
        ...unused,
        ...talents.filter((name) => !isTalent(name)),
        ...MAGIC.filter(([path]) => elementsAt(character, path).length > 0).map(([, name]) => name),
        ...distinct.flatMap(({ effects }) => effects),
      ],
      notes: [
        ...(damage ? [`Hero Lab has it down ${damage} hit points. It arrives unhurt.`] : []),
        ...(metric ? ["The file measures in metres, so its speed and ranges were not read."] : []),
      ],
    };
  },
};

function readTotals(character: Element, npc: boolean): Facts {
  const number = (path: string, key: string): number | undefined => integerAt(valuesAt(character, path), key);
  const named = (path: string, name: string): Element | undefined =>
    elementsAt(character, path).find(({ attributes }) => attributes.name?.startsWith(name));
  const skill = (name: string): number | undefined =>
    integerAt(named("skills/skill", name)?.attributes, "value");
  const save = (name: string): number | undefined => integerAt(named("saves/save", name)?.attributes, "save");
  const ability = (name: string, part: string): Element["attributes"] =>
    valuesAt(named("attributes/attribute", name), part);
  const modifier = (name: string): number | undefined => integerAt(ability(name, "attrbonus"), "modified");
  const constitution = ability("Constitution", "attrvalue");
  const hitDice = [...(valuesAt(character, "health").hitdice ?? "").matchAll(/(\d{1,2})d\d/g)];
  // Hero Lab gives a player character a CR too.
  const [, whole, part = 1] =
    (npc && /^CR (\d+)(?:\/(\d))?/.exec(valuesAt(character, "challengerating").text ?? "")) || [];
  return {
    name: stringAt(character.attributes, "name"),
    level: number("classes", "level") || undefined,
    cr: whole === undefined ? undefined : Number(whole) / Number(part),
    xp: npc ? number("xpaward", "value") : undefined,
    hitDice: sum(hitDice.map(([, count]) => Number(count))) || undefined,
    hp: number("health", "hitpoints"),
    initiative: number("initiative", "total"),
    ac: number("armorclass", "ac"),
    touchAc: number("armorclass", "touch"),
    flatFootedAc: number("armorclass", "flatfooted"),
    fortitude: save("Fortitude"),
    reflex: save("Reflex"),
    will: save("Will"),
    strength: modifier("Strength"),
    wisdom: modifier("Wisdom"),
    charisma: modifier("Charisma"),
    constitution: /^[-–—]$/.test(constitution.text ?? "") ? 0 : integerAt(constitution, "modified"),
    bluff: skill("Bluff"),
    diplomacy: skill("Diplomacy"),
    intimidate: skill("Intimidate"),
    senseMotive: skill("Sense Motive"),
    perception: skill("Perception"),
  };
}

function readCounters(character: Element): Facts["counters"] {
  const pools = elementsAt(character, "trackedresources/trackedresource").flatMap(({ attributes }) => {
    const name = stringAt(attributes, "name")?.replace(/ ?\(.*/, "") ?? "";
    const max = integerAt(attributes, "max");
    return max && POOLS.test(name) ? { name: shorten(name, LIMITS.name), max } : [];
  });
  return pools.length > 0 ? pools : undefined;
}

function readWeapon(
  weapon: Element,
  kind: "melee" | "ranged",
  metric: boolean,
  importer: Importer,
): { attack: Attack; effects: string[] } {
  const text = (key: string): string => stringAt(weapon.attributes, key) ?? "";
  const name = text("name") || "Weapon";
  const listed = text("attack")
    .match(/[+-]\d{1,3}/g)
    ?.map(Number);
  // “+8 x2” is two claws.
  const times = Number(/[x×](\d)$/.exec(text("attack"))?.[1] ?? 1);
  const bracket = `${text("damage")}/${text("crit")}`;
  const stated = readDamage(bracket, importer);
  const own = damageTypesOf(text("typetext").split(/[/, ]+/));
  const feet = Number.parseInt(valuesAt(weapon, "rangedattack").rangeincvalue ?? "", 10);
  const read: Attack["read"] = {
    ...stated,
    ...readName(name),
    kind,
    bonuses: listed && Array<number[]>(times).fill(listed).flat(),
    types: own && [...new Set([...own, ...(stated.extra ?? []).map(({ type }) => type)])],
    ownTypes: stated.extra && own,
    threat: stated.threat ?? (stated.multiplier ? 20 : undefined),
    range: kind === "melee" ? 0 : (!metric && feet) || undefined,
  };
  return { attack: { name, read, guessed: {} }, effects: effectsIn(bracket, read) };
}
