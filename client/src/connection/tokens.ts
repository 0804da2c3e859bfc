import type { Temperament } from "@standoff/shared/engine/character";
import type { SystemId } from "@standoff/shared/systems/catalogue";
import { create } from "zustand";
import { persist } from "zustand/middleware";
import { KNOWN_ROOMS_KEY } from "./storage-keys.ts";

/** `crypto.randomUUID` is missing on plain HTTP, but this is not. */
export function randomHex(bytes: number): string {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (value) => value.toString(16).padStart(2, "0")).join("");
}

export function makeToken(): string {
  return randomHex(16);
}

export interface KnownRoom {
  code: string;
  visitedAt: number;
  /** As it was at the last visit. */
  name?: string | null;
  system?: SystemId;
  gmToken?: string;
  /** A room that this browser filled with bots, and the temperament last chosen for them. */
  practice?: "duel" | "table" | "trial";
  foe?: Temperament;
  /** The rules that the room kept when its GM last looked, to offer in their other rooms. */
  ownRules?: unknown[];
  /** By slot: `?seat=2` opens a separate seat in the same browser. */
  seatTokens?: Record<string, string>;
  /** By slot, the seat that its token last had, to say what became of it. */
  heldSeats?: Record<string, string>;
}

export const useKnownRooms = create<{ rooms: Record<string, KnownRoom> }>()(
  persist(() => ({ rooms: {} }), { name: KNOWN_ROOMS_KEY, version: 1 }),
);

/** Another tab may have written since this one loaded, and must not be overwritten. */
function knownRooms(): Record<string, KnownRoom> {
  void useKnownRooms.persist?.rehydrate();
  return useKnownRooms.getState().rooms;
}

export function knownRoom(code: string): KnownRoom | undefined {
  return knownRooms()[code];
}

export function rememberRoom(code: string, facts: Partial<KnownRoom> = {}): void {
  const rooms = knownRooms();
  useKnownRooms.setState({
    rooms: { ...rooms, [code]: { ...rooms[code], ...facts, code, visitedAt: Date.now() } },
  });
}

export function forgetRoom(code: string): void {
  const { [code]: _, ...rooms } = knownRooms();
  useKnownRooms.setState({ rooms });
}

/** Stored before it is ever sent, so that a lost acknowledgement or a second tap cannot make a second seat. */
export function seatToken(code: string, slot = "1"): string {
  const seatTokens = knownRoom(code)?.seatTokens;
  const token = seatTokens?.[slot] ?? makeToken();
  rememberRoom(code, { seatTokens: { ...seatTokens, [slot]: token } });
  return token;
}
