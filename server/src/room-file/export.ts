import { refuse } from "@standoff/shared/engine/refusal";
import { parseCode } from "@standoff/shared/room/code";
import { FORMAT } from "@standoff/shared/room/room";
import { z } from "zod";
import { ROOM_TABLES } from "../store/schema.ts";
import { noRows, type RoomHead, type RoomRows, type WholeRoom } from "../store/whole-room.ts";
import { type Line, misfit, packFile, read, unpackFile } from "./container.ts";
import { count, type Fields } from "./fields.ts";

// The host's file is a room's rows as they are stored, so each keeps its own format.

function isJson(text: string): boolean {
  try {
    return JSON.parse(text) !== undefined;
  } catch {
    return false;
  }
}

const json = z.string().refine(isJson, "is not JSON");
const format = z.int().min(1).max(FORMAT, "is that of a newer Standoff");
const word = z.string().regex(/^[ -~]{0,200}$/, "must be up to 200 plain characters");

const HEAD: Fields<RoomHead> = {
  code: z.string().refine((code) => parseCode(code) === code, "is not a room’s code"),
  step: count,
  format,
  practice: z.literal([0, 1]),
};

/** A table or a column that is added to the store does not compile until it is named here. */
export const COLUMNS: { [Table in keyof RoomRows]: Fields<RoomRows[Table][number]> } = {
  checkpoints: { step: count, duel: count, format, state: json },
  steps: {
    duel: count,
    step: count,
    command_id: word,
    format,
    resync: z.literal([0, 1]),
    command: json,
    faces: json,
    passage: json.nullable(),
    change: json.nullable(),
    undo_depth: count.nullable(),
    undo: json.nullable(),
  },
  snapshots: { duel: count, depth: count, format, state: json },
  duels: { duel: count, format, summary: json },
  photos: { id: word, type: word, data: z.base64("is not base64") },
  callers: { id: word, version: count, format, state: json },
};

const ROWS = new Map(ROOM_TABLES.map((table) => [table, z.strictObject(COLUMNS[table])]));

function* linesOf({ head, rows }: WholeRoom): Generator<Line> {
  yield ["rooms", head];
  for (const table of ROOM_TABLES) for (const row of rows[table]) yield [table, row];
}

export async function packExport(whole: WholeRoom): Promise<Buffer> {
  return (await packFile("export", linesOf(whole))) as Buffer;
}

/** Checks each row's columns. What they hold is for `checkRows`. */
export async function unpackExport(file: Buffer, bytes: number): Promise<WholeRoom> {
  const rows = noRows();
  let head: RoomHead | undefined;
  await unpackFile(file, "export", { bytes, lines: bytes, lineBytes: bytes }, (name, value) => {
    const table = name as keyof RoomRows;
    const schema = ROWS.get(table);
    if (schema) (rows[table] as unknown[]).push(read<unknown>(schema, value, name));
    else if (name !== "rooms") refuse("It is of a table that this Standoff does not have.");
    else if (head) refuse("A file holds one room.");
    else head = read(z.strictObject(HEAD), value, name);
  });
  return { head: head ?? misfit("the room itself is missing"), rows };
}
