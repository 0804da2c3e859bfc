import type { Beat, Outcome } from "./beat.ts";
import type { CharacterId } from "./character.ts";
import { memo } from "./memo.ts";
import type { Answer, Prompt } from "./prompt.ts";
import type { Inputs, Move, Need, Stop } from "./run.ts";
import type { Position, System } from "./system.ts";

export interface Sealed {
  answer: Answer;
  /** Who sealed it, in the room's own terms. Only they may look at it again. */
  by: string;
}

/** A move that waits for real dice or the GM. The duel's position stays as it was when the move began. */
export interface Pause extends Stop {
  move: Move;
  inputs: Inputs;
  shown: Beat[];
}

export interface Duel {
  number: number;
  system: string;
  position: Position;
  /** Rises whenever fresh prompts open, and is never undone, so a stale tap can be told from a live one. */
  ask: number;
  /** How many undoable moves stand. */
  depth: number;
  /** What an undo would take back. */
  lastMove: string;
  answers: Record<CharacterId, Sealed>;
  pause?: Pause;
  outcome?: Outcome;
}

/** The duel as it was when `depth` moves stood. */
export type Snapshot = Pick<Duel, "depth" | "position" | "lastMove">;

export interface Progress {
  duel: Duel;
  beats: Beat[];
  /** Present when an undoable move began. */
  snapshot?: Snapshot;
}

// A position is never changed once made, and one step asks for its prompts several times.
const promptsUnder = memo((system: System) => memo((position: Position) => system.prompts(position)));

export function promptsAt(system: System, position: Position): Prompt[] {
  return promptsUnder(system)(position);
}

export function openPrompts(system: System, duel: Duel): Prompt[] {
  return duel.outcome || duel.pause ? [] : promptsAt(system, duel.position);
}

export function unanswered(system: System, duel: Duel): Prompt[] {
  return openPrompts(system, duel).filter(({ who }) => !duel.answers[who]);
}

/** No other round in the room ever has this id, so a command that names it cannot land on a later one. */
export function askId({ number, ask }: Duel): string {
  return `${number}.${ask}`;
}

export function promptId(duel: Duel, who: CharacterId): string {
  return `${askId(duel)}.${who}`;
}

/** A need's key comes round again in every move, so outside the engine it also names its own. */
export function needId(duel: Duel, { key }: Need): string {
  return `${askId(duel)}.${duel.depth}.${key}`;
}
