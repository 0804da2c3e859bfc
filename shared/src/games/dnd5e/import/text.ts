import { asOriginal } from "../../../import/original.ts";
import type { Reading } from "../../../import/reading.ts";
import { clean } from "../../../import/statblock/clean.ts";
import { LIMITS } from "../../../limits.ts";
import { ABILITIES } from "../vocabulary.ts";
import { numberIn, readAbilities, readBonuses } from "./abilities.ts";
import { type Block, readCr, toCreature } from "./block.ts";
import { SKILLS, type Skill, toReading } from "./creature.ts";
import { splitEntries } from "./entries.ts";
import { readNote } from "./note.ts";

export const OTHER_GAMES =
  /\b[ek]ac\b|\bflat.?footed\b|\b(?:touch(?: ac)?|thac0)[\s:*_|=]{1,6}\d|\bfort(?:itude)?\W{0,6}[+-]\d/i;
const SIGNS =
  /\bpassive (?:perception|wisdom)|\bproficiency bonus|\bchallenge:? [\d/]|\bpb:? \+\d|\battack(?: roll)?: \+\d|\bhit points:? \d+ ?\(\d+d/i;
export const ARMOUR = /^(?:armou?r class|ac)[:.]? ?\d/i;
const HEALTH = /\b(?:hit points|hp)[:.]? ?\d/i;
export const SIZE =
  /^(?:tiny|small|medium|large|huge|gargantuan)\b(?: or \w+)?.{0,30}?\b(?:aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosit|ooze|plant|undead|swarm)/i;
const LABELS =
  /\b(armou?r class|ac(?=:? ?\d)|initiative|hit points|hp|speed|saving throws|saves|skills|(?:damage |condition )?(?:vulnerabilit(?:y|ies)|resistances?|immunit(?:y|ies))|gear|senses|languages|challenge(?: rating)?|cr|proficiency bonus)\b[:.]?/i;
export const MOST_READ = 200_000;
const NEAR = 5;
const MOST_LINES = 400;
const LONGEST_LINE = 3000;

/** Without Homebrewery's and Markdown's frames, and with a line for each part that a copy ran together. */
export function linesOf(source: string): string[] {
  const unframed = source
    .replace(/^[ \t>]{1,12}/gm, "")
    .replace(/\{\{[\w,:#%-]{0,80}|\}\}|\\(?:page|column)\w{0,5}/g, "")
    .replace(/::|\|/g, " ");
  return clean(unframed)
    .replace(
      /(?<=\S) (?=Armou?r Class:? \d)|(?<=[.)\d] (?:Actions|ACTIONS)) (?=\p{Lu})|(?<=[.)\d]) (?=(?:Actions|ACTIONS) \p{Lu})/gu,
      "\n",
    )
    .replace(/(?<=[a-z]{3}\.) (?=\p{Lu}[\p{L} ]{1,30}\. (?:Melee|Ranged) )/gu, "\n")
    .split("\n")
    .map((line) => line.slice(0, LONGEST_LINE).trim());
}

/** Every stat block in a text, in the 2014 or the 2024 layout. */
export function readText(whole: string): Reading[] {
  const source = whole.slice(0, MOST_READ).replace(/\r\n?|[\u2028\u2029]/g, "\n");
  if (OTHER_GAMES.test(source)) return [];
  const noted = readNote(source);
  // YAML that could not be parsed would read as a stat block with wrong names.
  if (noted.length > 0 || /^ *(?:- )?desc:/m.test(source)) return noted;
  const lines = linesOf(source);
  if (!SIGNS.test(lines.join(" "))) return [];
  const armours = [...lines.keys()].filter((at) => ARMOUR.test(`${lines[at]} ${lines[at + 1]}`));
  const withHealth = armours.filter((at) => HEALTH.test(lines.slice(Math.max(0, at - 2), at + 8).join(" ")));
  const starts = withHealth.length > 0 ? withHealth.slice(0, LIMITS.characters + 1) : armours.slice(0, 1);
  const titles = starts.map((start, index) => titleOf(lines, start, (starts[index - 1] ?? -1) + 1));
  const readings = titles.slice(0, LIMITS.characters).map(({ from, body, name, certain }, index) => {
    const end = Math.min(titles[index + 1]?.from ?? lines.length, from + MOST_LINES);
    const block = readBlock(lines.slice(body, end));
    if (!certain) block.doubtful.push("name");
    if (source.includes("\ufffd"))
      block.notes.push(
        "Some characters were unreadable, and minus signs may be lost. Save the file as UTF-8, or paste its text.",
      );
    const species = lines.slice(from, body + NEAR).find((line) => SIZE.test(line));
    const original = asOriginal(lines.slice(from, end).join("\n"));
    return { ...toReading(toCreature({ ...block, name }), "stat block"), species, original };
  });
  if (starts.length > LIMITS.characters || whole.length > MOST_READ)
    readings.at(-1)?.notes.push("The text was read only as far as this character. Paste the rest apart.");
  return readings;
}

/** A name is certain only under its label, or on the line above the creature's size and type. */
function titleOf(
  lines: string[],
  start: number,
  floor: number,
): { from: number; body: number; name?: string; certain: boolean } {
  const top = Math.max(floor, start - NEAR);
  const above = lines.slice(top, start);
  const labelled = above.findLastIndex((line) => /^name: ?\S/i.test(line));
  const size = above.findLastIndex((line) => SIZE.test(line));
  const isName = (line: string): boolean => line.length <= 60 && !/\.$|\d/.test(line) && !LABELS.test(line);
  const at = labelled >= 0 ? labelled : above.slice(0, size < 0 ? undefined : size).findLastIndex(isName);
  if (at < 0) return { from: top + Math.max(0, size), body: floor > 0 ? start : top, certain: false };
  const name = above[at]?.replace(/^name: ?/i, "");
  return { from: top + at, body: top + at + 1, name, certain: labelled >= 0 || at === size - 1 };
}

function readBlock(lines: string[]): Block {
  const first = Math.max(
    0,
    lines.findIndex((line) => LABELS.test(line)),
  );
  const { head, entries } = splitEntries(lines.slice(first));
  const flat = head.join(" ");
  const pieces = flat.split(LABELS);
  const all = (label: RegExp): string[] =>
    pieces.flatMap((piece, at) => (at % 2 === 1 && label.test(piece) ? (pieces[at + 1] ?? "").trim() : []));
  const under = (label: RegExp): string => all(label)[0] ?? "";
  const number = (pattern: RegExp, text: string): number | undefined => numberIn(pattern.exec(text)?.[1]);

  const challenge = under(/^(?:challenge|cr)/i);
  const cr = readCr(/^\d{1,2}(?: ?\/ ?\d|\.\d+)?(?![\d,])/.exec(challenge)?.[0]);
  const level =
    cr === undefined
      ? number(/\blevel:? (\d{1,2})\b/i, [...lines.slice(0, first), flat].join(" "))
      : undefined;
  const [armour, health, init] = [under(/^a/i), under(/^h/i), under(/^init/i)];
  const initiative = number(/^([+-]? ?\d{1,2})\b/, init);
  const block: Block = {
    npc: level === undefined,
    cr,
    xp: numberIn(
      /(\d[\d, ]{0,7}) ?xp/i.exec(challenge.replace(/^[^(]*/, ""))?.[1] ??
        /xp:? (\d{1,3}(?:[, ]?\d{3})?)/i.exec(challenge)?.[1],
    ),
    totals: {
      level,
      ac: number(/^(\d{1,2})\b/, armour),
      hp: number(/^(?:\d{1,4} ?\/ ?)?(\d,\d{3}|\d{1,4})\b/, health),
      initiative,
      // The score in brackets is 5 higher with advantage.
      initiativeAdvantage: number(/^[^(]{1,6}\((\d{1,2})\)/, init) === (initiative ?? 0) + 15 || undefined,
      speed: number(/^(?:walk(?:ing)? )?(\d{1,3})(?!\d| ?m\b)/i, under(/^speed/i)),
    },
    modifiers: {},
    saves: readBonuses(under(/^sav/i), ABILITIES),
    skills: readBonuses(under(/^skills/i).replace(/passive \w+/gi, ""), Object.keys(SKILLS) as Skill[]),
    passive: number(/\bpassive (?:perception|wisdom \(perception\)):? (\d{1,2})/i, flat),
    whole:
      all(/^(?:challenge|cr|languages)/i).length > 0 &&
      level === undefined &&
      all(/^(?:senses|languages)/i).length > 0,
    defences: [
      ...all(/resist/i).map((line): Block["defences"][number] => ["resistance", line]),
      ...all(/immun/i).map((line): Block["defences"][number] => ["immunity", line]),
      ...all(/vulner/i).map((line): Block["defences"][number] => ["vulnerability", line]),
    ],
    entries,
    doubtful: [],
    notes: [],
  };
  readAbilities(flat, block);
  // A summoned spirit's “11 + the level of the spell”, or one number for each of several forms.
  for (const [key, text] of Object.entries({ ac: armour, hp: health }))
    if (/^\d+ ?(?:\+|plus\b|or\b)|^\d+ (?:\([^()]*only\)|in \w+ form)/i.test(text)) block.doubtful.push(key);
  if (/\d with\b/i.test(armour))
    block.notes.push(`Its AC is given as “${armour.slice(0, 60)}”. The first is used.`);
  // Numbers under the traits were not looked at, so an unlisted one may be among them.
  if (entries.some(({ text }) => /\b(?:Skills|Saving Throws):? \p{Lu}\w+ [+-]\d/u.test(text)))
    block.whole = false;
  return block;
}
