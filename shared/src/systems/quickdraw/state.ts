import type { CharacterId, Fighter } from "../../engine/character.ts";
import type { Position } from "../../engine/system.ts";
import type { Table } from "../../engine/table.ts";
import type { D6Sheet } from "../../games/d6/sheet.ts";

/** QD-7: one gun in one hand. Only `bullets` is secret. */
export interface Fist {
  name: string;
  kind: D6Sheet["guns"][number]["kind"];
  bullets: number;
  fired: number;
  aim: CharacterId | null;
  /** The round in which it jammed. */
  jammed: number | null;
}

/** What becomes of someone who has died, once the duel ends (ZB-3, ZB-4). */
export type Fate = "rests" | "rises" | "returns";

/** A shot in a gunfight, which the target may yet pay off with Luck (DR-3). */
export interface PendingShot {
  by: CharacterId;
  target: CharacterId;
  force: number;
}

export interface State {
  phase: "load" | "aim" | "hand" | "stalemate" | "gunfight";
  /** It also gives the Die of Reckoning, and starts again when a gunfight does. */
  round: number;
  /** Absent for anyone who has not loaded. */
  fists: Record<CharacterId, Fist[]>;
  fates: Record<CharacterId, Fate>;
  /** In a gunfight: whose turn it is, by place in the line-up, and how many actions they have used. */
  turn: number;
  used: number;
  shot: PendingShot | null;
}

export type Duellist = Fighter<D6Sheet>;
export type Standing = Position<State, D6Sheet>;
export type QuickdrawTable = Table<State, D6Sheet>;

export function fistsOf({ state }: Standing, id: CharacterId): Fist[] {
  return state.fists[id] ?? [];
}

export function readyFists(position: Standing, id: CharacterId): Fist[] {
  return fistsOf(position, id).filter((fist) => fist.jammed === null);
}

export function duellist({ fighters }: Standing, id: CharacterId | null): Duellist | undefined {
  return fighters.find((fighter) => fighter.id === id);
}
