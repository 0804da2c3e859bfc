import { LIMITS } from "../../limits.ts";
import { COUNTERS, DEFENCES_FOLD, TEMP_HP, WEAPON_FOLD } from "../combat/editor.ts";
import { counterNames, powerList } from "../combat/powers/editor.ts";
import { capitalised, type Editor, type EditorField, type List, named } from "../editor.ts";
import { describeDefence } from "./defences.ts";
import { KEY_NUMBERS, npcSheet, quickSheet } from "./quick.ts";
import { type Dnd5eDefence, LOW_CRS, MOST_DEFENCES } from "./sheet.ts";
import { ABILITIES, AFFLICTIONS, DAMAGE_TYPES, vocabulary } from "./vocabulary.ts";

const FEATURES_FOLD = "Class features";

const weapons: List = {
  key: "weapons",
  title: "Attacks",
  noun: "attack",
  least: 0,
  most: LIMITS.weapons,
  ordered: true,
  blank: { name: "", kind: "melee", attack: "", damage: "", type: "slashing", count: 1, range: 0 },
  fields: [
    { key: "name", label: "Weapon or cantrip", type: "text" },
    { key: "attack", label: "Attack bonus", type: "bonus" },
    { key: "damage", label: "Damage", type: "dice" },
    { key: "type", label: "Damage type", type: "one", options: named(DAMAGE_TYPES) },
    {
      key: "kind",
      label: "Kind",
      type: "one",
      options: { melee: "Melee", bow: "Bow or thrown", firearm: "Firearm", spell: "Spell attack" },
    },
    { key: "count", label: "Attacks an action", type: "count", hint: "2 with Extra Attack" },
    { key: "range", label: "Range (ft)", type: "count", hint: "0 for melee" },
    { key: "longRange", label: "Long range (ft)", type: "count", optional: true, fold: WEAPON_FOLD },
    {
      key: "extra",
      label: "Other damage",
      type: "typedDice",
      types: DAMAGE_TYPES,
      optional: true,
      hint: "Such as 1d6 fire",
      fold: WEAPON_FOLD,
    },
    {
      key: "multiattack",
      label: "In a mixed Multiattack",
      type: "bonuses",
      optional: true,
      hint: "+5/+5 for two claws",
      fold: WEAPON_FOLD,
    },
    { key: "magical", label: "Magical", type: "flag", fold: WEAPON_FOLD },
  ],
};

function against(kind: Dnd5eDefence["kind"], ids: readonly string[]): EditorField {
  return {
    key: "against",
    label: "Against",
    type: "one",
    options: named(ids),
    when: (item) => item.kind === kind,
  };
}

const defences: List = {
  key: "defences",
  title: "Defences",
  noun: "defence",
  fold: DEFENCES_FOLD,
  least: 0,
  most: MOST_DEFENCES,
  blank: { kind: "resistance", against: "fire" },
  summary: (item) => (item.against ? describeDefence(item as Dnd5eDefence) : ""),
  fields: [
    {
      key: "kind",
      label: "Defence",
      type: "one",
      options: named(["resistance", "immunity", "vulnerability"]),
    },
    against("resistance", DAMAGE_TYPES),
    against("immunity", [...DAMAGE_TYPES, ...AFFLICTIONS]),
    against("vulnerability", DAMAGE_TYPES),
    {
      key: "nonmagical",
      label: "Only from nonmagical attacks",
      type: "flag",
      when: ({ kind }) => kind !== "vulnerability",
    },
  ],
};

const counters: List = {
  ...COUNTERS,
  fields: [
    ...COUNTERS.fields,
    { key: "recharge", label: "Recharges on", type: "count", optional: true, hint: "5 for Recharge 5–6" },
  ],
};

export const editor: Editor = {
  fields: [
    { key: "level", label: "Level or CR", type: "level", belowOne: LOW_CRS },
    { key: "hp", label: "Hit points", type: "count" },
    { key: "ac", label: "AC", type: "count" },
    { key: "initiative", label: "Initiative", type: "bonus" },
    { key: "intimidation", label: "Intimidation", type: "bonus" },
    { key: "deception", label: "Deception", type: "bonus" },
    { key: "insight", label: "Insight", type: "bonus" },
    { key: "perception", label: "Perception", type: "bonus", hint: "The bonus, not the passive score" },
    ...ABILITIES.map(
      (id): EditorField => ({ key: `saves.${id}`, label: `${capitalised(id)} save`, type: "bonus" }),
    ),
    { key: "speed", label: "Speed (ft)", type: "count" },
    {
      key: "sneakAttack",
      label: "Sneak Attack",
      type: "dice",
      optional: true,
      hint: "Such as 3d6",
      fold: FEATURES_FOLD,
    },
    {
      key: "critical",
      label: "Critical hit from",
      type: "count",
      optional: true,
      hint: "19 for 19–20",
      fold: FEATURES_FOLD,
    },
    { key: "initiativeAdvantage", label: "Advantage on initiative", type: "flag", fold: FEATURES_FOLD },
    { key: "evasion", label: "Evasion", type: "flag", fold: FEATURES_FOLD },
    TEMP_HP,
  ],
  lists: [weapons, defences, counters, powerList(vocabulary, counterNames)],
  quick: {
    keys: KEY_NUMBERS,
    scale: (npc) =>
      npc
        ? {
            label: "CR",
            noun: "CR",
            hint: "1/8, 1/4, 1/2, 1, 2…",
            most: 30,
            fractions: true,
            belowOne: LOW_CRS,
          }
        : { label: "Level", noun: "level", most: 20 },
    sheet: (level, npc) => (npc ? npcSheet(level) : quickSheet(level)),
  },
};
