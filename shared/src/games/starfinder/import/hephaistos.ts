import { type Parsed, sum } from "../../../dice/notation.ts";
import { at, diceIn, integerAt, listAt, namesOf, stringAt } from "../../../import/json.ts";
import { type Attack, type Facts, modifierOf, type Reading } from "../../../import/reading.ts";
import { readResistances } from "../../../import/resistances.ts";
import { damageTypesOf, isTalent, readTalents } from "../../../import/talents.ts";
import { readCritical, readName } from "./stat-block.ts";

const MOST_FEATURES = 300;

export function isHephaistos(json: unknown): boolean {
  return integerAt(json, "version.major") !== undefined && stringAt(json, "type") !== undefined;
}

export function readHephaistos(json: unknown): Parsed<Reading> {
  const type = stringAt(json, "type")?.toLowerCase();
  if (type !== "character") {
    return { ok: false, error: `This Hephaistos file holds a ${type}. Export a character instead.` };
  }
  const classes = listAt(json, "classes");
  const { defences, unused } = readResistances(defencesInWords(json));
  const read: Facts = {
    name: stringAt(json, "name"),
    level: sum(classes.map((each) => integerAt(each, "levels") ?? 0)) || undefined,
    operativeLevel: integerAt(
      classes.find((each) => stringAt(each, "name") === "Operative"),
      "levels",
    ),
    initiative: integerAt(json, "initiative.total"),
    eac: integerAt(json, "armorClass.eac.total"),
    kac: integerAt(json, "armorClass.kac.total"),
    stamina: integerAt(json, "vitals.stamina.max"),
    hp: integerAt(json, "vitals.health.max"),
    resolve: integerAt(json, "vitals.resolve.max"),
    fortitude: integerAt(json, "saves.fortitude.total"),
    reflex: integerAt(json, "saves.reflex.total"),
    will: integerAt(json, "saves.will.total"),
    strength: readModifier(json, "strength"),
    wisdom: readModifier(json, "wisdom"),
    charisma: readModifier(json, "charisma"),
    melee: integerAt(json, "attackBonuses.melee.total"),
    ranged: integerAt(json, "attackBonuses.ranged.total"),
    speed: integerAt(json, "speed.land"),
    defences: defences.length > 0 ? defences : undefined,
    tempHp: integerAt(json, "vitals.temporary") || undefined,
    ...readSkills(listAt(json, "skills")),
    ...readTalents(talentNames(json).join("; "), at(json, "feats") !== undefined),
  };
  const weapons = listAt(json, "inventory").filter((item) => stringAt(item, "type") === "Weapon");
  const wounded = ["stamina", "health", "resolve"].some((pool) => integerAt(json, `vitals.${pool}.damage`));
  const notes = wounded ? ["The file records damage or spent Resolve. The character arrives fresh."] : [];
  const attacks = weapons.map(readWeapon);
  return {
    ok: true,
    value: {
      game: "starfinder",
      source: "Hephaistos",
      npc: false,
      species: stringAt(json, "race.name"),
      read,
      guessed: { counters: readSlots(classes) },
      doubtful: defences.some(({ kind }) => kind === "reduction") ? ["defences"] : [],
      attacks,
      notes,
      unused: [
        ...talentNames(json).filter((name) => !isTalent(name)),
        ...namesOf(classes.flatMap((each) => listAt(each, "spells"))),
        ...namesOf(listAt(json, "counters")),
        ...weapons.flatMap((item) => {
          const effect = stringAt(item, "critical.name");
          return effect && !readCritical(effect) ? `critical ${effect}` : [];
        }),
        ...unused,
      ],
    },
  };
}

function defencesInWords(json: unknown): string {
  const entries = (path: string): [string, number | undefined][] =>
    Object.entries(at(json, path) ?? {})
      .slice(0, MOST_FEATURES)
      .map(([key, each]) => [key, integerAt(each, "value")]);
  const spells = integerAt(json, "resistances.sr");
  return [
    ...entries("resistances.dr").map(([bypass, amount]) => `DR ${amount}/${bypass}`),
    ...entries("resistances.er").map(([energy, amount]) => `Resist ${energy} ${amount}`),
    spells ? `SR ${spells}` : "",
  ].join("; ");
}

