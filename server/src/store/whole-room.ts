import { type Database, ROOM_TABLES, type Tables } from "./schema.ts";
import { bytesOf, STATE_BYTES } from "./usage.ts";
import type { Statement, Write } from "./writes.ts";

/** The rest of a room's own row is its times and sizes, which the store that takes it sets. */
export type RoomHead = Pick<Tables["rooms"], "code" | "step" | "format" | "practice">;

export type RoomRows = { [Table in (typeof ROOM_TABLES)[number]]: Omit<Tables[Table], "room">[] };

export interface WholeRoom {
  head: RoomHead;
  rows: RoomRows;
}

/** Each statement is a round trip to PostgreSQL. */
const ROWS_A_STATEMENT = 50;

const ADD_ROOM = `insert into rooms (code, step, touched_at, format, practice, log_bytes) values (?, ?, ?, ?, ?, ?)
  on conflict do nothing`;

export function noRows(): RoomRows {
  return Object.fromEntries(ROOM_TABLES.map((table) => [table, []])) as unknown as RoomRows;
}

/** As it stood at one instant, whatever is written meanwhile. No writer waits for it. */
export function readWhole(db: Database, code: string): Promise<WholeRoom | undefined> {
  return db
    .transaction()
    .setIsolationLevel("repeatable read")
    .execute(async (transaction) => {
      const head = await transaction
        .selectFrom("rooms")
        .select(["code", "step", "format", "practice"])
        .where("code", "=", code)
        .executeTakeFirst();
      if (!head) return undefined;
      const rows = noRows();
      for (const table of ROOM_TABLES) {
        const found = await transaction.selectFrom(table).selectAll().where("room", "=", code).execute();
        Object.assign(rows, { [table]: found.map(({ room: _, ...row }) => row) });
      }
      return { head, rows };
    });
}

function inserts(table: string, code: string, rows: Record<string, Statement[1][number]>[]): Statement[] {
  const columns = Object.keys(rows[0] ?? {});
  const places = `(?${", ?".repeat(columns.length)})`;
  const statements: Statement[] = [];
  for (let from = 0; from < rows.length; ) {
    // The last few go one by one, since SQLite keeps every statement that it has prepared.
    const batch = rows.slice(from, from + (rows.length - from < ROWS_A_STATEMENT ? 1 : ROWS_A_STATEMENT));
    statements.push([
      `insert into ${table} (room, ${columns.join()}) values ${batch.map(() => places).join()}`,
      batch.flatMap((row) => [code, ...columns.map((column) => row[column] ?? null)]),
    ]);
    from += batch.length;
  }
  return statements;
}

/** Its claim fails if the code is taken. The room is charged for what its rows hold, as if it had been played here. */
export function restorationOf(
  { head: { code, step, format, practice }, rows }: WholeRoom,
  at: number,
): Write {
  const sum = (sizes: number[]): number => sizes.reduce((total, size) => total + size, 0);
  const logBytes = sum([
    ...rows.steps.map((row) => bytesOf(row.command, row.faces, row.passage, row.change, row.undo)),
    ...rows.duels.map(({ summary }) => Buffer.byteLength(summary)),
  ]);
  const stateBytes = sum([
    ...[...rows.checkpoints, ...rows.snapshots].map(({ state }) => bytesOf(state)),
    ...rows.photos.map(({ data }) => bytesOf(data)),
  ]);
  return {
    code,
    claim: [ADD_ROOM, [code, step, at, format, practice, logBytes]],
    rest: [
      ...ROOM_TABLES.flatMap((table) => inserts(table, code, rows[table])),
      [`update rooms set state_bytes = ${STATE_BYTES} where code = ?`, [code]],
    ],
    bytes: logBytes + stateBytes,
  };
}
