// Files as each format wrote them. Format 1 had none.
import { readFileSync } from "node:fs";
import { seeded } from "@standoff/shared/dice/seeded";
import { FORMAT } from "@standoff/shared/room/room";
import { describe, expect, test } from "vitest";
import { Store } from "../store/store.ts";
import { fastApp, memoryOf, rejoin, SEALED_WORDS } from "../testing/campaign.ts";
import { playOut } from "../testing/play.ts";
import { greyPng } from "../testing/png.ts";
import { checkRows } from "./check-rows.ts";
import { unpackExport } from "./export.ts";

const FORMATS = Array.from({ length: FORMAT - 1 }, (_, index) => index + 2);

async function expectCampaign(app, gm) {
  const { duels, replays, posters, photos } = await memoryOf(app, gm);
  expect([gm.view.name, gm.view.gm.scenes[0].name, gm.view.gm.ownRules[0].name]).toEqual([
    "The Road to Perdition",
    "At the depot",
    "Our own",
  ]);
  expect(duels.map(({ number }) => number)).toEqual([2, 1]);
  expect(replays.map((log) => log.at(-1).beats.at(-1).type)).toEqual(["outcome", "outcome"]);
  expect(posters.at(-1)).toMatchObject({ epithet: "The Undertaker", bounty: "$500", record: { fought: 2 } });
  expect(photos).toEqual([0, 1, 2].map((grey) => greyPng(grey).toString("base64")));
}

describe.each(FORMATS)("format %i", (format) => {
  const fixture = (name) =>
    readFileSync(new URL(`../store/fixtures/format-${format}/${name}`, import.meta.url));

  test("a saved room opens whole", async () => {
    const app = await fastApp();
    const response = await fetch(`${app.url}/api/room-files`, {
      method: "POST",
      headers: { "content-type": "application/octet-stream" },
      body: fixture("room.standoff"),
    });
    const { code, gmToken } = await response.json();

    await expectCampaign(app, await app.connect(code, gmToken));
  });

  test("an exported room is restored whole, and its duel plays on and is undone", async () => {
    const app = await fastApp();
    const whole = await unpackExport(fixture("room.export"), 10_000_000);
    const { code } = checkRows(whole);
    expect(await new Store(app.db).restore(whole, Date.now())).toBe(true);

    const table = await rejoin(app, code, JSON.parse(fixture("rooms.json")).tokens);
    const { gm, players } = table;
    await expectCampaign(app, gm);
    expect(Object.values(players[0].view.answers)).toMatchObject([{ says: SEALED_WORDS }]);
    await playOut(table, seeded(1));
    expect(gm.view.duel).toMatchObject({ number: 3, over: true });
    while (gm.view.gmPlay.undo) await gm.must({ type: "undo", ...gm.view.gmPlay.undo });
    expect(gm.view.duel).toMatchObject({ number: 3, over: false });
  });
});
