import { CATALOGUE } from "@standoff/shared/systems/catalogue";
import { dialog, test } from "./support/gm.ts";
import { button, lockIn, STILL } from "./support/table.ts";
import { expect, expectAccessible } from "./support/test.ts";

test.use({ idleWorkers: true });

const players = { Doc: "marshal", Kate: "gambler" };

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
  await expectAccessible(phone);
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
