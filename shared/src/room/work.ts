import type { DiceSource, Random } from "../dice/source.ts";
import type { Beat } from "../engine/beat.ts";
import type { Snapshot } from "../engine/duel.ts";
import type { Careers } from "./career.ts";
import type { Command, CommandOf } from "./command.ts";
import type { Room, RosterCharacter } from "./room.ts";
import type { Viewer } from "./viewer.ts";

/** All that a step takes from the world outside. */
export interface Context {
  now: number;
  dice: DiceSource;
  random: Random;
  newId(): string;
  /** The one that `snapshotFor` asked for. */
  snapshot?: Snapshot;
  /** For a command that `needsCareers`. */
  careers?: Careers;
}

/**
 * A step in the making. `room` and `room.play` are its own shallow copies: set their keys freely, but
 * replace whatever lies deeper, which the earlier room still shares.
 */
export interface Work {
  room: Room;
  viewer: Viewer;
  tokenHash: string | undefined;
  context: Context;
  beats: Beat[];
  snapshots: Snapshot[];
  /** Somebody's sight has changed, so what they were sent before no longer holds. */
  resync?: true;
  deleted?: true;
}

export type Handlers<Type extends Command["type"]> = {
  [T in Type]: (work: Work, command: CommandOf<T>) => void;
};

export function updateCharacter(room: Room, id: string, change: Partial<RosterCharacter>): void {
  room.roster = room.roster.map((character) =>
    character.id === id ? { ...character, ...change } : character,
  );
}
