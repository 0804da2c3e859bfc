import { dialog, test, within } from "./support/gm.ts";
import { seat } from "./support/seats.ts";
import { button, region, rowOf } from "./support/table.ts";
import { expect, expectAccessible } from "./support/test.ts";

const POSSE = { Doc: "marshal", Kate: "gambler", Wyatt: "kid", Morgan: "marshal" };
const namesIn = (scope) => scope.getByRole("heading", { level: 3 });

test("the set-up shows twelve with their health at 1440x900 and eight at 1280x720, and names a thirteenth @gm", async ({
  table,
}) => {
  const { gm, host } = await table("high-noon", { players: POSSE, npcs: { bandit: 8 }, start: false });
  // By what is on top, since the forecast sticks to the foot of the list and can cover a row.
  const isUncovered = (field) => {
    const { x, y, width, height } = field.getBoundingClientRect();
    return [y + 1, y + height - 1].every((at) => document.elementFromPoint(x + width / 2, at) === field);
  };
  async function expectInView(count) {
    const health = region(gm, "The line-up").getByRole("spinbutton", { name: "Hit Points" });
    await expect(region(gm, "The forecast")).toBeVisible();
    for (let index = 0; index < count; index++)
      await expect.poll(() => health.nth(index).evaluate(isUncovered), `row ${index + 1}`).toBe(true);
  }
  await expectInView(12);
  await gm.setViewportSize({ width: 1280, height: 720 });
  await expectInView(8);

  await button(gm, "Add Deputy").click();
  await expect(gm.getByText(/Full at 12, so without .Deputy/)).toBeInViewport();

  await gm.getByLabel("All NPCs are run by").selectOption("Patient bot");
  await expect(rowOf(gm, "Bandit 8")).toContainText("Patient bot");
  await host.flush();
  expect(host.view.roster.filter(({ bot }) => bot === "patient")).toHaveLength(8);
});

test.describe(() => {
  test.use({ idleWorkers: true });

  test("a gang prepared in an empty room is saved once, and its scene says who would be left out and lets them in @gm", async ({
    app,
    socket,
    table,
  }) => {
    const { gm, host, room } = await table("high-noon", { npcs: { bandit: 2 }, start: false });
    await expect(namesIn(region(gm, "Side 1"))).toHaveText(["Bandit 1", "Bandit 2"]);
    await expect(gm.getByText("With no player, the NPCs will fight each other.")).toBeVisible();
    await within(gm, "Scenes", async (opened) => {
      await opened.getByRole("textbox").fill("Depot");
      await button(opened, "Save scene").dblclick();
      await button(opened, "Duplicate Depot").dblclick();
    });
    const kate = await seat(await socket(app.direct, room.code), "Kate", "gambler");
    await button(gm, "Stare Down").click();
    await expect(button(gm, "Stare Down")).toHaveAttribute("aria-pressed", "true");
    const doc = await socket(app.direct, room.code);
    await seat(doc, "Doc", doc.view.offers[0].id);
    kate.close();
    await expect(region(gm, "Seats").getByRole("listitem")).toHaveText([/Kate\s*Away/, /Doc\s*Here/]);
    expect(host.view.gm.scenes.map(({ name }) => name)).toEqual(["Depot", "Depot (copy)"]);

    await button(gm, "Scenes").click();
    await gm.getByRole("button", { name: "Start Depot", exact: true }).click();
    const asking = dialog(gm, "Not everyone is in");
    await expect(asking.getByRole("listitem")).toHaveText([
      /^Kate is not connected/,
      /^Doc has no Starfinder character/,
    ]);
    await expectAccessible(gm);
    await button(asking, "Load it and wait").click();
    await expect(gm.getByText(/Without .Doc/)).toBeVisible();
    await doc.must({
      type: "addCharacter",
      source: { from: "readyMade", game: "starfinder", id: "marshal" },
    });
    await expect(namesIn(region(gm, "Side 1"))).toHaveText(["Kate", "Doc"]);

    await button(gm, "Scenes").click();
    await gm.getByRole("button", { name: "Start Depot", exact: true }).click();
    await asking.getByRole("button", { name: /Start with .Kate. too/ }).click();
    await expect(gm.getByRole("heading", { level: 1 })).toHaveText("High Noon Showdown");
    for (const name of ["Kate", "Doc", "Bandit 2"]) await expect(rowOf(gm, name).first()).toBeVisible();
  });
});
