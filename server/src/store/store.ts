import { EventEmitter } from "node:events";
import type { EveningChange } from "@standoff/shared/audience/evening";
import type { Snapshot } from "@standoff/shared/engine/duel";
import type { Passage } from "@standoff/shared/engine/log";
import { FORMAT, type Room } from "@standoff/shared/room/room";
import type { SnapshotKey } from "@standoff/shared/room/step";
import { upgradeRoom, upgradeSnapshot } from "@standoff/shared/room/upgrade";
import type { DuelSummary } from "@standoff/shared/room/view";
import { type Bookmark, callersChange, callersWrite } from "./callers.ts";
import { parseStored, readStored } from "./format.ts";
import { groupCommit } from "./group-commit.ts";
import { advance, changesAfter, rebuild, snapshotIn, trailTo } from "./rebuild.ts";
import { type Database, ROOM_TABLES } from "./schema.ts";
import { LostFile } from "./sqlite-files.ts";
import { MB, NEW_ROOMS_SHARE, NO_QUOTA, type Quota, roomFull, SERVER_FULL, USED } from "./usage.ts";
import { readWhole, restorationOf, type WholeRoom } from "./whole-room.ts";
import { type Append, type Base, creationOf, type PhotoFile, type Write, writeOf } from "./writes.ts";

export const TROUBLE =
  "The server cannot store moves right now. Nothing is lost, and play resumes when it can.";

export const LOST =
  "The server’s database has been removed or damaged, so it takes no more moves. Whoever runs it will find what to do in its log.";

/** The database is down, or its disk is full. */
export class Unavailable extends Error {
  constructor(cause: unknown, message = TROUBLE) {
    super(message, { cause });
  }
}

/** A room, or the server, has stored all that it may. The database itself works. */
export class Full extends Unavailable {
  constructor(reason: string) {
    super(undefined, reason);
  }
}

export interface Listed {
  code: string;
  step: number;
  touchedAt: number;
  practice: boolean;
  bytes: number;
}

interface Head {
  step: number;
  format: number;
  at: number;
  atBefore: number;
}

/** How many rooms one query may name. */
const BATCH = 200;

/** The same queries serve SQLite and PostgreSQL. Any failure of theirs is thrown as `Unavailable`. */
export class Store extends EventEmitter<{ down: [cause: unknown]; up: []; freed: [] }> {
  /** False from a failure until a write works again. */
  working = true;
  /** What screens are told while it is not working. */
  trouble = TROUBLE;
  readonly #db: Database;
  readonly #commit: (write: Write) => Promise<boolean>;
  /** Apart, so that no step shares a transaction with a crowd's calls. */
  readonly #commitCallers: (write: Write) => Promise<boolean>;
  readonly #quota: Quota;
  /** The rooms that are just as they are stored, so that a change can be made from them. An upgraded one is not. */
  readonly #storedAt = new WeakMap<Room, number>();
  /** What all rooms held at the last count, and what this node has added since. */
  #used = 0;

  constructor(db: Database, quota = NO_QUOTA) {
    super();
    this.#quota = quota;
    this.#db = db;
    this.#commit = groupCommit(db);
    this.#commitCallers = groupCommit(db);
  }

  /** True once the server is too near its quota to take another room. */
  get crowded(): boolean {
    return this.#used >= this.#quota.server * NEW_ROOMS_SHARE;
  }

  /** False if the code is taken. */
  async create(room: Room, at: number): Promise<boolean> {
    if (this.crowded) throw new Full(SERVER_FULL);
    return this.#store(creationOf(room, at), room, at);
  }

