import { CATALOGUE } from "@standoff/shared/systems/catalogue";
import { COACHING } from "@standoff/shared/systems/coaching";
import { test } from "./support/gm.ts";
import {
  addNpc,
  button,
  choose,
  expectRound,
  lockIn,
  region,
  rowOf,
  STILL,
  setOptions,
  submit,
  watch,
} from "./support/table.ts";
import { expect, expectAccessible } from "./support/test.ts";

const tag = "@bots";

function practise(page, system) {
  const card = page.getByRole("listitem").filter({ hasText: CATALOGUE[system].name });
  return button(card, "Practise against a bot").click();
}

const coaching = (phone) => phone.getByRole("status", { name: "Coaching" });
const announced = (screen) => screen.getByRole("log", { name: "Announcements" });

/** The prompt that a newcomer meets first, the choice that they tap, and its reveal. */
const FIRST_MOVES = [
  ["high-noon", "prequel", { id: "targeting", label: "Targeting" }, "Stranger takes aim at"],
  ["stare-down", "stare", { id: "focus", label: "Focus" }, "Stranger focuses"],
  ["brawl", "brawl", { id: "punch", label: "Punch" }, "Stranger swings a fist at"],
  ["catalyst", "standoff", { id: "hold", label: /^Hold/ }, "Stranger keeps still"],
  ["quickdraw", "hand", { id: "wait", label: /^Wait/ }, "Stranger waits"],
];

for (const [system, kind, choice, reveal] of FIRST_MOVES) {
  test(`practice in ${system} is coached, and reveals within three taps`, { tag }, async ({
    app,
    device,
  }) => {
    // Nobody who goes first lands a blow.
    app.dice = () => 2;
    const phone = await device("phone", STILL);
    await phone.goto(app.url);
    await phone.evaluate(() => {
      window.taps = 0;
      addEventListener("pointerdown", () => window.taps++, { capture: true });
    });

    await practise(phone, system);
    await expect(coaching(phone)).toHaveText(COACHING[system][kind]);
    await choose(phone, choice.label);
    await expect(coaching(phone)).toHaveText(COACHING[system][`${kind}/${choice.id}`]);
    await expectAccessible(phone);
    await submit(phone);

    await expect(announced(phone)).toContainText(reveal);
    expect(await phone.evaluate(() => window.taps)).toBe(3);
  });
}

function screensOf(page) {
  return ["Your phone", "The TV", "The GM’s screen"].map((title) => page.getByTitle(title).contentFrame());
}

test("a whole table plays one 2-on-2 room on three screens", { tag }, async ({ app, device }) => {
  const laptop = await device("laptop", STILL);
  await laptop.goto(app.url);
  await button(laptop, "Try a whole table").click();
  const [phone, tv, gm] = screensOf(laptop);
  for (const frame of await laptop.locator("iframe").all())
    await expect(frame).toBeInViewport({ ratio: 0.99 });
  await expect(gm.getByText("3 of 4 locked in")).toBeVisible();
  await expect(coaching(phone)).toBeVisible();
  await expectAccessible(laptop);

  await lockIn(phone, "Targeting");
  for (const screen of [phone, tv, gm])
    await expect(announced(screen)).toContainText("Stranger takes aim at");
  await expect(announced(phone)).toHaveAttribute("aria-live", "polite");
  await expect(announced(tv)).toHaveAttribute("aria-live", "off");
  await expectRound(phone, 2);

  await laptop.getByRole("button", { name: /^Look closer.*GM/ }).click();
  await expect(laptop.getByTitle("The TV")).toBeHidden();
  await button(gm, "Undo").click();
  await expectRound(phone, 1);

  await button(laptop, "Quickdraw").click();
  await expect(coaching(phone)).toHaveText(COACHING.quickdraw["aim/aim"]);
  await laptop.reload();
  await gm.getByRole("link", { name: "Standoff" }).click();
  await expect(button(laptop, "Try a whole table")).toBeVisible();
  await expect(laptop.getByRole("heading", { name: "Your rooms" })).toBeHidden();
});

