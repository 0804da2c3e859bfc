import { type Kysely, type Migration, Migrator, sql } from "kysely";
import { Problem } from "../problem.ts";

/** JSON is kept as text, because the engine depends on the order of keys. `format` is that of the row's JSON. */
export interface Tables {
  /** Every step updates it, so it is kept narrow: a group of steps shares a few pages. */
  rooms: {
    code: string;
    step: number;
    touched_at: number;
    /** What `touched_at` was a step ago. */
    touched_before: number;
    /** That of its latest checkpoint, and of every step since. */
    format: number;
    practice: number;
    /** Steps and summaries, which stay. */
    log_bytes: number;
    /** Checkpoints, snapshots and photos, which go once nothing needs them. */
    state_bytes: number;
  };
  /** The whole room, packed, as it was after a step. */
  checkpoints: { room: string; step: number; duel: number; format: number; state: string };
  steps: {
    room: string;
    /** The room's latest duel, so that one key finds both a step and a duel's log. */
    duel: number;
    step: number;
    command_id: string;
    format: number;
    resync: number;
    command: string;
    faces: string;
    passage: string | null;
    /** From the packed room of the step before. Null in format 1, and where a checkpoint starts afresh. */
    change: string | null;
    /** The least depth of the step's snapshots. */
    undo_depth: number | null;
    /** Each snapshot, as a change from `undoBase` (null for none), or from nothing if `change` is null. */
    undo: string | null;
  };
  /** Only format 1 wrote these. */
  snapshots: { room: string; duel: number; depth: number; format: number; state: string };
  duels: { room: string; duel: number; format: number; summary: string };
  /** The bytes, as base64, of each photo that the room lists, and of no other. */
  photos: { room: string; id: string; type: string; data: string };
  /** The audience's evening, outside the steps: a row for each caller, and one that orders the writers. */
  callers: { room: string; id: string; version: number; format: number; state: string };
}

/** With its row of `rooms`, these hold all of a room. */
export const ROOM_TABLES = ["checkpoints", "steps", "snapshots", "duels", "photos", "callers"] as const;

export type Database = Kysely<Tables>;

export const MIGRATIONS: Record<string, Migration> = {
  "001-rooms": {
    async up(db) {
      const tables = [
        sql`rooms (code text primary key, step integer not null, touched_at bigint not null,
          format integer not null, state text not null)`,
        sql`steps (room text not null, duel integer not null, step integer not null, command_id text not null,
          format integer not null, resync integer not null, command text not null, faces text not null,
          passage text, primary key (room, duel, step), unique (room, command_id))`,
        sql`snapshots (room text not null, duel integer not null, depth integer not null,
          format integer not null, state text not null, primary key (room, duel, depth))`,
        sql`duels (room text not null, duel integer not null, format integer not null, summary text not null,
          primary key (room, duel))`,
        // Socket.IO's PostgreSQL adapter passes long messages through this one.
        sql`socket_io_attachments (id bigserial unique, created_at timestamptz default current_timestamp,
          payload bytea)`,
      ];
      for (const table of tables) await sql`create table if not exists ${table}`.execute(db);
    },
  },
  "002-changes": {
    async up(db) {
      const statements = [
        `create table checkpoints (room text not null, step integer not null, duel integer not null,
          format integer not null, state text not null, primary key (room, step))`,
        `insert into checkpoints select code, step,
          (select coalesce(max(duel), 0) from steps where room = code), format, state from rooms`,
        // A node of the last release that is still running then fails, and cannot take an old state for the latest.
        "alter table rooms rename to old_rooms",
        `create table rooms (code text not null, step integer not null, touched_at bigint not null,
          touched_before bigint not null default 0, format integer not null, practice integer not null,
          log_bytes bigint not null default 0, state_bytes bigint not null default 0,
          constraint rooms_code primary key (code))`,
        // Quotes in a player's words are stored escaped, so only the setting itself can match.
        `insert into rooms select code, step, touched_at, 0, format,
          case when state like '%"practice":true%' then 1 else 0 end,
          (select coalesce(sum(200 + octet_length(command) + coalesce(octet_length(passage), 0)), 0)
            from steps where room = code),
          200 + octet_length(state) + (select coalesce(sum(200 + octet_length(snapshots.state)), 0)
            from snapshots where room = code)
          from old_rooms`,
        "drop table old_rooms",
        "alter table steps add column change text",
        "alter table steps add column undo_depth integer",
        "alter table steps add column undo text",
      ];
      for (const statement of statements) await sql.raw(statement).execute(db);
    },
  },
  "003-photos": {
    async up(db) {
      await sql`create table photos (room text not null, id text not null, type text not null,
        data text not null, primary key (room, id))`.execute(db);
    },
  },
  "004-callers": {
    async up(db) {
      await sql`create table callers (room text not null, id text not null, version integer not null,
        format integer not null, state text not null, primary key (room, id))`.execute(db);
    },
  },
};

/** Kysely holds a lock meanwhile, so nodes that start together migrate once. It is all one transaction. */
export async function migrate(db: Database): Promise<void> {
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => MIGRATIONS },
  }).migrateToLatest();
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new Problem(
      "This database was written by a newer Standoff, and is left as it is. Update Standoff to open it.",
    );
  }
  if (error) throw error;
}
