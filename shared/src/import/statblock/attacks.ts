import { isWeaponName, usualFor } from "../armoury.ts";
import type { Importer } from "../importer.ts";
import type { Attack, AttackFacts } from "../reading.ts";
import { asPrinted, BONUSES, MANNER } from "./attack-lines.ts";
import { HIDDEN, mask } from "./clean.ts";
import { effectsIn, nameIn, readDamage } from "./damage.ts";
import { toNumber } from "./numbers.ts";
import type { Section } from "./sections.ts";

const BRACKET = String.raw`\(${HIDDEN}*\)`;
/** The “+1” of “Musket +1, +9 (1d12)” is part of its name. */
const BREAK = String.raw`(?!,?\s${BONUSES}${MANNER}\s?[(,])(?=\s?[,;]|\s(?:or|and)\s|\s?$|(?<=to hit)\n)`;
const BARE = String.raw`[,:]?\s\d{0,2}d\d[^,;\n()]{0,40}?(?=[,;\n)]|\s(?:or|and)\s|\s?\(|$)`;
/** An attack ends with its bonus, its bracket or both; so a leading `+1` stays in the name. */
const ATTACK_END = new RegExp(
  String.raw`(?<bonuses>${BONUSES})(?<manner>${MANNER})(?:\s?(?<bracket>${BRACKET})|(?<bare>${BARE})|${BREAK})|(?<alone>${BRACKET})${BREAK}`,
  "dgi",
);
/** More about the same attack, after its bracket. */
const TRAILER = new RegExp(
  String.raw`^(?:\s?${BRACKET}|\s(?:plus|range|crit(?:ical)?|non-?lethal|\d{1,3} ?(?:ft|['’]))(?:(?! or )[^,;\n(+]){0,60}){1,3}`,
  "i",
);
const JOINER = /^\)?\s?(?:[,;]|or\b|and\b)/i;
const CATEGORY = /^(?:(?:basic|advanced) (melee)|small arms?|long ?arms?|heavy weapons?|sniper weapons?):? /i;
/** Lines that give a weapon's numbers again with a feat, or the parts of a bonus. */
const NO_WEAPON =
  /^(?:[ +&/,]|w\/|(?:with|and|deadly aim|rapid shot|power attack|point[- ]blank(?: shot)?|pbs|vital strike|manyshot|raging|full|single|attacks?|total|base|bonus|misc|size|str|dex|bab|cm[bd]|to hit|damage|melee|ranged|thrown)\b\.?){1,12}$/i;
const LONGEST_NAME = 100;

export interface ListedAttack extends Attack {
  /** A comma or “and”, and not “or”, stands between it and the attack before. */
  together: boolean;
  effects: string[];
  /** Its line says “to hit” or the like. */
  stated: boolean;
}

/** The attacks under Melee and Ranged and, where a sheet is home-made or has no such label, on any line. */
export function readAttacks(sections: Section[], importer: Importer, published: boolean): ListedAttack[] {
  const labelled = sections.flatMap(({ kind, text }) =>
    kind === "melee" || kind === "ranged" ? readList(published ? text : asPrinted(text), importer, kind) : [],
  );
  if (published && labelled.length > 0) return labelled;
  const loose = sections
    .filter(({ kind }) => ["stats", "feats", "skills", "gear", "other"].includes(kind))
    .flatMap(({ text }) => readUnlabelled(text, importer));
  const keyOf = ({ name, read }: Attack): string =>
    [name.toLowerCase(), read.bonuses?.[0], read.damage].join();
  const seen = new Set(labelled.map(keyOf));
  return [...labelled, ...loose.filter((each) => !seen.has(keyOf(each)) && seen.add(keyOf(each)))];
}

export function readList(text: string, importer: Importer, kind: AttackFacts["kind"]): ListedAttack[] {
  const masked = mask(text);
  const attacks: ListedAttack[] = [];
  let start = 0;
  for (const match of masked.matchAll(ATTACK_END)) {
    if (match.index < start) continue;
    const { bonuses, bare, bracket, manner = "" } = match.groups ?? {};
    const [from, to] = match.indices?.groups?.bracket ?? match.indices?.groups?.alone ?? [0, 1];
    const end = match.index + match[0].length;
    const trailer = text.slice(end, end + (TRAILER.exec(masked.slice(end, end + 500))?.[0].length ?? 0));
    const inside = bare ?? text.slice(from + 1, to - 1);
    const written = `${inside}${/^\splus/i.test(trailer) ? "" : ";"}${trailer.replace(/[()]/g, ";")}`.replace(
      /;$/,
      "",
    );
    const details = readDamage(written, importer);
    // In “pistol (battered), heavy +3” the bracket is part of the name.
    const goesOn = end < text.trimEnd().length && !/^\s(?:or|and)\s/i.test(masked.slice(end, end + 6));
    if (bonuses === undefined && details.damage === undefined && goesOn) continue;

    const lead = masked.slice(start, match.index);
    const joined = start === 0 || JOINER.test(lead);
    const name =
      readName(text.slice(start, match.index), lead, joined) || (details.damage ? nameIn(inside) : "");
    const first = start === 0;
    start = end + trailer.length;
    const stated = /to\shit|ac$/i.test(manner);
    const isAttack = bonuses ? details.damage || bracket || joined || stated : details.damage && joined;
    if (
      !isAttack ||
      !/\p{L}/u.test(name) ||
      name.length > LONGEST_NAME ||
      /\D \d+d\d/.test(mask(name)) ||
      (!details.damage && /: ?[+-]\d/.test(name)) ||
      NO_WEAPON.test(name)
    )
      continue;
    const said = /melee|ranged/i.exec(manner)?.[0].toLowerCase() as AttackFacts["kind"];
    // A label holds for the lines under it only so long as the weapons fit it.
    const strays = !joined && isWeaponName(name) && usualFor(name, {}, importer).kind !== kind;
    attacks.push({
      name,
      read: {
        kind: strays ? said : (kind ?? said),
        bonuses: bonuses?.split("/").map(toNumber),
        ...importer.statBlock.inName?.(name),
        ...details,
      },
      guessed: {},
      together: !first && /^\s?(?:,|and\b)(?!\s?or\b)/i.test(lead),
      effects: effectsIn(written, details),
      stated,
    });
  }
  return attacks;
}

/** With no “or” or comma before it, a name starts at its own line or clause. */
function readName(text: string, masked: string, joined: boolean): string {
  const from = joined ? 0 : (/^[\s\S]*(?:\n(?=.*\p{L})|\sor\s)/iu.exec(masked)?.[0].length ?? 0);
  return text
    .slice(from)
    .replace(/\s+/g, " ")
    .replace(/^(?:[ ,;:.)]|- |or\b|and\b|(?:weapons?|attacks?|name)(?: \d)? ?:){1,8}/i, "")
    .replace(/[ :,=-]{1,4}$/, "");
}

/** A home-made sheet has a weapon to a line, among other lines that hold a bonus and dice. */
function readUnlabelled(text: string, importer: Importer): ListedAttack[] {
  return asPrinted(text)
    .split("\n")
    .flatMap((line) => {
      const category = CATEGORY.exec(line);
      const kind = category ? (category[1] ? "melee" : "ranged") : undefined;
      return readList(line.slice(category?.[0].length), importer, kind).filter(({ name, read, stated }) => {
        const isWeapon = category || isWeaponName(name) || read.types || read.multiplier || read.threat;
        return read.bonuses && !/[:;]/.test(name) && (read.damage ? isWeapon || stated : stated && isWeapon);
      });
    });
}
