import { seeded } from "@standoff/shared/dice/seeded";
import { nextMove } from "../server/src/testing/play.ts";
import { test } from "./support/gm.ts";
import { button, region, STILL } from "./support/table.ts";
import { expect } from "./support/test.ts";
import { translator } from "./support/translator.ts";

/** Every word but those that depend on when a page arrived, or on how quick it is. */
function wordsOf(page) {
  return page.evaluate(() => {
    const copy = document.body.cloneNode(true);
    for (const part of copy.querySelectorAll(".stage, .forecast, .banners")) part.remove();
    // A screen announces the opening only if its stage was up by then.
    const first = copy.querySelector("[aria-label=Announcements] p");
    if (first?.textContent === "Prequel, round 1.") first.remove();
    return copy.textContent;
  });
}

test.use({ idleWorkers: "painter" });

test("a translated phone, desk and TV say what untranslated ones do, from the set-up to the hand-back @reveal", async ({
  table,
  device,
}) => {
  const { gm, host, seats, room, phoneOf } = await table("high-noon", {
    players: { Doc: "bounty-hunter" },
    npcs: { rowdy: 2 },
    start: false,
  });
  const [doc] = seats;
  async function open(kind, url, { translated = false } = {}) {
    const page = await device(kind, STILL);
    if (translated) await page.addInitScript(translator);
    await page.goto(url);
    return page;
  }
  const pairs = [
    [await phoneOf(doc), await phoneOf(doc)],
    [gm, await open("laptop", `${room.playerUrl}/gm#${room.gmToken}`, { translated: true })],
    [
      await open("tv", `${room.playerUrl}/watch`),
      await open("tv", `${room.playerUrl}/watch`, { translated: true }),
    ],
  ];
  await pairs[0][1].addInitScript(translator);
  await pairs[0][1].reload();
  for (const [, translated] of pairs) await expect(translated.locator("font").first()).toBeAttached();
  async function expectSameWords() {
    for (const pair of pairs) {
      await expect(async () => {
        const [plain, translated] = await Promise.all(pair.map(wordsOf));
        expect(translated).toBe(plain);
      }).toPass({ timeout: 30_000 });
    }
  }

  await expect(region(pairs[1][1], "The forecast")).toContainText("Chance to win");
  await expectSameWords();
  await button(pairs[1][1], "Start the duel").click();
  await expect(region(gm, "In the street")).toBeVisible();
  const random = seeded(3);
  for (let moves = 0; moves < 9; moves++) {
    await Promise.all([doc.flush(), host.flush()]);
    const mover = [doc, host].find(({ view }) => nextMove(view, seeded(1)));
    if (!mover) break;
    await mover.must(nextMove(mover.view, random));
    await expectSameWords();
  }
  if (!host.view.duel.over) await host.must({ type: "overrule", change: { type: "end" } });
  await expect(region(pairs[0][1], "Hand-back")).toBeVisible();
  await expectSameWords();
});
