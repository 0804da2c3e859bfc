import { makeRoom } from "@standoff/shared/room/room";
import { Migrator, sql } from "kysely";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { testFolder } from "../testing/app.ts";
import { startPgBouncer } from "../testing/pgbouncer.ts";
import { sharedPostgres } from "../testing/postgres.ts";
import { NewerData, parseStored } from "./format.ts";
import { openDatabase } from "./open.ts";
import { openPostgres } from "./postgres.ts";
import { MIGRATIONS } from "./schema.ts";
import { openSqlite } from "./sqlite.ts";
import { Full, Store, Unavailable } from "./store.ts";

let postgres;
beforeAll(async () => {
  postgres = await sharedPostgres();
}, 600_000);
afterAll(() => postgres?.stop());

const A = "AAAAAA";
const C = "CCCCCC";

function append(code, step, { duels = 1, commandId = `c${step}`, at = 0, ...rest } = {}) {
  const room = { ...makeRoom(code, "gm"), step, duels };
  return { step: { room, snapshots: [], ...rest }, commandId, command: {}, faces: [], at };
}

describe.each([
  ["SQLite", async () => ({ dataDir: testFolder() })],
  ["PostgreSQL", async () => ({ databaseUrl: await postgres.newDatabase() })],
])("the store on %s", (_, newPlace) => {
  async function open(place) {
    const { db } = await openDatabase(place);
    onTestFinished(() => db.destroy());
    return { db, store: new Store(db), place };
  }

  async function withRooms() {
    const opened = await open(await newPlace());
    for (const code of [A, C]) await opened.store.create(makeRoom(code, "gm"), 0);
    return opened;
  }

  test("gives a room back exactly, with its keys in order and its text as text", async () => {
    const { store, place } = await open(await newPlace());
    const room = { zebra: "'); drop table rooms; -- \u0000 \ud83e José 🤠 رينغو", ...makeRoom(A, "gm") };

    expect(await store.create(room, 0)).toBe(true);
    expect(await store.create(makeRoom(A, "thief"), 0)).toBe(false);

    expect(JSON.stringify(await (await open(place)).store.load(A))).toBe(JSON.stringify(room));
    expect(await store.load(C)).toBeUndefined();
  });

  test("takes only the next step, and each command once", async () => {
    const { store } = await withRooms();

    expect(await store.append(append(A, 2))).toBe(false);
    expect(await store.append(append(A, 1))).toBe(true);
    expect(await store.append(append(A, 1, { commandId: "rival" }))).toBe(false);
    expect(await store.append(append(A, 2, { commandId: "c1" }))).toBe(false);

    expect(await store.stepsOf([A, C, "NOROOM"])).toEqual(
      new Map([
        [A, 1],
        [C, 0],
      ]),
    );
    expect([
      await store.hasCommand(A, "c1"),
      await store.hasCommand(A, "rival"),
      await store.hasCommand(C, "c1"),
    ]).toEqual([true, false, false]);
  });

  test("a conflict in a group fails only its own append", async () => {
    const { store } = await withRooms();

    expect(await Promise.all([store.append(append(C, 5)), store.append(append(A, 1))])).toEqual([
      false,
      true,
    ]);
  });

  test("of two writers, exactly one wins each step, whatever their order of rooms", async () => {
    const { store, place } = await withRooms();
    // SQLite's driver waits for a lock without yielding, so within one process its rivals share a connection.
    const rival = place.databaseUrl ? (await open(place)).store : store;

    for (let step = 1; step <= 20; step++) {
      const [a, c, rivalC, rivalA] = await Promise.all([
        ...[A, C].map((code) => store.append(append(code, step))),
        ...[C, A].map((code) => rival.append(append(code, step, { commandId: `rival${step}` }))),
      ]);
      expect([a + rivalA, c + rivalC]).toEqual([1, 1]);
    }
  });

  test("a step that fails half way leaves nothing, and the store says when it works again", async () => {
    const { store } = await withRooms();
    const events = [];
    store.on("down", () => events.push("down")).on("up", () => events.push("up"));

    await expect(store.append(append(A, 1, { duels: null }))).rejects.toThrow(Unavailable);
    expect([(await store.load(A)).step, await store.hasCommand(A, "c1"), events]).toEqual([
      0,
      false,
      ["down"],
    ]);

    await store.check();
    expect(events).toEqual(["down", "up"]);
  });

  test("keeps each duel's log apart, in order, and no further than asked", async () => {
    const { store } = await withRooms();
    await store.append(append(A, 1, { passage: { step: 1 } }));
    await store.append(append(A, 2));
    await store.append(append(A, 3, { passage: { step: 3 } }));
    const last = append(A, 4, { duels: 2, passage: { step: 4 }, resync: true });
    await store.append(last);

    expect(await store.log(A, 1, 4)).toEqual([{ step: 1 }, { step: 3 }]);
    expect(await store.log(A, 1, 2)).toEqual([{ step: 1 }]);
    expect(await store.log(A, 1, 4, 1)).toEqual([{ step: 3 }]);
    expect(await store.lastStep(last.step.room)).toEqual({ passage: { step: 4 }, resync: true });
    expect(await store.lastStep(append(A, 2).step.room)).toEqual({ resync: false });
  });

  test("replaces a snapshot at its depth, and keeps each duel's apart", async () => {
    const { store } = await withRooms();
    await store.append(append(A, 1, { snapshots: [{ depth: 0, lastMove: "old" }] }));
    await store.append(append(A, 2, { snapshots: [{ depth: 0, lastMove: "new" }, { depth: 1 }] }));
    await store.append(append(A, 3, { snapshots: [{ depth: 2 }] }));

    expect(await store.snapshot(A, { duel: 1, depth: 0 })).toEqual({ depth: 0, lastMove: "new" });
    expect(await store.snapshot(A, { duel: 1, depth: 1 })).toEqual({ depth: 1 });
    expect(await store.snapshot(A, { duel: 2, depth: 0 })).toBeUndefined();
  });

  test("lists finished duels newest first, without one whose ending was undone", async () => {
    const { store } = await withRooms();
    for (const duels of [1, 2, 3])
      await store.append(append(A, duels, { duels, summary: { number: duels } }));
    await store.append(append(A, 4, { duels: 3, summary: null }));

    expect(await store.history(A, 10)).toEqual([{ number: 2 }, { number: 1 }]);
    expect(await store.history(A, 1)).toEqual([{ number: 2 }]);
  });

  test("deleting or expiring a room takes all of it, and nothing of another", async () => {
    const { store, db } = await withRooms();
    const full = { passage: {}, snapshots: [{ depth: 0 }], summary: {} };
    await store.append(append(A, 1, { ...full, at: 1_800_000_000_000 }));
    await store.append(append(C, 1, { ...full, at: 1_800_000_000_001 }));
    const left = async () =>
      (
        await sql`select code as room from rooms union all select room from steps
        union all select room from checkpoints union all select room from duels`.execute(db)
      ).rows.map(({ room }) => room);

    expect(await store.expire(1_800_000_000_001)).toBe(1);
    expect(await left()).toEqual([C, C, C, C]);
    await store.append(append(C, 2, { deleted: true }));
    expect(await left()).toEqual([]);
  });

  test("a full room takes only a repeat or its own deletion, and other rooms play on", async () => {
    const { db } = await withRooms();
    const store = new Store(db, { room: 10_000, server: 1e9 });
    await store.append(append(A, 1, { passage: "é".repeat(5000) }));

    await expect(store.append(append(A, 2))).rejects.toThrow(Full);
    expect(await store.append(append(A, 2, { commandId: "c1" }))).toBe(false);
    expect([(await store.load(A)).step, store.working]).toEqual([1, true]);
    expect(await store.append(append(C, 1))).toBe(true);
    expect(await store.append(append(A, 2, { deleted: true }))).toBe(true);
  });

  test("rooms that format 1 stored are measured, and practice rooms found", async () => {
    const place = await newPlace();
    const db = place.databaseUrl ? openPostgres(place.databaseUrl).db : openSqlite(place.dataDir);
    await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateTo("001-rooms");
    const [practice, impostor] = [append(A, 1), append(C, 1)].map(({ step }) => step.room);
    practice.settings.practice = true;
    impostor.name = '"practice":true';
    for (const room of [practice, impostor])
      await sql`insert into rooms values (${room.code}, 1, 0, 1, ${JSON.stringify(room)})`.execute(db);
    await sql`insert into steps values (${C}, 1, 1, 'c1', 1, 0, '{}', '[]', ${"x".repeat(5000)})`.execute(db);
    await sql`insert into snapshots values (${C}, 1, 0, 1, ${"x".repeat(5000)})`.execute(db);
    await db.destroy();

    const upgraded = new Store((await open(place)).db, { room: 10_000, server: 12_000 });
    await upgraded.recount();

    expect(upgraded.crowded).toBe(true);
    expect(await upgraded.expire(1, "practice")).toBe(1);
    await upgraded.recount();
    await expect(upgraded.append(append(C, 2))).rejects.toThrow(Full);
    expect(await upgraded.load(A)).toBeUndefined();
  });

  test("refuses a room and a schema from a newer version, and leaves them untouched", async () => {
    const { store, db, place } = await withRooms();
    await db.updateTable("rooms").set({ format: 99 }).execute();
    await db.updateTable("checkpoints").set({ format: 99, state: "from the future" }).execute();
    await sql`insert into kysely_migration values ('999-future', '2999-01-01')`.execute(db);

    await expect(store.load(A)).rejects.toThrow(NewerData);
    await expect(openDatabase(place)).rejects.toThrow("written by a newer Standoff");

    expect(store.working).toBe(true);
    expect(await db.selectFrom("checkpoints").select("state").where("room", "=", A).execute()).toEqual([
      { state: "from the future" },
    ]);
  });
});