  /**
   * False, with nothing written, unless the step is the room's next and its command is new. Past a quota it throws
   * `Full`, unless the step deletes its room or takes photos away.
   */
  async append(append: Append): Promise<boolean> {
    const { room, deleted } = append.step;
    const serverFull = this.#used >= this.#quota.server;
    const frees = deleted || (room.photos?.length ?? 0) < (append.before?.photos?.length ?? 0);
    const mostBytes = frees ? NO_QUOTA.room : serverFull ? 0 : this.#quota.room;
    const base = append.before && this.#baseOf(append.before);
    if (await this.#store(writeOf(append, base, mostBytes), room, append.at)) {
      // The room is gone whether or not the count works.
      if (deleted && this.crowded) await this.recount().catch(() => {});
      return true;
    }
    const head = await this.#head(room.code);
    const isNext = head?.step === room.step - 1 && (!base || base.at === head.at);
    if (!isNext || (await this.hasCommand(room.code, append.commandId))) return false;
    throw new Full(serverFull ? SERVER_FULL : roomFull(this.#quota));
  }

  /** Every row of a room, as it stood at one instant. */
  whole(code: string): Promise<WholeRoom | undefined> {
    return this.#read(readWhole(this.#db, code));
  }

  /** Stores all of the rows or none. False if the code is taken. */
  async restore(whole: WholeRoom, at: number): Promise<boolean> {
    const write = restorationOf(whole, at);
    const { room, server } = this.#quota;
    if (write.bytes >= room)
      throw new Full(
        `This room needs ${Math.ceil(write.bytes / MB)} MB, and a room here may store at most ${room / MB} MB.`,
      );
    if (this.#used + write.bytes >= server * NEW_ROOMS_SHARE) throw new Full(SERVER_FULL);
    // A transaction of its own, so that no other room's step waits in it or fails with it.
    if (!(await this.#write(groupCommit(this.#db)(write)))) return false;
    this.#used += write.bytes;
    return true;
  }

  /** Adds up what all rooms hold, which takes in deletions and the writes of other nodes. */
  async recount(): Promise<void> {
    const query = this.#db.selectFrom("rooms").select(({ fn }) => fn.sum(USED).as("used"));
    const { used } = await this.#read(query.executeTakeFirstOrThrow());
    const wasFull = this.#used >= this.#quota.server;
    this.#used = Number(used);
    if (wasFull && this.#used < this.#quota.server) this.emit("freed");
  }

  async load(code: string): Promise<Room | undefined> {
    const head = await this.#head(code);
    if (!head) return undefined;
    const { step, format, at } = head;
    const trail = await this.#read(trailTo(this.#db, code, step));
    const whole = trail.checkpoint && trail.checkpoint.step + trail.changes.length === step;
    // Another writer may have just deleted the room, or a checkpoint that a later one replaces.
    if (!whole && (await this.#head(code))?.step !== step) return this.load(code);
    const room = upgradeRoom(
      readStored(code, "room", format, () => rebuild(trail, step)),
      format,
    );
    if (format === FORMAT) this.#storedAt.set(room, at);
    return room;
  }

  /** The room as it is stored: `known` itself if nothing has changed. From one step behind, only that step is read. */
  async latest(known: Room): Promise<Room | undefined> {
    const { code, step, duels: duel } = known;
    const [head, base] = [await this.#head(code), this.#baseOf(known)];
    if (head?.step === step && (!base || base.at === head.at)) return known;
    if (head?.step !== step + 1 || head.atBefore !== base?.at) return this.load(code);
    const changes = await this.#read(changesAfter(this.#db, code, { duel, step }, head.step));
    if (!changes[0]?.change) return this.load(code);
    const room = readStored(code, "room", head.format, () => advance(known, changes, head.step));
    this.#storedAt.set(room, head.at);
    return room;
  }

  /** Every room, the last played first. */
  async list(): Promise<Listed[]> {
    const query = this.#db
      .selectFrom("rooms")
      .select(["code", "step", "touched_at", "practice", USED.as("bytes")])
      .orderBy("touched_at", "desc");
    return (await this.#read(query.execute())).map(({ code, step, touched_at, practice, bytes }) => ({
      code,
      step,
      touchedAt: Number(touched_at),
      practice: practice === 1,
      bytes: Number(bytes),
    }));
  }

  /** Each room's step number. One that no longer exists is left out. */
  async stepsOf(codes: string[]): Promise<Map<string, number>> {
    const steps = new Map<string, number>();
    for (let from = 0; from < codes.length; from += BATCH) {
      const batch = codes.slice(from, from + BATCH);
      const query = this.#db.selectFrom("rooms").select(["code", "step"]).where("code", "in", batch);
      for (const { code, step } of await this.#read(query.execute())) steps.set(code, step);
    }
    return steps;
  }

  async hasCommand(code: string, commandId: string): Promise<boolean> {
    const query = this.#db
      .selectFrom("steps")
      .select("step")
      .where("room", "=", code)
      .where("command_id", "=", commandId);
    return (await this.#read(query.executeTakeFirst())) !== undefined;
  }

  /** What the step that made `room` had to tell. */
  async lastStep(room: Room): Promise<{ passage?: Passage; resync: boolean }> {
    const query = this.#db
      .selectFrom("steps")
      .select(["format", "resync", "passage"])
      .where("room", "=", room.code)
      .where("duel", "=", room.duels)
      .where("step", "=", room.step);
    const row = await this.#read(query.executeTakeFirst());
    return {
      passage: row?.passage ? parseStored(room.code, "passage", row.format, row.passage) : undefined,
      resync: row?.resync !== 0,
    };
  }

  /** A duel's passages, or the first `most`, after step `after` and up to `through`, since another node may be further on. */
  async log(code: string, duel: number, through: number, after = 0, most?: number): Promise<Passage[]> {
    const query = this.#db
      .selectFrom("steps")
      .select(["format", "passage"])
      .where("room", "=", code)
      .where("duel", "=", duel)
      .where("step", ">", after)
      .where("step", "<=", through)
      .where("passage", "is not", null)
      .orderBy("step")
      .$if(most !== undefined, (rows) => rows.limit(most as number))
      .$narrowType<{ passage: string }>();
    return (await this.#read(query.execute())).map((row) =>
      parseStored(code, "passage", row.format, row.passage),
    );
  }

  /** Of a move that still stands in the duel in play. */
  async snapshot(code: string, key: SnapshotKey): Promise<Snapshot | undefined> {
    const query = this.#db
      .selectFrom("steps")
      .select(["step", "format", "change", "undo"])
      .where("room", "=", code)
      .where("duel", "=", key.duel)
      .where("undo_depth", "<=", key.depth)
      .orderBy("step", "desc")
      .limit(1)
      .$narrowType<{ undo: string }>();
    const row = await this.#read(query.executeTakeFirst());
    if (!row) return this.#wholeSnapshot(code, key);
    const { step, format, change, undo } = row;
    const trail = change ? await this.#read(trailTo(this.#db, code, step - 1)) : undefined;
    const read = (): Snapshot => snapshotIn(undo, key.depth, trail && rebuild(trail, step - 1));
    return upgradeSnapshot(readStored(code, "snapshot", format, read), format, key.system);
  }

  /** Finished duels, newest first. */
  async history(code: string, most: number): Promise<DuelSummary[]> {
    const query = this.#db
      .selectFrom("duels")
      .select(["format", "summary"])
      .where("room", "=", code)
      .orderBy("duel", "desc")
      .limit(most);
    return (await this.#read(query.execute())).map((row) =>
      parseStored(code, "summary", row.format, row.summary),
    );
  }

  async summary(code: string, duel: number): Promise<DuelSummary | undefined> {
    const query = this.#db
      .selectFrom("duels")
      .select(["format", "summary"])
      .where("room", "=", code)
      .where("duel", "=", duel);
    const row = await this.#read(query.executeTakeFirst());
    return row && parseStored(code, "summary", row.format, row.summary);
  }

  /** What has changed in a room's evening since `read`, if anything has. */
  async callers(code: string, read: Bookmark): Promise<[EveningChange, Bookmark] | undefined> {
    const query = this.#db
      .selectFrom("callers")
      .selectAll()
      .where("room", "=", code)
      .where("version", ">", read.version);
    return callersChange(read, await this.#read(query.execute()));
  }

  /** Nothing is written or returned if another node has written since `read`, or the room has gone. */
  async putCallers(code: string, read: Bookmark, change: EveningChange): Promise<Bookmark | undefined> {
    const [write, written] = callersWrite(code, read, change);
    return (await this.#write(this.#commitCallers(write))) ? written : undefined;
  }

  async photo(code: string, id: string): Promise<PhotoFile | undefined> {
    const query = this.#db
      .selectFrom("photos")
      .select(["id", "type", "data"])
      .where("room", "=", code)
      .where("id", "=", id);
    return this.#read(query.executeTakeFirst());
  }

  /** Deletes every room, or every practice room, whose last step was before `time`, and says how many. */
  async expire(time: number, only?: "practice"): Promise<number> {
    const batch = this.#db.transaction().execute(async (transaction) => {
      const old = transaction
        .selectFrom("rooms")
        .select("code")
        .$if(only === "practice", (rooms) => rooms.where("practice", "=", 1))
        .where("touched_at", "<", time)
        .limit(BATCH);
      // The time is tested again under the row's lock, in case a player has just come back.
      const rows = await transaction
        .deleteFrom("rooms")
        .where("code", "in", old)
        .where("touched_at", "<", time)
        .returning("code")
        .execute();
      const codes = rows.map(({ code }) => code);
      if (codes.length === 0) return 0;
      for (const table of ROOM_TABLES)
        await transaction.deleteFrom(table).where("room", "in", codes).execute();
      return codes.length;
    });
    const count = await this.#read(batch);
    return count === BATCH ? count + (await this.expire(time, only)) : count;
  }

  /** Throws unless the database works. After a failure that takes a write, since a full disk still reads. */
  async check(): Promise<void> {
    if (this.working) await this.stepsOf([""]);
    else await this.#write(this.#writeFiller());
  }

  close(): Promise<void> {
    return this.#db.destroy();
  }

  #baseOf(room: Room): Base | undefined {
    const at = this.#storedAt.get(room);
    return at === undefined ? undefined : { room, at };
  }

  async #store(write: Write, room: Room, at: number): Promise<boolean> {
    if (!(await this.#write(this.#commit(write)))) return false;
    this.#used += write.bytes;
    this.#storedAt.set(room, at);
    return true;
  }

  async #head(code: string): Promise<Head | undefined> {
    const query = this.#db
      .selectFrom("rooms")
      .select(["step", "format", "touched_at", "touched_before"])
      .where("code", "=", code);
    const row = await this.#read(query.executeTakeFirst());
    return (
      row && {
        step: row.step,
        format: row.format,
        at: Number(row.touched_at),
        atBefore: Number(row.touched_before),
      }
    );
  }

  async #wholeSnapshot(code: string, key: SnapshotKey): Promise<Snapshot | undefined> {
    const query = this.#db
      .selectFrom("snapshots")
      .select(["format", "state"])
      .where("room", "=", code)
      .where("duel", "=", key.duel)
      .where("depth", "=", key.depth);
    const row = await this.#read(query.executeTakeFirst());
    return (
      row && upgradeSnapshot(parseStored(code, "snapshot", row.format, row.state), row.format, key.system)
    );
  }

  async #writeFiller(): Promise<void> {
    const filler = { room: "", duel: 0, format: 0, summary: " ".repeat(64 * 1024) };
    await this.#db
      .insertInto("duels")
      .values(filler)
      .onConflict((row) => row.doNothing())
      .execute();
    await this.#db.deleteFrom("duels").where("room", "=", "").execute();
  }

  async #read<T>(query: Promise<T>): Promise<T> {
    try {
      return await query;
    } catch (cause) {
      const trouble = cause instanceof LostFile ? LOST : TROUBLE;
      if (this.working || trouble !== this.trouble) {
        this.working = false;
        this.trouble = trouble;
        this.emit("down", cause);
      }
      throw new Unavailable(cause, trouble);
    }
  }

  async #write<T>(query: Promise<T>): Promise<T> {
    const result = await this.#read(query);
    if (!this.working) {
      this.working = true;
      this.emit("up");
    }
    return result;
  }
}
