// D&D Beyond's file holds choices and no totals. Nothing of its owner, notes or campaign is read.

import { sum } from "../../../dice/notation.ts";
import type { FileFormat } from "../../../import/importer.ts";
import { at, diceIn, integerAt, listAt, stringAt } from "../../../import/json.ts";
import { modifierOf } from "../../../import/reading.ts";
import { proficiencyOf } from "../quick.ts";
import { ABILITIES, type Ability } from "../vocabulary.ts";
import { type Arm, addPowers, type CreatureReading, SKILLS, type Skill, toReading } from "./creature.ts";
import { attacksBy, hasEvasion, sneakAttackBy, unusedFeatures } from "./features.ts";
import type { SaveAction } from "./save-actions.ts";
import { distinctDefences, toDefence } from "./words.ts";
import { type Modifiers, toArm, WORKED_OUT } from "./worked-out.ts";

const NO_TOTALS =
  "D&D Beyond’s file stores no totals, so those marked Guessed were worked out from its scores, items and features. Check them against the character’s sheet.";
const ARMOUR = { light: 1, medium: 2, heavy: 3, shield: 4 };
const RANGED = 2;
const DAMAGE_BY_ID =
  "bludgeoning piercing slashing necrotic acid cold fire lightning thunder poison psychic radiant force".split(
    " ",
  );

interface Working {
  character: unknown;
  modifiers: Modifiers;
  proficiency: number;
  granted(type: string, subType?: string): unknown[];
  bonus(subType: string): number;
}

function characterIn(json: unknown): unknown {
  return [json, at(json, "data"), at(json, "character")].find(
    (each) => at(each, "baseHitPoints") !== undefined,
  );
}

export const beyond: FileFormat = {
  name: "D&D Beyond",
  recognises: (json) => characterIn(json) !== undefined,
  read(json) {
    const character = characterIn(json);
    const species = stringAt(character, "race.fullName");
    return { ok: true, value: { ...toReading(readCharacter(character), "D&D Beyond"), species } };
  },
};

function workingFor(character: unknown, level: number): Working {
  const inUse = listAt(character, "inventory")
    .filter((item) => at(item, "equipped") && (at(item, "isAttuned") || !at(item, "definition.canAttune")))
    .flatMap((item) => listAt(item, "definition.grantedModifiers"));
  const all = ["race", "class", "background", "feat"]
    .flatMap((from) => listAt(character, `modifiers.${from}`))
    .concat(inUse);
  const granted: Working["granted"] = (type, subType) =>
    all.filter((each) => at(each, "type") === type && (!subType || at(each, "subType") === subType));
  const values = (type: string, subType: string): number[] =>
    granted(type, subType).map((each) => integerAt(each, "value") ?? 0);
  const bonus = (subType: string): number => sum(values("bonus", subType));
  const scores = ABILITIES.map((id, index) => {
    const stat = (list: string): number | undefined => integerAt(character, `${list}.${index}.value`);
    const score =
      stat("overrideStats") ?? (stat("stats") ?? 10) + (stat("bonusStats") ?? 0) + bonus(`${id}-score`);
    return [id, modifierOf(Math.max(score, ...values("set", `${id}-score`)))];
  });
  return {
    character,
    modifiers: Object.fromEntries(scores),
    proficiency: proficiencyOf(level),
    granted,
    bonus,
  };
}

function readCharacter(character: unknown): CreatureReading {
  const classes = listAt(character, "classes");
  const levelOf = (own: unknown): number => integerAt(own, "level") ?? 0;
  const levelAs = (name: string): number =>
    levelOf(classes.find((own) => at(own, "definition.name") === name));
  const level = sum(classes.map(levelOf));
  const working = workingFor(character, level);
  const { modifiers, proficiency, granted, bonus } = working;
  const gained = classes.flatMap((own) =>
    listAt(own, "classFeatures").filter(
      (each) => (integerAt(each, "definition.requiredLevel") ?? 1) <= levelOf(own),
    ),
  );
  const namesIn = (list: unknown[]): string[] =>
    list.flatMap((each) => stringAt(each, "definition.name") ?? []);
  const features = namesIn([...gained, ...listAt(character, "feats")]);
  const unused = [
    ...unusedFeatures(features),
    ...namesIn(listAt(character, "classSpells").flatMap((each) => listAt(each, "spells"))),
  ];
  const trained = (subType: string): number =>
    proficiency *
    (granted("expertise", subType).length > 0 ? 2 : Math.min(1, granted("proficiency", subType).length));
  const base = integerAt(character, "baseHitPoints");
  const perLevel = modifiers.constitution + bonus("hit-points-per-level");
  const martial = gained.find((each) => at(each, "definition.name") === "Martial Arts");
  const count = attacksBy(features, levelAs("Fighter"));
  const defences = (["resistance", "immunity", "vulnerability"] as const).flatMap((kind) =>
    granted(kind).flatMap((each) => {
      const against = stringAt(each, "subType") ?? "";
      const defence = stringAt(each, "restriction") ? undefined : toDefence(kind, against, false);
      if (!defence) unused.push(`${kind} to ${against}`);
      return defence ?? [];
    }),
  );
  const weapons = listAt(character, "inventory").filter(
    (item) => at(item, "definition.filterType") === "Weapon",
  );
  const arms = weapons.flatMap((item) => readWeapon(at(item, "definition"), martial, count, working, unused));
  const creature: CreatureReading = {
    name: stringAt(character, "name"),
    npc: false,
    totals: {
      level: level || undefined,
      hp:
        integerAt(character, "overrideHitPoints") ??
        (base && base + level * perLevel + (integerAt(character, "bonusHitPoints") ?? 0)),
      ac: armourClass(working),
      initiative: modifiers.dexterity + bonus("initiative"),
      speed: integerAt(character, "race.weightSpeeds.normal.walk"),
      evasion: hasEvasion(features) || undefined,
      sneakAttack: sneakAttackBy(features, levelAs("Rogue")),
      ...Object.fromEntries(
        (Object.keys(SKILLS) as Skill[]).map((id) => [id, modifiers[SKILLS[id]] + trained(id) + bonus(id)]),
      ),
    },
    saves: Object.fromEntries(
      ABILITIES.map((id) => [id, modifiers[id] + trained(`${id}-saving-throws`) + bonus("saving-throws")]),
    ),
    arms: [...new Map(arms.map((arm) => [arm.weapon.name, arm])).values()],
    defences: distinctDefences(defences),
    doubtful: [...WORKED_OUT, "hp", "defences"],
    notes: [NO_TOTALS],
    unused,
  };
  const actions = ["race", "class", "feat"].flatMap((from) => listAt(character, `actions.${from}`));
  addPowers(
    creature,
    actions.flatMap((action) => readSave(action, working, unused)),
  );
  return creature;
}

