import { expect, onTestFinished, test } from "vitest";
import { Store } from "./store/store.ts";
import { testApp } from "./testing/app.ts";
import { seatTable } from "./testing/play.ts";
import { greyPng } from "./testing/png.ts";
import { sharedPostgres } from "./testing/postgres.ts";

const photoFor = (character, file) => ({
  type: "setPhoto",
  characters: [character],
  photo: file?.toString("base64") ?? null,
});

function get({ url }, { code }, id, token?, headers = {}) {
  return fetch(`${url}/api/rooms/${code}/photos/${id}`, {
    headers: { ...headers, ...(token && { authorization: `Bearer ${token}` }) },
  });
}

/** As heavy as a real one. */
const heavy = (grey) => Buffer.concat([greyPng(grey), Buffer.alloc(60_000)]);

test.for(["SQLite", "two nodes on PostgreSQL"])(
  "TB-8: a photo is kept once, counted, replaced, removed and deleted with its room, on %s",
  async (kind) => {
    const postgres = kind === "SQLite" ? undefined : await sharedPostgres();
    onTestFinished(() => postgres?.stop());
    const env = postgres && { DATABASE_URL: await postgres.newDatabase() };
    const app = await testApp({ env });
    const other = env ? await testApp({ env }) : app;
    const table = await seatTable([app.url, other.url], { start: false });
    onTestFinished(() => table.close());
    const { gm, players, spectator } = table;
    const [doc, kate] = gm.view.roster.map(({ id }) => id);
    async function give(client, character, file) {
      await client.must(photoFor(character, file));
      await table.settle();
      return spectator.view.photos.find((photo) => photo.character === character)?.id;
    }
    async function stored() {
      const [{ bytes }] = await new Store(app.db).list();
      const rows = await app.db.selectFrom("photos").select("id").execute();
      return [rows.map(({ id }) => id), Math.floor(bytes / 80_000)];
    }

    const first = await give(players[0], doc, heavy(1));
    const response = await get(app, table, first);
    expect(Buffer.from(await response.arrayBuffer()).equals(heavy(1))).toBe(true);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      "content-type": "image/png",
      "x-content-type-options": "nosniff",
      "cache-control": "private, no-cache",
    });
    const again = { "if-none-match": response.headers.get("etag") };
    expect((await get(app, table, first, undefined, again)).status).toBe(304);
    expect(JSON.stringify([gm.view, spectator.view])).not.toContain(heavy(1).toString("base64", 0, 30));

    const second = await give(players[0], doc, heavy(2));
    await give(gm, kate, heavy(2));
    expect(await stored()).toEqual([[second], 1]);
    expect((await get(app, table, first, undefined, again)).status).toBe(404);
    await give(gm, doc, null);
    expect((await get(other, table, second)).status).toBe(200);
    await give(gm, kate, null);
    expect([await stored(), (await get(other, table, second)).status]).toEqual([[[], 0], 404]);

    await give(gm, doc, heavy(3));
    await gm.send({ type: "deleteRoom" });
    expect(await app.db.selectFrom("photos").select("id").execute()).toEqual([]);
  },
);

test("TB-9: an NPC's photo is served only to the GM until its duel begins, and never through another room", async () => {
  const app = await testApp();
  const table = await app.table({ start: false, players: 1 });
  const { gm, players } = table;
  await gm.must({
    type: "addCharacter",
    source: { from: "readyMade", game: gm.view.billing.game, id: gm.view.offers[1].id },
  });
  await gm.must(photoFor(gm.view.roster[1].id, greyPng(1)));
  const [{ id }] = gm.view.photos;
  const statuses = () =>
    Promise.all(
      [gm.token, players[0].token, undefined].map(async (token) => (await get(app, table, id, token)).status),
    );

  expect(await statuses()).toEqual([200, 404, 404]);
  expect(await (await get(app, table, id)).text()).toBe(await (await get(app, table, "none")).text());
  await gm.must({ type: "start" });
  expect(await statuses()).toEqual([200, 200, 200]);
  expect((await get(app, await app.table({ start: false, players: 0 }), id)).status).toBe(404);
});

test("TB-7: the server believes only the bytes, and says what is wrong with them", async () => {
  const app = await testApp();
  const { gm } = await app.table({ start: false, players: 1 });
  const [{ id }] = gm.view.roster;
  const before = await app.dump();
  const wrongType = "A photo must be a JPEG, PNG or WebP picture, and this is none of them.";
  for (const [file, reason] of [
    [Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>'), wrongType],
    [Buffer.from("GIF89a\x08\0\x08\0\0\0\0"), wrongType],
    [greyPng(1).subarray(0, 12), wrongType],
    [Buffer.alloc(0), wrongType],
    [greyPng(1, 8, 513), "A photo may be from 1 to 512 pixels each way, and this is 8 by 513."],
    [Buffer.concat([heavy(1), heavy(1)]), "A photo may be at most 100 kB, and this is 121 kB."],
  ])
    expect(await gm.send(photoFor(id, file))).toEqual({ ok: false, reason });
  expect((await gm.send({ ...photoFor(id, null), photo: "data:image/png;base64,AAAA" })).reason).toMatch(
    /photo is not base64/,
  );
  expect(await app.dump()).toBe(before);
});

test("a full room takes no more photos, but the GM can still remove one", async () => {
  const app = await testApp();
  const { gm } = await app.table({ start: false, players: 1 });
  const [{ id }] = gm.view.roster;
  await gm.must(photoFor(id, greyPng(1)));
  await app.db.updateTable("rooms").set({ log_bytes: 200_000_000 }).execute();
  expect((await gm.send(photoFor(id, greyPng(2)))).reason).toMatch(/^This room has stored 200 MB/);
  expect(await gm.send(photoFor(id, null))).toEqual({ ok: true });
});
