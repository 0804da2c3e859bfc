import { readFile } from "node:fs/promises";
import { CATALOGUE } from "@standoff/shared/systems/catalogue";
import { dialog, test } from "./support/gm.ts";
import { button, lockIn, STILL } from "./support/table.ts";
import { expect } from "./support/test.ts";

test.use({ idleWorkers: true });

const players = { Doc: "marshal", Kate: "gambler" };

test("a second phone is offered its seat in the lobby, and the GM answers by its word from the Room dialog", async ({
  device,
  table,
}) => {
  const { gm, room } = await table("high-noon", { players, start: false });
  const spare = await device("phone", STILL);
  await spare.goto(room.playerUrl);
  await spare.getByLabel("What do they call you?").fill("\u3164");
  await button(spare, "Step into the street").click();
  await expect(spare.getByRole("alert")).toHaveText("Type a name first.");
  await spare.getByLabel("What do they call you?").fill("doc");
  await button(spare, "Take my seat back").click();
  const status = spare.getByRole("dialog").getByRole("status");
  const word = await status.locator("b").innerText();

  await button(gm, "Room").click();
  const opened = dialog(gm, "The room");
  await expect(opened).toContainText(`Ask for its word: ${word}`);
  await spare.reload();
  await expect(status).toContainText(word);
  await button(opened, "Refuse").click();
  await expect(status).toContainText("The GM turned that down");
  await expect(button(spare.getByRole("dialog"), "Kate")).toBeDisabled();

  await button(opened, "Let them ask again").click();
  await button(spare.getByRole("dialog"), "Doc").click();
  await button(opened, "Approve").click();
  await expect(button(spare, "Change Doc")).toBeVisible();
});

test("the lobby tells of a character's death and Merit, exports it rested, and asks before deleting it", async ({
  table,
}) => {
  const { host, seats, phoneOf } = await table("quickdraw", { players, start: false });
  const phone = await phoneOf(seats[0]);
  const who = host.view.roster[0].id;
  await button(phone, "Edit sheet: Doc").click();
  await button(phone, "Save the sheet").click();
  await expect(phone.getByRole("dialog")).toBeHidden();
  await host.send({ type: "overrule", change: { type: "meter", who, meter: "merit", to: 2 } });
  await host.send({ type: "overrule", change: { type: "condition", who, condition: "dead", on: true } });
  await expect(phone.getByRole("main")).toContainText(/Cannot fight until.*Dead · Merit 2/);

  await button(phone, "Change Doc").click();
  await expect(dialog(phone, "Delete this character?")).toContainText("Dead · Merit 2");
  await button(phone, "Keep Doc").click();
  await button(phone, "Bring your own character").click();
  await phone.getByRole("radio", { name: "Kept here" }).check();
  const download = phone.waitForEvent("download");
  await button(phone, "Export").click();
  const { characters } = JSON.parse(await readFile(await (await download).path(), "utf8"));
  expect(characters).toMatchObject([{ status: { meters: { merit: 2 }, conditions: [] } }]);

  await phone.reload();
  await button(phone, "Change Doc").click();
  await button(phone, "Delete Doc").click();
  await button(phone, "Play this character").click();
  await expect.poll(() => host.view.roster.map(({ id }) => id)).not.toContain(who);
});

test("when practice ends, the winner and Again are in view without scrolling", async ({ app, device }) => {
  app.dice = (sides) => sides;
  const phone = await device("phone", STILL);
  await phone.goto(app.url);
  const card = phone.getByRole("listitem").filter({ hasText: CATALOGUE.quickdraw.name });
  await button(card, "Practise against a bot").click();
  await lockIn(phone, /^Shoot/);
  await expect(phone.getByRole("article", { name: "Front page" }).getByRole("heading")).toBeInViewport({
    ratio: 1,
  });
  await expect(button(phone, "Again")).toBeInViewport({ ratio: 1 });
});

test("a player who steps back in practice can return while the bots' scene is playing", async ({
  app,
  device,
}) => {
  // Nobody lands a blow, so the duel is still on.
  app.dice = () => 2;
  const phone = await device("phone");
  await phone.goto(app.url);
  const card = phone.getByRole("listitem").filter({ hasText: CATALOGUE["high-noon"].name });
  await button(card, "Practise against a bot").click();
  await expect(phone.getByRole("status", { name: "Coaching" })).toBeVisible();
  await button(phone, "Menu").click();
  await button(phone, "Step back and watch").click();
  await expect(phone.getByRole("log", { name: "Announcements" })).toContainText(/Lucian Faro \w+/);
  await expect(phone.locator(".duel")).toHaveAttribute("data-stage", "watching");
  await button(phone, "Take back control").click();
  await expect(phone.getByRole("status", { name: "Coaching" })).toBeVisible();
});

test("a quick brawler is asked for what a punch rolls, and Enter moves on instead of joining", async ({
  device,
  table,
}) => {
  const { host, room } = await table("brawl", { players, start: false });
  const phone = await device("phone", STILL);
  await phone.goto(room.playerUrl);
  await button(phone, "Bring your own character").click();
  const quick = dialog(phone, "Your character");
  const box = (name) => quick.getByRole("textbox", { name, exact: true });
  await box("Name").fill("Tess");
  for (const text of ["3", "9", "4"]) {
    await phone.keyboard.press("Enter");
    await phone.keyboard.type(text);
  }
  await expect(box("Attack bonus")).toBeHidden();
  await expect(box("KAC")).toHaveAccessibleDescription("Estimate");
  await quick.getByRole("textbox").last().press("Enter");
  await expect(button(quick, "Step into the street")).toBeFocused();
  await phone.keyboard.press("Enter");

  await expect
    .poll(() => Object.values(host.view.sheets).at(-1))
    .toMatchObject({
      sheet: { level: 3, melee: 9, strength: 4 },
      estimates: expect.arrayContaining(["kac"]),
    });
});