const ORDINALS = ["1st", "2nd", "3rd", "4th", "5th", "6th"];

/** The file does not say whether these count the bonus spells for a high ability score. */
function readSlots(classes: unknown[]): Facts["counters"] {
  const slots = ORDINALS.map((ordinal, index) => ({
    name: `${ordinal}-level spells`,
    max: sum(classes.map((each) => integerAt(each, `spellsPerDay.${index + 1}`) ?? 0)),
  })).filter(({ max }) => max > 0);
  return slots.length > 0 ? slots : undefined;
}

function readModifier(json: unknown, ability: string): number | undefined {
  const score = integerAt(json, `abilityScores.${ability}.total`);
  const stored = integerAt(json, `abilityScores.${ability}.totalModifier`);
  return stored ?? (score === undefined ? undefined : modifierOf(score));
}

function readSkills(skills: unknown[]): Facts {
  const named = (name: string): unknown => skills.find((skill) => stringAt(skill, "skill") === name);
  const total = (name: string): number | undefined => integerAt(named(name), "total");
  const trained = (name: string): boolean | undefined =>
    named(name) === undefined ? undefined : (integerAt(named(name), "ranks") ?? 0) > 0;
  return {
    bluff: total("Bluff"),
    diplomacy: total("Diplomacy"),
    intimidate: total("Intimidate"),
    senseMotive: total("Sense Motive"),
    perception: total("Perception"),
    stealth: total("Stealth"),
    trainedBluff: trained("Bluff"),
    trainedDiplomacy: trained("Diplomacy"),
  };
}

function talentNames(json: unknown): string[] {
  const features = listAt(json, "classes")
    .flatMap((each) => listAt(each, "features"))
    .slice(0, MOST_FEATURES);
  return namesOf([
    ...listAt(json, "feats.acquiredFeats"),
    ...listAt(json, "race.selectedTraits"),
    ...features,
    ...features.flatMap((feature) => listAt(feature, "options")),
  ]);
}

function readWeapon(item: unknown): Attack {
  const type = stringAt(item, "weaponType") ?? "";
  const special = namesOf(listAt(item, "special")).join("; ");
  const toHit = integerAt(item, "toHit");
  const range = integerAt(item, "range");
  const melee = /melee/i.test(type) || (!range && !/arm|heavy|sniper|grenade/i.test(type));
  const dice = `${integerAt(item, "damage.dice.count")}d${integerAt(item, "damage.dice.sides")}`;
  const bonus = integerAt(item, "damageBonus") ?? 0;
  const name = stringAt(item, "name") ?? "Weapon";
  const isGrenade = /grenade/i.test(type);
  const effect = ["name", "additionalInfo"].map((key) => stringAt(item, `critical.${key}`) ?? "").join(" ");
  return {
    name,
    read: {
      ...readName(name),
      critical: readCritical(effect),
      explode: (!melee && /\bexplode\b/i.test(special)) || undefined,
      // A powered blade's charge goes by the minute, and not by the blow.
      capacity: (!melee && integerAt(item, isGrenade ? "quantity" : "capacity")) || undefined,
      usage: (!melee && integerAt(item, "usage")) || undefined,
      kind: melee ? "melee" : "ranged",
      bonuses: toHit === undefined ? undefined : [toHit],
      damage: diceIn(`${dice}${bonus < 0 ? "" : "+"}${bonus}`),
      types: damageTypesOf(listAt(item, "damage.damage")),
      nonlethal: /nonlethal/i.test(special),
      area: !melee && /\b(?:explode|blast|line)\b/i.test(special),
      trick: (/small arm/i.test(type) || /operative/i.test(special)) && !/unwieldy/i.test(special),
      range: melee ? 0 : range,
    },
    guessed: {},
  };
}
