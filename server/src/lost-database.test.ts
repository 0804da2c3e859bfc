import fs, {
  copyFileSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { makeRoom } from "@standoff/shared/room/room";
import { expect, onTestFinished, test } from "vitest";
import { PULSE_MS } from "./rooms/rooms.ts";
import { openDatabase } from "./store/open.ts";
import { databaseFile } from "./store/sqlite.ts";
import { LOST, Store } from "./store/store.ts";
import { testApp, testFolder } from "./testing/app.ts";
import { replaceBuiltIn } from "./testing/built-ins.ts";
import { openRoom } from "./testing/client.ts";
import { manualClock } from "./testing/clock.ts";

const MOVE = { type: "changeSettings", settings: { cue: false } };

async function roomInPlay() {
  const clock = manualClock();
  const app = await testApp({ clock });
  const { code, gmToken } = await openRoom(app.url);
  const gm = await app.connect(code, gmToken);
  await gm.must(MOVE);
  const { dataDir } = app.config;
  const health = async () => (await fetch(`${app.url}/healthz`)).status;
  return { app, clock, code, gm, dataDir, file: databaseFile(dataDir), health };
}

function replace(file) {
  copyFileSync(file, `${file}.new`);
  renameSync(`${file}.new`, file);
}

test.each([
  ["the database is deleted", (file) => rmSync(file), "deleted or replaced"],
  ["the database is replaced", replace, "deleted or replaced"],
  ["the log is deleted", (file) => rmSync(`${file}-wal`), "deleted or replaced"],
  ["the database is emptied", (file) => truncateSync(file), "cut short"],
  ["the log is emptied", (file) => truncateSync(`${file}-wal`), "cut short"],
  [
    "the log loses its end",
    (file) => truncateSync(`${file}-wal`, statSync(`${file}-wal`).size - 100),
    "cut short",
  ],
])(
  "once %s, no move is acknowledged, and the screens, the health check and the log say so",
  async (_, damage, cause) => {
    const { app, clock, gm, file, health } = await roomInPlay();

    damage(file);

    expect(await gm.send(MOVE)).toEqual({ ok: false, reason: LOST });
    await clock.advance(PULSE_MS);
    expect([await health(), gm.trouble, gm.step]).toEqual([503, LOST, 1]);
    expect(app.logged.filter((line) => line.cause)).toMatchObject([
      { cause: expect.stringContaining(cause) },
    ]);
  },
);

test("the rooms of a deleted folder are rescued with no move needed, and open on the next server", async () => {
  const { clock, code, gm, dataDir } = await roomInPlay();

  rmSync(dataDir, { recursive: true });
  await clock.advance(PULSE_MS);

  const DATA_DIR = testFolder();
  copyFileSync(join(dataDir, readdirSync(dataDir)[0]), databaseFile(DATA_DIR));
  const back = await (await testApp({ env: { DATA_DIR } })).connect(code, gm.token);
  expect([back.step, back.view]).toEqual([1, gm.view]);
});

test("play resumes when a database that was moved away is put back", async () => {
  const { gm, file, health } = await roomInPlay();

  renameSync(file, `${file}.away`);
  expect(await health()).toBe(503);
  renameSync(`${file}.away`, file);

  expect([await health(), await gm.send(MOVE)]).toEqual([200, { ok: true }]);
});

test("another program's vacuum and checkpoint are no damage", async () => {
  const { gm, file } = await roomInPlay();
  const other = new DatabaseSync(file);
  onTestFinished(() => other.close());

  for (const work of ["create table ballast as select zeroblob(1000000)", "drop table ballast; vacuum"]) {
    other.exec(`${work}; pragma wal_checkpoint(truncate)`);
    expect(await gm.send(MOVE)).toEqual({ ok: true });
  }
});

test("a read-only database is refused at the start", async () => {
  const dataDir = testFolder();
  const made = testFolder();
  await (await openDatabase({ dataDir: made })).db.destroy();
  // Permissions do not bind root. A later write version in the header makes the file read-only for anyone.
  writeFileSync(databaseFile(dataDir), readFileSync(databaseFile(made)).fill(3, 18, 19));

  await expect(openDatabase({ dataDir })).rejects.toThrow(/^Cannot .*readonly database/);
});

async function rewriteRoom(dataDir, times, afterEach = () => {}) {
  const { db } = await openDatabase({ dataDir });
  onTestFinished(() => db.destroy());
  const store = new Store(db);
  const room = makeRoom("AAAAAA", "gm");
  await store.create(room, 0);
  for (let step = 1; step <= times; step++) {
    const next = { ...room, step, ballast: String(step).padEnd(500_000, `${step} `) };
    await store.append({
      step: { room: next, snapshots: [] },
      commandId: `c${step}`,
      command: {},
      faces: [],
      at: 0,
    });
    afterEach();
  }
}

test("on a 12 MB volume, the log leaves most of it to the rooms", async () => {
  const dataDir = testFolder();
  const used = () => readdirSync(dataDir).reduce((sum, name) => sum + statSync(join(dataDir, name)).size, 0);
  replaceBuiltIn(fs, "statfsSync", () => ({ bsize: 1, bavail: 12_000_000 - used() }));

  await rewriteRoom(dataDir, 30, () => expect(used()).toBeLessThan(5_000_000));
});

test("a start empties the log that a crash left", async () => {
  const [crashed, dataDir] = [testFolder(), testFolder()];
  await rewriteRoom(crashed, 3);
  for (const end of ["", "-wal"]) copyFileSync(databaseFile(crashed) + end, databaseFile(dataDir) + end);
  const logSize = () => statSync(`${databaseFile(dataDir)}-wal`).size;
  expect(logSize()).toBeGreaterThan(1_500_000);

  const { db } = await openDatabase({ dataDir });
  onTestFinished(() => db.destroy());

  expect([logSize(), (await new Store(db).load("AAAAAA")).step]).toEqual([0, 3]);
});
