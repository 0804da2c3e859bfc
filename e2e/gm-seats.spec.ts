import { copied, dialog, flip, test, within } from "./support/gm.ts";
import { answer } from "./support/seats.ts";
import { button, expectLine, expectRound, lockIn, region, STILL, watch } from "./support/table.ts";
import { expect } from "./support/test.ts";

const players = { Doc: "marshal", Kate: "gambler" };

test.use({ idleWorkers: true });

test("a phone that is closed after locking in comes back to its seat, and can watch what it missed @gm", async ({
  table,
}) => {
  const { gm, seats, room, phoneOf } = await table("high-noon", { players });
  const phone = await phoneOf(seats[0]);
  seats[0].close();
  await lockIn(phone, "Targeting");
  await phone.close();
  await answer(seats[1], "targeting");
  await expect(region(gm, "Waiting for").getByRole("listitem").filter({ hasText: "Doc" })).toContainText(
    "is away",
  );

  const back = await phone.context().newPage();
  await back.goto(room.playerUrl);
  await expectRound(back, 2);
  await expect(back.getByRole("banner")).toContainText("Doc");
  await expect(region(gm, "Waiting for")).not.toContainText("is away");
  await button(back, "Watch the last reveal").click();
  await expect(dialog(back, "The last reveal")).toContainText(/takes aim/i);
});

test("the GM link opens the room on another device with sealed answers kept, until it is replaced @gm", async ({
  app,
  device,
  table,
}) => {
  const { gm, host, seats, room } = await table("high-noon", { players, npcs: { bandit: 1 } });
  host.close();
  await answer(seats[0], "targeting");
  await lockIn(gm, "Targeting", { Target: "Kate" });
  const link = await within(gm, "Room", () => copied(gm, "Copy GM link"));
  await gm.context().close();

  const spare = await device("laptop", STILL);
  await spare.goto(link);
  await expect(spare.getByText("2 of 3 locked in")).toBeVisible();
  await expect(spare).toHaveURL(`${room.playerUrl}/gm`);
  await answer(seats[1], "targeting");
  await expectLine(spare, "Bandit takes aim at Kate");
  await expectLine(spare, "Doc takes aim");

  const other = await device("laptop", STILL);
  await other.goto(link);
  await expect(region(other, "In the street")).toBeVisible();
  await button(spare, "Room").click();
  await button(spare, "Replace GM link").click();
  await button(spare, "Replace it").click();
  await expect(other.getByRole("heading", { name: "This GM link no longer works" })).toBeVisible();
  await expect(spare.getByRole("dialog")).toBeHidden();
  const fresh = await within(spare, "Room", () => copied(spare, "Copy GM link"));
  expect(fresh).not.toBe(link);
  expect(await copied(spare, "Copy the new link")).toBe(fresh);
  await button(spare, "Dismiss").click();
  await expect(spare.getByText("The GM link is replaced")).toBeHidden();
  await other.goto(fresh);
  await expectLine(other, "Bandit takes aim at Kate");

  await spare.goto(app.url);
  await spare.getByRole("link", { name: room.code }).click();
  await expect(region(spare, "In the street")).toBeVisible();
});

test("the GM copies the invitations, hides the QR code, goes online, locks the room and deletes it @gm", async ({
  app,
  device,
  table,
}) => {
  const { gm, seats, room, phoneOf } = await table("high-noon", { players, start: false });
  expect(await copied(gm, "Copy player link")).toBe(room.playerUrl);
  expect(await copied(gm, "Copy spectator link")).toBe(`${room.playerUrl}/watch`);
  const tv = await watch(await device("tv", STILL), room);
  const phone = await phoneOf(seats[0]);
  await expect(button(phone, "Turn sound on")).toBeVisible();
  const codes = (page) => page.getByRole("img", { name: "QR code" });
  await expect(codes(tv)).toBeVisible();

  await button(gm, "Room").click();
  const opened = dialog(gm, "The room");
  await flip(opened, "Online game");
  await flip(opened, "Show the QR code");
  for (const page of [gm, tv]) await expect(codes(page)).toHaveCount(0);
  await flip(opened, "Lock the room");
  await tv.goto(room.playerUrl);
  await expect(tv.getByRole("heading", { name: "This room is locked" })).toBeVisible();
  await expect(button(tv, "Step into the street")).toBeHidden();

  // In an online game, any tap is enough to bring the sound on.
  await phone.reload();
  await phone.getByRole("heading", { name: "Your character" }).click();
  await expect(button(phone, "Mute sound")).toBeVisible();

  await button(opened, "Delete the room").click();
  await button(opened, "Delete it for good").click();
  await expect(gm).toHaveURL(`${app.url}/`);
  await expect(gm.locator("body")).not.toContainText(room.code);
  await expect(phone.locator("body")).toContainText(/deleted/);
  expect((await fetch(`${app.direct}/api/rooms/${room.code}`)).status).toBe(404);
});
