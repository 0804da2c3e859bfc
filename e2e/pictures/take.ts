// Regenerates the README's pictures, the link preview and the icons from the real product: `pnpm pictures`.
import { readFileSync } from "node:fs";
import { join as path } from "node:path";
import { momentsOf } from "@standoff/shared/timing";
import { connect } from "../../server/src/testing/client.ts";
import { ROOT } from "../../server/src/testing/process.ts";
import { expectAct } from "../support/reveal.ts";
import {
  addNpc,
  choose,
  expectRound,
  join,
  lockIn,
  openRoom,
  startDuel,
  submit,
  watch,
} from "../support/table.ts";
import { test } from "../support/test.ts";

/** Long enough for every drawing to load and every pose to settle. A picture has nothing else to wait on. */
const SETTLE_MS = 2000;

async function take(page, file) {
  await page.waitForTimeout(SETTLE_MS);
  await page.screenshot({ path: path(ROOT, file), ...(file.endsWith(".jpg") && { quality: 85 }) });
}

/** Stops a screen's clock this far through an act of the latest passage. */
async function freeze(page, watcher, act, share) {
  const { beats, pace, startsAt } = watcher.log.at(-1);
  const { at, until } = momentsOf(beats, pace).find((moment) => moment.act === act);
  await page.clock.setFixedTime(startsAt + at + (until - at) * share);
}

test("the icons", async ({ device }) => {
  const page = await device("laptop");
  const badge = readFileSync(path(ROOT, "client/src/ui/badge.svg"), "utf8");
  // The margin keeps the badge inside a maskable icon's safe circle.
  await page.setContent(`<body style="margin:12vw;background:#140a0c;line-height:0">${badge}`);
  for (const size of [192, 512]) {
    await page.setViewportSize({ width: size, height: size });
    await page.screenshot({ path: path(ROOT, `client/public/icon-${size}.png`) });
  }
});

test("a High Noon on every screen", async ({ app, device }) => {
  const gm = await device("laptop");
  const room = await openRoom(gm, app.url, "high-noon");
  const ada = await join(await device("phone"), room, "Ada Quill");
  const eli = await join(await device("phone"), room, "Eli Reyes", "The Kid");
  await addNpc(gm, "Hired Gun");
  const tv = await watch(await device("tv", { viewport: { width: 1600, height: 900 } }), room);
  const watcher = await connect(app.direct, room.code);
  await startDuel(gm, 3);

  for (const round of [1, 2]) {
    await lockIn(ada, "Targeting");
    await lockIn(eli, round === 1 ? "Demoralize" : "Targeting");
    await lockIn(gm, "Targeting");
    await expectRound(ada, round + 1);
  }
  // A click that finds the scene in its way scrolls the page to get round it.
  await expectAct([ada, gm], "rest");
  await choose(ada, "Targeting");
  await take(ada, "docs/pictures/phone-choose.jpg");
  await submit(ada);
  await choose(gm, "End Showdown");
  await take(gm, "docs/pictures/gm.jpg");
  await submit(gm);

  const { length } = watcher.log;
  await lockIn(eli, "Fake Out");
  await watcher.until(({ log }) => log.length > length);
  await freeze(tv, watcher, "flip", 0.99);
  await take(tv, "docs/pictures/tv-reveal.jpg");
  await tv.setViewportSize({ width: 1200, height: 630 });
  await take(tv, "client/public/preview.png");
  watcher.close();
});
