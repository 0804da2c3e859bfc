import { holdSeat, setTable } from "./support/seats.ts";
import { button, region, STILL } from "./support/table.ts";
import { expect, test } from "./support/test.ts";

const players = { Doc: "bounty-hunter", Kate: "gambler" };

/** Runs in the page, and before every script of a worker, where it acts once. */
function removeNewBuiltIns() {
  if (self.aged) return;
  self.aged = true;
  for (const name of ["findLast", "findLastIndex", "toReversed", "toSorted", "toSpliced", "with"])
    delete Array.prototype[name];
  for (const pen of [Path2D, OffscreenCanvasRenderingContext2D]) delete pen.prototype.roundRect;
  delete self.structuredClone;
  if (self.CSS) CSS.supports = () => false;
}

/** Misspells all that Chromium 94 would not know. */
const NEW_STYLES = /(?<=\d)(dvh|cq[whi])|(?<=[{;@])(container|translate|rotate|scale)|(?<=:)has\(/g;

async function makeOld(page) {
  await page.addInitScript(removeNewBuiltIns);
  // A worker whose script is served here counts as a stranger's, and may not fetch from this machine itself.
  await page.route(/\.(css|svg|woff2)$|\/(polyfills|painter-worker)-/, async (route) => {
    const url = route.request().url().replace("standoff.test", "127.0.0.1");
    const response = await fetch(url);
    let body = Buffer.from(await response.arrayBuffer());
    if (url.endsWith(".css")) body = String(body).replace(NEW_STYLES, "no$&");
    if (url.endsWith(".js")) body = `(${removeNewBuiltIns})();${body}`;
    return route.fulfill({ contentType: response.headers.get("content-type"), body });
  });
  return page;
}

/** Runs in the page. Whether the worker has painted a fighter, and gone on to the plates, whose corners are round. */
function isPainted() {
  const stage = document.querySelector(".stage canvas");
  if (!stage) return false;
  const pen = new OffscreenCanvas(stage.clientWidth, stage.clientHeight).getContext("2d");
  pen.drawImage(stage, 0, 0, stage.clientWidth, stage.clientHeight);
  const [redOfChest, , , opacity] = pen.getImageData(256, 250, 1, 1).data;
  const plates = pen.getImageData(0, stage.clientHeight - 60, stage.clientWidth, 1).data;
  return opacity === 255 && redOfChest < 100 && plates.some(Boolean);
}

test("a TV with Chromium 94's built-ins and styles follows a duel to its report, and an older one is told why not", async ({
  app,
  device,
  socket,
}) => {
  const { code, host } = await setTable(socket, app.direct, "high-noon", { players, start: false });
  const tv = await makeOld(
    await device("tv", { ...STILL, viewport: { width: 1280, height: 720 }, cold: true }),
  );
  await tv.goto(`${app.url}/r/${code}/watch`);
  const poster = tv.locator(".art-poster-sheet").first();
  await expect
    .poll(() => poster.evaluate((sheet) => sheet.offsetHeight / sheet.offsetWidth))
    .toBeCloseTo(1.5, 1);
  await expect(tv.locator(".watch")).toHaveCSS("height", "720px");

  await host.must({ type: "start" });
  await expect.poll(() => tv.evaluate(isPainted)).toBe(true);
  await expect(tv.getByRole("img", { name: /QR/ })).toBeVisible();
  await host.must({ type: "overrule", change: { type: "end" } });
  await expect(region(tv, "Outcome")).toContainText("The Noon Dispatch");

  await tv.addInitScript(() => delete Object.hasOwn);
  await tv.reload({ waitUntil: "commit" });
  await expect(tv.getByRole("heading")).toHaveText("This browser is too old for Standoff");
});

test.describe(() => {
  test.use({ idleWorkers: true });

  test("an overlay sounds with no click", async ({ app, device, socket }) => {
    const { code } = await setTable(socket, app.direct, "high-noon", { players });
    const obs = await device("tv", STILL);
    await obs.addInitScript(() => {
      // As OBS does, it lets any page play.
      Object.defineProperty(AudioContext.prototype, "state", { value: "running" });
      AudioContext.prototype.resume = async () => {};
      AudioScheduledSourceNode.prototype.start = () => Object.assign(window, { sounded: true });
      AudioScheduledSourceNode.prototype.stop = () => {};
    });
    await obs.goto(`${app.url}/r/${code}/watch?overlay`);
    await obs.waitForFunction(() => window.sounded);
  });

  test("a new phone on plain HTTP gets no polyfills, stays awake for a duel, and is heard past its silent switch", async ({
    app,
    device,
    socket,
  }) => {
    const { code, host, seats } = await setTable(socket, app.direct, "high-noon", { players });
    const phone = await device("phone", { ...STILL, cold: true });
    const fetched = [];
    phone.on("request", (request) => fetched.push(request.url()));
    await phone.addInitScript(() => Object.assign(navigator, { audioSession: { type: "auto" } }));
    await holdSeat(phone, code, seats[0].token);
    await phone.goto(`${app.url}/r/${code}`);
    await phone.waitForFunction(() => document.querySelector("video")?.currentTime > 0);
    await expect(phone.locator("video")).toBeInViewport({ ratio: 1 });

    await button(phone, "Menu").click();
    for (const [label, type] of Object.entries({ "Turn sound on": "playback", "Mute sound": "auto" })) {
      await button(phone, label).click();
      expect(await phone.evaluate(() => navigator.audioSession.type)).toBe(type);
    }

    await host.must({ type: "overrule", change: { type: "end" } });
    await expect(phone.locator("video")).toHaveCount(0);
    expect(fetched.filter((url) => /polyfills|\.mp4/.test(url))).toEqual([]);
  });
});
