import { expect, test } from "vitest";
import {
  call,
  expectEach,
  expectHandBack,
  expectHeader,
  expectIn,
  expectMeter,
  inDialog,
  lockIn,
  region,
  rowOf,
  SAME_AGAIN,
  select,
  setMeter,
  startDuel,
  submit,
} from "../support/controls.ts";
import { loaded } from "../support/dice.ts";
import { expectLine, expectText, find, press, table, waitFor, within } from "../support/dom.ts";

/** The room, the GM's set-up, and a phone for each of `{ name: ready-made id }`. */
async function screens(system, players, npcs = {}) {
  const room = await table(system, { players, npcs, start: false });
  return [room, ...(await room.sideBySide(...room.seats))];
}

test("a Brawl breaks a bottle, escalates, and ends as a real fight with someone to blame", async () => {
  const [room, gm, doc, kate] = await screens("brawl", { Doc: "bounty-hunter", Kate: "gambler" });
  await press("Add Rowdy", gm);
  room.dice = loaded({ initiative: [20, 10, 1], attack: [2, 15, 15, 15], damage: 4, fortitude: 20 });
  await startDuel(gm, 3);

  await lockIn(doc, "Bottle or chair", { With: "Bottle" });
  await expectLine("Doc swings wide, and the bottle bursts");
  await lockIn(kate, "Punch");
  await expectLine("in a Brawl it costs Rowdy only 1 Hit Point");
  await lockIn(gm, "Escalate");
  await expectLine("Rowdy turns it deadly");

  await call(gm, "Keep fighting here");
  await lockIn(gm, "Attack", { Target: "Doc" });
  await expectHeader(doc, "Stamina 2/6");
  room.dice = loaded({ attack: 15, damage: 8 });
  await lockIn(doc, "Attack");
  await expectHandBack([gm, doc, kate], "Doc and Kate win");
  await expectHandBack([gm, doc, kate], "The law wants Rowdy");
});

test("a Combat Catalyst, in which an ally sees the move and stays the hand", async () => {
  const [room, gm, vesper, odile] = await screens(
    "catalyst",
    { Vesper: "gunhand", Odile: "investigator" },
    { ganger: 1 },
  );
  const initiator = await press("Initiator", await rowOf(gm, "Vesper"));
  await waitFor(() => expect(initiator.getAttribute("aria-pressed")).toBe("true"));
  await startDuel(gm, 3);

  room.dice = loaded({ catalyst: 6, detect: [5, 5, 1, 1], reaction: 6 });
  await lockIn(vesper, "Attack");
  await expectLine("Vesper rolls DEX", /6 \+ 6 \+ 10 DEX − 5 .+ = 17/);
  await find("heading", /You see Vesper move/, odile);
  await lockIn(odile, "Restrain");
  await expectLine("Odile catches Vesper by the wrist");

  await call(gm, "No fight");
  await expectHandBack([gm, vesper, odile], "It never comes to a fight");
});

test("a gunfight, in which Luck turns one bullet aside and cannot turn the next", async () => {
  const [room, gm, doc, kate] = await screens("quickdraw", { Doc: "marshal", Kate: "preacher" });
  await inDialog(gm, "Options", (opened) => select(opened, "Begins as", "A gunfight"));
  await startDuel(gm, 2);

  room.dice = loaded({ attack: [6, 4, 1, 5] });
  await lockIn(doc, "Shoot");
  await find("heading", /This shot would kill you/, kate);
  await lockIn(kate, "Spend 6 Luck");
  await expectHeader(kate, "Luck 3/9");
  await submit(doc, SAME_AGAIN);
  await expectLine("Kate is wounded by Doc");

  // The wound has cost Kate one of her two actions.
  await find("heading", /Action 1 of 1/, kate);
  await lockIn(kate, "Shoot");
  await expectHeader(kate, "Luck 4/9");
  await submit(doc, SAME_AGAIN);
  await expectLine("Doc attacks Kate", "5 + 1 Die of Reckoning = 6");
  await expectHandBack([gm, doc, kate], "Doc wins");
});

