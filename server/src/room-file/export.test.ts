import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { seeded } from "@standoff/shared/dice/seeded";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { exportCommand } from "../commands/export.ts";
import { restoreCommand } from "../commands/restore.ts";
import { readConfig } from "../config.ts";
import { SERVER_LIMITS } from "../limits.ts";
import { ROOM_TABLES } from "../store/schema.ts";
import { Store } from "../store/store.ts";
import { testFolder } from "../testing/app.ts";
import {
  edited,
  fastApp,
  firstRelease,
  memoryOf,
  playCampaign,
  rejoin,
  repeating,
  without,
} from "../testing/campaign.ts";
import { playOut } from "../testing/play.ts";
import { sharedPostgres } from "../testing/postgres.ts";
import { checkRows } from "./check-rows.ts";
import { COLUMNS } from "./export.ts";
import { saveRoom } from "./save.ts";

let postgres;
beforeAll(async () => {
  postgres = await sharedPostgres();
}, 600_000);
afterAll(() => postgres?.stop());

const PLACES = {
  SQLite: async () => ({ DATA_DIR: join(testFolder(), "not-yet-made") }),
  PostgreSQL: async () => ({ DATABASE_URL: await postgres.newDatabase() }),
};

function newFile(bytes?) {
  const file = join(testFolder(), "room.export");
  if (bytes) writeFileSync(file, bytes);
  return file;
}

async function quietly(command, env, ...args) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  await command(readConfig({}, env), ...args).finally(() => log.mockRestore());
}

async function exported(env, code) {
  const file = newFile();
  await quietly(exportCommand, env, code, file);
  return file;
}

const restore = (env, file) => quietly(restoreCommand, env, file);

/** Every table that the database itself says belongs to rooms, whatever the code lists. */
async function roomTables(db) {
  const tables = await db.introspection.getTables();
  return tables.filter(({ columns }) => columns.some(({ name }) => name === "room"));
}

async function rowsOf({ db }) {
  const found = {};
  for (const { name } of await roomTables(db)) {
    const rows = await db.selectFrom(name).selectAll().execute();
    found[name] = rows.map((row) => JSON.stringify(row)).sort();
  }
  return found;
}

async function undoAll({ gm }) {
  while (gm.view.gmPlay.undo) await gm.must({ type: "undo", ...gm.view.gmPlay.undo });
}

test("an export has every table and column that the database keeps for a room", async () => {
  const { db } = await fastApp();
  const stored = (await roomTables(db)).map(({ name, columns }) => [name, columns.map((c) => c.name).sort()]);

  expect(Object.fromEntries(stored)).toEqual(
    Object.fromEntries(ROOM_TABLES.map((table) => [table, ["room", ...Object.keys(COLUMNS[table])].sort()])),
  );
});

test.each([
  ["SQLite", "PostgreSQL"],
  ["PostgreSQL", "SQLite"],
])(
  "a room of five duels moves exactly, in mid-duel, from a running server on %s to %s",
  async (one, other) => {
    const [source, target] = [await PLACES[one](), await PLACES[other]()];
    const from = await fastApp({ env: source });
    const old = await playCampaign(from);
    const caller = { room: old.code, id: "a-token-hash", version: 1, format: 2, state: '{"score":2}' };
    await from.db.insertInto("callers").values(caller).execute();

    await restore(target, await exported(source, old.code.toLowerCase()));

    const to = await fastApp({ env: target });
    expect(await rowsOf(to)).toEqual(await rowsOf(from));
    const sizes = await Promise.all([from, to].map(async ({ db }) => (await new Store(db).list())[0].bytes));
    expect(sizes[1]).toBe(sizes[0]);
    const table = await rejoin(to, old.code, [old.gm.token, ...old.players.map(({ token }) => token)]);
    for (const [index, client] of table.everyone.entries()) {
      const { view, log, step } = old.everyone[index];
      expect([client.view, client.log, client.step]).toEqual([view, log, step]);
      expect(await memoryOf(to, client)).toEqual(await memoryOf(from, old.everyone[index]));
    }
    expect(Object.keys(table.players[0].view.answers)).toHaveLength(1);

    await playOut(table, seeded(2));
    await Promise.all([undoAll(table), undoAll(old)]);
    expect(table.gm.log.at(-1).beats[0].display).toEqual(old.gm.log.at(-1).beats[0].display);
  },
);

test.each(Object.keys(PLACES))(
  "the first release's rooms move to %s, and there finish and undo",
  async (kind) => {
    const { env, rooms, tokens } = firstRelease();
    const target = await PLACES[kind]();
    // Its server is running, and holds the rooms that came before.
    const to = await fastApp({ env: target });

    for (const { code } of rooms) await restore(target, await exported(env, code));

    expect(await rowsOf(to)).toEqual(await rowsOf(await fastApp({ env })));
    for (const { code, step, asked } of rooms) {
      const table = await rejoin(to, code, tokens);
      expect([table.gm.step, table.gm.view.round.asked]).toEqual([step, asked]);
      await playOut(table, seeded(1));
      // It now has rows of both formats.
      await exported(target, code);
      await undoAll(table);
      expect(table.gm.view.duel.over).toBe(false);
    }
  },
);

test("on PostgreSQL, a step that is stored in the middle of an export is no part of it", async () => {
  const app = await fastApp({ env: await PLACES.PostgreSQL() });
  const { code, gm } = await app.table();
  const { step } = gm;
  let interrupt = () => gm.must({ type: "overrule", change: { type: "end" } });
  const db = app.db.withPlugin({
    transformQuery: ({ node }) => node,
    async transformResult({ result }) {
      await interrupt?.();
      interrupt = undefined;
      return result;
    },
  });

  const whole = await new Store(db).whole(code);

  expect([gm.step, checkRows(whole).step, whole.rows.duels]).toEqual([step + 1, step, []]);
});

