import { test } from "./support/gm.ts";
import {
  addNpc,
  button,
  expectLine,
  lockIn,
  openRoom,
  region,
  STILL,
  sitDown,
  startDuel,
  submit,
} from "./support/table.ts";
import { expect } from "./support/test.ts";

test.use({ idleWorkers: true });

async function expectPlainHttp(pages) {
  for (const page of pages) expect(await page.evaluate(() => isSecureContext)).toBe(false);
}

async function typeCode(phone, url, code) {
  await phone.goto(url);
  await phone.getByLabel("Room code").fill(code);
  await button(phone, "Join").click();
}

/** Counts what the page itself feels, whatever the helpers do. */
async function countPresses(page) {
  const presses = { count: 0 };
  await page.exposeFunction("pressed", () => presses.count++);
  await page.addInitScript(() => addEventListener("pointerdown", () => window.pressed(), true));
  return presses;
}

test("on plain HTTP, a typed code and a copied link seat two players @first-duel", async ({
  app,
  device,
}) => {
  const gm = await device("laptop", STILL);
  const room = await openRoom(gm, app.url, "quickdraw");
  const [blondie, angel] = [await device("phone", STILL), await device("phone", STILL)];

  await typeCode(blondie, app.url, ` ${room.code.toLowerCase()} `);
  await sitDown(blondie, "Blondie", "The Marshal");
  await button(gm, "Copy player link").click();
  await expect(button(gm, "Copy player link")).toContainText("Copied");
  await angel.goto(app.url);
  await angel.getByLabel("Room code").press("ControlOrMeta+V");
  await expect(angel.getByLabel("Room code")).toHaveValue(room.playerUrl);
  await button(angel, "Join").click();
  await sitDown(angel, "Angel", "The Gambler");
  await expectPlainHttp([gm, blondie, angel]);
  await expect(region(gm, "The line-up").getByRole("heading", { level: 3 })).toHaveText(["Blondie", "Angel"]);
});

test.describe("with the painter and the forecast at work", () => {
  test.use({ idleWorkers: false });

  for (const { system, loads, choice, told } of [
    { system: "high-noon", loads: false, choice: "Targeting", told: /Doc takes aim/ },
    { system: "quickdraw", loads: true, choice: "Wait", told: /Doc waits/ },
  ]) {
    test(`${system}: from the home page to the first reveal is at most 6 clicks, or a name and 5 taps @first-duel`, async ({
      app,
      device,
    }) => {
      const [gm, doc] = [await device("laptop", STILL), await device("phone", STILL)];
      const [clicks, taps] = [await countPresses(gm), await countPresses(doc)];

      const room = await openRoom(gm, app.url, system);
      await typeCode(doc, app.url, room.code);
      await sitDown(doc, "Doc");
      await addNpc(gm, "Bandit");
      await startDuel(gm, 2);
      for (const page of loads ? [gm, doc] : []) await submit(page);
      for (const page of [gm, doc]) await lockIn(page, choice);

      await expectLine(gm, told);
      await expect(region(doc, "What just happened")).toContainText(told);
      expect({ clicks: clicks.count, taps: taps.count }).toEqual(
        loads ? { clicks: 6, taps: 5 } : { clicks: 5, taps: 4 },
      );
    });
  }
});
