import type { Counting } from "../dice/counting.ts";
import type { Modifier, Outcome, Purpose, Roll, Telling } from "./beat.ts";
import type { CharacterId, Fighter } from "./character.ts";
import type { Answers, Position } from "./system.ts";

/**
 * Give a function wherever the value depends on conditions. It is called once the faces are known, so that
 * an overrule made while real dice were awaited counts.
 */
export type Late<T> = T | (() => T);

export interface Against {
  /** "KAC", "DC". */
  label: string;
  /** The label says what the number achieves, and so follows it: "6 to kill". */
  goal?: true;
  base: number;
  modifiers?: Modifier[];
  /** Whose stat or total it gives away. */
  of?: CharacterId;
  /** It is the armour class of `of`, so the GM's modifiers to AC apply. */
  armour?: true;
  /** The total must be this or less, so whatever helps the roller raises it. The armour is then the target's. */
  under?: true;
}

export interface Rolled {
  faces: number[];
  /** What the faces come to. */
  natural: number;
  total: number;
  /** The number to meet, with its modifiers; 0 where there is none. */
  needed: number;
}

export type Judgement = Pick<Roll, "success" | "verdict" | "ofTarget">;

export type RollResult = Rolled & Judgement;

/** The GM's named modifiers are added by the engine, according to `purpose`. */
export interface RollSpec {
  who: CharacterId;
  /** With `who`, the key under which the faces are recorded and a test scripts them: "attack". */
  why: string;
  rule: string;
  purpose: Purpose;
  label: string;
  target?: CharacterId;
  /** The sides of each die. */
  dice: number[];
  counting?: Counting;
  modifiers?: Late<Modifier[]>;
  against?: Late<Against>;
  /** Asked after any overrule made during a pause. If true, nothing is rolled and the result has no faces. */
  unless?(): boolean;
  /** Without one, a total that meets `against` succeeds. `group` is every roll made with this one. */
  judge?(roll: Rolled, group: Rolled[]): Judgement;
}

/** An effect that only the GM can enter, such as a spell's. */
export interface RulingSpec {
  who: CharacterId;
  rule: string;
  words: string;
}

/** A ruling given as one of the game's powers. `keep` puts it on the character's sheet. */
export interface Ruled {
  power: unknown;
  targets: CharacterId[];
  keep?: boolean;
}

/**
 * What rules code plays on. Change the state or a fighter, then emit the beat that tells of it: the engine
 * attaches the resulting values to the next beat, and screens show them only when it plays.
 */
export interface Table<State = unknown, Sheet = unknown> extends Position<State, Sheet> {
  fighter(id: CharacterId): Fighter<Sheet>;
  emit(beat: Telling): void;
  /** Turns these answers face up. Nothing is revealed unless the rules say so here. */
  reveal(rule: string, answers: Answers, how?: { final?: boolean; secrets?: boolean }): void;
  /** Rolls, and emits the roll. With real dice the move stops here, and later runs again from its start. */
  roll(spec: RollSpec): RollResult;
  /** The same for rolls that belong together, which are asked for together. */
  rollAll(specs: RollSpec[]): RollResult[];
  /** Stops until the GM has ruled. Overrules made meanwhile have been applied; a power is the caller's to play. */
  ruling(spec: RulingSpec): Ruled | undefined;
  /** Tells of the phase and round that the view now gives. The engine does this itself after each round. */
  announce(): void;
  /** Throws away the round's sealed answers. */
  voidAnswers(): void;
  /** Ends the duel at once: nothing after this call runs. */
  end(rule: string, outcome: Outcome): never;
}
