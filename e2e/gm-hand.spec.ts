import { test } from "./support/gm.ts";
import { button, expectLine, STILL } from "./support/table.ts";
import { expect } from "./support/test.ts";

const players = { Doc: "marshal", Kate: "gambler" };

test.use({ idleWorkers: true });

test("starting, correcting, undoing and every other overrule take only taps on what is shown @gm", async ({
  device,
  table,
}) => {
  const { gm: laptop, room } = await table("high-noon", { players, npcs: { bandit: 2 }, start: false });
  await laptop.close();
  // A tablet has no hover, right-click or keyboard.
  const gm = await device("phone", { ...STILL, viewport: { width: 1180, height: 820 } });
  await gm.goto(`${room.playerUrl}/gm#${room.gmToken}`);
  async function tap(label) {
    await expect(button(gm, label)).toHaveCSS("opacity", "1");
    await button(gm, label).tap();
  }
  const stamina = gm.getByRole("spinbutton", { name: "Doc’s Stamina" });
  const whole = Number(await stamina.inputValue());
  await tap("Start the duel");
  await tap("Lower Doc’s Stamina");
  await expectLine(gm, `The GM sets Doc’s Stamina to ${whole - 1}`);
  await tap("Undo");
  await expect(stamina).toHaveValue(String(whole));
  await expectLine(gm, "The GM undoes");

  await tap("Edit Bandit 1");
  await gm.getByRole("combobox", { name: "Condition" }).selectOption("Shaken");
  await tap("Add condition");
  await gm.getByLabel("Modifier", { exact: true }).fill("Cover");
  await tap("Add modifier");
  await expect(button(gm.getByRole("dialog"), "Clear Cover from Bandit 1")).toBeVisible();
  await tap("Take out of the duel");
  for (const line of [
    "marks Bandit 1: Shaken",
    "gives Bandit 1 +2 for Cover",
    "takes Bandit 1 out of the duel",
  ])
    await expectLine(gm, `The GM ${line}`);
  await tap("More");
  await tap("End the duel");
  await expectLine(gm, "The GM calls it off");
});
