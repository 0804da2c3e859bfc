import type { TypedDice } from "../../games/combat/sheet.ts";
import type { Importer } from "../importer.ts";
import { diceIn } from "../json.ts";
import type { AttackFacts, ReadDamageType } from "../reading.ts";
import { damageTypeOf } from "../talents.ts";

/** A flat part is not the start of more dice, or of a threat range. */
const FLAT = String.raw`\d{1,3}(?!\d|d\d| ?- ?20\b| (?:to|vs|against|if|when)\b)`;
const DICE = new RegExp(
  String.raw`(?<![\w+-])\d{0,2}d\d{1,3}(?: ?[+-] ?${FLAT})?(?: ?\+ ?${FLAT}){0,3}`,
  "i",
);
/** In “1d8+1d6+5” the flat part is the weapon's, and the dice before it are further dice. */
const BETWEEN = new RegExp(
  String.raw`(?<=d\d{1,3}(?: ?[+-] ?\d{1,3}){0,3})(?: ?\+ ?\d{1,2}d\d{1,2}){1,4}(?= ?[+-] ?${FLAT})`,
  "i",
);
const FLAT_DAMAGE =
  /^\d{1,2}(?=$| (?:plus|nonlethal|[a-z]|so|acid|cold|fire|electricity|sonic)\b|\/(?:[x×]|1\d-))/i;
/** Dice that measure something else, or whose sign a wrong encoding has eaten. */
const NOT_DAMAGE =
  /^ ?(?:\+ ?(?:str|dex|level)|(?:rounds?|minutes?|hours?|str|dex|con|int|wis|cha|strength|dexterity|constitution|intelligence|wisdom|charisma|negative levels?|bleed)\b|\?|[^ -~×–—])/i;
const EXTRA =
  /(?:\bplus |\band |\+ ?)(\d{1,2}d\d{1,2}(?:[+-]\d{1,2}\b)?)(?: ([a-z]+)(?: energy)?(?: damage)?)?(?=$|[;,/\]]| plus\b| and\b| ?\+)/gi;
const EXTRA_KINDS = /^(?:precision|holy|unholy|force|negative|positive|energy|sneak|nonlethal)$/i;

/** What stands in the bracket after an attack's bonus. */
export function readDamage(bracket: string, importer: Importer): AttackFacts {
  const written = bracket.replace(/\s+/g, " ").trim();
  const between = BETWEEN.exec(written.split(/\b(?:crit|plus)/i)[0] ?? "")?.[0] ?? "";
  const details = written.replace(between, "");
  // Dice after “critical” or “plus” belong to an effect of the hit.
  const [main = ""] = details.split(/\b(?:crit(?:ical)?|plus)\b/i);
  const match = DICE.exec(main) ?? FLAT_DAMAGE.exec(details);
  const rest = match ? details.slice(match.index + match[0].length) : "";
  const stated = {
    area: /\b(?:explode|blast|line|cone)\b/i.test(details) || undefined,
    trick: /\b(?:operative|trick attack)\b/i.test(details) || undefined,
    range: readRange(details),
    capacity: Number(/\bcap(?:acity)?\b[.:=]? ?(\d{1,3})\b/i.exec(details)?.[1]) || undefined,
    usage: Number(/\b(?:usage[:=]? ?|cap \d{1,3}\/)(\d{1,3})\b/i.exec(details)?.[1]) || undefined,
  };
  const ofAnEffect = match && /\b(?:burn|bleed|corrode|arc) $/i.test(main.slice(0, match.index));
  if (!match || ofAnEffect || NOT_DAMAGE.test(rest)) return stated;
  const extras = [...(rest.split(/\bcrit/i)[0] ?? "").matchAll(EXTRA)].filter(
    ([, , kind]) => !kind || damageTypeOf(kind) || EXTRA_KINDS.test(kind),
  );
  const typed = extras.flatMap(([, dice, kind]): TypedDice[] => {
    const [damage, type] = [diceIn(dice), damageTypeOf(kind ?? "")];
    return damage && type ? [{ damage, type }] : [];
  });
  const own = readTypes(rest);
  const further = [between.replace(/^ ?\+/, ""), ...extras.map(([, dice]) => dice)].filter(Boolean);
  return {
    ...stated,
    damage: diceIn(match[0]),
    extraDamage: diceIn(further.join("+")) ?? null,
    types: own.length > 0 ? [...new Set([...own, ...typed.map(({ type }) => type)])] : undefined,
    extra: typed.length > 0 ? typed : undefined,
    ownTypes: own.length > 0 && typed.length > 0 ? own : undefined,
    nonlethal: /\bnon-?lethal\b/i.test(details),
    ...importer.statBlock.afterDamage?.(rest, details),
  };
}

/** What a hit does besides its damage and that no sheet holds, such as “grab” or “critical wound”. */
export function effectsIn(bracket: string, read: AttackFacts): string[] {
  const details = bracket.replace(/\s+/g, " ");
  const riders = (/\bplus (.{1,200}?)(?=[;/]|\bcrit|$)/i.exec(details)?.[1] ?? "")
    .replace(/ ?[[(][^\])]{0,200}[\])]?/g, "")
    .split(/,? (?:and|plus) |, /i)
    .filter((rider) => {
      const [dice, kind = "energy"] = rider.split(" ");
      const isDamage = damageTypeOf(kind) || EXTRA_KINDS.test(kind);
      return !(diceIn(dice) && isDamage && read.extraDamage) && !/^dc \d/i.test(rider);
    });
  const critical = /\bcrit(?:ical)?[:= ]{1,3}([a-z]{3,20}(?: wound)?)/i.exec(details)?.[1];
  return [...riders, critical && !read.critical ? `critical ${critical}` : ""].filter(Boolean);
}

/** The name in “1d8 F Laser Rifle” or “Laser Rifle, 1d8 F”. */
export function nameIn(bracket: string): string {
  const [before = "", rest = ""] = bracket.split(DICE);
  const words = (rest.split(/[;/]|\bcrit/i)[0] ?? "").split(/[ ,&]+/).filter(Boolean);
  const from = words.findIndex((word) => !damageTypeOf(word));
  if (/^(?:or|and|plus|damage)$/i.test(words[from] ?? "")) return "";
  return before.replace(/[ ,;:]+$/, "") || (from < 0 ? "" : words.slice(from).join(" "));
}

function readTypes(rest: string): ReadDamageType[] {
  const types: ReadDamageType[] = [];
  for (const word of rest
    .replace(/^[,/]/, "")
    .trim()
    .split(/[ &/]+|(?=[;,\])])/)) {
    const type = damageTypeOf(word);
    if (type) types.push(type);
    else if (!/^(?:and|non-?lethal)$/i.test(word)) break;
  }
  return types;
}

function readRange(text: string): number | undefined {
  const match =
    /\b(?:range(?: increment)?|rng):? (\d{1,4})(?!\d)|\b(\d{1,4})[ -]?(?:ft\.?|feet|['’]) ?(?:range|ri)\b/i.exec(
      text,
    );
  return Number(match?.[1] ?? match?.[2]) || undefined;
}
