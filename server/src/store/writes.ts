import { FORMAT, type Room } from "@standoff/shared/room/room";
import type { Step } from "@standoff/shared/room/step";
import { diff } from "./change.ts";
import { pack, packedChange, undoBase } from "./packing.ts";
import { ROOM_TABLES } from "./schema.ts";
import { bytesOf, STATE_BYTES } from "./usage.ts";

export interface PhotoFile {
  id: string;
  /** The media type that its bytes showed. */
  type: string;
  /** As base64. */
  data: string;
}

/** One step, and what caused it. */
export interface Append {
  /** The room that the step was made from, as the store gave or took it. Without it, the whole room is stored. */
  before?: Room;
  step: Step;
  commandId: string;
  command: unknown;
  faces: number[];
  /** The bytes of a photo that this step gives to somebody. */
  photo?: PhotoFile;
  at: number;
}

/** A room, and the `touched_at` that it was stored with. */
export interface Base {
  room: Room;
  at: number;
}

/** SQL that both databases run, with a `?` for each value. */
export type Statement = [sql: string, values: (string | number | null)[]];

export interface Write {
  code: string;
  /** Changes no row if the room has moved on, has had this command or is full. Then the rest is not run. */
  claim: Statement;
  rest: Statement[];
  bytes: number;
}

/** Opening a room applies fewer changes than this, none of them longer than `LONG_CHANGE`. */
export const CHECKPOINT_STEPS = 100;
const LONG_CHANGE = 20_000;

// A database that has lost its last commits can reach the same step by another way, so the time is compared too.
const CLAIM = `update rooms
  set step = step + 1, touched_before = touched_at, touched_at = ?, practice = ?, log_bytes = log_bytes + ?
  where code = ? and step = ? and touched_at = coalesce(?, touched_at) and log_bytes + state_bytes < ?
    and not exists (select 1 from steps where room = code and command_id = ?)`;

const ADD_ROOM = `insert into rooms (code, step, touched_at, format, practice) values (?, ?, ?, ${FORMAT}, ?)
  on conflict do nothing`;

const ADD_STEP = `insert into steps
  (room, duel, step, command_id, format, resync, command, faces, passage, change, undo_depth, undo)
  values (?, ?, ?, ?, ${FORMAT}, ?, ?, ?, ?, ?, ?, ?)`;

const PUT_SUMMARY = `insert into duels (room, duel, format, summary) values (?, ?, ${FORMAT}, ?)
  on conflict (room, duel) do update set format = excluded.format, summary = excluded.summary`;

const DROP_SUMMARY = "delete from duels where room = ? and duel = ?";

const ADD_CHECKPOINT = `insert into checkpoints (room, step, duel, format, state) values (?, ?, ?, ${FORMAT}, ?)`;

const DROP_CHECKPOINTS = `delete from checkpoints
  where room = ? and step < (select max(step) from checkpoints where room = ? and duel < ?)`;

const DROP_SNAPSHOTS = "delete from snapshots where room = ? and duel < ?";

const ADD_PHOTO = "insert into photos (room, id, type, data) values (?, ?, ?, ?) on conflict do nothing";

const DROP_PHOTO = "delete from photos where room = ? and id = ?";

const MEASURE = `update rooms set format = ${FORMAT}, state_bytes = ${STATE_BYTES} where code = ?`;

/** Undo rebuilds the earlier steps of the duel in play, so checkpoints are kept from the last one before it. */
function checkpoint({ code, step, duels, play }: Room, state: string): Statement[] {
  const undoable = play ? duels : duels + 1;
  return [
    [ADD_CHECKPOINT, [code, step, duels, state]],
    [DROP_CHECKPOINTS, [code, code, undoable]],
    [DROP_SNAPSHOTS, [code, undoable]],
    [MEASURE, [code]],
  ];
}

/** The ids of the photos that the room listed before the step, and does not list after it. */
function photosDropped({ before, step: { room } }: Append): string[] {
  if (!before?.photos || before.photos === room.photos) return [];
  return before.photos.map(({ id }) => id).filter((id) => !room.photos?.some((kept) => kept.id === id));
}

function erase(code: string): Statement[] {
  return [
    ["delete from rooms where code = ?", [code]],
    ...ROOM_TABLES.map((table): Statement => [`delete from ${table} where room = ?`, [code]]),
  ];
}

/** Its claim fails if the code is taken. */
export function creationOf(room: Room, at: number): Write {
  const { code, step, settings } = room;
  const state = JSON.stringify(pack(room));
  const claim: Statement = [ADD_ROOM, [code, step, at, Number(settings.practice)]];
  return { code, claim, rest: checkpoint(room, state), bytes: bytesOf(state) };
}

/** `mostBytes` is the size at which the room takes no more. */
export function writeOf(append: Append, base: Base | undefined, mostBytes: number): Write {
  const { commandId, at, photo } = append;
  const { room, snapshots, summary, resync, deleted } = append.step;
  const { code, step, duels: duel } = room;
  const change = base ? JSON.stringify(packedChange(base.room, room)) : null;
  const undoes = snapshots.length > 0;
  const undo = undoes ? JSON.stringify(snapshots.map((each) => diff(undoBase(base?.room), each))) : null;
  const undoDepth = undoes ? Math.min(...snapshots.map(({ depth }) => depth)) : null;
  const command = JSON.stringify(append.command);
  const faces = JSON.stringify(append.faces);
  const passage = append.step.passage ? JSON.stringify(append.step.passage) : null;
  const ending = summary && JSON.stringify(summary);
  let bytes = bytesOf(command, faces, passage, change, undo, ending);

  const practice = Number(room.settings.practice);
  const claim: Statement = [
    CLAIM,
    [at, practice, bytes, code, step - 1, base?.at ?? null, mostBytes, commandId],
  ];
  if (deleted) return { code, claim, rest: erase(code), bytes: 0 };

  const rest: Statement[] = [
    [
      ADD_STEP,
      [code, duel, step, commandId, resync ? 1 : 0, command, faces, passage, change, undoDepth, undo],
    ],
  ];
  if (ending) rest.push([PUT_SUMMARY, [code, duel, ending]]);
  // A duel that has only just begun has no ending to take back.
  else if (summary === null && (!base || base.room.duels === duel)) rest.push([DROP_SUMMARY, [code, duel]]);
  if (photo || append.before?.photos !== room.photos) {
    const dropped = photosDropped(append);
    rest.push(...dropped.map((id): Statement => [DROP_PHOTO, [code, id]]));
    if (photo) rest.push([ADD_PHOTO, [code, photo.id, photo.type, photo.data]]);
    // Counted each time, one photo replaced over and over would seem to fill the server.
    if (photo && dropped.length === 0 && !append.before?.photos?.some(({ id }) => id === photo.id))
      bytes += bytesOf(photo.data);
    if (photo || dropped.length > 0) rest.push([MEASURE, [code]]);
  }
  if (!change || change.length > LONG_CHANGE || step % CHECKPOINT_STEPS === 0) {
    const state = JSON.stringify(pack(room));
    bytes += bytesOf(state);
    rest.push(...checkpoint(room, state));
  }
  return { code, claim, rest, bytes };
}
