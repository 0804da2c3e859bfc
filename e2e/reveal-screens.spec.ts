import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { loaded } from "./support/dice.ts";
import { expectAct, KILLING, PAIR, stageOf, test } from "./support/reveal.ts";
import { button, lockIn, region, STILL } from "./support/table.ts";
import { expect, expectAccessible } from "./support/test.ts";

const NARROW = { width: 320, height: 568 };
const LANDSCAPE = { width: 667, height: 375 };

/** What scrolls sideways, and controls under 44 px. A label is part of its control, and a link in a sentence is exempt. */
function misfits() {
  const wide = [document.documentElement, ...document.querySelectorAll("main")]
    .filter((box) => box.scrollWidth > box.clientWidth)
    .map((box) => `${box.tagName} is ${box.scrollWidth} wide`);
  const isBig = (box) => Math.min(box.offsetWidth, box.offsetHeight) >= 44;
  const small = [...document.querySelectorAll("button, a[href], input, select, textarea, summary")]
    .filter((control) => control.checkVisibility() && !(control.closest("p") && control.matches("a")))
    .filter((control) => ![control, ...(control.labels ?? [])].some(isBig))
    .map((control) => `${control.offsetWidth}x${control.offsetHeight} ${control.outerHTML.slice(0, 120)}`);
  return [...wide, ...small];
}

async function expectUsable(page, name) {
  await test.step(name, async () => {
    const own = page.viewportSize();
    await expectAccessible(page);
    for (const size of [NARROW, LANDSCAPE, own]) {
      await page.setViewportSize(size);
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );
      expect.soft(await page.evaluate(misfits), `${name}, ${size.width} px wide`).toEqual([]);
    }
  });
}

const INSTANT = { settings: { pace: "instant" }, start: false };

test.describe(() => {
  test.use({ idleWorkers: "painter" });

  test("a player's screens pass axe, fit 320 px and landscape, and have 44 px targets @reveal", async ({
    app,
    show,
  }) => {
    const room = await show("high-noon", { Kate: "gambler" }, INSTANT);
    const phone = await room.open("phone", "", STILL);
    await phone.getByLabel("What do they call you?").fill("W".repeat(32));
    await expectUsable(phone, "join");
    await button(phone, "Step into the street").click();
    await expect(phone).toHaveTitle(/^Room /);
    await expectUsable(phone, "lobby");
    await room.host.must({ type: "setRealDice", on: true, seat: room.host.view.seats[1].id });
    await room.order({ type: "start" });
    await expectAct([phone], "rest");
    await expectUsable(phone, "prompt");
    await lockIn(phone, "End Showdown");
    await expectUsable(phone, "locked");
    await room.play("targeting");
    await room.playOut();
    await lockIn(phone, "Shoot");
    await room.play("shoot");
    await room.playOut();
    await expect(phone.getByRole("form", { name: "Real dice" })).toBeVisible();
    await expectUsable(phone, "keypad");
    await room.order({ type: "overrule", change: { type: "end" } });
    await expect(region(phone, "Hand-back")).toBeVisible();
    await expectUsable(phone, "aftermath");
    await phone.goto(app.url);
    await expect(phone.getByLabel("Room code")).toBeVisible();
    await expectUsable(phone, "home");
  });

  test("the GM's screens pass axe, fit 320 px and landscape, and have 44 px targets @reveal", async ({
    show,
  }) => {
    const room = await show("high-noon", PAIR, INSTANT);
    await room.host.must({
      type: "addCharacter",
      source: { from: "readyMade", game: "starfinder", id: "bandit" },
      count: 2,
    });
    await room.host.must({
      type: "setBot",
      characters: [room.host.view.roster[3].id],
      temperament: "patient",
    });
    const gm = await room.gm(STILL);
    await expect(region(gm, "The line-up")).toBeVisible();
    await expectUsable(gm, "set-up");
    await button(gm, "Start the duel").click();
    await expect(stageOf(gm)).toBeAttached();
    await room.playOut();
    await expect(gm.getByRole("radiogroup", { name: "Choices" })).toBeVisible();
    await expectUsable(gm, "duel");
  });

  test("a spectator's screens pass axe, fit 320 px and landscape, and have 44 px targets @reveal", async ({
    app,
    show,
  }) => {
    const room = await show("high-noon", { ...PAIR, Wyatt: "bounty-hunter" }, INSTANT);
    const tv = await room.tv(STILL);
    await expect(region(tv, "How to join")).toBeVisible();
    await expectUsable(tv, "lobby");
    await room.order({ type: "start" });
    app.dice = loaded(KILLING);
    await room.play("targeting", "targeting", "end");
    await room.playOut();
    await expectAct([tv], "rest");
    await expectUsable(tv, "duel");
    await room.order({ type: "overrule", change: { type: "end" } });
    await expect(region(tv, "Outcome")).toBeVisible();
    await expectUsable(tv, "front page");
    await tv.getByRole("link", { name: "Watch the replay" }).click();
    await tv.getByRole("slider", { name: "Position" }).press("End");
    await expectUsable(tv, "replay");
  });
});

