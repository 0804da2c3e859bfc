import type pg from "pg";
import type { Config } from "../config.ts";
import { messageOf, Problem } from "../problem.ts";
import { openPostgres } from "./postgres.ts";
import { type Database, migrate } from "./schema.ts";
import { openSqlite } from "./sqlite.ts";

export interface OpenDatabase {
  db: Database;
  /** Present on PostgreSQL, where there may be other nodes to talk to. */
  pool?: pg.Pool;
}

export async function openDatabase({
  databaseUrl,
  dataDir,
}: Pick<Config, "databaseUrl" | "dataDir">): Promise<OpenDatabase> {
  const opened = databaseUrl ? openPostgres(databaseUrl) : { db: openSqlite(dataDir) };
  try {
    await migrate(opened.db);
    // A read-only database opens without complaint, so find out now and not at the first move.
    await opened.db.deleteFrom("rooms").where("code", "=", "").execute();
    return opened;
  } catch (error) {
    await opened.db.destroy();
    if (error instanceof Problem) throw error;
    throw new Problem(
      `Cannot use the database ${databaseUrl ? "at DATABASE_URL" : `in ${dataDir}`} (${messageOf(error)}).`,
    );
  }
}
