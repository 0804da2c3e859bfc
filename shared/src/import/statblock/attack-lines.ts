export const BONUSES = String.raw`(?<!d\d{1,3}\s?)(?:\+|(?<=^|[\s():=])-)\s?\d{1,2}(?:\s?/\s?[+-]?\s?\d{1,2}){0,9}`;
export const MANNER = String.raw`(?:\s(?:melee|ranged|touch|attack|incorporeal|each|to\shit|(?:vs\.?\s)?[ek]ac)\b){0,3}`;

const TO_HIT = "(?:attack|atk|att|to[ -]hit|hit)(?: bonus| roll)?";
const FILLER = String.raw`(?:[ ,;:=()/-]|\b(?:${TO_HIT}|vs?\.?|[ek]?ac|touch|melee|ranged|damage|dmg|dam|for|range|cone)(?![a-z])|\b\d{1,3}[ -]?ft\b\.?){1,24}`;
const LOOSE = new RegExp(
  String.raw`^(?<name>.{0,80}?)[ ,;:(-]{0,5}(?:\b${TO_HIT}[:= ]{0,3})?(?<bonuses>${BONUSES})(?<filler>${FILLER})(?<details>\d{0,2}d\d.*)$`,
  "i",
);
const AS_PRINTED = new RegExp(String.raw`^${MANNER} ?\($`, "i");
const ANOTHER = new RegExp(String.raw`\s${BONUSES}[^\d]{1,20}\d{0,2}d\d`, "i");
/** A line that only goes on about the weapon above it. */
const GOES_ON = new RegExp(
  String.raw`\n(?=(?:${TO_HIT}|damage|dmg|dam)[.:=]? ?[+-]?d?\d|(?:crit(?:ical)?|range|misfire|capacity):? [^\n]{0,20}(?:\n|$)|${BONUSES} ?(?:vs\b|to hit\b)|\()`,
  "gi",
);

/** Rewrites a weapon that has its line to itself, however it is punctuated, as “name +5 to hit (1d8; …)”. */
export function asPrinted(text: string): string {
  return text
    .replace(/\b1?d20 ?(?=[+-])/gi, "")
    .replace(GOES_ON, " ")
    .split("\n")
    .map((line) => {
      const { name, bonuses, filler = "", details = "" } = LOOSE.exec(line)?.groups ?? {};
      if (name === undefined || /\dd\d/.test(name) || ANOTHER.test(details)) return line;
      if (AS_PRINTED.test(filler) && !/\([^)]*$/.test(line.slice(0, line.indexOf(filler + details))))
        return line;
      const kind = /melee|ranged/i.exec(filler)?.[0] ?? "";
      const range = /\d{1,3}[ -]?ft\.? range|range:? \d{1,3}/i.exec(filler)?.[0] ?? "";
      const labelled = /hit|att|atk|vs|dam|dmg/i.test(line.slice(name.length, -details.length))
        ? "to hit"
        : "";
      const bracket = `${details.replace(/[()]/g, " ").replace(/ damage\b/i, "")}${range && `; ${range}`}`;
      return `${name} ${bonuses} ${kind} ${labelled} (${bracket})`.replace(/ {2,}/g, " ");
    })
    .join("\n");
}