/** How opaque a pixel of the page is, from 0 to 255, with nothing behind it. */
async function opacityAt(page, x, y) {
  const png = await page.screenshot({ omitBackground: true, clip: { x, y, width: 1, height: 1 } });
  return page.evaluate(
    async (bytes) => {
      const pen = new OffscreenCanvas(1, 1).getContext("2d");
      pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      return pen.getImageData(0, 0, 1, 1).data[3];
    },
    [...png],
  );
}

/** Of the left one of two, on a TV of 1280 by 720. */
const CHEST = [256, 250];

test("the GM can hide the TV's QR code, and the overlay is transparent where the TV is not @reveal", async ({
  show,
}) => {
  const room = await show("high-noon", PAIR, INSTANT);
  const [tv, gm] = await Promise.all([room.tv(STILL), room.gm(STILL)]);
  await expect(tv.getByRole("img", { name: /QR/ })).toBeVisible();
  await button(gm, "Room").click();
  await gm.getByRole("switch", { name: "Show the QR code" }).click();
  await expect(tv.getByRole("img", { name: /QR/ })).toHaveCount(0);
  await room.order({ type: "start" });
  await expectAct([tv], "rest");
  await expect(tv.getByRole("img", { name: /QR/ })).toHaveCount(0);
  await expect(tv.locator("body")).not.toContainText(room.code);
  await room.order({ type: "changeSettings", settings: { showQr: true } });
  await expect(tv.getByRole("img", { name: /QR/ })).toBeVisible();
  await room.order({ type: "changeSettings", settings: { locked: true } });
  await expect(tv.getByRole("img", { name: /QR/ })).toHaveCount(0);

  expect(await opacityAt(tv, 640, 360)).toBe(255);
  await tv.goto(`${tv.url()}?overlay`);
  await expect(stageOf(tv)).toHaveAttribute("data-size", "overlay");
  await expect.poll(() => opacityAt(tv, ...CHEST)).toBe(255);
  expect(await opacityAt(tv, 640, 360)).toBe(0);

  // Before any script has run, too.
  await tv.route(/\.js$/, (route) => route.abort());
  await tv.reload();
  expect(await opacityAt(tv, 640, 360)).toBe(0);
});

for (const file of ["figures", "painter-worker"])
  test(`a stage that could not fetch its ${file} has its cast by the next picture @reveal`, async ({
    show,
  }) => {
    const room = await show("high-noon", PAIR, INSTANT);
    await room.order({ type: "start" });
    const lost = new RegExp(`/${file}-`);
    let refused;
    async function prepare(page) {
      refused = page.waitForEvent("requestfailed", (request) => lost.test(request.url()));
      await page.route(lost, (route) => route.abort());
    }
    const viewport = { width: 1280, height: 720 };
    const tv = await room.open("tv", "/watch?overlay", { ...STILL, viewport, prepare, cold: true });
    await refused;
    expect(await opacityAt(tv, ...CHEST)).toBe(0);
    await tv.unroute(lost);
    await room.play("targeting", "targeting");
    await room.playOut();
    await expect.poll(() => opacityAt(tv, ...CHEST)).toBe(255);
  });

test("a backdrop that could not be fetched leaves no broken-image sign", async ({ app, device }) => {
  const phone = await device("phone", { ...STILL, cold: true });
  await phone.route("**/*.svg", (route) => route.abort());
  await phone.goto(`${app.url}/nowhere`);
  await expect(phone.locator(".notice image").first()).toHaveCSS("visibility", "hidden");
});

/** Words that only the GM's tools, the importer, the rules and the listings hold. */
const HEAVY = ["Skip the scene", "Hephaistos", "Targeting die", "ZodError", "Two gangs size each other"];

test("a phone loads at most 150 kB of gzipped script before it can join, and no tools or rules @reveal", async ({
  show,
}) => {
  const room = await show("high-noon", PAIR, INSTANT);
  const scripts = [];
  const prepare = (page) =>
    page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.body()));
  const phone = await room.open("phone", "", { prepare, cold: true });
  await expect(button(phone, "Bring your own character")).toBeEnabled();
  // Typing fetches the next screen in advance, and the form must not need it.
  await phone.route(/\.js$/, () => {});
  await phone.getByLabel("What do they call you?").fill("Wyatt");
  await expect(button(phone, "Step into the street")).toBeEnabled();
  const bodies = await Promise.all(scripts);
  const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThanOrEqual(150_000);
  expect(HEAVY.filter((words) => bodies.join().includes(words))).toEqual([]);

  // The words are worth looking for only while the build still holds them.
  const assets = join(dirname(process.env.STANDOFF_CLI), "client/assets");
  const built = readdirSync(assets)
    .filter((name) => name.endsWith(".js"))
    .map((name) => readFileSync(join(assets, name), "utf8"))
    .join();
  expect(HEAVY.filter((words) => !built.includes(words))).toEqual([]);
});
