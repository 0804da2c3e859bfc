import { setImmediate } from "node:timers/promises";
import { refuse } from "@standoff/shared/engine/refusal";
import { LIMITS } from "@standoff/shared/limits";
import { completed } from "@standoff/shared/room/career";
import { running } from "@standoff/shared/room/lookup";
import { passageFor } from "@standoff/shared/room/present";
import type { Room } from "@standoff/shared/room/room";
import type { DuelSummary } from "@standoff/shared/room/view";
import { viewerOf } from "@standoff/shared/room/viewer";
import type { ServerLimits } from "../limits.ts";
import { NoRoom } from "../rooms/door.ts";
import { Damaged } from "../store/format.ts";
import type { Store } from "../store/store.ts";
import { MB } from "../store/usage.ts";
import { Busy } from "../throttle.ts";
import { type Line, packFile } from "./container.ts";
import type { SavedCharacter, SavedRoom } from "./room-schema.ts";

// TB-10. The GM's file is built as a view is, key by key. It holds no row of the store: commands, changes and
// snapshots have sealed answers in them.

/** An optional key must be named too. */
type Spelled<T> = { [Key in keyof Required<T>]: T[Key] };

/** The parts that a later step can change. A log only grows. */
interface Standing {
  room: Room;
  summaries: DuelSummary[];
  photos: string[];
}

const TRIES = 5;

function savedRoom(room: Room): Spelled<SavedRoom> {
  const { address: _address, practice: _practice, ...settings } = room.settings;
  return {
    name: room.name,
    gm: { realDice: room.gm.realDice },
    seats: room.seats.map(({ id, name, realDice }) => ({ id, name, realDice })),
    photos: room.photos,
    setup: room.setup,
    settings,
    duels: running(room) ? room.duels - 1 : room.duels,
  };
}

/** The room between duels. */
export function* roomLines(room: Room): Generator<Line> {
  yield ["room", savedRoom(room)];
  for (const { pickId: _pick, firstHolder: _holder, ...character } of room.roster)
    yield ["character", character satisfies SavedCharacter];
  for (const scene of room.scenes) yield ["scene", scene];
  for (const shelved of room.shelf ?? []) yield ["shelved", shelved];
  for (const rule of room.ownRules ?? []) yield ["rule", rule];
}

async function standingOf(store: Store, code: string): Promise<Standing> {
  for (let tries = 0; tries < TRIES; tries++) {
    const room = await store.load(code);
    if (!room) throw new NoRoom();
    const summaries = (await store.history(code, room.duels)).reverse();
    const ids = [...new Set(room.photos?.map(({ id }) => id))];
    const photos: string[] = [];
    for (const id of ids) photos.push((await store.photo(code, id))?.data ?? "");
    if ((await store.latest(room)) !== room) continue;
    if (photos.includes("")) throw new Damaged(code, new Error("A photo is missing."));
    return { room, summaries, photos };
  }
  throw new Busy("The room kept changing while it was being saved. Try again at a quieter moment.");
}

async function* linesOf(store: Store, { room, summaries, photos }: Standing): AsyncGenerator<Line> {
  yield* roomLines(room);
  for (const data of photos) yield ["photo", data];
  for (const stored of summaries) {
    const log = await store.log(room.code, stored.number, room.step);
    // Its room has been deleted meanwhile.
    if (log.length === 0) throw new NoRoom();
    const beats = log.flatMap((passage) => passage.beats);
    const summary = stored.fellings ? stored : completed(stored, beats);
    // A practice duel of format 1 is not marked as one.
    yield ["duel", room.settings.practice ? { ...summary, friendly: true } : summary];
    for (const passage of log) yield ["passage", passageFor(room, passage, { role: "gm" })];
    // SQLite answers without waiting, so no other room would get a turn.
    await setImmediate();
  }
}

export function checkGm(room: Room, tokenHash: string): void {
  if (viewerOf(room, tokenHash).role !== "gm")
    refuse("That is not this room’s GM link. It may have been replaced.");
}

/** It never gives a file that is too large to open again. */
export async function saveRoom(
  store: Store,
  code: string,
  { savedRoom: most }: ServerLimits,
): Promise<Buffer> {
  const file = await packFile("saved", linesOf(store, await standingOf(store, code)), most);
  if (file && file.length <= LIMITS.roomFileBytes) return file;
  return refuse(
    `This room is too large for a file, which holds at most ${LIMITS.roomFileBytes / MB} MB, and ${most.bytes / MB} MB or ${most.lines} lines unpacked. Whoever runs the server can move it with “standoff export”.`,
  );
}
