import { readFile } from "node:fs/promises";
import { fixture } from "@standoff/shared/import/testing/characters";
import { LIMITS } from "@standoff/shared/limits";
import { loaded } from "./support/dice.ts";
import { test } from "./support/gm.ts";
import {
  addNpc,
  button,
  call,
  expectHandBack,
  expectLine,
  lockIn,
  openRoom,
  region,
  rowOf,
  STILL,
  startDuel,
} from "./support/table.ts";
import { expect, expectAccessible } from "./support/test.ts";

const NARROW = { ...STILL, viewport: { width: 320, height: 640 } };

function box(scope, name) {
  return scope.getByRole("textbox", { name, exact: true });
}

/** The topmost dialog, once its code has arrived. */
async function open(page, label) {
  await page.getByRole("button", { name: label }).click();
  const dialog = page.getByRole("dialog", { name: /^(Your character|A new character|.+’s sheet)$/ });
  await expect(dialog.getByRole("group").first()).toBeVisible();
  return dialog;
}

async function bring(page, way) {
  const dialog = await open(page, /^(Bring your own|Make or import a) character/);
  await dialog.getByRole("radio", { name: way }).check();
  return dialog;
}

async function finish(dialog, label) {
  await button(dialog, label).click();
  await expect(dialog).toBeHidden();
}

async function paste(dialog, text) {
  await box(dialog, "Paste a stat block").fill(text);
  await button(dialog, "Read it").click();
}

