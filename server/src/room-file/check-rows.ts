import { displayOf } from "@standoff/shared/engine/picture";
import { Refusal } from "@standoff/shared/engine/refusal";
import { GAMES, type GameId } from "@standoff/shared/games/list";
import { systemOf } from "@standoff/shared/room/lookup";
import type { Play, Room } from "@standoff/shared/room/room";
import { upgradeRoom, upgradeSnapshot } from "@standoff/shared/room/upgrade";
import { z } from "zod";
import { photoFileOf } from "../photo-file.ts";
import { NewerData, parseStored, readStored } from "../store/format.ts";
import { rebuild, snapshotIn } from "../store/rebuild.ts";
import type { RoomRows, WholeRoom } from "../store/whole-room.ts";
import { checkRoom, LogCheck } from "./coherence.ts";
import { checkDistinct, misfit, read } from "./container.ts";
import { count, flag, id, instant, text } from "./fields.ts";
import { namedModifiers, passageSchema, summarySchema } from "./log-schema.ts";
import { statusSchema } from "./room-schema.ts";
import { roomLines } from "./save.ts";
import { SavedParts } from "./saved-parts.ts";

// Reads an export's rows as the server will, before any is stored.

const device = z.object({ tokenHash: z.string().min(1) });
const byCharacter = z.record(id, z.unknown());

/** What a room has beyond the GM's file. */
const liveSchema = z.object({
  gm: device,
  seats: z.array(device),
  claims: z.array(device.extend({ id, seat: id })),
  refused: z.array(text).optional(),
  removed: z.array(text).optional(),
  pass: text.optional(),
  settings: z.object({ address: text.nullable(), practice: z.boolean() }),
  play: z
    .object({
      duel: z.object({
        number: count,
        ask: count,
        depth: count,
        lastMove: text,
        answers: z.record(id, z.object({ answer: z.object({ choice: text, values: byCharacter }), by: id })),
      }),
      quietAt: instant,
      deadline: instant.nullable(),
      skippedThrough: count,
      orders: byCharacter,
      held: z.boolean(),
      nudges: byCharacter,
      requests: z.array(z.object({ action: id, seat: id })),
    })
    .nullable(),
});

const eveningSchema = z.object({ duel: count, activeAt: instant, began: count });
const callerSchema = z.object({ name: text.optional(), dropped: flag, score: count, side: count.optional() });

/** In the format that it was stored in. `rows` are in the order of their steps. */
function roomAt({ checkpoints, steps }: RoomRows, step: number): Room {
  const checkpoint = checkpoints.findLast((row) => row.step <= step);
  const changes = steps.filter((row) => checkpoint && row.step > checkpoint.step && row.step <= step);
  return rebuild({ checkpoint, changes }, step);
}

/** A system's own state has no schema, so it is checked by being shown. */
function checkPosition(systemId: string, position: Play["duel"]["position"]): void {
  const system = systemOf(systemId);
  const { sheet } = GAMES[system.game.id as GameId];
  const fighter = z.object({ id, name: text, sheet, status: statusSchema, modifiers: namedModifiers });
  read(z.array(fighter), position.fighters, "fighters");
  displayOf(system, position);
}

function checkUndo(code: string, rows: RoomRows, { duel }: Play): void {
  const undoable = rows.steps.filter((row) => row.duel === duel.number && row.undo);
  for (let depth = 0; depth < duel.depth; depth++) {
    const step = undoable.findLast((row) => row.undo_depth !== null && row.undo_depth <= depth);
    const whole = rows.snapshots.find((row) => row.duel === duel.number && row.depth === depth);
    const { format } = step ?? whole ?? misfit(`move ${depth + 1} of its duel could not be undone`);
    const snapshot = readStored(code, "snapshot", format, () =>
      step?.undo
        ? snapshotIn(step.undo, depth, step.change ? roomAt(rows, step.step - 1) : undefined)
        : JSON.parse(whole?.state ?? ""),
    );
    checkPosition(duel.system, upgradeSnapshot(snapshot, format, duel.system).position);
  }
}

function checkLog(room: Room, { steps, duels }: RoomRows): void {
  const log = new LogCheck();
  for (const { duel, step, format, passage: stored } of steps) {
    if (step > room.step) misfit(`it is at step ${room.step}, and holds a later one`);
    if (!stored) continue;
    const passage = read(passageSchema, parseStored(room.code, "passage", format, stored), `step ${step}`);
    if (passage.step !== step || passage.duel !== duel) misfit(`step ${step} has another’s passage`);
    log.add(passage);
  }
  for (const { duel, format, summary } of duels) {
    const { number } = read(
      summarySchema,
      parseStored(room.code, "summary", format, summary),
      `duel ${duel}`,
    );
    if (number !== duel) misfit(`duel ${duel} has another’s summary`);
  }
  const finished = duels.map(({ duel }) => duel);
  log.end(room, room.play && !room.play.duel.outcome ? [...finished, room.duels] : finished);
}

function checkKeys({ checkpoints, steps, snapshots, callers }: RoomRows): void {
  const keys = {
    "a checkpoint": checkpoints.map(({ step }) => step),
    "a step": steps.map(({ step }) => step),
    "a command": steps.map(({ command_id }) => command_id),
    "a snapshot": snapshots.map(({ duel, depth }) => `${duel}.${depth}`),
    "a caller": callers.map((caller) => caller.id),
  };
  for (const [what, values] of Object.entries(keys)) checkDistinct(values, what);
}

function checkWhole({ code, step, format }: WholeRoom["head"], rows: RoomRows): Room {
  checkKeys(rows);
  const room = upgradeRoom(
    readStored(code, "room", format, () => roomAt(rows, step)),
    format,
  );
  if (room.code !== code) misfit("its rows are another room’s");
  read(liveSchema, room, "room");
  const parts = new SavedParts();
  for (const line of roomLines(room)) parts.take(...line);
  for (const photo of rows.photos) {
    const found = photoFileOf(photo.data);
    if (found.id !== photo.id || found.type !== photo.type) misfit("a photo is not what it is said to be");
  }
  checkRoom(
    room,
    rows.photos.map((photo) => photo.id),
  );
  checkLog(room, rows);
  for (const row of rows.callers)
    read<unknown>(row.id ? callerSchema : eveningSchema, JSON.parse(row.state), "caller");
  if (!room.play) return room;
  checkPosition(room.play.duel.system, room.play.duel.position);
  checkUndo(code, rows, room.play);
  return room;
}

/** The room that the rows make. Throws a `Refusal` unless it opens, replays and undoes. */
export function checkRows({ head, rows }: WholeRoom): Room {
  const inOrder = <T extends { step: number }>(list: T[]): T[] => list.toSorted((a, b) => a.step - b.step);
  try {
    return checkWhole(head, { ...rows, checkpoints: inOrder(rows.checkpoints), steps: inOrder(rows.steps) });
  } catch (error) {
    if (error instanceof Refusal || error instanceof NewerData) throw error;
    const { message, cause } = error as Error;
    return misfit(`its rows cannot be read (${cause instanceof Error ? cause.message : message})`);
  }
}