test("a duellist who was bitten dies in a Quickdraw, and rises as a Zombie", async () => {
  const [room, gm, doc, kate] = await screens(
    "quickdraw",
    { Doc: "marshal", Kate: "gambler" },
    { shambler: 1 },
  );
  await select(gm, "Shambler’s side", "Sits out");
  await press("Record a bite", gm);
  await lockIn(await within(gm).findByRole("dialog"), "Record a bite", { Bitten: "Doc" });
  await startDuel(gm, 2);
  await expectHeader(doc, "Bitten by Shambler");

  room.dice = loaded({ attack: [6] });
  for (const phone of [doc, kate]) await lockIn(phone, "Load");
  await lockIn(doc, "Wait");
  await lockIn(kate, "Shoot");
  await expectLine("Doc rises as a Zombie");
  await expectHandBack([gm, doc, kate], "Kate wins");
  await expectIn(await region(doc, "Hand-back"), "listitem", undefined, /Doc.*Zombie/);

  await press("Another duel", gm);
  await region(gm, "The line-up");
  await expectIn(gm, "listitem", "Doc", "Zombie");
  expect((await rowOf(gm, "Doc")).textContent).not.toContain("Bitten");
  await startDuel(gm, 2);
  await find("heading", /Load in secret/, doc);
});

test("one room goes from High Noon to another game and back to a Brawl, with wounds kept until everyone is fresh", async () => {
  const [room, gm, doc] = await screens("high-noon", { Doc: "bounty-hunter" }, { rowdy: 1 });
  const STAMINA = "Doc’s Stamina";
  await startDuel(gm, 2);
  room.dice = loaded({ initiative: [1, 20], attack: 15, damage: [4, 8] });
  for (const choice of ["End Showdown", "Shoot"]) for (const each of [doc, gm]) await lockIn(each, choice);
  await expectHandBack([gm, doc], "Doc wins");
  await expectText(doc.querySelector(".duel-head"), "The duel is over");
  await press("Another duel", gm);
  await expectMeter(gm, STAMINA, 2);

  await press("Any game", gm);
  await expectText(doc, "Pick a character for this duel.");
  await expectText(gm, "has no character for this duel.");
  await press("Quickdraw", gm);
  await expectText(doc, "Pick a character for D6 Feet Under.");
  await expectText(doc.querySelector(".posters-turn"), "The Marshal");
  await press("Play this character", doc);
  await press("Add Bandit", gm);
  await startDuel(gm, 2);
  room.dice = loaded({ attack: [6] });
  for (const each of [doc, gm]) await submit(each);
  await lockIn(doc, "Shoot");
  await lockIn(gm, "Wait");
  await expectHandBack([gm, doc], "Doc wins");
  await press("Another duel", gm);

  await press("Brawl", gm);
  await expectText(doc, "The Bounty Hunter");
  await expectMeter(gm, STAMINA, 2);
  await expectIn(gm, "region", "Sitting out", /Rowdy.*Dead/);
  await press("Everyone fresh", gm);
  await expectMeter(gm, STAMINA, 6);

  await select(gm, "Rowdy’s side", "New side");
  await expectText(gm, "2 ready to fight");
  await setMeter(gm, STAMINA, 3);
  room.dice = loaded({ initiative: [20, 1] });
  await startDuel(gm, 2);
  await expectHeader(doc, "Stamina 3/6");
  await expectMeter(gm, "Rowdy’s Hit Points", 6);
});

test("a Stare Down, in which a private read changes the reader's mind", async () => {
  const room = await table("stare-down", { players: { Doc: "gunslinger", Ren: "ronin" } });
  const [gm, doc, ren] = await room.sideBySide(...room.seats);
  const aimTrue = { "If the Draw comes now": "Aim True" };
  await expectLine("Doc calls Ren out");
  await lockIn(ren, "Accept");

  room.dice = loaded({ senseMotive: 1, bluff: 20 });
  await lockIn(doc, "Focus");
  await lockIn(ren, "Focus");
  await expectHeader(doc, /Focus\s1/);

  room.dice = loaded({ senseMotive: [20, 1], bluff: 10 });
  await submit(doc, SAME_AGAIN);
  await lockIn(ren, "Draw", aimTrue);
  await expectEach(await region(doc, "What you read"), "listitem", [
    /^\s*Means to Draw$/,
    /^\s*Set to Aim True$/,
  ]);
  await expectText(ren, "Waiting on Doc.");
  await expectLine("Doc has seen something in Ren");
  for (const each of [gm, ren]) expect(each.textContent).not.toContain("Means to Draw");

  room.dice = loaded({ initiative: [15, 5], attack: 20, confirm: 15, damage: 8 });
  await lockIn(doc, "Draw", aimTrue);
  // A ×4 critical and 1 Focus make five rolls of 1d8+4.
  await expectLine(/Ren takes 60 .*damage from Doc/);
  await expectHandBack([gm, doc, ren], "Doc wins");
});
