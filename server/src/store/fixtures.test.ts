import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { seeded } from "@standoff/shared/dice/seeded";
import { diceFrom } from "@standoff/shared/dice/source";
import { FORMAT } from "@standoff/shared/room/room";
import { SYSTEMS } from "@standoff/shared/systems/list";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { NO_LIMIT, testApp, testFolder } from "../testing/app.ts";
import { playOut, tableOf } from "../testing/play.ts";
import { sharedPostgres } from "../testing/postgres.ts";
import { UPGRADES } from "./format.ts";
import { MIGRATIONS } from "./schema.ts";
import { databaseFile } from "./sqlite.ts";

const FOLDER = join(import.meta.dirname, "fixtures");
const fixtures = readdirSync(FOLDER).map((name) => ({
  name,
  sql: readFileSync(join(FOLDER, name, "database.sql"), "utf8"),
  ...JSON.parse(readFileSync(join(FOLDER, name, "rooms.json"), "utf8")),
}));

test("every format, migration and system has a fixture", () => {
  const formats = Array.from({ length: FORMAT }, (_, index) => `format-${index + 1}`);

  expect(UPGRADES).toHaveLength(FORMAT - 1);
  expect(fixtures.map(({ name }) => name)).toEqual(expect.arrayContaining(formats));
  for (const name of Object.keys(MIGRATIONS))
    expect(
      fixtures.some(({ sql }) => sql.includes(`'${name}'`)),
      name,
    ).toBe(true);
  for (const { id } of SYSTEMS)
    expect(
      fixtures.flatMap(({ rooms }) => rooms.map(({ system }) => system)),
      `run write-fixture.ts ${id}`,
    ).toContain(id);
});

let postgres;
beforeAll(async () => {
  postgres = await sharedPostgres();
}, 600_000);
afterAll(() => postgres?.stop());

/** Each loads a fixture's SQL, and gives the settings with which a server opens it. */
const DATABASES = {
  SQLite(sql) {
    const DATA_DIR = testFolder();
    const file = new DatabaseSync(databaseFile(DATA_DIR));
    file.exec(`begin; ${sql} commit;`);
    file.close();
    return { DATA_DIR };
  },
  async PostgreSQL(sql) {
    const DATABASE_URL = await postgres.newDatabase();
    const client = new pg.Client(DATABASE_URL);
    await client.connect();
    await client.query(sql).finally(() => client.end());
    return { DATABASE_URL };
  },
};

describe.each(Object.entries(DATABASES))("on %s", (_, load) => {
  test.each(
    fixtures.flatMap((fixture) => fixture.rooms.map((room) => [fixture.name, room.system, fixture, room])),
  )(
    "%s: a %s duel opens, replays, undoes and finishes",
    async (_name, _system, { sql, tokens }, { code, step, duel, asked, beats }) => {
      const limits = { messagesBySender: NO_LIMIT, messagesByAddress: NO_LIMIT };
      const app = await testApp({ env: await load(sql), limits, chance: { dice: diceFrom(seeded(1)) } });
      const [gm, ...players] = await Promise.all(tokens.map((token) => app.connect(code, token)));
      const table = tableOf(code, gm, players, await app.connect(code));
      const stored = [...gm.log];

      expect([gm.step, gm.view.round.asked]).toEqual([step, asked]);
      expect(stored.flatMap((passage) => passage.beats.map(({ type }) => type))).toEqual(beats);
      expect(players.map(({ view }) => view.you.role)).toEqual(["player", "player"]);

      await playOut(table, seeded(1));
      expect((await gm.socket.emitWithAck("replay", { duel })).log.slice(0, stored.length)).toEqual(stored);
      expect((await gm.socket.emitWithAck("history")).duels).toHaveLength(duel);

      while (gm.view.gmPlay.undo) await gm.must({ type: "undo", ...gm.view.gmPlay.undo });
      expect(gm.view.duel.over).toBe(false);
    },
  );
});
