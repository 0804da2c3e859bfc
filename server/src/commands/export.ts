import { open, rm } from "node:fs/promises";
import { Refusal } from "@standoff/shared/engine/refusal";
import { parseCode } from "@standoff/shared/room/code";
import type { Config } from "../config.ts";
import { messageOf, Problem } from "../problem.ts";
import { checkRows } from "../room-file/check-rows.ts";
import { packExport } from "../room-file/export.ts";
import type { Store } from "../store/store.ts";
import { printable } from "./rooms.ts";
import { placeOf, withStore } from "./stored.ts";

/** Only its owner may read it, and a failure leaves no part of it. */
async function writeNew(path: string, bytes: Buffer): Promise<void> {
  const file = await open(path, "wx", 0o600);
  try {
    await file.writeFile(bytes);
    await file.sync();
  } catch (error) {
    await rm(path);
    throw error;
  } finally {
    await file.close();
  }
}

/** It is checked now, while the host still has the room, and not only when it is restored. */
async function exportOf(store: Store, code: string): Promise<Buffer | undefined> {
  const whole = await store.whole(code);
  if (!whole) return undefined;
  try {
    checkRows(whole);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Problem(
      `Room ${code} is damaged, and its file could not be restored. ${printable(error.message)}`,
    );
  }
  return packExport(whole);
}

export async function exportCommand(config: Config, typed: string, file: string): Promise<void> {
  const code = parseCode(typed);
  if (!code) throw new Problem(`“${typed}” is not a room's code. “standoff rooms” lists them.`);
  const bytes = await withStore(config, (store) => exportOf(store, code));
  if (!bytes)
    throw new Problem(
      `There is no room ${code} in ${placeOf(config)}. “standoff rooms” lists those there are.`,
    );
  await writeNew(file, bytes).catch((error) => {
    throw new Problem(
      error.code === "EEXIST"
        ? `${file} exists already. Choose a new name for the export.`
        : `Cannot write ${file} (${messageOf(error)}).`,
    );
  });
  console.log(`Exported room ${code} to ${file}. It holds sealed answers, so keep it from the table.`);
}
