// Programs that keep a stat block as data. Their attacks are read from the prose: Open5e's own fields are often wrong.
import type { FileFormat } from "../../../import/importer.ts";
import { at, findJson, integerAt, listAt, stringAt } from "../../../import/json.ts";
import { asOriginal } from "../../../import/original.ts";
import { modifierOf, type Reading } from "../../../import/reading.ts";
import { clean } from "../../../import/statblock/clean.ts";
import { ABILITIES, type Ability } from "../vocabulary.ts";
import { numberIn, readBonuses } from "./abilities.ts";
import { type Block, type BlockEntry, readCr, toCreature } from "./block.ts";
import { type ByAbility, SKILLS, type Skill, toReading } from "./creature.ts";

const SKILL_IDS = Object.keys(SKILLS) as Skill[];
const LONGEST = 3000;
const MOST_ENTRIES = 100;

/** A text, or a list of texts or of named numbers, as a stat block's line. */
function lineOf(value: unknown, depth = 0): string {
  if (typeof value === "string") return clean(value.slice(0, LONGEST)).replace(/\n/g, " ");
  if (typeof value === "number") return String(value);
  if (typeof value !== "object" || value === null || depth > 2) return "";
  const inner = (each: unknown): string => lineOf(each, depth + 1);
  if (Array.isArray(value)) return value.slice(0, MOST_ENTRIES).map(inner).join(", ");
  if ("Name" in value) return `${inner(value.Name)} ${inner(at(value, "Modifier"))}`;
  if ("name" in value) return inner(value.name);
  return Object.entries(value)
    .slice(0, MOST_ENTRIES)
    .map(([key, each]) => `${key} ${inner(each)}`)
    .join(", ");
}

function leading(value: unknown): number | undefined {
  return numberIn(/^(?:walk )?([+-]?\d{1,4})/.exec(lineOf(value))?.[1]);
}

function byAbility(read: (id: Ability, index: number) => number | undefined): ByAbility {
  return Object.fromEntries(ABILITIES.map((id, index) => [id, read(id, index)]));
}

function modifiersOf(score: (id: Ability, index: number) => number | undefined): ByAbility {
  return byAbility((id, index) => {
    const value = score(id, index);
    return value === undefined ? undefined : modifierOf(value);
  });
}

/** An entry's limit where that is kept apart from its name, as a stat block's bracket. */
function usageOf(entry: unknown): string {
  const kind = stringAt(entry, "usage_limits.type") ?? stringAt(entry, "usage.type") ?? "";
  const count = ["usage_limits.param", "usage.min_value", "usage.times"]
    .map((path) => integerAt(entry, path))
    .find(Boolean);
  if (/day/i.test(kind)) return ` (${count ?? 1}/Day)`;
  if (/rest/i.test(kind)) return " (Recharges after a rest)";
  if (/recharge/i.test(kind) && count) return ` (Recharge ${count}${count < 6 ? "–6" : ""})`;
  const written = stringAt(entry, "Usage");
  return written ? ` (${written})` : "";
}

function entriesOf(json: unknown, own: string[], aside: string[]): BlockEntry[] {
  return [...own, ...aside].flatMap((path) =>
    listAt(json, path)
      .slice(0, MOST_ENTRIES)
      .map((entry) => ({
        name:
          (stringAt(entry, "name") ?? stringAt(entry, "Name") ?? "Unnamed").replace(/\.$/, "") +
          usageOf(entry),
        action: /^actions$/i.test(path),
        text: lineOf(at(entry, "desc") ?? at(entry, "Content")),
        aside: aside.includes(path) || (stringAt(entry, "action_type") ?? "ACTION") !== "ACTION",
      })),
  );
}

function passiveIn(senses: unknown): number | undefined {
  return numberIn(/passive.perception (\d{1,2})/i.exec(lineOf(senses))?.[1]);
}

