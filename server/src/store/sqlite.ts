import { mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type * as Driver from "@photostructure/sqlite";
import { Kysely, SqliteAdapter, SqliteDialect, type SqliteStatement } from "kysely";
import { messageOf, Problem } from "../problem.ts";
import type { Database, Tables } from "./schema.ts";
import { SqliteFiles } from "./sqlite-files.ts";
import type { Statement } from "./writes.ts";

type Connection = Driver.DatabaseSyncInstance;

/** How long to wait for another process, such as a command run beside the server, to finish writing. */
export const LOCK_WAIT_MS = 5000;

export function databaseFile(dataDir: string): string {
  return join(dataDir, "standoff.db");
}

/** Loaded on first use, so that a platform without its binary can still keep rooms in PostgreSQL. */
export function loadDriver(): typeof Driver {
  try {
    return createRequire(import.meta.url)("@photostructure/sqlite");
  } catch (error) {
    throw new Problem(
      `SQLite's driver, @photostructure/sqlite, does not load on this computer (${messageOf(error).split("\n")[0]}). ` +
        "Install Standoff again with a C++ toolchain, and let that package run its install script.",
    );
  }
}

function connect(dataDir: string): { file: Connection; files: SqliteFiles } {
  const { DatabaseSync } = loadDriver();
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    const file = new DatabaseSync(databaseFile(dataDir), { timeout: LOCK_WAIT_MS });
    file.exec("pragma journal_mode = WAL");
    // With NORMAL, a power cut could undo a roll that the table has seen.
    file.exec("pragma synchronous = FULL");
    // A plain sync on macOS stops at the drive's cache.
    file.exec("pragma fullfsync = ON");
    // In kB. With the usual 2,000, busy rooms push each other's pages out.
    file.exec("pragma cache_size = -16000");
    // A checkpoint stalls every room. At ten times the usual 1,000 pages, far fewer reveals meet one.
    file.exec("pragma wal_autocheckpoint = 10000");
    // A backup holds checkpoints off. This gives back what the log grew by meanwhile.
    file.exec("pragma journal_size_limit = 50000000");
    // The first read opens the log.
    file.exec("select 1 from sqlite_schema");
    return { file, files: new SqliteFiles(file, databaseFile(dataDir)) };
  } catch (error) {
    throw new Problem(
      `Cannot keep rooms in ${dataDir} (${messageOf(error)}). Choose another folder with --data-dir.`,
    );
  }
}

const NOTHING: SqliteStatement = {
  reader: true,
  all: () => [],
  run: () => ({ changes: 0, lastInsertRowid: 0 }),
  iterate: () => [].values(),
};

function forKysely(statement: Driver.StatementSyncInstance, afterRun?: () => void): SqliteStatement {
  return {
    reader: statement.columns().length > 0,
    all: (parameters) => statement.all(...parameters),
    run(parameters) {
      const result = statement.run(...parameters);
      afterRun?.();
      return result;
    },
    iterate: (parameters) => statement.iterate(...parameters),
  };
}

/** Kysely would migrate outside a transaction, though SQLite can roll a change of schema back. */
class Adapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class Dialect extends SqliteDialect {
  override createAdapter(): Adapter {
    return new Adapter();
  }
}

/** Says if the statement changed a row. */
type Run = (statement: Statement) => boolean;

/** The one connection, with its statements. Kysely would prepare each afresh, and there are only a few hundred. */
class Link {
  readonly #file: Connection;
  readonly #files: SqliteFiles;
  readonly #statements = new Map<string, SqliteStatement>();

  constructor(dataDir: string) {
    ({ file: this.#file, files: this.#files } = connect(dataDir));
  }

  get inTransaction(): boolean {
    return this.#file.isTransaction;
  }

  prepare(sql: string): SqliteStatement {
    if (this.inTransaction) return this.#statement(sql);
    // A full disk has rolled back already, and a second rollback's error would hide that cause.
    if (sql === "rollback") return NOTHING;
    this.#files.tend();
    return this.#statement(sql);
  }

  transact<T>(task: (run: Run) => T): T {
    this.prepare("begin").run([]);
    try {
      const result = task(([sql, values]) => this.#statement(sql).run(values).changes > 0);
      this.#statement("commit").run([]);
      return result;
    } catch (error) {
      this.prepare("rollback").run([]);
      throw error;
    }
  }

  close(): void {
    // The driver closes the file only once its statements are collected, too late to fold the log in.
    this.#files.foldLog();
    this.#file.close();
  }

  #statement(sql: string): SqliteStatement {
    let statement = this.#statements.get(sql);
    if (!statement) {
      statement = forKysely(
        this.#file.prepare(sql),
        sql === "commit" ? () => this.#files.noteSize() : undefined,
      );
      this.#statements.set(sql, statement);
    }
    return statement;
  }
}

export class SqliteDatabase extends Kysely<Tables> {
  readonly #link: Link;

  constructor(link: Link) {
    super({ dialect: new Dialect({ database: link }) });
    this.#link = link;
  }

  /** One synchronous transaction, which goes round Kysely. It waits only if one of Kysely's own is open. */
  async atOnce<T>(task: (run: Run) => T): Promise<T> {
    if (!this.#link.inTransaction) return this.#link.transact(task);
    return this.connection().execute(async () => this.#link.transact(task));
  }
}

export function openSqlite(dataDir: string): Database {
  return new SqliteDatabase(new Link(dataDir));
}
