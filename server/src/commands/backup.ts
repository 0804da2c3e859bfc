import { existsSync } from "node:fs";
import { dirname } from "node:path";
import type { Config } from "../config.ts";
import { messageOf, Problem } from "../problem.ts";
import { databaseFile, LOCK_WAIT_MS, loadDriver } from "../store/sqlite.ts";

/** Copying in one go holds one snapshot. In parts, each move of a live server would start it again. */
const ALL_PAGES = 2 ** 31 - 1;

export async function backupCommand({ databaseUrl, dataDir }: Config, file: string): Promise<void> {
  if (databaseUrl)
    throw new Problem("DATABASE_URL is set, so the rooms are in PostgreSQL. Back them up with pg_dump.");
  if (!existsSync(databaseFile(dataDir)))
    throw new Problem(`There are no rooms in ${dataDir}. Name their folder with --data-dir.`);
  if (existsSync(file)) throw new Problem(`${file} exists already. Choose a new name for the backup.`);
  if (!existsSync(dirname(file)))
    throw new Problem(`There is no folder ${dirname(file)} to put the backup in.`);
  const { DatabaseSync, backup } = loadDriver();
  try {
    const source = new DatabaseSync(databaseFile(dataDir), { timeout: LOCK_WAIT_MS });
    await backup(source, file, { rate: ALL_PAGES }).finally(() => source.close());
  } catch (error) {
    throw new Problem(`Cannot write the backup to ${file} (${messageOf(error)}).`);
  }
  console.log(`Copied the rooms in ${dataDir} to ${file}.`);
}
