import { PRESETS } from "@standoff/shared/own-rule/presets";
import { dialog, downloaded, expectToFit, test } from "./support/gm.ts";
import { button, region } from "./support/table.ts";
import { expect, expectAccessible } from "./support/test.ts";

const tag = "@own-rule";
const SEATED = { players: { Doc: "drifter", Kate: "captain" }, start: false };

const part = (scope, name) => scope.getByRole("group", { name, exact: true });

/** Fills in fields and menus by their labels. */
async function say(scope, fields) {
  for (const [label, value] of Object.entries(fields)) {
    const field = scope.getByLabel(label, { exact: true }).first();
    if (await field.evaluate(({ tagName }) => tagName === "SELECT"))
      await field.selectOption({ label: value });
    else await field.fill(value);
  }
}

/** Adds a sentence by its button, and fills it in. */
async function add(scope, label, name, fields) {
  await button(scope, label).click();
  await say(part(scope, name), fields);
  return part(scope, name);
}

async function emptyForm(gm, name) {
  await button(gm, "Build a new rule").click();
  const form = dialog(gm, "Your own rule");
  await button(form, "From nothing").click();
  await say(form, { "Rule’s name": name });
  return form;
}

/** All that decides a duel, without its wording and pictures. */
function workings({ stats, meters, roll, order, cards }) {
  return { stats, meters, roll, order, cards: cards.map(({ verb, line, icon, ...card }) => card) };
}

test.use({ idleWorkers: "painter" });

test("load, shield, shoot is built from an empty form, and tried", {
  tag,
}, async ({ table }) => {
  const { gm, host } = await table("homebrew", SEATED);
  const form = await emptyForm(gm, "Playground");
  await add(form, "A meter", "meter 1", {
    "Meter’s name": "Bullets",
    "Starts at": "0",
    Most: "6",
    "What it decides": "It is only there to be spent.",
  });
  await say(part(form, "Card 1"), { "Card’s name": "Load", "Played on": "nobody" });
  await button(part(form, "Card 1"), "What it does").click();
  await add(form, "Another card", "Card 2", { "Card’s name": "Shield", "Played on": "nobody" });
  const shoot = await add(form, "Another card", "Card 3", { "Card’s name": "Shoot" });
  await button(shoot, "A cost or a bid").click();
  await add(shoot, "Against another card", "match-up 1", { "The target’s card": "Shield" });
  await button(shoot, "What it does").click();

  await expect(region(form, "On the phone")).toContainText("Not enough Bullets.");
  await expect(region(form, "The rules page")).toContainText("Stops Shoot.");
  await expect(region(form, "How it plays")).toContainText(
    /usually lasts \d+ rounds.*keep playing Load or Shield/,
  );
  await expectAccessible(gm);

  await button(form, "Try it").click();
  const trial = dialog(gm, "Try it").frameLocator("iframe");
  await expect(trial.getByRole("radio", { name: "Shield" })).toBeEnabled();
  await button(dialog(gm, "Try it"), "Close").click();

  await button(form, "Use this rule").click();
  await host.until(({ view }) => view.ownRule.name === "Playground");
  expect(workings(host.view.ownRule)).toEqual(workings(PRESETS.loadShieldShoot));
});

test("three stances are built from an empty form on a narrow screen, and dropped into another room", {
  tag,
}, async ({ table }) => {
  const { gm, host } = await table("homebrew", SEATED);
  await gm.setViewportSize({ width: 390, height: 844 });
  const form = await emptyForm(gm, "High, middle, low");
  await add(form, "A stat", "stat 1", { "Stat’s name": "Skill", "Usual value": "3" });
  await add(form, "A meter", "meter 1", {
    "Meter’s name": "Exchanges",
    "What it decides": "The first to fill it wins.",
    Most: "2",
  });
  await say(form, { Dice: "d20 + Skill" });
  const high = part(form, "Card 1");
  await say(high, { "Card’s name": "High" });
  await button(high, "What it does").click();
  for (const [place, name] of [
    [2, "Middle"],
    [3, "Low"],
  ]) {
    await button(high, "A card like this").click();
    await say(part(form, `Card ${place}`), { "Card’s name": name });
  }
  for (const [place, beaten] of ["Low", "High", "Middle"].entries())
    await add(part(form, `Card ${place + 1}`), "Against another card", "match-up 1", {
      "The target’s card": beaten,
    });
  await expectToFit(gm);
  const file = await downloaded(gm, "Save to a file");
  expect(file.name).toBe("high-middle-low.standoff-rule.json");
  await button(form, "Use this rule").click();
  await host.until(({ view }) => view.ownRule.name === "High, middle, low");
  expect(workings(host.view.ownRule)).toEqual(workings(PRESETS.stances));

  const other = await table("high-noon", { start: false });
  await other.gm.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "from a friend.json"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, String(file.bytes));
  await button(other.gm, "Use this rule").click();
  await other.host.until(({ view }) => view.ownRule?.name === "High, middle, low");
  expect(other.host.view.ownRule).toEqual(host.view.ownRule);
});