test.describe(() => {
  test.use({ idleWorkers: true });

  test("on a phone, the whole table shows one screen at a time", { tag }, async ({ app, device }) => {
    const page = await device("phone", { ...STILL, viewport: { width: 320, height: 640 } });
    await page.goto(app.url);
    await button(page, "Try a whole table").click();
    const [phone, tv, gm] = screensOf(page);
    await expect(page.getByTitle("The TV")).toBeHidden();
    await expect(announced(tv)).toBeAttached();
    await lockIn(phone, "Targeting");

    await button(page, "The TV").click();
    await expect(announced(tv)).toContainText("Stranger takes aim at");
    await button(page, "The GM’s screen").click();
    await expect(region(gm, "In the street")).toBeVisible();
    await expect(page.getByTitle("Your phone")).toBeHidden();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await expectAccessible(page);
  });
});

async function runBy(gm, name, label) {
  await gm.getByRole("button", { name: `Edit ${name}` }).click();
  const dialog = gm.getByRole("dialog");
  await dialog.getByRole("combobox", { name: "Run by" }).selectOption({ label });
  await button(dialog, "Close").click();
}

/** Once the forecast has finished: a figure from one of its two lists, in per cent. */
async function chanceOf(gm, list, name) {
  await expect(region(gm, "The forecast")).toHaveAttribute("aria-busy", "false");
  const row = gm.getByRole("list", { name: list }).getByRole("listitem").filter({ hasText: name });
  return Number((await row.locator("b").innerText()).replace(/\D/g, ""));
}

test("the forecast follows the set-up, in a worker, for the GM alone", { tag }, async ({ table, device }) => {
  const { gm, room, seats, phoneOf } = await table("quickdraw", {
    players: { Ada: "marshal" },
    start: false,
  });
  const [phone, tv] = [await phoneOf(seats[0]), await watch(await device("tv", STILL), room)];
  const forecast = region(gm, "The forecast");
  await expect(forecast).toHaveCount(0);

  const working = gm.waitForEvent("worker");
  await addNpc(gm, "Bandit");
  await working;
  // QD-4: both fire with the Die at 2, and each kills one time in two.
  expect(Math.abs((await chanceOf(gm, "Chance to win", "Ada")) - 25)).toBeLessThanOrEqual(3);
  expect(Math.abs((await chanceOf(gm, "Chance to fall", "Ada")) - 50)).toBeLessThanOrEqual(3);
  await expect(forecast).toContainText("Usually 3 rounds");
  await expect(forecast).toContainText("2,000 duels, with everyone played by a cunning bot");
  await expect(forecast).toContainText("±2.2 points");
  await expectAccessible(gm);
  for (const screen of [phone, tv]) await expect(screen.getByText(/forecast|Chance to/i)).toHaveCount(0);

  await runBy(gm, "Bandit", "Hothead bot");
  await expect(forecast).toContainText("each bot in its own temperament");

  await setOptions(gm, { "Begins as": "A gunfight" });
  await expect(forecast).not.toContainText("No winner");

  await gm.getByRole("switch", { name: "Cover my secrets" }).click();
  await expect(forecast).toHaveText("The forecastUncover your secrets to see it.");
  await expect.poll(() => gm.workers()).toEqual([]);
});

test("the forecast follows health, and a change cancels the run under way", { tag }, async ({ table }) => {
  const { gm } = await table("high-noon", { npcs: { bandit: 1 }, start: false });
  const working = gm.waitForEvent("worker");
  await addNpc(gm, "Deputy");
  await working;
  const before = await chanceOf(gm, "Chance to fall", "Deputy");

  const health = rowOf(gm, "Deputy")
    .getByLabel(/Hit Points/)
    .first();
  const wound = async (to) => {
    const started = gm.waitForEvent("worker");
    await health.fill(to);
    await health.press("Enter");
    return started;
  };
  const overtaken = await wound("12");
  await wound("1");
  await expect.poll(() => gm.workers().includes(overtaken)).toBe(false);

  expect(await chanceOf(gm, "Chance to fall", "Deputy")).toBeGreaterThan(before + 15);
});