function pick(dialog, name, text) {
  return dialog
    .getByLabel("Pick a file")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

async function saved(page, control) {
  const download = page.waitForEvent("download");
  await control.click();
  return readFile(await (await download).path(), "utf8");
}

async function expectUsable(dialog) {
  expect(await dialog.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
  // Tall enough that axe sees the whole sheet, with no field half under the save button.
  const page = dialog.page();
  const size = page.viewportSize();
  await page.setViewportSize({ ...size, height: 5000 });
  await expectAccessible(page);
  await page.setViewportSize(size);
}

test.use({ idleWorkers: true });

test("a stat block pasted on a phone duels a file that the GM imports @characters", async ({
  app,
  device,
  table,
}) => {
  const { gm, room } = await table("high-noon", { start: false });
  const phone = await device("phone", STILL);
  await phone.goto(room.playerUrl);

  const pasted = await bring(phone, "Paste or import");
  await paste(pasted, fixture("starfinder-web.txt"));
  await expect(box(pasted, "EAC")).toHaveValue("17");
  await expect(box(pasted, "EAC")).toHaveAccessibleDescription("Read");
  await expect(box(pasted, "Sense Motive")).toHaveValue("−2");
  await expect(box(pasted, "Sense Motive")).toHaveAccessibleDescription("Guessed");
  await expect(pasted.getByRole("list", { name: "Notes" })).toContainText("fog grenade");
  await expectUsable(pasted);
  await finish(pasted, "Step into the street");

  const imported = await bring(gm, "Paste or import");
  await pick(imported, "jumper.json", fixture("foundry-npc.json"));
  await expect(imported.getByRole("switch", { name: "An NPC" })).toBeChecked();
  await expect(box(imported, "Hit Points")).toHaveValue("41");
  await expectUsable(imported);
  await finish(imported, "Add to the roster");
  await startDuel(gm, 2);

  await button(phone, "Menu").click();
  const sheet = await open(phone, "Edit sheet");
  await box(sheet, "Attack bonus").fill("15");
  await finish(sheet, "Save the sheet");
  await button(phone, "Close").click();
  await expectLine(gm, "edits Dust Road Drifter’s sheet: ");

  app.dice = loaded({ initiative: 10, attack: 10, damage: 4, perception: 10 });
  for (const choice of ["End Showdown", "Shoot"]) for (const page of [phone, gm]) await lockIn(page, choice);
  await expectLine(gm, "Dust Road Drifter attacks Claim Jumper", /10 \+ 15 .+ = 25 vs EAC 14/);
  await expectLine(gm, "Claim Jumper takes 9 fire damage");
  await expectLine(gm, "Claim Jumper attacks Dust Road Drifter", /10 \+ 11 .+ = 21 vs EAC 17/);
  await expectLine(gm, "Dust Road Drifter takes 7 cold damage");

  await button(gm, "More").click();
  const { characters } = JSON.parse(await saved(gm, button(gm, "Export the roster")));
  expect(characters.map(({ status }) => status.meters.hp)).toEqual([66 - 7, 41 - 9]);
  await button(gm, "Close").click();
  await call(gm, "Back to the table");
  await expectHandBack([gm, phone], "Claim Jumper");
});

test("the editor names each wrong field and its cause, and loses nothing @characters", async ({ table }) => {
  const { gm, seats, phoneOf } = await table("high-noon", {
    players: { Tess: "bounty-hunter" },
    start: false,
  });
  const phone = await phoneOf(seats[0], NARROW);

  let sheet = await open(phone, "Edit sheet");
  const rest = sheet.getByText("The rest of the sheet");
  await box(sheet, "Initiative").fill("3");
  await button(sheet, "Change the sign of Initiative").click();
  await box(sheet, "Damage").fill("2d");
  await rest.click();
  await box(sheet, "Will").fill("four");
  await rest.click();
  await button(sheet, "Save the sheet").click();
  await expect(box(sheet, "Damage")).toBeFocused();
  await expect(sheet.getByRole("alert")).toHaveText("Will: “four” is not a whole number. And 1 more.");
  await expect(box(sheet, "Damage")).toHaveAccessibleDescription(
    "Weapon 1, Damage: “2d” is not a sum of dice, such as 2d6+3.",
  );
  await expect(box(sheet, "Will")).toBeVisible();
  await sheet.getByText("Appearance").click();
  await sheet.getByRole("radio", { name: "Orchid" }).check();
  await expectUsable(sheet);

  await phone.reload();
  sheet = await open(phone, "Edit sheet");
  await expect(box(sheet, "Initiative")).toHaveValue("−3");
  await box(sheet, "Damage").fill("2D6 + 3");
  await rest.click();
  await expect(box(sheet, "Will")).toHaveValue("four");
  await box(sheet, "Will").fill("+4");
  await finish(sheet, "Save the sheet");

  await button(gm, "Edit Tess").click();
  const [tess] = JSON.parse(
    await saved(gm, button(await open(gm, "Edit sheet"), "Export to a file")),
  ).characters;
  expect(tess).toMatchObject({ look: { colour: 8 }, sheet: { initiative: -3, will: 4 } });
  expect(tess.sheet.weapons[0].damage).toBe("2d6+3");
});

test("a name and a level make a character, which the browser keeps for the next room @characters", async ({
  app,
  device,
}) => {
  const gm = await device("laptop", STILL);
  const phone = await device("phone", NARROW);
  await phone.goto((await openRoom(gm, app.url, "high-noon")).playerUrl);
  await phone.getByLabel("What do they call you?").fill("José 🤠");
  const quick = await bring(phone, "Name and level");
  await box(quick, "KAC").fill("25");
  await box(quick, "Level").fill("5");
  await expect(box(quick, "EAC")).toHaveValue("19");
  // The name, the level and eight key numbers.
  await expect(quick.getByRole("textbox")).toHaveCount(10);
  await expect(quick.getByText(/\d+ estimates/).first()).toBeVisible();
  await expectUsable(quick);
  await finish(quick, "Step into the street");

  await button(gm, "Edit José 🤠").click();
  const sheet = await open(gm, "Edit sheet");
  await expect(box(sheet, "Bluff")).toHaveAccessibleDescription("Estimate");
  await box(sheet, "Name").fill("Pepe");
  await box(sheet, "EAC").fill("22");
  await finish(sheet, "Save the sheet");
  await expect(button(phone, "Edit sheet: Pepe")).toBeVisible();

  await phone.goto((await openRoom(gm, app.url, "brawl")).playerUrl);
  await expect(button(phone, "Bring your own character")).toContainText("José 🤠");
  const kept = await open(phone, "Bring your own character");
  await expectUsable(kept);
  await finish(kept, "Play");
  await expect(rowOf(gm, "José 🤠")).toContainText("EAC 22 · KAC 25");

  await button(phone, "Add another character").click();
  await bring(phone, "Kept here");
  await expect(kept.getByRole("listitem")).toContainText("in this room");
  await button(kept, "Forget").click();
  await button(kept, "Forget for good?").click();
  await expect(kept.getByText("Nobody yet.")).toBeVisible();
  await phone.reload();
  await button(phone, "Add another character").click();
  await expect((await bring(phone, "Kept here")).getByText("Nobody yet.")).toBeVisible();
});

test("what cannot be read is refused with its cause, and another game's character is kept for later @characters", async ({
  table,
}) => {
  const { gm, seats, phoneOf } = await table("high-noon", { players: { Tess: "marshal" }, start: false });
  const phone = await phoneOf(seats[0]);
  await button(phone, "Change Tess").click();
  const dialog = await bring(phone, "Paste or import");

  await paste(dialog, "Beans, flour, coffee");
  await expect(dialog.getByRole("alert")).toContainText("No character was found.");
  await expect(box(dialog, "Paste a stat block")).toHaveValue("Beans, flour, coffee");
  await pick(dialog, "huge.txt", "x".repeat(LIMITS.importBytes + 1));
  await expect(dialog.getByRole("alert")).toContainText("huge.txt: That is over 2 MB");
  await expectUsable(dialog);

  const dataTransfer = await phone.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "duellist.txt"));
    return transfer;
  }, fixture("pathfinder-web.txt"));
  await dialog.dispatchEvent("drop", { dataTransfer });
  await expect(dialog).toContainText("This character is for Pathfinder, and the room is playing Starfinder.");
  await box(dialog, "Name").fill("Sister Flint");
  await button(dialog, "Keep for later").click();
  await expect(dialog.getByText("Sister Flint is kept for Stare Down.")).toBeVisible();
  await expect(rowOf(gm, "Tess")).toBeVisible();

  await button(gm, "Stare Down").click();
  await expect(dialog).toBeHidden();
  await finish(await open(phone, "Bring your own character"), "Play");
  await expect(rowOf(gm, "Sister Flint")).toBeVisible();
});

