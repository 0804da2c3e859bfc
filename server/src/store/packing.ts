import type { Snapshot } from "@standoff/shared/engine/duel";
import type { Room } from "@standoff/shared/room/room";

// Rows are unpacked before they are upgraded, so all this must go on working for every format's rooms.

/** Gives each fighter the sheet that `choose` makes of its own and its character's. */
function withSheets(room: Room, choose: (own: unknown, listed: unknown) => unknown): Room {
  const { play, roster } = room;
  if (!play) return room;
  const { duel } = play;
  const fighters = duel.position.fighters.map((fighter) => ({
    ...fighter,
    sheet: choose(fighter.sheet, roster.find(({ id }) => id === fighter.id)?.sheet),
  }));
  return { ...room, play: { ...play, duel: { ...duel, position: { ...duel.position, fighters } } } };
}

/** The room as it is stored: a fighter whose sheet is the one in the roster has null in its place. */
export function pack(room: Room): Room {
  return withSheets(room, (own, listed) => (own === listed ? null : own));
}

export function unpack(packed: Room): Room {
  return withSheets(packed, (own, listed) => own ?? listed);
}

/** A step's snapshots are stored as changes from this, of the room before it. Usually there is none to store. */
export function undoBase(before: Room | undefined): Snapshot | undefined {
  if (!before?.play) return undefined;
  const { depth, position, lastMove, keepers } = before.play.duel;
  return { depth, position, lastMove, keepers };
}
