import { expect, test } from "vitest";
import { SUBMIT } from "../support/controls.ts";
import { loaded } from "../support/dice.ts";
import {
  expectGone,
  expectLine,
  expectText,
  fill,
  find,
  press,
  screen,
  table,
  waitFor,
  within,
} from "../support/dom.ts";
import { answer } from "../support/seats.ts";

test("four bandits take one order, which spreads over the foes and stands until it is cancelled", async () => {
  const { seats, openGm } = await table("high-noon", {
    players: { Doc: "marshal", Kate: "gambler" },
    npcs: { bandit: 4 },
  });
  await openGm();
  await press("One order for all");
  const order = await find("dialog", "A standing order");
  await press("Targeting", order, "radio");
  await press("Spread over the foes", order, "switch");
  await press(/^Give the order/, order);
  await find("region", "Standing orders");

  const ledger = await find("region", "The Ledger");
  const aimsAt = (name) =>
    ledger.textContent.match(new RegExp(`Bandit \\d takes aim at ${name}`, "g"))?.length;
  for (const round of [1, 2]) {
    for (const each of seats) await answer(each, "targeting");
    await waitFor(() => expect([aimsAt("Doc"), aimsAt("Kate")]).toEqual([2 * round, 2 * round]));
  }
  await press("Cancel all");
  await expectGone("region", "Standing orders");
});

test("a gang that has spread its aim shoots where it aimed, without being told to spread again", async () => {
  const { seats, openGm } = await table("high-noon", {
    players: { Doc: "marshal", Kate: "gambler" },
    npcs: { bandit: 2 },
  });
  await openGm();
  await press("One order for all");
  const aiming = await find("dialog", "A standing order");
  await press("Targeting", aiming, "radio");
  await press("Spread over the foes", aiming, "switch");
  await press(/^Give the order/, aiming);
  await find("region", "Standing orders");
  for (const each of seats) await answer(each, "end");

  await press("One order for all");
  const shooting = await find("dialog", "A standing order");
  await press("Shoot", shooting, "radio");
  await press(/^Give the order/, shooting);
  for (const each of seats) await answer(each, "shoot");
  const ledger = await find("region", "The Ledger");
  await waitFor(() => expect(ledger.textContent).toMatch(/Bandit 1 draws on Doc.*Bandit 2 draws on Kate/));
});

test("in a Stare Down the GM has an outsider attack, and grants a player's request to break the duel", async () => {
  const room = await table("stare-down", { players: { Doc: "gunslinger", Ren: "ronin" } });
  await room.openGm();
  await answer(room.seats[1], "accept");
  await expectLine("Ren accepts");
  room.dice = loaded({ attack: 15, damage: 3, initiative: [15, 5] });
  await press("More");
  await press("An outsider attacks", await screen.findByRole("dialog"));
  const form = await find("dialog", "An outsider attacks");
  await press("Ren", form, "radio");
  await fill(await find("textbox", "Damage", form), "2D6 + 1");
  await press(SUBMIT, form);
  await expectLine("An outsider attacks Ren", "15 + 5 Attack = 20");
  await expectLine(/Ren takes 7 /);

  await room.seats[0].must({ type: "request", action: "break", on: true });
  await expectText(document.body, "Doc asked for: Break the duel");
  await press("Grant");
  const request = await screen.findByRole("dialog");
  await fill(await within(request).findByRole("textbox"), "runs for his horse");
  await press(SUBMIT, request);
  await expectLine("Doc breaks the duel", "runs for his horse");
  await expectGone("button", /^Grant/);
});

test("a bite recorded in mid-duel marks its victim", async () => {
  const { openGm } = await table("quickdraw", { players: { Doc: "marshal" }, npcs: { shambler: 1 } });
  await openGm();
  await press("Record a bite");
  await press(SUBMIT, await screen.findByRole("dialog"));
  await expectText(await find("listitem", "Doc"), "Bitten");
});