test("export writes over no file, keeps its own private, and leaves none for a room that it cannot move", async () => {
  const env = await PLACES.SQLite();
  const app = await fastApp({ env });
  const { code } = await app.table();
  const [taken, unmade] = [newFile("Last year’s"), newFile()];

  await expect(exportCommand(app.config, code, taken)).rejects.toThrow("exists already");
  await expect(exportCommand(app.config, "AAAAAA", unmade)).rejects.toThrow("There is no room AAAAAA in");
  await expect(exportCommand(app.config, code, join(unmade, "x"))).rejects.toThrow("Cannot write");
  expect(statSync(await exported(env, code)).mode & 0o777).toBe(0o600);
  await app.db.deleteFrom("steps").where("step", "=", 2).execute();
  await expect(exportCommand(app.config, code, unmade)).rejects.toThrow(/is damaged.*Step 2 is missing/);

  expect([readFileSync(taken, "utf8"), existsSync(unmade)]).toEqual(["Last year’s", false]);
});

test.each(Object.keys(PLACES))(
  "on %s, a restore is whole or not at all, and never over a room",
  async (kind) => {
    const env = await PLACES[kind]();
    const app = await fastApp({ env });
    const { code, gm } = await app.table();
    await gm.must({ type: "overrule", change: { type: "end" } });
    const file = await exported(env, code);
    await gm.must({ type: "nameRoom", name: "Played on since" });
    const before = await app.dump();

    await expect(restore(env, file)).rejects.toThrow(`There is a room ${code} in`);
    expect(await app.dump()).toBe(before);

    await gm.send({ type: "deleteRoom" });
    // The database refuses one of the last rows.
    await app.db.insertInto("duels").values({ room: code, duel: 1, format: 2, summary: "{}" }).execute();
    const emptied = await app.dump();
    await expect(restore(env, file)).rejects.toThrow("Cannot use");
    expect(await app.dump()).toBe(emptied);
  },
);

test("a restored room is not at once past its retention", async () => {
  const { env, rooms } = firstRelease();
  const target = await PLACES.SQLite();
  const began = Date.now();

  await restore(target, await exported(env, rooms[0].code));

  const [{ touchedAt }] = await new Store((await fastApp({ env: target })).db).list();
  expect(touchedAt).toBeGreaterThanOrEqual(began);
  expect(touchedAt).toBeLessThanOrEqual(Date.now());
});

test("a file that is not a whole export is refused with its cause, and makes no database", async () => {
  const source = await PLACES.SQLite();
  const app = await fastApp({ env: source });
  const { code } = await playCampaign(app, 1);
  const good = readFileSync(await exported(source, code));
  const edit = (change) => edited(good, change);
  const set = (name, change) => edit((_, first) => Object.assign(first(name), change));
  const everyStep = (change) =>
    edit((lines) => {
      for (const line of lines) if (line[0] === "steps") change(line[1]);
    });
  const padded = (bytes) => set("steps", { command: JSON.stringify("x".repeat(bytes)) });
  const cases = [
    [Buffer.from("SQLite format 3"), "This is not a file made by “standoff export”"],
    [await saveRoom(new Store(app.db), code, SERVER_LIMITS), "“Open a saved room” on the home page"],
    [good.subarray(0, good.length / 2), "This file is cut short"],
    [edit(([heading]) => Object.assign(heading, { format: 99 })), "from a newer Standoff"],
    [set("steps", { format: 99 }), "“steps.format” is that of a newer Standoff"],
    [edit((lines) => lines.push(["kysely_migration", {}])), "a table that this Standoff does not have"],
    [set("steps", { room: "AAAAAA" }), "has “room”, which Standoff does not know"],
    [set("steps", { command: "{" }), "“steps.command” is not JSON"],
    [set("rooms", { code: "AAAAAA" }), "its rows are another room’s"],
    [set("rooms", { step: 1 }), "does not hold a whole room"],
    [edit(without("rooms")), "the room itself is missing"],
    [edit(repeating("steps")), "a step is there twice"],
    [
      edit((lines) => lines.splice(0, lines.length, ...lines.filter((l) => l[0] !== "checkpoints"))),
      "no checkpoint",
    ],
    [edit(without("photos")), "a photo is missing"],
    [set("photos", { type: "text/html" }), "a photo is not what it is said to be"],
    [set("duels", { summary: "{}" }), "“duel 1.number” is missing"],
    [everyStep((row) => Object.assign(row, { passage: row.passage && "{}" })), ".step” is missing"],
    [everyStep((row) => Object.assign(row, { undo: null })), "move 1 of its duel could not be undone"],
    [padded(2_000_000), "unpacks to more than 2 MB"],
  ];
  const env = { DATA_DIR: testFolder(), ROOM_LIMIT_MB: "1" };

  for (const [bytes, cause] of cases) await expect(restore(env, newFile(bytes))).rejects.toThrow(cause);
  await expect(restore(env, newFile())).rejects.toThrow("Cannot read");

  expect(readdirSync(env.DATA_DIR)).toEqual([]);
  const large = newFile(padded(1_000_000));
  await expect(restore(env, large)).rejects.toThrow("at most 1 MB");
  await expect(restore({ DATA_DIR: env.DATA_DIR, STORAGE_LIMIT_MB: "1" }, large)).rejects.toThrow("its host");
  expect(await new Store((await fastApp({ env })).db).list()).toEqual([]);
});
