import { loaded } from "./support/dice.ts";
import { test } from "./support/gm.ts";
import {
  addNpc,
  button,
  expectHandBack,
  expectLine,
  join,
  lockIn,
  openRoom,
  place,
  region,
  STILL,
  setPace,
  sitDown,
  startDuel,
  submit,
  watch,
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

test("on plain HTTP, a typed code and a copied link seat a three-way Quickdraw, and a fourth watches @first-duel", async ({
  app,
  device,
}) => {
  const gm = await device("laptop", STILL);
  const room = await openRoom(gm, app.url, "quickdraw");
  const tv = await watch(await device("tv", STILL), room);
  const [blondie, angel, tuco, maria] = await Promise.all([1, 2, 3, 4].map(() => device("phone", STILL)));
  const everyone = [gm, tv, blondie, angel, tuco, maria];

  await typeCode(blondie, app.url, ` ${room.code.toLowerCase()} `);
  await sitDown(blondie, "Blondie", "The Marshal");
  await button(gm, "Copy player link").click();
  await expect(button(gm, "Copy player link")).toContainText("Copied");
  await angel.goto(app.url);
  await angel.getByLabel("Room code").press("ControlOrMeta+V");
  await expect(angel.getByLabel("Room code")).toHaveValue(room.playerUrl);
  await button(angel, "Join").click();
  await sitDown(angel, "Angel", "The Gambler");
  await join(tuco, room, "Tuco", "The Kid");
  await join(maria, room, "Maria");
  await expectPlainHttp(everyone);
  await place(gm, "Maria", "Sits out");
  await setPace(gm);
  await startDuel(gm, 3);

  await expect(maria.getByRole("heading", { name: "You are watching" })).toBeVisible();
  for (const phone of [blondie, angel, tuco]) await submit(phone);
  await lockIn(blondie, "Aim", { Target: "Angel" });
  await lockIn(angel, "Aim", { Target: "Blondie" });
  await lockIn(tuco, "Aim", { Target: "Angel" });

  app.dice = loaded({ attack: [6, 5] });
  await lockIn(blondie, "Shoot");
  await lockIn(angel, "Shoot");
  await expect(maria.getByRole("main")).toContainText("Waiting on Tuco.");
  await lockIn(tuco, "Wait");
  await expect(angel.getByRole("heading", { name: "Out of the fight" })).toBeVisible();
  await expect(region(maria, "What just happened")).toContainText("Angel falls dead");

  // With one foe left there is no aim to choose, and a 5 now kills.
  app.dice = loaded({ attack: [5] });
  await lockIn(blondie, "Shoot");
  await lockIn(tuco, "Shoot");
  await expectLine(gm, "Blondie pulls the trigger on an empty chamber");
  await expectLine(gm, "Tuco attacks Blondie", "5 + 1 Die of Reckoning = 6");
  await expectHandBack(everyone, "Tuco wins");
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
