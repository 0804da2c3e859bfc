import { existsSync } from "node:fs";
import { sql } from "kysely";
import type { Config } from "../config.ts";
import { messageOf, Problem } from "../problem.ts";
import { NewerData } from "../store/format.ts";
import { openDatabase } from "../store/open.ts";
import { openPostgres } from "../store/postgres.ts";
import { type Database, MIGRATIONS } from "../store/schema.ts";
import { databaseFile, openSqlite } from "../store/sqlite.ts";
import { Store, Unavailable } from "../store/store.ts";
import { MB, NO_QUOTA, type Quota } from "../store/usage.ts";

/** Where the rooms are, in words. A database's address may hold its password. */
export function placeOf({ databaseUrl, dataDir }: Config): string {
  return databaseUrl ? "the database at DATABASE_URL" : dataDir;
}

/** A database that Standoff has made. `inUse` is true too after a crash, which leaves SQLite's log behind. */
interface Found {
  older: boolean;
  inUse: boolean;
}

const UNDEFINED_TABLE = "42P01";

async function isOlder(db: Database): Promise<boolean> {
  const { rows } = await sql`select name from kysely_migration`.execute(db);
  return rows.length < Object.keys(MIGRATIONS).length;
}

async function findSqlite(dataDir: string): Promise<Found | undefined> {
  if (!existsSync(databaseFile(dataDir))) return undefined;
  const inUse = existsSync(`${databaseFile(dataDir)}-wal`);
  const db = openSqlite(dataDir);
  return { inUse, older: await isOlder(db).finally(() => db.destroy()) };
}

async function findPostgres(databaseUrl: string): Promise<Found | undefined> {
  const { db } = openPostgres(databaseUrl);
  try {
    const { rows } = await sql`select 1 from pg_stat_activity where datname = current_database()
      and application_name = 'standoff' and pid <> pg_backend_pid()`.execute(db);
    return { inUse: rows.length > 0, older: await isOlder(db) };
  } catch (error) {
    if ((error as { code?: string }).code === UNDEFINED_TABLE) return undefined;
    throw error;
  } finally {
    await db.destroy();
  }
}

/** False if there is none yet. */
async function checkDatabase(config: Config): Promise<boolean> {
  const { databaseUrl, dataDir } = config;
  const found = await (databaseUrl ? findPostgres(databaseUrl) : findSqlite(dataDir)).catch((error) => {
    throw error instanceof Problem
      ? error
      : new Problem(`Cannot use ${placeOf(config)} (${messageOf(error)}).`);
  });
  // Opening upgrades it, which would pull its tables from under that server.
  if (found?.older && found.inUse) {
    throw new Problem(
      `An older Standoff seems to be using ${placeOf(config)}. Stop it, start this version, and try again.`,
    );
  }
  return found !== undefined;
}

async function using<T>(config: Config, quota: Quota, work: (store: Store) => Promise<T>): Promise<T> {
  const store = new Store((await openDatabase(config)).db, quota);
  try {
    return await work(store);
  } catch (error) {
    if (error instanceof NewerData) throw new Problem(error.message);
    if (error instanceof Unavailable)
      throw new Problem(`Cannot use ${placeOf(config)} (${messageOf(error.cause)}).`);
    throw error;
  } finally {
    await store.close();
  }
}

/** For a command that works on rooms, with their server running or not. It creates no database, and has no quota. */
export async function withStore<T>(config: Config, work: (store: Store) => Promise<T>): Promise<T> {
  if (await checkDatabase(config)) return using(config, NO_QUOTA, work);
  const advice = config.databaseUrl ? "Check it against the server's." : "Name their folder with --data-dir.";
  throw new Problem(`There are no rooms in ${placeOf(config)}. ${advice}`);
}

/** For a command that adds a room. It creates the database if need be, and keeps to the server's quota. */
export async function withAnyStore<T>(config: Config, work: (store: Store) => Promise<T>): Promise<T> {
  await checkDatabase(config);
  return using(config, { room: config.roomLimitMb * MB, server: config.storageLimitMb * MB }, work);
}
