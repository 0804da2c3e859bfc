import { expect, test } from "vitest";
import { PRACTICE_MS } from "./rooms/rooms.ts";
import { SERVER_FULL } from "./store/usage.ts";
import { testApp, testFolder } from "./testing/app.ts";
import { openRoom } from "./testing/client.ts";
import { manualClock } from "./testing/clock.ts";

const MOVE = { type: "changeSettings", settings: { cue: false } };

async function gmOfNewRoom(app) {
  const { code, gmToken } = await openRoom(app.url);
  return Object.assign(await app.connect(code, gmToken), { code });
}

/** As if it had been played for years. */
function age(app, { code }, bytes) {
  return app.db.updateTable("rooms").set({ log_bytes: bytes }).where("code", "=", code).execute();
}

test("a room that has stored 200 MB says so and still replays, and a higher limit lets it play on", async () => {
  const DATA_DIR = testFolder();
  const app = await testApp({ env: { DATA_DIR } });
  const table = await app.table();
  await age(app, table, 200_000_000);

  expect((await table.gm.send(MOVE)).reason).toMatch(/^This room has stored 200 MB.*open a new room/);
  expect(await table.gm.socket.emitWithAck("replay", { duel: 1 })).toMatchObject({ ok: true });
  expect([(await fetch(`${app.url}/healthz`)).status, table.spectator.trouble]).toEqual([200, null]);

  await app.close();
  const roomier = await testApp({ env: { DATA_DIR, ROOM_LIMIT_MB: "300" } });
  expect(await (await roomier.connect(table.code, table.gm.token)).send(MOVE)).toEqual({ ok: true });
});

test("a filling server refuses new rooms first, then moves, until a room is deleted", async () => {
  const clock = manualClock();
  const app = await testApp({ clock, env: { STORAGE_LIMIT_MB: "1" } });
  const [old, playing] = [await gmOfNewRoom(app), await gmOfNewRoom(app)];
  await age(app, old, 995_000);
  await clock.advance(60_000);

  await expect(openRoom(app.url)).rejects.toThrow(SERVER_FULL);
  const replies = [];
  for (let move = 0; move < 30; move++) replies.push(await playing.send(MOVE));
  expect([replies[0], replies.at(-1)]).toEqual([{ ok: true }, { ok: false, reason: SERVER_FULL }]);

  expect(await old.send({ type: "deleteRoom" })).toEqual({ ok: true });
  expect(await playing.send(MOVE)).toEqual({ ok: true });
  expect(await openRoom(app.url)).toHaveProperty("code");
});

test("a practice room goes a week after its last move, and a real room stays", async () => {
  const clock = manualClock();
  const app = await testApp({ clock });
  const rooms = [await gmOfNewRoom(app), await gmOfNewRoom(app), await gmOfNewRoom(app)];
  const [abandoned, revisited] = rooms;
  for (const gm of [abandoned, revisited])
    await gm.must({ type: "changeSettings", settings: { practice: true } });
  await clock.advance(PRACTICE_MS - 1);
  await revisited.must(MOVE);

  await clock.advance(3_600_000);

  const found = await Promise.all(rooms.map(({ code }) => fetch(`${app.url}/api/rooms/${code}`)));
  expect(found.map(({ status }) => status)).toEqual([404, 200, 200]);
});
