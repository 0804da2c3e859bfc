import type { Outcome } from "../engine/beat.ts";
import type { Room } from "../room/room.ts";
import { characterOf } from "../room/viewer.ts";

export function hasAudience({ settings }: Pick<Room, "settings">): boolean {
  return settings.audience !== false && !settings.practice;
}

export function sidesIn({ play }: Room): number[] {
  return [...new Set(play?.duel.position.fighters.flatMap(({ side, removed }) => (removed ? [] : [side])))];
}

/** TB-12: the token hashes of those who have a part in the duel in play. */
export function involvedIn(room: Room): string[] {
  const seats = room.play?.duel.position.fighters.map(({ id }) => characterOf(room, id)?.seat) ?? [];
  return [room.gm, ...room.seats.filter(({ id }) => seats.includes(id))].map(({ tokenHash }) => tokenHash);
}

/** TB-14 */
export function winningSides(fighters: { id: string; side: number }[], outcome: Outcome): number[] {
  return [...new Set(fighters.flatMap(({ id, side }) => (outcome.winners.includes(id) ? [side] : [])))];
}
