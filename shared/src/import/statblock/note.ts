import { parseDocument } from "yaml";
import { LIMITS } from "../../limits.ts";
import { readCr } from "./header.ts";

/** It may stand under a short title. */
const FRONT_MATTER = /^([^\n]{0,200}\n\s{0,9})??\ufeff?---\s{1,9}?([\w-]{1,30}:[\s\S]*?)^---/my;
/** Players also rule lines between labels, so further down a paste it takes a key that only notes have. */
const NEXT_NOTE =
  /^(?=\ufeff?---[ \t]{0,9}\n{1,3}(?:(?!---).{0,300}\n){0,40}?(?:name|title1?|aliases|tags|cssclass(?:es)?|statblock):)(?=\ufeff?---\s{1,9}[\w-]{1,30}:)/m;
const FENCED = /^[ \t>]{0,8}(?:`{3,}|~{3,})statblock\s([\s\S]*?)^[ \t>]{0,8}(?:`{3,}|~{3,})/gim;
/** People leave the quotes off a value that holds a colon or starts with a link, which YAML forbids. */
const UNQUOTED = /^( {0,12}(?:- )?[\w-]{1,30}: {1,9})((?:\[\[|[*@`]|[^"'[{|>\s][^\n]{0,2000}?: ).*)$/gm;
/** An entry that names its own line: `name: Multiattack`, with the rest in `desc`. */
const OWN_LABEL =
  /^(?:\[\[(?:[^|\]]*\|)?)?(?:melee|ranged|multi-?attack|(?:defensive|offensive) abilities|dr|sr|immun|(?:energy )?resist|weakness|spell)/i;
const SCORES = ["Str", "Dex", "Con", "Int", "Wis", "Cha"];
const DEEPEST = 6;

/** The keys that notes use, without their punctuation, in a stat block's order and with its labels. */
const LINES: [label: string, keys: string][] = [
  ["Name:", "name title1 title"],
  ["CR", "cr monstercr"],
  ["XP", "xp monsterxp"],
  ["", "class classes"],
  ["Level", "level"],
  ["Init", "init ini initiative initmod modifier"],
  ["Perception", "perception"],
  ["Aura", "aura auras"],
  ["EAC", "eac"],
  ["KAC", "kac"],
  ["AC", "ac armorclass"],
  ["touch", "touch touchac"],
  ["flat-footed", "flatfooted flatfootedac ff"],
  ["SP", "sp stamina"],
  ["RP", "rp resolve"],
  ["hp", "hp hitpoints"],
  ["(", "hitdice hd"],
  ["", "saves"],
  ["Fort", "fort fortitude"],
  ["Ref", "ref reflex"],
  ["Will", "will"],
  ["Defensive Abilities", "defensiveabilities defabilities hpextra"],
  ["DR", "dr"],
  ["Immune", "immune immunities damageimmunities"],
  ["Resist", "resist resistances damageresistances"],
  ["SR", "sr"],
  ["Weaknesses", "weak weaknesses damagevulnerabilities"],
  ["Speed", "speed speeds"],
  ["Melee", "melee"],
  ["Multiattack", "multiattack"],
  ["Ranged", "ranged"],
  ["Special Attacks", "specialattacks special offensiveabilities offabilities"],
  ["Spell-Like Abilities", "spelllikeabilities"],
  ["Spells Known", "knownspells spellsknown spells"],
  ["Spells Prepared", "spellsprepared"],
  ["Statistics\n", "pf1estats stats abilityscores abilities abilitymods"],
  ...SCORES.map((score): [string, string] => [score, score.toLowerCase()]),
  ["Base Atk", "bab"],
  ["CMD", "cmd"],
  ["Feats", "feats"],
  ["Skills", "skills skillsaves"],
  ["Languages", "languages"],
  ["SQ", "specialqualities sq otherabilities otherabil"],
  ["Gear", "gear"],
  ["Tactics\n", "tactics"],
  ["Special Abilities\n", "specialabilities specialabil traits actions"],
];

export interface MarkdownNote {
  /** The text under the front matter. */
  text: string;
  /** The same, cut around each Fantasy Statblocks block, which is written out as a stat block. */
  pieces: { text: string; fenced: boolean }[];
  /** The front matter as a stat block, for a note that has no other. */
  properties: string;
  name?: string;
  cr?: number;
}

/** Cuts a paste before each front matter. A title line stays with the note under it. */
export function splitNotes(text: string): string[] {
  const [first = "", second = "", ...rest] = text.split(NEXT_NOTE);
  // Those past any roster's size stay as one, which bounds the work.
  const more = [...rest.slice(0, LIMITS.characters), rest.slice(LIMITS.characters).join("")];
  const isTitle = !/\n|\d/.test(first.trim());
  return (isTitle ? [first + second, ...more] : [first, second, ...more]).filter(Boolean);
}

/** An Obsidian note. Its front matter repeats some of its numbers, and is often out of date. */
export function openNote(note: string): MarkdownNote {
  FRONT_MATTER.lastIndex = 0;
  const match = FRONT_MATTER.exec(note);
  const fields = match ? fieldsOf(match[2] ?? "") : undefined;
  const rest = fields ? note.slice(match?.[0].length) : note;
  const pieces = rest.split(FENCED).map((text, index) => {
    const fenced = index % 2 === 1;
    const own = fenced ? fieldsOf(text) : undefined;
    return { text: own ? writeBlock(own) : text, fenced };
  });
  return {
    text: rest,
    pieces,
    properties: fields ? `${match?.[1] ?? ""}${writeBlock(fields)}` : "",
    name: words(fields?.get("name") ?? fields?.get("title1")) || undefined,
    cr: readCr(words(fields?.get("cr"))),
  };
}

/** Every value is kept as text, so that “+6” and “1/2” stay as they were typed. */
function fieldsOf(yaml: string): Map<string, unknown> | undefined {
  try {
    const spaced = yaml
      .replace(/[\u00a0\u202f\t]/g, " ")
      .replace(UNQUOTED, (_, key: string, value: string) => key + JSON.stringify(value.trim()));
    const value: unknown = parseDocument(spaced, {
      schema: "failsafe",
      uniqueKeys: false,
      logLevel: "silent",
    }).toJS();
    if (!isMapping(value)) return undefined;
    const entries = Object.entries(value).flatMap(([key, each]) =>
      /^(?:attacks|defen[cs]e|offen[cs]e)$/i.test(key) && isMapping(each)
        ? Object.entries(each)
        : [[key, each] as const],
    );
    return new Map(entries.map(([key, each]) => [key.toLowerCase().replace(/[^a-z\d]/g, ""), each]));
  } catch {
    // Too deep, or too many aliases: the lines are read as plain text.
    return undefined;
  }
}

function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function writeBlock(fields: Map<string, unknown>): string {
  const lines = LINES.flatMap(([label, keys]) => {
    const found = keys.split(" ").filter((key) => words(fields.get(key)));
    // A block that lists skills and no feats has none.
    if (found.length === 0) return label === "Feats" && fields.has("skills") ? "Feats none" : [];
    const used = label === "Defensive Abilities" ? found : found.slice(0, 1);
    return used.map((key) => writeLine(label, key, fields.get(key)));
  });
  return lines.join("\n").replace(/^(hp .*)\n\(/m, "$1 (");
}

function writeLine(label: string, key: string, value: unknown): string {
  if (label === "(") return `(${words(value)})`;
  if (label.startsWith("Statistics")) return label + writeScores(value, key.endsWith("mods"));
  if (label.endsWith("\n")) return label + words(value, "\n");
  if (key.startsWith("class")) return words(value, "/").replace(/, /g, "/");
  if (label === "Skills") return `${label} ${words(value).replace(/ (?=\d+(?:,|$| \())/g, " +")}`;
  if (!Array.isArray(value) || !value.some((each) => isMapping(each) && OWN_LABEL.test(words(each.name))))
    return `${label} ${words(value, label === "Melee" || label === "Ranged" ? " or " : ", ")}`;
  return value
    .map((each, index) => `${index > 0 || OWN_LABEL.test(words(each)) ? "" : label} ${words(each)}`)
    .join("\n");
}

/** Six numbers in the usual order, or by their names. */
function writeScores(value: unknown, modifiers: boolean): string {
  if (typeof value === "string") return value;
  const named = Object.entries(Object.assign({}, ...[value].flat().filter(isMapping)));
  return SCORES.map((score, index) => {
    const own = named.find(([key]) => key.toLowerCase().startsWith(score.toLowerCase()));
    const written = words(named.length > 0 ? own?.[1] : [value].flat()[index]) || "—";
    return `${score} ${modifiers ? written.replace(/^(?=\d)/, "+") : written}`;
  }).join(", ");
}

/** A value of any shape, as a stat block would print it. */
function words(value: unknown, joiner = ", ", depth = 0): string {
  if (typeof value === "string") return /^(?:null|~|none)$/i.test(value) ? "" : value.trim();
  if (depth > DEEPEST) return "";
  const inner = (each: unknown): string => words(each, ", ", depth + 1);
  if (Array.isArray(value)) return value.map(inner).filter(Boolean).join(joiner);
  if (!isMapping(value)) return "";
  if ("text" in value) return inner(value.text);
  if ("name" in value) return `${inner(value.name)} ${inner(value.desc)}`.trim();
  if ("amount" in value) return `${inner(value.amount)}/${inner(value.weakness)}`;
  return Object.entries(value)
    .map(([key, each]) => {
      if (/^(?:bonus|base|value|total|max|_|ac|hp)$/i.test(key)) return inner(each);
      return /^(?:components|long|other)$|^_/i.test(key)
        ? `(${inner(each)})`
        : `${key.replace(/_/g, "-")} ${inner(each)}`;
    })
    .join(joiner)
    .replace(/, \(/g, " (");
}