test("a roster of all four games is exported, and imports into another room unchanged @characters", async ({
  app,
  device,
}) => {
  const gm = await device("laptop", STILL);
  await openRoom(gm, app.url, "high-noon");
  await addNpc(gm, "Deputy");
  const hitPoints = gm.getByRole("spinbutton", { name: "Deputy’s Hit Points" });
  await hitPoints.fill("7");
  await hitPoints.press("Enter");
  const names = {
    "Stare Down": "<b>Ren</b>",
    "Combat Catalyst": "رينغو",
    Quickdraw: "=1+1",
    Brawl: "Big Jake",
  };
  for (const [system, name] of Object.entries(names)) {
    await button(gm, system).click();
    await expect(button(gm, system)).toHaveAttribute("aria-pressed", "true");
    const quick = await open(gm, "Make or import a character");
    await box(quick, "Name").fill(name);
    if (system === "Brawl") await box(quick, "CR").fill("1/2");
    await finish(quick, "Add to the roster");
    await expect(rowOf(gm, name)).toBeVisible();
  }
  const file = await saved(gm, button(gm, "Export the roster"));
  expect(JSON.parse(file).characters).toMatchObject([
    { name: "Deputy", status: { meters: { hp: 7 } } },
    { name: "<b>Ren</b>", game: "pathfinder" },
    { name: "رينغو", game: "sla" },
    { name: "=1+1", game: "d6" },
    { name: "Big Jake", npc: true, hidden: true, sheet: { level: 0.5, hp: 13 } },
  ]);

  await openRoom(gm, app.url, "high-noon");
  const dialog = await bring(gm, "Paste or import");
  await pick(dialog, "roster.json", file);
  await expect(dialog.getByRole("listitem")).toHaveCount(5);
  await expectUsable(dialog);
  await finish(dialog, "Add 5 to the roster");
  await expect(region(gm, "Sitting out").getByRole("listitem")).toHaveCount(2);
  expect(await saved(gm, button(gm, "Export the roster"))).toBe(file);
});
