import { CATALOGUE } from "@standoff/shared/systems/catalogue";
import { ENTER, FIGHTERS, starting } from "./labels.ts";
import { expect } from "./test.ts";

/** For `device`, wherever the animation is not the point. */
export const STILL = { reducedMotion: "reduce" };

export function button(scope, label) {
  return scope.getByRole("button", { name: starting(label) });
}

export function region(scope, name) {
  return scope.getByRole("region", { name, exact: true });
}

/** From the home page, by the system's id. Leaves the page on the GM's set-up. */
export async function openRoom(gm, url, system) {
  await gm.goto(url);
  const opened = gm.waitForResponse("**/api/rooms");
  await button(gm, CATALOGUE[system].name).click();
  const { code, gmToken } = await (await opened).json();
  await expect(gm.getByRole("heading", { name: "Set up a duel" })).toBeVisible();
  return { code, gmToken, playerUrl: `${url}/r/${code}` };
}

/** Turns the posters until this title, such as "The Marshal", is on show. */
export async function turnTo(phone, title) {
  const shown = phone.locator(".posters-turn b");
  const seen = new Set();
  for (let name = await shown.innerText(); name !== title; name = await shown.innerText()) {
    if (seen.has(name)) throw new Error(`No poster of ${title}, only ${[...seen].join(", ")}.`);
    seen.add(name);
    await button(phone, "Next character").click();
    await expect(shown).not.toHaveText(name);
  }
}

/** On the join page. Without a title, it takes the first character that nobody plays. */
export async function sitDown(phone, name, title?) {
  await phone.getByLabel("What do they call you?").fill(name);
  if (title) await turnTo(phone, title);
  await phone.getByRole("button", { name: ENTER }).click();
  await expect(phone.getByRole("button", { name: ENTER })).toBeHidden();
  return phone;
}

export async function join(phone, room, name, title?) {
  await phone.goto(room.playerUrl);
  return sitDown(phone, name, title);
}

export async function watch(tv, room) {
  await tv.goto(`${room.playerUrl}/watch`);
  await expect(tv.getByRole("main")).toBeVisible();
  return tv;
}

/** A character's row on the GM's screen, in the set-up or in a duel. */
export function rowOf(gm, name) {
  return gm.getByRole("listitem", { name, exact: true });
}

export async function addNpc(gm, name) {
  // By name, since a player's row may arrive at any moment.
  const rows = region(gm, "The line-up").getByRole("listitem", { name: starting(name) });
  const before = await rows.count();
  await button(region(gm, "Add NPCs"), `Add ${name}`).click();
  await expect(rows).toHaveCount(before + 1);
}

async function select(scope, label, option) {
  const field = scope.getByRole("combobox", { name: label });
  await field.selectOption({ label: option });
  return field.locator("option:checked");
}

/** In the set-up, by the labels on screen: `{ Pace: "Instant", "Reveal on my cue": true }`. */
export async function setOptions(gm, options) {
  await button(gm, "Options").click();
  const dialog = gm.getByRole("dialog", { name: "Options" });
  for (const [name, value] of Object.entries(options)) {
    if (typeof value === "string") await expect(await select(dialog, name, value)).toHaveText(value);
    else if (typeof value === "number") {
      await dialog.getByRole("spinbutton", { name }).fill(String(value));
      await gm.keyboard.press("Enter");
    } else {
      const toggle = dialog.getByRole("switch", { name });
      if ((await toggle.isChecked()) !== value) await toggle.click();
      await expect(toggle).toBeChecked({ checked: value });
    }
  }
  await button(dialog, "Close").click();
}

/** Starts once this many are in the line-up, so that nobody who is still joining is left out. */
export async function startDuel(gm, fighters) {
  await expect(gm.getByText(`${fighters} ready to fight`)).toBeVisible();
  await button(gm, "Start the duel").click();
  await expect(region(gm, FIGHTERS)).toBeVisible();
}

/** Fills in the open prompt, by the labels on screen: `choose(phone, "Fire", { Target: "Doc" })`. */
export async function choose(scope, label, fields = {}) {
  const choices = scope.getByRole("radiogroup", { name: "Choices" });
  await choices.getByRole("radio", { name: label, exact: typeof label === "string" }).click();
  for (const [name, pick] of Object.entries(fields)) {
    const field = scope.getByRole("group", { name: starting(name) });
    await field.getByRole("radio", { name: starting(pick) }).click();
  }
}

/** Sends the open prompt, and waits until the server has taken it. */
export async function submit(scope, label = /^(Lock in|Do it|Decide|Make it happen|Record it)/) {
  const pressed = await scope.getByRole("button", { name: label }).elementHandle();
  await pressed.click();
  await pressed.waitForElementState("hidden");
}

/** `scope` is a phone, the GM's page (for the NPC whose hand is open) or a dialog. */
export async function lockIn(scope, label, fields = {}) {
  await choose(scope, label, fields);
  await submit(scope);
}

/** Answers a question that the rules put to the GM. */
export function call(gm, label) {
  return submit(region(gm, "Your call"), starting(label));
}

/** Waits until a phone's heading says that this round has come. */
export async function expectRound(phone, round) {
  await expect(phone.getByRole("banner")).toContainText(new RegExp(`, round ${round}(?!\\d)`));
}

/** Waits until every one of these pages shows this in its hand-back. */
export async function expectHandBack(pages, text) {
  for (const page of pages) await expect(region(page, "Hand-back")).toContainText(text);
}

/** Waits until the GM's ledger has a line that holds all of these. */
export async function expectLine(gm, ...texts) {
  const lines = region(gm, "The Ledger").getByRole("listitem");
  await expect(texts.reduce((found, hasText) => found.filter({ hasText }), lines).first()).toBeVisible();
}

/** A fighter's plate under the TV's stage. Smaller stages have none. */
export function plateOf(page, name) {
  const plates = page.getByRole("list", { name: "Fighters" }).getByRole("listitem");
  return plates.filter({ has: page.locator(".plate-name", { hasText: name }) });
}

/** The room as a device reaches it through another address. */
export function via({ url }, room) {
  return { ...room, playerUrl: `${url}/r/${room.code}` };
}