function readSave(action: unknown, { modifiers, proficiency }: Working, unused: string[]): SaveAction[] {
  const abilityAt = (path: string): Ability | undefined => ABILITIES[(integerAt(action, path) ?? 0) - 1];
  const [name, save, ability] = [
    stringAt(action, "name"),
    abilityAt("saveStatId"),
    abilityAt("abilityModifierStatId"),
  ];
  if (!name || !save) return [];
  const dc = integerAt(action, "fixedSaveDc") ?? (ability && 8 + proficiency + modifiers[ability]);
  const dice = diceIn(stringAt(action, "dice.diceString"));
  const type = DAMAGE_BY_ID[(integerAt(action, "damageTypeId") ?? 0) - 1];
  if (!dc || !dice || !type) {
    if (!unused.includes(name)) unused.push(name);
    return [];
  }
  const uses = at(action, "limitedUse.useProficiencyBonus")
    ? proficiency
    : integerAt(action, "limitedUse.maxUses");
  return [
    {
      ...{ name, save, dc, damage: { dice, type } },
      many: Boolean(at(action, "range.aoeType")),
      half: true,
      limit: uses && uses > 0 ? { name, max: Math.min(99, uses) } : undefined,
      doubtful: ["targets", "roll.dc", "roll.saved", "effect.dice"],
    },
  ];
}

function armourClass({ character, modifiers, granted, bonus }: Working): number {
  const worn = listAt(character, "inventory")
    .filter((item) => at(item, "equipped"))
    .map((item) => at(item, "definition"));
  const of = (...kinds: number[]): unknown =>
    worn.find((item) => kinds.includes(integerAt(item, "armorTypeId") ?? 0));
  const armour = of(ARMOUR.light, ARMOUR.medium, ARMOUR.heavy);
  const rest = (integerAt(of(ARMOUR.shield), "armorClass") ?? 0) + bonus("armor-class");
  if (armour) {
    const nimble = of(ARMOUR.heavy) ? 0 : Math.min(modifiers.dexterity, of(ARMOUR.medium) ? 2 : Infinity);
    return (integerAt(armour, "armorClass") ?? 10) + nimble + rest + bonus("armored-armor-class");
  }
  const unarmoured = granted("set", "unarmored-armor-class").map((each) => {
    const ability = ABILITIES[(integerAt(each, "statId") ?? 0) - 1];
    return (ability ? modifiers[ability] : 0) + (integerAt(each, "value") ?? 0);
  });
  return 10 + modifiers.dexterity + Math.max(0, ...unarmoured) + rest + bonus("unarmored-armor-class");
}

function readWeapon(
  item: unknown,
  martial: unknown,
  count: number,
  working: Working,
  unused: string[],
): Arm[] {
  const name = stringAt(item, "name") ?? "Weapon";
  const monk = martial !== undefined && at(item, "isMonkWeapon") === true;
  const larger =
    monk &&
    (integerAt(martial, "levelScale.dice.diceValue") ?? 0) > (integerAt(item, "damage.diceValue") ?? 0);
  const dice = diceIn(
    larger ? stringAt(martial, "levelScale.dice.diceString") : stringAt(item, "damage.diceString"),
  );
  const granted = listAt(item, "grantedModifiers");
  if (!dice || granted.some((each) => at(each, "type") === "damage"))
    unused.push(dice ? `the rest of ${name}` : name);
  if (!dice) return [];
  const magic = sum(
    granted.map((each) => (at(each, "subType") === "magic" && integerAt(each, "value")) || 0),
  );
  const ranged = at(item, "attackType") === RANGED;
  const carried = {
    ...{ name, dice, ranged, count, type: stringAt(item, "damageType"), magical: at(item, "magic") === true },
    finesse: monk || listAt(item, "properties").some((each) => at(each, "name") === "Finesse"),
    toHit: working.proficiency + magic + (ranged ? working.bonus("ranged-weapon-attacks") : 0),
    toDamage: magic,
    range: integerAt(item, "range"),
    longRange: integerAt(item, "longRange"),
  };
  return [toArm(carried, working.modifiers)];
}
