import type { Defence, MATERIALS, TypedDice } from "../games/combat/sheet.ts";
import type { DAMAGE_TYPES } from "../games/damage-types.ts";
import type { GameId } from "../games/list.ts";

export type Mark = "read" | "guessed" | "missing";
export type ReadDamageType = (typeof DAMAGE_TYPES)[number];

/** All that a source may say of a character. A name shared with a sheet has that sheet's meaning. */
export interface Facts {
  name?: string;
  /** The sum of its class levels. */
  level?: number;
  /** Trick attack grows with these alone. */
  operativeLevel?: number;
  cr?: number;
  xp?: number;
  hitDice?: number;
  initiative?: number;
  eac?: number;
  kac?: number;
  ac?: number;
  touchAc?: number;
  flatFootedAc?: number;
  stamina?: number;
  hp?: number;
  resolve?: number;
  fortitude?: number;
  reflex?: number;
  will?: number;
  /** These three are modifiers; Constitution is the score. */
  strength?: number;
  wisdom?: number;
  charisma?: number;
  constitution?: number;
  melee?: number;
  ranged?: number;
  bluff?: number;
  diplomacy?: number;
  intimidate?: number;
  senseMotive?: number;
  perception?: number;
  stealth?: number;
  trainedBluff?: boolean;
  trainedDiplomacy?: boolean;
  speed?: number;
  quickDraw?: boolean;
  improvedUnarmedStrike?: boolean;
  naturalWeapons?: boolean;
  unarmedSpecialization?: number | null;
  evasion?: boolean;
  trickAttack?: boolean;
  trickDice?: string;
  trickSkill?: number;
  envoyAbilities?: string[];
  defences?: Defence[];
  counters?: { name: string; max: number }[];
  tempHp?: number;
}

export interface AttackFacts {
  kind?: "melee" | "ranged";
  /** Highest first; more than one for iterative attacks. */
  bonuses?: number[];
  damage?: string;
  /** All further dice, and every type in the hit. */
  extraDamage?: string | null;
  types?: ReadDamageType[];
  /** Those of the further dice that have a type of their own. */
  extra?: TypedDice[];
  /** The types of `damage` alone, where `extra` adds others. */
  ownTypes?: ReadDamageType[];
  materials?: (typeof MATERIALS)[number][];
  /** Its bonuses in a full attack of several weapons. */
  multiattack?: number[];
  critical?: { effect: string; dice?: string };
  explode?: boolean;
  dc?: number;
  capacity?: number;
  usage?: number;
  nonlethal?: boolean;
  area?: boolean;
  trick?: boolean;
  threat?: number;
  multiplier?: number;
  range?: number;
  firearm?: "early" | "advanced" | null;
  misfire?: number;
  twoHanded?: boolean;
}

/** Guesses are kept apart from what was read, so that nothing can pass one off as the other. */
export interface Marked<T> {
  read: T;
  guessed: T;
}

export interface Attack extends Marked<AttackFacts> {
  name: string;
  /** The source lists it in a full attack, and never alone. */
  onlyInFull?: true;
  /** Its numbers may hold only for a while, as under “When raging”. */
  doubtful?: true;
}

export interface Reading extends Marked<Facts> {
  game: GameId;
  /** "stat block", or the name of the program that wrote the file. */
  source: string;
  npc: boolean;
  /** Its race, type and subtypes, in the source's own words. They choose how it is drawn. */
  species?: string;
  /** Values that the source holds, but is known to get wrong or leaves open to another reading. */
  doubtful: (keyof Facts)[];
  /** Null when the source does not say. */
  attacks: Attack[] | null;
  notes: string[];
  /** What the source names and no sheet holds, such as a breath weapon. */
  unused?: string[];
  /** The character's own part of a text. */
  original?: string;
}

export interface Found<T> {
  value: T | undefined;
  mark: Mark;
}

export function find<T, Key extends keyof T>(marked: Marked<T>, key: Key): Found<T[Key]> {
  if (marked.read[key] !== undefined) return { value: marked.read[key], mark: "read" };
  if (marked.guessed[key] !== undefined) return { value: marked.guessed[key], mark: "guessed" };
  return { value: undefined, mark: "missing" };
}

export function modifierOf(score: number): number {
  return Math.floor((score - 10) / 2);
}
