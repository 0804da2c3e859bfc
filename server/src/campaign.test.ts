import { readFileSync } from "node:fs";
import { DatabaseSync } from "@photostructure/sqlite";
import { seeded } from "@standoff/shared/dice/seeded";
import { diceFrom } from "@standoff/shared/dice/source";
import { expect, test } from "vitest";
import { previewTags } from "./http/preview.ts";
import { databaseFile } from "./store/sqlite.ts";
import { Store } from "./store/store.ts";
import { NO_LIMIT, testApp, testFolder } from "./testing/app.ts";
import { openRoom } from "./testing/client.ts";
import { playOut, tableOf } from "./testing/play.ts";

const limits = { messagesBySender: NO_LIMIT, messagesByAddress: NO_LIMIT };

async function recordsOf(client, through?) {
  const { posters } = await client.socket.emitWithAck("posters", { through });
  return posters.map(({ record }) => record);
}

const scoreOf = async (client, through?) =>
  (await recordsOf(client, through)).map((record) => record && `${record.won}/${record.fought}`).join();

const end = (gm, winner) => gm.must({ type: "overrule", change: { type: "end", winner } });

test("TB-5: a duel that has just ended is on the posters only for a screen that says it has seen it", async () => {
  const { gm, spectator } = await (await testApp()).table();
  await end(gm, 0);
  expect([await scoreOf(spectator, 0), await scoreOf(spectator, 1)]).toEqual([",", "1/1,0/1"]);
  await gm.must({ type: "undo", ...gm.view.gmPlay.undo });
  expect(await scoreOf(spectator, 1)).toBe(",");
  await end(gm, 1);
  expect(await scoreOf(spectator, 1)).toBe("0/1,1/1");
  await gm.must({ type: "closeDuel" });
  expect(await scoreOf(spectator)).toBe("0/1,1/1");
});

test("TB-6: a rivalry outlives the server, and neither the room nor a view grows with it", async () => {
  const first = await testApp({ limits });
  const { gm, code } = await first.table();
  const sizes = [];
  for (let duel = 1; duel <= 8; duel++) {
    await end(gm, duel % 4 === 0 ? 1 : 0);
    await gm.must({ type: "start", fresh: true });
    sizes.push(JSON.stringify([gm.view, await new Store(first.db).load(code)]).replace(/\d+/g, "0").length);
  }
  expect(new Set(sizes).size).toBe(1);
  await end(gm, 0);
  await first.close();

  const again = await (await testApp({ env: { DATA_DIR: first.config.dataDir } })).connect(code, gm.token);
  await again.must({ type: "start", fresh: true });
  expect(again.log[0].beats[0].rivalry).toMatchObject({ met: 9, wins: [7, 2] });
});

test("TB-3: duels that the first release stored or began are on the records, from their logs", async () => {
  const fixture = (name) => readFileSync(new URL(`store/fixtures/format-1/${name}`, import.meta.url), "utf8");
  const DATA_DIR = testFolder();
  const file = new DatabaseSync(databaseFile(DATA_DIR));
  file.exec(`begin; ${fixture("database.sql")} commit;`);
  file.close();
  const { rooms, tokens } = JSON.parse(fixture("rooms.json"));
  const { code, duel } = rooms.find(({ system }) => system === "quickdraw");
  const app = await testApp({ env: { DATA_DIR }, limits, chance: { dice: diceFrom(seeded(1)) } });
  const [gm, ...players] = await Promise.all(tokens.map((token) => app.connect(code, token)));
  // Of its two finished duels, the first was called off.
  expect((await scoreOf(gm)).split(",").sort()).toEqual(["0/1", "1/1"]);

  await playOut(tableOf(code, gm, players, await app.connect(code)), seeded(1));
  const deaths = [];
  for (let number = 1; number <= duel; number++) {
    const { log } = await gm.socket.emitWithAck("replay", { duel: number });
    deaths.push(...log.flatMap(({ beats }) => beats).filter(({ type }) => type === "fall"));
  }
  expect(deaths).not.toEqual([]);
  expect((await recordsOf(gm, duel)).map(({ felled, felledBy }) => [felled.total, felledBy.total])).toEqual(
    gm.view.roster.map(({ id }) =>
      ["by", "who"].map((key) => deaths.filter((fall) => fall[key] === id).length),
    ),
  );
});

test("a room's NPCs are given only for its GM's token, and its name stays text in a link's preview", async () => {
  const app = await testApp();
  const { gm, code, players } = await app.table({ start: false });
  await gm.must({ type: "addCharacter", source: { from: "readyMade", game: "d6", id: "shambler" } });
  async function ask(room, token) {
    const request = { method: "POST", headers: { "content-type": "application/json" } };
    const response = await fetch(`${app.url}/api/rooms/${room}/npcs`, {
      ...request,
      body: JSON.stringify({ token }),
    });
    return [response.status, (await response.json()).characters?.length];
  }
  expect(await ask(code, gm.token)).toEqual([200, 1]);
  expect(await ask(code, players[0].token)).toEqual([400, undefined]);
  expect(await ask(code, (await openRoom(app.url)).gmToken)).toEqual([400, undefined]);
  expect(await ask(code, undefined)).toEqual([400, undefined]);

  await gm.must({ type: "nameRoom", name: 'Guns & "Roses"' });
  const summary = await (await fetch(`${app.url}/api/rooms/${code}`)).json();
  expect(previewTags(app.url, summary)).toContain(`content="Guns &#38; &#34;Roses&#34;: room ${code}"`);
});