test("nodes that start together migrate once", async () => {
  const place = { databaseUrl: await postgres.newDatabase() };

  const nodes = await Promise.all(Array.from({ length: 6 }, () => openDatabase(place)));

  const { rows } = await sql`select name from kysely_migration`.execute(nodes[0].db);
  await Promise.all(nodes.map(({ db }) => db.destroy()));
  expect(rows).toEqual(Object.keys(MIGRATIONS).map((name) => ({ name })));
});

test("a read-only PostgreSQL is refused at the start", async () => {
  const databaseUrl = await postgres.newDatabase();
  const { db } = await openDatabase({ databaseUrl });
  await sql`alter database ${sql.id(databaseUrl.split("/").at(-1))} set default_transaction_read_only = on`.execute(
    db,
  );
  await db.destroy();

  await expect(openDatabase({ databaseUrl })).rejects.toThrow(/^Cannot use the database.*read-only/);
});

test("behind a default PgBouncer, rooms are stored and a hung transaction still times out", {
  timeout: 600_000,
}, async () => {
  const bouncer = await startPgBouncer(await postgres.newDatabase());
  onTestFinished(() => bouncer.stop());
  const { db } = await openDatabase({ databaseUrl: bouncer.url });
  onTestFinished(() => db.destroy());
  const store = new Store(db);

  await store.create(makeRoom(A, "gm"), 0);

  expect(await store.append(append(A, 1))).toBe(true);
  expect((await sql`show idle_in_transaction_session_timeout`.execute(db)).rows).toEqual([
    { idle_in_transaction_session_timeout: "10s" },
  ]);
});

test("SQLite syncs its write-ahead log at every commit", async () => {
  const { db } = await openDatabase({ dataDir: testFolder() });

  const { rows } = await sql`select * from pragma_journal_mode, pragma_synchronous`.execute(db);

  await db.destroy();
  expect(rows).toEqual([{ journal_mode: "wal", synchronous: 2 }]);
});

test("a stored value goes through each upgrade after its own format, in order", () => {
  const upgrades = [
    { room: (old) => `${old}, 2` },
    {},
    { room: (old) => `${old}, 4`, passage: () => "wrong kind" },
  ];

  expect([1, 2, 4].map((format) => parseStored(A, "room", format, '"old"', upgrades))).toEqual([
    "old, 2, 4",
    "old, 4",
    "old",
  ]);
});
