import { button, join, openRoom, region, STILL, watch } from "./support/table.ts";
import { expect, test } from "./support/test.ts";

test.use({ idleWorkers: true });

test("from the home page, players give only a name, and the TV shows the fall that the GM calls", async ({
  app,
  device,
}) => {
  const gm = await device("laptop", STILL);
  const room = await openRoom(gm, app.url, "freeform");
  const phones = [];
  for (const name of ["Doc", "Kate"]) phones.push(await join(await device("phone", STILL), room, name));
  const tv = await watch(await device("tv", STILL), room);
  await expect(region(gm, "The line-up")).toContainText("Kate");
  await expect(region(tv, "Who has joined").getByText("Kate", { exact: true })).toBeVisible();
  await button(gm, "Start the duel").click();

  for (const [place, card] of ["Attack", "Wait"].entries()) {
    await phones[place].getByRole("radio", { name: new RegExp(`^${card}`) }).check();
    await button(phones[place], "Lock in").click();
  }
  await button(region(gm, "Your call"), "Fall").click();
  await expect(tv.getByRole("main")).toContainText("Doc wins");
});
