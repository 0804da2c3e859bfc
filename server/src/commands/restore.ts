import { constants } from "node:buffer";
import { readFile } from "node:fs/promises";
import { Refusal } from "@standoff/shared/engine/refusal";
import type { Config } from "../config.ts";
import { messageOf, Problem } from "../problem.ts";
import { checkRows } from "../room-file/check-rows.ts";
import { unpackExport } from "../room-file/export.ts";
import { Full } from "../store/store.ts";
import { MB } from "../store/usage.ts";
import type { WholeRoom } from "../store/whole-room.ts";
import { printable } from "./rooms.ts";
import { placeOf, withAnyStore } from "./stored.ts";

/** A row's JSON is quoted once more in the file, which at worst doubles it. */
const FILE_BYTES_A_STORED_BYTE = 2;

async function readExport({ roomLimitMb }: Config, file: string): Promise<WholeRoom> {
  const bytes = await readFile(file).catch((error) => {
    throw new Problem(`Cannot read ${file} (${messageOf(error)}).`);
  });
  try {
    const most = Math.min(FILE_BYTES_A_STORED_BYTE * roomLimitMb * MB, constants.MAX_LENGTH);
    const whole = await unpackExport(bytes, most);
    checkRows(whole);
    return whole;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Problem(`Nothing was restored from ${file}. ${printable(error.message)}`);
  }
}

/** The file is read whole before the database is opened, so a bad one makes none. */
export async function restoreCommand(config: Config, file: string): Promise<void> {
  const whole = await readExport(config, file);
  const { code } = whole.head;
  const restored = await withAnyStore(config, async (store) => {
    await store.recount();
    // With its old time, RETENTION_DAYS could delete it within the hour.
    return store.restore(whole, Date.now()).catch((error) => {
      if (!(error instanceof Full)) throw error;
      throw new Problem(
        `Nothing was restored from ${file}. ${error.message} The limits are ROOM_LIMIT_MB and STORAGE_LIMIT_MB.`,
      );
    });
  });
  if (!restored)
    throw new Problem(`There is a room ${code} in ${placeOf(config)} already, and it is left as it is.`);
  console.log(`Restored room ${code} to ${placeOf(config)}.`);
}
