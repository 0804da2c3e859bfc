import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { seeded } from "@standoff/shared/dice/seeded";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { gmLinkCommand, replaceGmLink } from "./commands/gm-link.ts";
import { roomsCommand } from "./commands/rooms.ts";
import { withStore } from "./commands/stored.ts";
import { readConfig } from "./config.ts";
import { testApp, testFolder } from "./testing/app.ts";
import { makeToken, openRoom } from "./testing/client.ts";
import { manualClock } from "./testing/clock.ts";
import { playMove } from "./testing/play.ts";
import { sharedPostgres } from "./testing/postgres.ts";
import { build, cleanEnv } from "./testing/process.ts";

let built;
let postgres;
beforeAll(async () => {
  [built, postgres] = await Promise.all([build(), sharedPostgres()]);
}, 600_000);
afterAll(async () => {
  built?.remove();
  await postgres?.stop();
});

function run(env, ...args) {
  return new Promise((resolve, reject) => {
    execFile(
      process.execPath,
      [built.cli, ...args],
      { env: cleanEnv({ TZ: "UTC", ...env }) },
      (error, stdout) => (error ? reject(error) : resolve(stdout)),
    );
  });
}

describe.each([
  ["SQLite", async () => ({ DATA_DIR: testFolder() })],
  ["PostgreSQL", async () => ({ DATABASE_URL: await postgres.newDatabase() })],
])("on %s", (_, newDatabase) => {
  test("beside a running server, a new GM link works at once in mid-duel, and the old one does not", async () => {
    const env = await newDatabase();
    const app = await testApp({ env });
    const table = await app.table({ system: "high-noon" });
    await playMove(table, seeded(1));
    const { code } = table;

    const printed = await run(
      { ...env, PORT: String(app.port) },
      "gm-link",
      code.slice(0, 3).toLowerCase(),
      code.slice(3),
    );

    const [link, token] = printed.trim().split("#");
    expect(link).toBe(`http://localhost:${app.port}/r/${code}/gm`);
    const gm = await app.connect(code, token);
    expect([gm.view.you.role, gm.view.round]).toEqual(["gm", table.spectator.view.round]);
    expect(await table.gm.send({ type: "deleteRoom" })).toMatchObject({ ok: false });
    expect(table.gm.view.you.role).toBe("spectator");
    await gm.must({ type: "changeSettings", settings: { locked: true } });
    expect(await app.dump()).not.toContain(token);
  });

  test("with the server stopped, rooms are listed and get a link, and stay as old as they were", async () => {
    const env = await newDatabase();
    const clock = manualClock(Date.UTC(2026, 2, 14, 19, 30));
    const app = await testApp({ env, clock });
    const older = await openRoom(app.url, "quickdraw");
    await clock.advance(60_000);
    const { code, gmToken } = await openRoom(app.url, "high-noon");
    await (await app.connect(code, gmToken)).must({ type: "nameRoom", name: "Friday’s posse" });
    await (await app.connect(code, makeToken())).must({ type: "join", name: "Doc" });
    await app.close();
    const token = makeToken();

    await withStore(readConfig({}, env), (store) => replaceGmLink(store, older.code, token));

    expect((await run(env, "rooms")).split("\n")).toEqual([
      "Code    Last move         Duels  System              Name            Players",
      `${code}  2026-03-14 19:31  0      High Noon Showdown  Friday’s posse  Doc`,
      `${older.code}  2026-03-14 19:30  0      Quickdraw           -               -`,
      "",
    ]);
    const again = await testApp({ env });
    expect((await again.connect(older.code, token)).view.you.role).toBe("gm");
    await expect(gmLinkCommand(again.config, "aaa-aaa")).rejects.toThrow("There is no room AAAAAA in");
    await expect(gmLinkCommand(again.config, "noon")).rejects.toThrow("“noon” is not a room's code");
  });

  test("a database that an older server is using is not upgraded under it", async () => {
    const { config, db, connect, url } = await testApp({ env: await newDatabase() });
    await connect((await openRoom(url)).code);
    await db.deleteFrom("kysely_migration").where("name", "<>", "001-rooms").execute();

    await expect(roomsCommand(config)).rejects.toThrow("An older Standoff seems to be using");
  });

  test("neither command makes a database", async () => {
    const env = { DATA_DIR: testFolder(), ...(await newDatabase()) };
    const config = readConfig({}, env);

    // Had the first made one, the second would miss only the room.
    await expect(roomsCommand(config)).rejects.toThrow("There are no rooms in");
    await expect(gmLinkCommand(config, "AAAAAA")).rejects.toThrow("There are no rooms in");
    expect(readdirSync(env.DATA_DIR)).toEqual([]);
  });
});
