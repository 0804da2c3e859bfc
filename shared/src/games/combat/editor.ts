import { LIMITS } from "../../limits.ts";
import { DAMAGE_TYPES, ENERGY_TYPES } from "../damage-types.ts";
import { capitalised, type EditorField, type List, type Values } from "../editor.ts";
import { describeDefence, nameOf } from "./defence-words.ts";
import { BYPASSES, type Defence, IMMUNITIES, MATERIALS } from "./sheet.ts";

export const DEFENCES_FOLD = "Defences and counters";
export const WEAPON_FOLD = "More about this weapon";

function options(ids: readonly string[]): Record<string, string> {
  return Object.fromEntries(ids.map((id) => [id, capitalised(nameOf(id))]));
}

const is =
  (...kinds: Defence["kind"][]) =>
  ({ kind }: Values): boolean =>
    kinds.some((each) => each === kind);

function against(kind: Defence["kind"], ids: readonly string[]): EditorField {
  return { key: "against", label: "Against", type: "one", options: options(ids), when: is(kind) };
}

const defences: List = {
  key: "defences",
  title: "Defences",
  noun: "defence",
  fold: DEFENCES_FOLD,
  least: 0,
  most: LIMITS.defences,
  blank: { kind: "reduction", amount: 5 },
  summary: (item) => (item.kind === "reduction" || item.against ? describeDefence(item as Defence) : ""),
  fields: [
    {
      key: "kind",
      label: "Defence",
      type: "one",
      options: {
        reduction: "Damage reduction",
        resistance: "Energy resistance",
        immunity: "Immunity",
        vulnerability: "Vulnerability",
      },
    },
    against("resistance", ENERGY_TYPES),
    against("immunity", IMMUNITIES),
    against("vulnerability", DAMAGE_TYPES),
    { key: "amount", label: "Amount", type: "count", when: is("reduction", "resistance") },
    {
      key: "bypass",
      label: "Bypassed by",
      type: "some",
      optional: true,
      options: options(BYPASSES),
      when: is("reduction"),
    },
    {
      key: "needsAll",
      label: "Only by all of them together",
      type: "flag",
      when: ({ kind, bypass }) => kind === "reduction" && Array.isArray(bypass) && bypass.length > 1,
    },
  ],
};

export const COUNTERS: List = {
  key: "counters",
  title: "Counters",
  noun: "counter",
  fold: DEFENCES_FOLD,
  least: 0,
  most: LIMITS.counters,
  blank: { name: "", max: "" },
  summary: ({ name, max }) => `${name} ${max}`.trim(),
  fields: [
    { key: "name", label: "Counter name", type: "text", hint: "Such as Grit" },
    { key: "max", label: "Maximum", type: "count" },
  ],
};

export const COMBATANT_LISTS = [defences, COUNTERS];

export const TEMP_HP: EditorField = {
  key: "tempHp",
  label: "Temporary HP",
  type: "count",
  optional: true,
  hint: "When fresh",
  fold: DEFENCES_FOLD,
};

/** The fields of any weapon, with a game's `own` among them, all folded away. */
export function weaponExtras(own: EditorField[]): EditorField[] {
  const fields: EditorField[] = [
    { key: "extra", label: "Other damage", type: "typedDice", optional: true, hint: "Such as 1d6 fire" },
    {
      key: "multiattack",
      label: "In a multiattack",
      type: "bonuses",
      optional: true,
      hint: "+8/+8 for two claws",
    },
    { key: "capacity", label: "Capacity", type: "count", optional: true, hint: "To count ammunition" },
    { key: "usage", label: "Usage", type: "count", optional: true, hint: "If not 1" },
    ...own,
    { key: "nonlethal", label: "Nonlethal", type: "flag" },
    {
      key: "materials",
      label: "Against DR, counts as",
      type: "some",
      optional: true,
      options: options(MATERIALS),
    },
  ];
  return fields.map((field) => ({ ...field, fold: WEAPON_FOLD }));
}
