import { CompiledQuery } from "kysely";
import type { Database } from "./schema.ts";
import { SqliteDatabase } from "./sqlite.ts";
import type { Statement, Write } from "./writes.ts";

interface Waiting {
  write: Write;
  resolve(written: boolean): void;
  reject(error: unknown): void;
}

/** Each makes the writes in one transaction, and gives those whose claims held. */
type Commit = (writes: Write[]) => Promise<Write[]>;

function onSqlite(db: SqliteDatabase): Commit {
  return (writes) =>
    db.atOnce((run) =>
      writes.filter(({ claim, rest }) => {
        if (!run(claim)) return false;
        for (const statement of rest) run(statement);
        return true;
      }),
    );
}

async function runOn(transaction: Database, [sql, values]: Statement): Promise<boolean> {
  let count = 0;
  const numbered = sql.replaceAll("?", () => `$${++count}`);
  return Boolean((await transaction.executeQuery(CompiledQuery.raw(numbered, values))).numAffectedRows);
}

function onPostgres(db: Database): Commit {
  return (writes) =>
    db.transaction().execute(async (transaction) => {
      const written: Write[] = [];
      // Every node locks rooms in the same order, so two groups cannot deadlock.
      for (const write of writes.sort((a, b) => (a.code < b.code ? -1 : 1))) {
        if (!(await runOn(transaction, write.claim))) continue;
        for (const statement of write.rest) await runOn(transaction, statement);
        written.push(write);
      }
      return written;
    });
}

/** A larger group saves little more, and keeps so much alive that collecting garbage costs more than it saves. */
const LARGEST_GROUP = 32;

/** Commits one event-loop turn's writes together, so that they share a sync to disk. A conflict fails only its own. */
export function groupCommit(db: Database): (write: Write) => Promise<boolean> {
  const commit = db instanceof SqliteDatabase ? onSqlite(db) : onPostgres(db);
  let waiting: Waiting[] = [];
  let soon: NodeJS.Immediate | undefined;

  async function flush(): Promise<void> {
    clearImmediate(soon);
    const group = waiting;
    waiting = [];
    try {
      const written = await commit(group.map(({ write }) => write));
      for (const { write, resolve } of group) resolve(written.includes(write));
    } catch (error) {
      for (const { reject } of group) reject(error);
    }
  }

  return (write) =>
    new Promise((resolve, reject) => {
      const size = waiting.push({ write, resolve, reject });
      if (size === 1) soon = setImmediate(flush);
      else if (size === LARGEST_GROUP) void flush();
    });
}
