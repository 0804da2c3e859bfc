import { MODIFIER_KINDS } from "../../../engine/character.ts";
import { LIMITS } from "../../../limits.ts";
import { APPLIES_TO } from "../../../words/modifiers.ts";
import { capitalised, type EditorField, type List, type Values, valueAt } from "../../editor.ts";
import { tidy } from "../../fields.ts";
import type { Combatant } from "../sheet.ts";
import { type Power, UNTYPED, type Vocabulary } from "./power.ts";

const TARGETS: Record<Power["targets"], string> = {
  foe: "One foe",
  foes: "Several foes",
  ally: "You or an ally",
  allies: "Any of your side",
  self: "You",
  stance: "You, as you attack (a stance)",
};

const CHANGES = Object.fromEntries(MODIFIER_KINDS.map((kind) => [kind, capitalised(APPLIES_TO[kind])]));

function is(path: string, ...values: string[]): (power: Values) => boolean {
  return (power) => values.includes(String(valueAt(power, path)));
}

function has(path: string): (power: Values) => boolean {
  return (power) => Boolean(valueAt(power, path));
}

/** A stance has no roll or dice, but one left over from before it was a stance must be there to clear. */
function asked(path: string): (power: Values) => boolean {
  return (power) => power.targets !== "stance" || valueAt(power, path) !== "none";
}

function roundsOf(part: "condition" | "modifier", label: string): EditorField {
  const hint = "Blank for no end";
  return { key: `${part}.rounds`, label, type: "count", optional: true, hint, when: has(part) };
}

/** The names of a sheet's counters, as far as they have been typed. */
export function counterNames(sheet: Values): string[] {
  const { counters = [] } = sheet as Partial<Combatant>;
  return counters.flatMap(({ name }) => tidy(name ?? "") || []);
}

/**
 * The one form for a power, on a sheet and in a ruling. `spendable` gives the labels of a sheet's resources, and
 * `more` are the game's own fields.
 */
export function powerList(
  words: Vocabulary,
  spendable: (sheet: Values) => string[],
  more: EditorField[] = [],
): List {
  const [attacks, saves] = [is("roll.kind", "attack"), is("roll.kind", "save")];
  const fields: EditorField[] = [
    { key: "name", label: "Power name", type: "text" },
    { key: "targets", label: "Targets", type: "one", options: TARGETS },
    {
      key: "effect.kind",
      label: "Effect",
      type: "one",
      options: { damage: "Damage", healing: "Healing", none: "None" },
      when: asked("effect.kind"),
    },
    { key: "effect.dice", label: "Dice", type: "dice", when: is("effect.kind", "damage", "healing") },
    {
      key: "effect.type",
      label: "Damage type",
      type: "one",
      options: { [UNTYPED]: "No type", ...words.damageTypes },
      when: is("effect.kind", "damage"),
    },
    {
      key: "effect.restores",
      label: "Restores",
      type: "one",
      options: words.restores,
      when: is("effect.kind", "healing"),
    },
    {
      key: "roll.kind",
      label: "Roll",
      type: "one",
      options: { none: "None", attack: "An attack", save: "A save" },
      when: asked("roll.kind"),
    },
    { key: "roll.bonus", label: "Bonus to hit", type: "bonus", when: attacks },
    { key: "roll.armour", label: "Against", type: "one", options: words.armours, when: attacks },
    { key: "roll.save", label: "Save", type: "one", options: words.saves, when: saves },
    { key: "roll.dc", label: "DC", type: "count", when: saves },
    {
      key: "roll.saved",
      label: "If they save",
      type: "one",
      options: { half: "Half", none: "Nothing" },
      when: saves,
    },
    { key: "condition", label: "Gives a condition", type: "part", start: { rounds: 1 } },
    {
      key: "condition.kind",
      label: "Condition",
      type: "one",
      options: { ...words.conditions, own: "One of your own" },
      when: has("condition"),
    },
    { key: "condition.name", label: "Condition name", type: "text", when: is("condition.kind", "own") },
    roundsOf("condition", "Its rounds"),
    { key: "modifier", label: "Gives a modifier", type: "part", start: { changes: "attack", rounds: 1 } },
    { key: "modifier.value", label: "Modifier", type: "bonus", when: has("modifier") },
    { key: "modifier.changes", label: "Applies to", type: "one", options: CHANGES, when: has("modifier") },
    roundsOf("modifier", "Rounds"),
    {
      key: "modifier.also",
      label: "And a second",
      type: "part",
      start: { changes: "damage" },
      when: has("modifier"),
    },
    { key: "modifier.also.value", label: "Second modifier", type: "bonus", when: has("modifier.also") },
    {
      key: "modifier.also.changes",
      label: "That applies to",
      type: "one",
      options: CHANGES,
      when: has("modifier.also"),
    },
    { key: "spends", label: "Spends something", type: "part", start: { amount: 1 } },
    {
      key: "spends.counter",
      label: "Spends",
      type: "one",
      options: {},
      among: spendable,
      hint: "Any of the sheet’s counters",
      when: has("spends"),
    },
    { key: "spends.amount", label: "How many", type: "count", when: has("spends") },
    ...more,
  ];
  const blank = { name: "", targets: "foe", roll: { kind: "none" }, effect: { kind: "none" } };
  return {
    key: "powers",
    title: "Powers",
    fold: "Powers",
    summary: ({ name }) => String(name),
    noun: "power",
    least: 0,
    most: LIMITS.powers,
    blank,
    fields,
  };
}
