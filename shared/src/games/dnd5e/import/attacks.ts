import { formulaOf, sidesOf, sum } from "../../../dice/notation.ts";
import { diceIn } from "../../../import/json.ts";
import { DAMAGE_TYPES } from "../vocabulary.ts";
import type { Arm } from "./creature.ts";
import { damageType, isPhysical, shotKind } from "./words.ts";

/** How an attack's text opens, in either layout. */
export const ATTACK = String.raw`(?:melee or ranged|melee|ranged)(?:\s(?:weapon|spell))?\sattack(?:\sroll)?\s?[:.,]?\s?(?=[+-]|\d)`;

const OPENING = new RegExp(String.raw`(${ATTACK})([+-]? ?\d{1,2})\b(?!d)|([+-]\d{1,2}) to hit\b`, "i");
const DICE = String.raw`\d{0,2}d\d{1,3}(?: ?[+-] ?\d{1,3}(?:d\d{1,3})?){0,4}`;
const AMOUNT = String.raw`(?:(?:(\d{1,3}) ?)?\( ?(${DICE}) ?\)|(${DICE}|\d{1,3}\b)(?: \(\d{1,3}\))?)`;
export const DAMAGE = `${AMOUNT} ?(magical )?(${DAMAGE_TYPES.join("|")}|(?=damage))((?:,? (?:or )?(?:${DAMAGE_TYPES.join("|")})){0,6}) ?(?:damage)?`;
const FIRST = new RegExp(`^${DAMAGE}`, "i");
const FURTHER = new RegExp(
  String.raw`^,? ?(?:plus|and|\+) ${DAMAGE}(?!\w| ?damage|,? ?(?:if|when|while|against|to|at|on)\b)`,
  "i",
);
/** The one-handed or melee roll is the sheet's. */
const OTHER_GRIP = new RegExp(
  `^(?: in melee)?,? or ${DAMAGE} (?:(?:if|when) (?:used|wielded) (?:with|in) (?:two|both) hands(?: to make a melee attack)?|at range)`,
  "i",
);

/** An action's attack, and its thrown use if it has one. Empty unless it rolls to hit and deals damage. */
export function readAttack(name: string, prose: string, unused: string[]): Arm[] {
  // A PDF breaks words at the end of a line.
  const text = prose.replace(`${name}. `, "").replace(/(?<=[a-z])- ?(?=[a-z])|(?<=\(\d{1,2}) (?=d\d)/g, "");
  const opening = OPENING.exec(text);
  if (!opening || opening.index > (opening[1] ? 0 : 25)) return [];
  const after = text.slice(opening.index + opening[0].length);
  const hit = /\bhit ?[:.] ?(?=[\d(])|\bhit: ?/i.exec(after.replace(/^ to hit/i, "       "));
  const aim = hit ? after.slice(0, hit.index) : after;
  const effect = hit ? after.slice(hit.index + hit[0].length) : after.slice(after.search(/\(?\d{0,2}d\d/));
  const first = FIRST.exec(effect);
  const main = first && damageOf(first);
  if (!first || !main) return [];

  const doubtful: Arm["doubtful"] = [];
  if (!main.agrees || !hit) doubtful.push("damage");
  if (first[6]) doubtful.push("type");
  const extra = [];
  let rest = effect.slice(first[0].trimEnd().length).replace(OTHER_GRIP, "");
  for (let more = FURTHER.exec(rest); more; more = FURTHER.exec(rest)) {
    const further = damageOf(more);
    if (!further?.type) break;
    if (!further.agrees || more[6]) doubtful.push("extra");
    extra.push({ damage: further.damage, type: further.type });
    rest = rest.slice(more[0].trimEnd().length).replace(OTHER_GRIP, "");
  }
  if (/\p{L}{3}/u.test(rest)) unused.push(`the rest of ${name}`);

  const how = (opening[1] ?? "").toLowerCase();
  const distance = /(\d{1,4})(?: ?ft\.?)? ?\/ ?(\d{1,4})|\branged? (\d{1,4})\b(?!(?: ?ft\.?)? ?\/)/i.exec(
    aim,
  );
  const melee = how ? how.startsWith("melee") : !distance && !/bow|sling|dart|bolt|ray|blast/i.test(name);
  const saysSpell = how.includes("spell");
  // The 2024 layout does not say which attacks are spells.
  const seemsSpell = !how.includes("weapon") && !distance?.[2] && !isPhysical(main.type ?? "piercing");
  const weapon = {
    name,
    attack: Number((opening[2] ?? opening[3] ?? "").replace(" ", "")) || 0,
    damage: main.damage,
    type: main.type,
    count: 1,
    ...(extra.length > 0 && { extra }),
    ...((saysSpell || first[4] || /\+\d/.test(name)) && { magical: true }),
  };
  if (!how) doubtful.push("kind", "count");
  const shot: Arm = {
    weapon: {
      ...weapon,
      kind: saysSpell || seemsSpell ? "spell" : shotKind(name),
      range: Number(distance?.[1] ?? distance?.[3]) || undefined,
      longRange: Number(distance?.[2]) || undefined,
    },
    doubtful: seemsSpell && !saysSpell ? [...doubtful, "kind"] : [...doubtful],
  };
  if (!melee) return [shot];
  const close: Arm = { weapon: { ...weapon, kind: "melee", range: 0 }, doubtful };
  if (!how.includes("ranged")) return [close];
  shot.weapon.name = `${name} (${shot.weapon.kind === "spell" ? "ranged" : "thrown"})`;
  if (/\bat range\b/i.test(effect)) shot.doubtful.push("damage");
  return [close, { ...shot, thrown: true }];
}

/** The average printed beside the dice gives away a slip in either. */
export function damageOf([, average, bracketed, bare, , type]: RegExpExecArray):
  | { damage: string; type: ReturnType<typeof damageType>; agrees: boolean }
  | undefined {
  const damage = diceIn(bracketed ?? bare);
  if (!damage) return undefined;
  const { dice, bonus } = formulaOf(damage);
  const mean = sum(sidesOf(dice).map((sides) => (sides + 1) / 2)) + bonus;
  return { damage, type: damageType(type), agrees: !average || Math.abs(Number(average) - mean) <= 1 };
}
