import type { Snapshot } from "@standoff/shared/engine/duel";
import type { Room } from "@standoff/shared/room/room";
import { type Change, diff } from "./change.ts";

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

interface Holder {
  id: string;
  sheet: unknown;
}

function sameSheets(before: Holder[] | undefined, after: Holder[] | undefined): boolean {
  if (before === after) return true;
  if (!before || before.length !== after?.length) return false;
  return before.every(({ id, sheet }, index) => id === after[index]?.id && sheet === after[index].sheet);
}

/** From one room's packed form to the other's. While every sheet stays where it is, packing makes no difference. */
export function packedChange(before: Room, after: Room): Change | undefined {
  const unmoved =
    sameSheets(before.roster, after.roster) &&
    sameSheets(before.play?.duel.position.fighters, after.play?.duel.position.fighters);
  return unmoved ? diff(before, after) : diff(pack(before), pack(after));
}

/** A step's snapshots are stored as changes from this, of the room before it. Usually there is none to store. */
export function undoBase(before: Room | undefined): Snapshot | undefined {
  if (!before?.play) return undefined;
  const { depth, position, lastMove, keepers } = before.play.duel;
  return { depth, position, lastMove, keepers };
}
