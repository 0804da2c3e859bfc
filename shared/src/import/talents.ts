import { diceIn } from "./json.ts";
import type { Facts, ReadDamageType } from "./reading.ts";

/** Books glue a source or a bonus-feat mark to a name (`Quick DrawB`), so no pattern needs a word's end. */
const ENVOY_NAMES: [ability: string, name: RegExp][] = [
  ["getEm", /(?<!improved\s)\bget\s?['‘’`]?\s?em\b/i],
  ["improvedGetEm", /\bimproved\sget\s?['‘’`]?\s?em\b/i],
  ["cleverFeint", /\bclever\sfeint/i],
  ["dispiritingTaunt", /\bdispiriting\staunt/i],
  ["notInTheFace", /\bnot\sin\sthe\sface/i],
];

const DAMAGE_NAMES: [ReadDamageType, RegExp][] = [
  ["piercing", /^(?:p|piercing)$/i],
  ["slashing", /^(?:s|slashing)$/i],
  ["bludgeoning", /^(?:b|bludgeoning)$/i],
  ["acid", /^(?:a|acid)$/i],
  ["cold", /^(?:c|cold)$/i],
  ["electricity", /^(?:e|electric(?:ity|al)?)$/i],
  ["fire", /^(?:f|fire)$/i],
  ["sonic", /^(?:so|sonic)$/i],
];

const TALENT_NAMES = {
  quickDraw: /\bquick[\s-]?draw(?!\s(?:shield|holster|hideaway|light|heavy))/i,
  improvedUnarmedStrike: /\b(?:improved|imp\.?)\sunarmed\sstrike/i,
  naturalWeapons: /\bnatural\sweapons/i,
  evasion: /\bevasion/i,
  trickAttack: /\btrick\sattack/i,
};
const EVERY_NAME = [...Object.values(TALENT_NAMES), ...ENVOY_NAMES.map(([, name]) => name)];
const MENTION = new RegExp(
  String.raw`\b(?:the|an?|ha(?:s|ve)|with(?:out)?|as|of|to|for|like|her|his|their|your|us(?:es?|ing)|takes?|gains?|requires?|prerequisites?:)\s(?:${EVERY_NAME.map(({ source }) => source).join("|")})`,
  "gi",
);

/** Rules text speaks of feats that the character may not have: “if she has the Quick Draw feat”. */
export function withoutMentions(text: string): string {
  return text.replace(MENTION, "");
}

/** Whether a sheet has a place for the feat or ability of this name. */
export function isTalent(name: string): boolean {
  return EVERY_NAME.some((each) => each.test(name));
}

/** The feats and abilities named in `text`. Only a `complete` list shows that a character lacks one. */
export function readTalents(text: string, complete: boolean): Facts {
  const has = (name: RegExp): boolean | undefined => name.test(text) || (complete ? false : undefined);
  const envoyAbilities = ENVOY_NAMES.filter(([, name]) => name.test(text)).map(([ability]) => ability);
  return {
    quickDraw: has(TALENT_NAMES.quickDraw),
    improvedUnarmedStrike: has(TALENT_NAMES.improvedUnarmedStrike),
    naturalWeapons: has(TALENT_NAMES.naturalWeapons),
    evasion: has(TALENT_NAMES.evasion),
    trickAttack: has(TALENT_NAMES.trickAttack),
    trickDice: diceIn(/\btrick\sattack(?:\s\(ex\))?[\s:(+]{0,4}(\d{1,2}d\d{1,2})\b/i.exec(text)?.[1]),
    envoyAbilities: complete || envoyAbilities.length > 0 ? envoyAbilities : undefined,
  };
}

export function damageTypeOf(word: string): ReadDamageType | undefined {
  return DAMAGE_NAMES.find(([, name]) => name.test(word))?.[0];
}

export function damageTypesOf(words: unknown[]): ReadDamageType[] | undefined {
  const types = words.flatMap((word) => (typeof word === "string" && damageTypeOf(word)) || []);
  return types.length > 0 ? [...new Set(types)] : undefined;
}
