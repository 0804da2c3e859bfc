import { crOf } from "../guess.ts";
import { CLASS, PEOPLE, readLevel } from "./level.ts";

const CR =
  /(?:\b|(?<=[a-z]{3}))(?:cr|challenge rating):{0,2} ?(1 ?\/ ?[23468]\b|0?\.\d+|\d{1,2}(?![\d.]\d|\d)|[-–—](?!\d))/i;
const XP = /\bxp:? ?(\d{1,3}(?:[, ]\d{3})+\b|\d{1,7}\b|[-–—])|^(\d[\d,]{1,8}) xp\b/i;
const SIZE =
  /^(?:(?:[lnc][gne]|n|any|(?:lawful|chaotic|neutral|true)(?: \w+)?),? )?(?:fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal)\b/i;
const PARTICULARS =
  /^(?:(?:old |young |venerable |middle-aged )?(?:fe)?male\b|(?:level|race|class|player|theme|alignment|deity|age)\b[: ]|(?:[lnc][gne]|n|always|usually|often)$)/i;
/** Source lines and headings. */
const NOISE = /^(?:source\b|defen[cs]e$|xp:?$|mr \d|pfs legal$|(?:aliases|tags|cssclass\w*):)|\bpg\. ?\d/i;

const NAME_LABEL = /^(?:(?:full|character|char|pc) )?name\b ?[:=-]? ?/i;
/** A forum profile's heading, which a copy may run into what follows it. */
const ABOUT = /^about (.{1,60}?)(?:#.*|(?<=[a-z])(?=[A-Z])[A-Za-z ]+:.*)?$/;
const HEADING =
  /^(?:(?:character|basic|combat|vital|ability|special|general|show|hide) )?(?:sheet|stats?|statistics|stat ?block|basics|info(?:rmation)?|abilities|scores|attributes|crunch|spoiler|defen[cs]es?|offen[cs]e|combat|saves|skills|feats|gear|appearance|background|race|gender|classes\/levels|ecology)$/i;
const MOST_LINES = 120;
const LONGEST_NAME = 60;

export interface Header {
  name?: string;
  /** A label, or the CR beside it, says that this is the name. */
  named: boolean;
  cr?: number;
  xp?: number;
  /** It has a CR or an award of XP, as a publisher's block has. */
  published: boolean;
  /** The level that each line gives, the likeliest first. */
  levels: number[];
  levelIsGuess: boolean;
  /** The lines that name a class. */
  particulars: string;
  /** The lines that may name its race or its type. */
  species: string;
  /** How the character's first line begins. */
  opening?: string;
}

/** Reads upwards from the numbers, so that a title or a page's menus above the block change nothing. */
export function readHeader(header: string): Header {
  const allLines = header
    .replace(/\b(cr|xp|name):?\n(?=[\d–—-]|(?<=name:?\n))/gi, "$1 ")
    .replace(/ (?=xp:? ?\d|(?:[lnc][gne]|n) (?:tiny|small|medium|large|huge)\b)/gi, "\n")
    .replace(/\n(?=\(|\/|\d{1,2}(?:\/[a-z]| \(|\n))|(?<=\d ?\/[a-z' -]{0,30})\n(?=[a-z' -]{0,30}\d)/gi, " ")
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line !== "")
    .slice(-MOST_LINES);
  const lines = withoutFlavour(allLines);
  const near = (index: number): number => (index >= lines.length - 12 ? index : -1);
  const xpLine = near(lines.findLastIndex((line) => XP.test(line)));
  const written = XP.exec(lines[xpLine] ?? "");
  const xp = Number((written?.[1] ?? written?.[2])?.replace(/\D/g, "")) || undefined;
  const crAt = near(findCr(lines, xpLine));
  // A player's own tally of XP stands anywhere.
  const xpAt = crAt >= 0 || crOf(xp) !== undefined || /[-–—]$/.test(written?.[0] ?? "") ? xpLine : -1;
  const published = crAt >= 0 || xpAt >= 0;
  const found = published ? nameAbove(lines, crAt, xpAt, /^cr\n/im.test(header)) : nameAmong(lines);
  const below = lines.slice(Math.max(0, found.at));
  const rest = below.map((line, index) => (index === 0 && found.name ? line.replace(found.name, "") : line));
  const above = published
    ? []
    : lines.slice(0, Math.max(0, found.at)).filter((line) => CLASS.test(line) || PEOPLE.test(line));
  const levels = [...rest, ...above].flatMap((line) => readLevel(line) ?? []);
  const sure = levels.filter(({ certain }) => certain);
  return {
    name: found.name?.replace(/[ ([,:–—-]{1,6}$/, "") || undefined,
    named: found.certain,
    cr: readCr(CR.exec(lines[crAt] ?? "")?.[1] ?? ""),
    xp,
    published,
    levels: (sure.length > 0 ? sure : levels).map(({ value }) => value),
    levelIsGuess: sure.length === 0 && levels.length > 0,
    particulars: rest.filter((line) => CLASS.test(line)).join("\n"),
    species: [...rest, ...above].filter((line) => describes(line) || PEOPLE.test(line)).join("\n"),
    opening:
      found.name
        ?.trim()
        .split(" ", found.joined ? 1 : undefined)
        .join(" ") ?? below.find(describes),
  };
}

/** For a sheet that says who it is only below its numbers. What is found there is a guess. */
export function completeHeader(header: Header, body: string): Header {
  if (header.published) return header;
  const lines = body.split("\n", MOST_LINES);
  const name = (labelledName(lines) ?? aboutName(lines))?.name;
  const classes = lines.filter(
    (line) => (CLASS.test(line) && line.length <= LONGEST_NAME * 2) || /^level\b/i.test(line),
  );
  const levels = header.levels.length > 0 ? [] : classes.flatMap((line) => readLevel(line)?.value ?? []);
  return {
    ...header,
    ...(name && !header.name && { name, named: false }),
    ...(levels.length > 0 && { levels, levelIsGuess: true, particulars: classes.join("\n") }),
  };
}

/** Flavour text may wrap, so the long lines that lead up to a full stop go with it. */
function withoutFlavour(lines: string[]): string[] {
  const kept: string[] = [];
  let inSentence = false;
  for (const line of lines.toReversed()) {
    const words = line.split(" ").length;
    const endsSentence = /[a-z]{2}[.!?]["”]?$/i.test(line) && words > 1;
    const labelled = XP.test(line) || (CR.test(line) && !endsSentence);
    inSentence = !labelled && !PARTICULARS.test(line) && (endsSentence || (inSentence && words > 5));
    if (!inSentence && (labelled || !NOISE.test(line))) kept.unshift(line);
  }
  return kept;
}

/** A CR with a name between it and the block is a title's, such as an encounter's. */
function findCr(lines: string[], xpAt: number): number {
  const crAt = lines.findLastIndex((line) => CR.test(line));
  if (crAt < 0) return crAt;
  const between = lines.slice(crAt + 1, xpAt < 0 ? undefined : xpAt);
  const strangers = between.filter((line) => !describes(line)).length;
  const raceLine = xpAt < 0 && !between.some((line) => readLevel(line)) ? 1 : 0;
  return strangers <= raceLine ? crAt : -1;
}

interface Name {
  name?: string;
  at: number;
  certain: boolean;
  /** It was put together from several lines. */
  joined?: boolean;
}

function labelledName(lines: string[]): Name | undefined {
  const at = lines.findLastIndex((line) => NAME_LABEL.test(line));
  const whole = lines[at]?.replace(NAME_LABEL, "") ?? "";
  // Other labels may share its line.
  const name = whole.replace(/[ ,;]+(?:race|class|level|player|theme|alignment)\b.*|[ ,;]+\w+ ?:.*/i, "");
  return isNameLike(name, true) ? { name, at, certain: name === whole } : undefined;
}

function aboutName(lines: string[]): Name | undefined {
  const aboutAt = lines.findLastIndex((line) => /^about (?!(?:me|the|this)\b)\S/i.test(line));
  const about = ABOUT.exec(lines[aboutAt]?.replace(/^about/i, "about") ?? "")?.[1];
  return about ? { name: about, at: aboutAt, certain: lines.includes(about) } : undefined;
}

/** A publisher's block has its name beside its CR, or above its CR or XP. */
function nameAbove(lines: string[], crAt: number, xpAt: number, wordALine: boolean): Name {
  const beside = lines[crAt]?.slice(0, CR.exec(lines[crAt] ?? "")?.index) ?? "";
  const hasWords = /\p{L}/u.test(beside);
  if (hasWords && !readLevel(beside)?.certain)
    return { name: beside.replace(NAME_LABEL, ""), at: crAt, certain: true };
  const top = Math.min(...[crAt, xpAt].filter((index) => index >= 0));
  const above = lines.slice(0, top);
  const labelled = labelledName(lines.map((line, index) => (index < top - 12 ? "" : line)));
  if (labelled) return labelled;
  // Just above its CR or XP, “Large Fire Elemental” is a name; a size line starts with an alignment.
  const last = above.at(-1) ?? "";
  if ((SIZE.test(last) && /^\w{1,2} /.test(last)) || readLevel(last) || hasWords || !isNameLike(last, true))
    return nameAmong(lines.slice(0, top + 1));
  const isWord = (line: string): boolean => /^[\p{L}'’,()-]+$/u.test(line) && !HEADING.test(line);
  const words = wordALine ? above.slice(above.findLastIndex((line) => !isWord(line)) + 1).slice(-6) : [];
  if (words.length > 1) return { name: words.join(" "), at: top - 1, certain: false, joined: true };
  return { name: last, at: top - 1, certain: top === crAt };
}

/** A player's sheet has its name under a label, or else above the line that gives its class. */
function nameAmong(lines: string[]): Name {
  const labelled = labelledName(lines) ?? aboutName(lines);
  if (labelled) return labelled;
  const levelAt = lines.findLastIndex((line) => readLevel(line));
  const [opening = "", ...more] = lines[levelAt]?.split(/,| [-–—] | the /i) ?? [];
  if (more.length > 0 && isNameLike(opening) && !PEOPLE.test(opening) && !CLASS.test(opening))
    return { name: opening, at: levelAt, certain: false };
  const anchor = levelAt >= 0 ? levelAt : lines.findLastIndex(describes);
  const size = lines.findLast((line) => SIZE.test(line))?.toLowerCase() ?? "";
  const isRace = (line: string): boolean => size.includes(`(${line.toLowerCase().split(" ")[0]})`);
  const at = lines
    .slice(0, anchor < 0 ? undefined : anchor)
    .findLastIndex((line, index) => isNameLike(line) && !(index > 0 && isRace(line)));
  return { name: lines[at], at, certain: false };
}

function isNameLike(line: string, labelled = false): boolean {
  if (!/^["“'‘]?\p{L}/u.test(line) || line.length > LONGEST_NAME || HEADING.test(line)) return false;
  if (/\b(?:[hsr]p|[ek]?ac|init|fort|str|speed):? [+-]?\d/i.test(line)) return false;
  const isClassLine = CLASS.test(line) && PEOPLE.test(line);
  return labelled || !(/[:;=+#]| \d+(?: |$)/.test(line) || describes(line) || isClassLine);
}

function describes(line: string): boolean {
  return SIZE.test(line) || PARTICULARS.test(line) || readLevel(line) !== undefined;
}

export function readCr(written: string): number | undefined {
  const fraction = /^1 ?\/ ?(\d)$/.exec(written);
  if (fraction) return 1 / Number(fraction[1]);
  const value = /\d/.test(written) ? Number(written) : Number.NaN;
  if (Number.isInteger(value)) return value;
  return value > 0.1 ? 1 / Math.round(1 / value) : undefined;
}
