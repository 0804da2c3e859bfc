import type { Parsed } from "../../dice/notation.ts";
import { LIMITS } from "../../limits.ts";
import { whyNotText } from "../foreign.ts";
import { crOf } from "../guess.ts";
import { asOriginal } from "../original.ts";
import type { Reading } from "../reading.ts";
import { type BlockBounds, splitBlocks, withoutBaseStatistics } from "./blocks.ts";
import { clean } from "./clean.ts";
import { readCreature } from "./creature.ts";
import { doubtPassing } from "./doubts.ts";
import { completeHeader, type Header, readHeader } from "./header.ts";
import { type MarkdownNote, openNote, splitNotes } from "./note.ts";
import { spellOut } from "./shorthand.ts";

/** About fifty pages. It bounds the work, whatever is pasted. */
const MOST_READ = 200_000;
const NEAR = 4;
const ARMOUR = /\b(?:[ek]?ac|armou?r class)\b/i;
const MARKUP = /<\/[a-z]|\*\*|\[\[|^#|^---|```/im;

interface Placed extends BlockBounds {
  header: Header;
  /** Where its own text begins. */
  from: number;
}

/** Every character in a text. */
export function readStatBlocks(whole: string): Parsed<Reading[]> {
  const source = whole.slice(0, MOST_READ).replace(/\r\n?|[\u2028\u2029]/g, "\n");
  const all = splitNotes(source).flatMap((note) => readNote(openNote(note)));
  const readings = all.slice(0, LIMITS.characters);
  const [first] = readings;
  if (!first) return { ok: false, error: whyNotText(clean(source)) };
  if (readings.length === 1 && source.length <= LIMITS.original && !MARKUP.test(source))
    first.original = source.trim();
  for (const reading of readings) {
    if (mayBeCutShort(reading, source)) reading.doubtful.unshift("name");
    if (whole.includes("\ufffd"))
      reading.notes.push(
        "Some characters were unreadable, and minus signs may be lost. Save the file as UTF-8, or paste its text.",
      );
  }
  if ((whole.length > MOST_READ || all.length > readings.length) && readings.length > 1)
    readings
      .at(-1)
      ?.notes.push("The text is long, and was read only as far as this character. Paste the rest apart.");
  return { ok: true, value: readings };
}

function readNote(note: MarkdownNote): Reading[] {
  let readings = readPieces(note);
  if (readings.length === 0 && note.properties) readings = readAll(`${note.properties}\n${note.text}`);
  const [first] = readings;
  if (!first) return [];
  // A note's front matter is kept by hand, so its CR counts only where the block's own XP agrees.
  if (note.cr !== undefined && note.cr === crOf(first.read.xp)) {
    first.read.cr ??= note.cr;
    first.npc ||= first.read.stamina === undefined;
  }
  // The front matter's name is a label for the line that repeats it.
  if (note.name && readings.length === 1 && (first.read.name ?? note.name) === note.name) {
    first.read.name = note.name;
    first.doubtful = first.doubtful.filter((key) => key !== "name");
  }
  return readings;
}

/** The text around a Fantasy Statblocks block may repeat its creature, speak of it, or hold another. */
function readPieces({ text, pieces }: MarkdownNote): Reading[] {
  const blocks = pieces.map((piece) => (piece.fenced ? readAll(piece.text) : []));
  const own = blocks.flat().map(({ read }) => read);
  if (own.length === 0) return readAll(text);
  const isAnother = ({ read }: Reading): boolean =>
    read.hp !== undefined &&
    (read.initiative ?? read.fortitude) !== undefined &&
    !own.some(({ hp, ac, eac }) => hp === read.hp && ac === read.ac && eac === read.eac);
  return pieces.flatMap((piece, index) =>
    piece.fenced ? (blocks[index] ?? []) : readAll(piece.text).filter(isAnother),
  );
}

/** A name that wraps leaves only its last words beside the CR. */
function mayBeCutShort({ read: { name }, doubtful }: Reading, source: string): boolean {
  const at = name ? source.indexOf(name) : -1;
  const above = /(?:^|\n)([^\n.:;,+\d]{0,40}\p{L}) ?\r?\n$/u.exec(
    source.slice(Math.max(0, at - 60), Math.max(0, at)),
  )?.[1];
  return above !== undefined && !/name$/i.test(above) && !doubtful.includes("name");
}

function readAll(source: string): Reading[] {
  const text = withoutBaseStatistics(spellOut(clean(source)));
  const placed = joinParts(
    splitBlocks(text).map((block) => place(block, text)),
    text,
  );
  return placed.flatMap((block, index) => {
    const { header, from, start } = block;
    const next = placed.slice(index + 1).find((each) => ARMOUR.test(text.slice(each.start, each.end)));
    const end = Math.min(block.end, Math.max(start, next?.from ?? text.length));
    // A player may put any number above the first that marks a sheet; a publisher, only senses.
    const above = header.published
      ? (text.slice(from, start).split("\n").at(-1) ?? "")
      : text.slice(from, start);
    const body = text.slice(start, end);
    const reading = readCreature(completeHeader(header, body), [body, above]);
    if (!reading) return [];
    return {
      ...(header.published ? reading : doubtPassing(reading, above)),
      original: asOriginal(text.slice(from, end).trim()),
    };
  });
}

function place(block: BlockBounds, text: string): Placed {
  const { floor, start } = block;
  const lineStart = text.lastIndexOf("\n", start) + 1;
  const header = readHeader(text.slice(floor, start));
  const isCreature = floor === 0 || header.published || header.named || header.levels.length > 0;
  const found = header.opening ? text.lastIndexOf(header.opening, start) : -1;
  // A name with no class or CR under it must stand close, or it is a line of the creature before.
  const at = isCreature || text.slice(found, start).split("\n").length <= NEAR ? found : -1;
  const opening = at >= floor ? text.lastIndexOf("\n", at) + 1 : Math.max(floor, lineStart);
  return { ...block, header, from: floor === 0 && !header.published ? 0 : opening };
}

/** A player's sheet may give its numbers twice: in a forum's status line above it, or in a summary below. */
function joinParts(blocks: Placed[], text: string): Placed[] {
  const joined: Placed[] = [];
  for (const block of blocks) {
    const last = joined.at(-1);
    if (!last || last.header.published || block.header.cr !== undefined) joined.push(block);
    else if (joined.length === 1 && isStatusLine(last, block, text))
      joined[0] = { ...block, from: last.from, header: readHeader(text.slice(last.floor, block.start)) };
    else if (isWhole(block, text)) joined.push(block);
    else joined[joined.length - 1] = { ...last, end: block.end };
  }
  return joined;
}

function isStatusLine(first: Placed, next: Placed, text: string): boolean {
  const between = text.slice(first.start, next.start);
  if (/^about \S/im.test(between)) return true;
  const isBrief = !/\b(?:melee|ranged|skills|feats)\b/i.test(between);
  return (
    isBrief && next.header.name !== undefined && [undefined, next.header.name].includes(first.header.name)
  );
}

/** Another character has an armour class and Hit Points of its own, and a name or saves. */
function isWhole({ from, end, header }: Placed, text: string): boolean {
  const own = text.slice(from, end);
  const isOwn = header.name !== undefined || header.levels.length > 0 || /\bfort/i.test(own);
  return isOwn && ARMOUR.test(own) && /\b(?:hp|hit points)\b/i.test(own);
}