/** Both versions of Open5e, and Obsidian's Fantasy Statblocks, which borrows most of the first's keys. */
export function fromOpen5e(json: unknown): Block {
  const first = (...paths: string[]): unknown =>
    paths.map((path) => at(json, path)).find((value) => value || value === 0);
  const defence = (key: string): string =>
    lineOf(first(`resistances_and_immunities.${key}_display`, `resistances_and_immunities.${key}`, key));
  const listed = readBonuses(lineOf(first("saving_throws", "saves")), ABILITIES);
  return {
    name: stringAt(json, "name"),
    npc: true,
    cr: readCr(first("challenge_rating", "challenge_rating_text", "challenge_rating_decimal", "cr")),
    totals: {
      hp: leading(first("hit_points", "hp")),
      ac: leading(first("armor_class.0.value", "armor_class", "ac")),
      initiative: leading(first("initiative_bonus", "initiative", "modifier")),
      speed: leading(first("speed.walk", "speed")),
    },
    modifiers: modifiersOf((id, index) => leading(first(`ability_scores.${id}`, id, `stats.${index}`))),
    saves: byAbility((id) => integerAt(json, `${id}_save`) ?? listed[id]),
    skills: {
      perception: integerAt(json, "perception"),
      ...readBonuses(lineOf(first("skill_bonuses", "skills", "skillsaves")), SKILL_IDS),
    },
    passive: integerAt(json, "passive_perception") ?? passiveIn(at(json, "senses")),
    // Look-alike files keep their saves and skills under other keys.
    whole: at(json, "proficiencies") === undefined,
    defences: [
      ["resistance", defence("damage_resistances")],
      ["immunity", `${defence("damage_immunities")}; ${defence("condition_immunities")}`],
      ["vulnerability", defence("damage_vulnerabilities")],
    ],
    entries: entriesOf(
      json,
      ["special_abilities", "traits", "actions"],
      ["bonus_actions", "reactions", "legendary_actions"],
    ),
    doubtful: [],
    notes: [],
  };
}

function fromImprovedInitiative(json: unknown): Block {
  const modifiers = modifiersOf((id) =>
    integerAt(json, `Abilities.${id[0]?.toUpperCase()}${id.slice(1, 3)}`),
  );
  const line = (path: string): string => lineOf(at(json, path));
  const npc = !stringAt(json, "Player")?.startsWith("player");
  // A player's level is kept where a monster's CR is.
  const challenge = readCr(at(json, "Challenge"));
  return {
    name: stringAt(json, "Name"),
    npc,
    cr: npc ? challenge : undefined,
    totals: {
      level: npc ? undefined : challenge,
      hp: integerAt(json, "HP.Value"),
      ac: integerAt(json, "AC.Value"),
      initiative:
        modifiers.dexterity === undefined
          ? undefined
          : modifiers.dexterity + (integerAt(json, "InitiativeModifier") ?? 0),
      initiativeAdvantage:
        at(json, "InitiativeAdvantage") === true ||
        at(json, "InitiativeSpecialRoll") === "advantage" ||
        undefined,
      speed: leading(at(json, "Speed")),
    },
    modifiers,
    saves: readBonuses(line("Saves"), ABILITIES),
    skills: readBonuses(line("Skills"), SKILL_IDS),
    passive: passiveIn(at(json, "Senses")),
    whole: npc,
    defences: [
      ["resistance", line("DamageResistances")],
      ["immunity", `${line("DamageImmunities")}; ${line("ConditionImmunities")}`],
      ["vulnerability", line("DamageVulnerabilities")],
    ],
    entries: entriesOf(
      json,
      ["Traits", "Actions"],
      ["BonusActions", "Reactions", "LegendaryActions", "MythicActions"],
    ),
    doubtful: [],
    notes: [],
  };
}

/** Its type and subtype, under the keys of any of these programs. */
export function speciesIn(json: unknown): string {
  return ["type", "type.name", "subtype", "Type"].flatMap((path) => stringAt(json, path) ?? []).join(", ");
}

function formatOf(source: Reading["source"], signs: string[], read: (json: unknown) => Block): FileFormat {
  return {
    name: source,
    recognises: (json) => signs.every((path) => at(json, path) !== undefined),
    read(json) {
      const block = read(json);
      const original =
        asOriginal(block.entries.map(({ name, text }) => `${name}. ${text}`).join("\n")) || undefined;
      return {
        ok: true,
        value: { ...toReading(toCreature(block), source), species: speciesIn(json), original },
      };
    },
  };
}

export const open5e: FileFormat = {
  ...formatOf("Open5e", ["armor_class", "hit_points"], fromOpen5e),
  within: (json) => listAt(json, "results"),
};

export const improvedInitiative: FileFormat = {
  ...formatOf("Improved Initiative", ["HP.Value", "AC.Value"], fromImprovedInitiative),
  // Its export of everything keeps each creature under a key of its own, as JSON or as JSON's text.
  within: (json) =>
    Object.entries(json ?? {}).flatMap(([key, value]) => {
      if (!/(?:^|\.)(?:Creatures|PersistentCharacters|PlayerCharacters)\../.test(key)) return [];
      const creature = typeof value === "string" ? findJson(value) : { ok: true, value };
      return creature?.ok ? [at(creature.value, "StatBlock") ?? creature.value] : [];
    }),
};
