import { dialog, downloaded, expectToFit, test } from "./support/gm.ts";
import { button, region } from "./support/table.ts";
import { expect } from "./support/test.ts";

test.use({ idleWorkers: true });

test("TB-10: the GM saves the room, is told what is left out, and opens the file from the home page @gm", async ({
  table,
}) => {
  const { gm, room } = await table("quickdraw", { players: { Doc: "marshal" }, npcs: { shambler: 1 } });
  await button(gm, "Room").click();
  await button(gm, "Save the room").click();
  await expect(dialog(gm, "Save the room")).toContainText("The duel in progress is left out.");
  await expectToFit(gm);

  const { name, bytes } = await downloaded(gm, "Save the file");

  expect(name).toMatch(new RegExp(`^room-${room.code}-[\\d-]{10}\\.standoff$`));
  await gm.goto(new URL("/", room.playerUrl).href);
  const pick = (buffer) => gm.getByLabel("Open a saved room").setInputFiles({ name, mimeType: "", buffer });
  await pick(bytes.subarray(0, 100));
  await expect(gm.getByRole("alert")).toHaveText("This file is cut short. Copy or save it again.");
  await pick(bytes);
  await expect(region(gm, "The line-up")).toContainText("Doc");
  expect(gm.url()).not.toContain(room.code);
});
