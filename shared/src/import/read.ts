import type { Parsed } from "../dice/notation.ts";
import { LIMITS } from "../limits.ts";
import { whyNotFile, whyNotJson } from "./foreign.ts";
import { isFoundry, readFoundry } from "./foundry.ts";
import { withGuesses } from "./guess.ts";
import { IMPORTERS } from "./importers.ts";
import { findJson, TOO_LARGE } from "./json.ts";
import type { Reading } from "./reading.ts";
import { readStatBlocks } from "./statblock/statblock.ts";

const FORMATS = IMPORTERS.flatMap(({ formats = [] }) => formats);

/** At least one. */
export type Readings = [Reading, ...Reading[]];

/** Every character in a text of stat blocks or another program's file, whichever `text` is. It never throws. */
export function readCharacters(text: string): Parsed<Readings> {
  const found = recognise(text);
  return found.ok ? finishReadings(found.value) : found;
}

/** The first character, with a note if there are more. */
export function readCharacter(text: string): Parsed<Reading> {
  const all = readCharacters(text);
  return all.ok ? { ok: true, value: firstOf(all.value) } : all;
}

export function firstOf([first, ...others]: Readings): Reading {
  if (others.length === 0) return first;
  const note = `The text holds several stat blocks, and this is the first of ${others.length + 1}.`;
  return { ...first, notes: [...first.notes, note] };
}

/** Adds the guesses, and leaves out a character of whom nothing was read. */
export function finishReadings(readings: Reading[]): Parsed<Readings> {
  const [first, ...others] = readings
    .map(withGuesses)
    .filter(({ read }) =>
      Object.values(read).some((fact) => typeof fact === "number" || typeof fact === "string"),
    );
  return first
    ? { ok: true, value: [first, ...others] }
    : refuse("This file holds no name and no numbers. Export the character again.");
}

function recognise(text: string): Parsed<Reading[]> {
  if (text.length > LIMITS.importBytes) return refuse(TOO_LARGE);
  if (text.trim() === "") return refuse("There is nothing to read. Paste a stat block, or pick a file.");
  const unreadable = whyNotFile(text);
  if (unreadable) return refuse(unreadable);
  const json = findJson(text);
  if (!json) return readText(text);
  if (!json.ok) {
    // A whole web page may hold scraps of script beside its stat block.
    const block = text.trimStart().startsWith("{") ? json : readText(text);
    return block.ok ? block : json;
  }
  const listed = FORMATS.flatMap((format) => format.within?.(json.value).filter(format.recognises) ?? []);
  const readings: Reading[] = [];
  for (const each of listed.length > 0 ? listed.slice(0, LIMITS.characters) : [json.value]) {
    const one = readJson(each);
    if (!one.ok) return one;
    readings.push(one.value);
  }
  if (listed.length > readings.length)
    readings
      .at(-1)
      ?.notes.push(`The file holds ${listed.length} characters, and was read only as far as this one.`);
  return { ok: true, value: readings };
}

function readText(text: string): Parsed<Reading[]> {
  const pieces = IMPORTERS.reduce(
    (cut, { statBlock }) => cut.flatMap((piece) => statBlock.cut?.(piece) ?? piece),
    [text],
  ).map((piece) => ({ piece, found: readLayout(piece) }));
  const all = pieces.flatMap(({ found }) => (found.ok ? found.value : []));
  const [only, second] = pieces;
  if (all.length === 0) return only && !second ? only.found : readLayout(text);
  const readings = all.slice(0, LIMITS.characters);
  if (all.length > readings.length)
    readings.at(-1)?.notes.push("The text was read only as far as this character. Paste the rest apart.");
  const missed = IMPORTERS.filter(({ game, statBlock }) =>
    pieces.some(
      ({ piece, found }) =>
        statBlock.isIn?.(piece) && !(found.ok && found.value.some((reading) => reading.game === game)),
    ),
  ).map(
    ({ edition }) =>
      `The text seems to hold a stat block for ${edition}, which was not read. Paste it apart.`,
  );
  for (const { notes } of readings) notes.push(...missed);
  return { ok: true, value: readings };
}

function readLayout(text: string): Parsed<Reading[]> {
  const own = IMPORTERS.flatMap(({ statBlock }) => statBlock.read?.(text) ?? []);
  return own.length > 0 ? { ok: true, value: own } : readStatBlocks(text);
}

function readJson(json: unknown): Parsed<Reading> {
  const foreign = whyNotJson(json);
  if (foreign) return refuse(foreign);
  const format = FORMATS.find((each) => each.recognises(json));
  if (format) return format.read(json);
  if (isFoundry(json)) return readFoundry(json);
  const programs = [...new Set(FORMATS.map(({ name }) => name)), "Foundry VTT"].join(", ");
  return refuse(
    `This JSON is not a character from ${programs} or Standoff. Try pasting a stat block instead.`,
  );
}

function refuse(error: string): Parsed<never> {
  return { ok: false, error };
}
