// Duels followed on the GM's screen, phones and a TV at once.
import { PRESETS } from "@standoff/shared/own-rule/presets";
import { expect, test } from "vitest";
import {
  call,
  choose,
  expectEach,
  expectHandBack,
  expectHeader,
  expectIn,
  expectMeter,
  expectPlate,
  flip,
  inDialog,
  lockIn,
  rowOf,
  SAME_AGAIN,
  select,
  setMeter,
  startDuel,
  submit,
} from "../support/controls.ts";
import { loaded } from "../support/dice.ts";
import { expectLine, expectText, find, press, table, waitFor, within } from "../support/dom.ts";
import { answer } from "../support/seats.ts";

test("a 2-on-2 High Noon plays to the hand-back, shows its sums, and has a rematch", async () => {
  const room = await table("high-noon", {
    players: { Doc: "bounty-hunter", Kate: "gambler" },
    npcs: { bandit: 1, deputy: 1 },
    start: false,
  });
  const [gm, doc, kate] = await room.sideBySide(...room.seats);
  const tv = await room.watch();
  await startDuel(gm, 4);

  room.dice = loaded({ bluff: 14 });
  await lockIn(doc, "Targeting", { Target: "Deputy" });
  await expectText(doc, "Waiting on Kate, Bandit and Deputy.");
  await expectText(tv, "Waiting for Kate, Bandit and Deputy");
  await lockIn(gm, "Targeting");
  await lockIn(gm, "Targeting");
  await expectIn(gm, "region", "Waiting for", "Kate");
  await lockIn(kate, "Fake Out", { Target: "Bandit", How: "Feint" });
  await expectLine("Kate rolls Bluff against Bandit", "14 + 9 Bluff = 23 vs DC 15");
  await expectIn(kate, "region", "What just happened", "14 + 9 Bluff = 23 vs DC");
  expect(kate.textContent).not.toContain("DC 15");

  await expectHeader(doc, ", round 2");
  await expectIn(doc, "button", SAME_AGAIN, "Targeting · Deputy");
  for (const each of [doc, gm, gm]) await submit(each, SAME_AGAIN);
  await lockIn(kate, "End Showdown");
  await expectHeader(doc, /Targeting\s+2\s+on Deputy/);

  room.dice = loaded({
    initiative: [18, 12, 3, 2],
    attack: [15, 10, 2, 12],
    targeting: [7, 6, 2, 2],
    damage: 4,
    perception: 10,
  });
  // The form remembers whom Doc was sizing up.
  await choose(doc, "Shoot");
  await expectIn(doc, "button", /^Lock in/, "Deputy");
  await submit(doc);
  await lockIn(kate, "Shoot");
  await lockIn(gm, "Shoot", { Target: "Kate" });
  await lockIn(gm, "Shoot", { Target: "Doc" });
  await expectLine("Doc attacks Deputy", /15 \+ 6 .+ = 21 vs KAC 13/);
  await expectLine("Kate attacks Bandit", /10 \+ 5 .+ = 15 vs KAC 10 \(−2 flat-footed\)/i);
  // One targeting die of the two hits: the rifle's 4, and 4 more.
  await expectLine("Deputy takes 8 piercing damage from Doc");

  await call(gm, "Back to the table");
  await expectHandBack([gm, tv, doc, kate], "The fight goes back to the table");
  await expectEach(await find("list", "Turn order", doc), "listitem", [
    /Doc\s+Initiative 22/,
    /Kate\s+Initiative 18/,
    /Bandit/,
    /Deputy/,
  ]);

  await press("Rematch as they stand", gm);
  await expectHeader(doc, ", round 1");
  await expectMeter(gm, "Deputy’s Hit Points", 12);
  await expectHeader(doc, "Stamina 1/6");
  await waitFor(() => expect(within(tv).queryByRole("region", { name: "Hand-back" })).toBeNull());
  await lockIn(doc, "Targeting");
  await expectPlate(tv, "Doc", "Locked in");
});

test("one undo takes back lost Stamina, a Hit Point, a knockout and a broken bottle", async () => {
  // Wyatt is on Kate's side, so that her fall does not end the Brawl.
  const room = await table("brawl", {
    players: { Doc: "bounty-hunter", Kate: "gambler", Eli: "kid", Wyatt: "marshal" },
    dice: loaded({ initiative: [20, 15, 5, 1] }),
  });
  const [gm, doc, kate] = await room.sideBySide(...room.seats.slice(0, 2));
  const tv = await room.watch();
  await setMeter(gm, "Kate’s Stamina", 2);
  await expectHeader(kate, "Stamina 2/");
  const whole = Number((await find("spinbutton", "Kate’s Hit Points", gm)).value);
  // A near miss leaves the bottle in Doc's hand.
  room.dice = loaded({ attack: [9, 1, 1, 1] });
  await lockIn(doc, "Bottle or chair", { With: "Bottle" });
  await lockIn(kate, "Punch", { "How many?": "One punch" });
  for (const seat of room.seats.slice(2)) await answer(seat, "punch");

  async function expectShown(name, phone, mark, shown) {
    const text = shown ? mark : new RegExp(`^(?!.*(${mark.source}))`, "is");
    await expectText(await rowOf(gm, name), text);
    await expectHeader(phone, text);
    await expectPlate(tv, name, text);
  }
  async function expectState({ sp, hp, struck }) {
    await expectMeter(gm, "Kate’s Stamina", sp);
    await expectMeter(gm, "Kate’s Hit Points", hp);
    await expectHeader(kate, new RegExp(`Stamina ${sp}/.*Hit Points ${hp}/`));
    // The TV gives the fallen words in place of bars.
    await expectPlate(
      tv,
      "Kate",
      struck ? "Knocked out" : new RegExp(`Stamina ${sp}, Hit Points ${hp}(?!\\d)`),
    );
    await expectShown("Kate", kate, /Unconscious|Knocked out/i, struck);
    await expectShown("Doc", doc, /Bottle/i, !struck);
  }
  await expectLine("Wyatt attacks");
  await expectState({ sp: 2, hp: whole, struck: false });
  room.dice = (sides, _who, why) => ({ attack: 18, fortitude: 1 })[why] ?? sides;
  await lockIn(doc, /bottle/i);
  await expectLine("Kate is out cold");
  await expectState({ sp: 0, hp: whole - 1, struck: true });

  await press("Undo", gm);
  await expectState({ sp: 2, hp: whole, struck: false });
  await expectLine("Kate is out cold", "Undone");
  await expectLine("The GM undoes");
});

test("each NPC has its own switch for showing its stats", async () => {
  const room = await table("high-noon", { players: { Doc: "marshal" }, npcs: { bandit: 2 } });
  const [gm] = await room.sideBySide();
  const tv = await room.watch();
  await setMeter(gm, "Bandit 1’s Hit Points", 9);
  await expectLine("The GM sets Bandit 1’s Hit Points to 9");
  expect(await expectPlate(tv, "Bandit 1", "Wounded")).not.toContain("9");

  await inDialog(gm, "Edit Bandit 1", (sheet) => flip(sheet, "Hide stats from players"));
  await expectPlate(tv, "Bandit 1", "9");
  expect(await expectPlate(tv, "Bandit 2", "Unhurt")).not.toMatch(/Hit Points|HP/);
});

async function playing(ownRule, dice?) {
  const room = await table("homebrew", { players: { Doc: "drifter", Kate: "captain" }, start: false, dice });
  await room.host.must({ type: "chooseRule", ownRule });
  const screens = [...(await room.sideBySide(...room.seats)), await room.watch()];
  await startDuel(screens[0], 2);
  return screens;
}

test("load, shield, shoot is played on phones and a TV", async () => {
  const [gm, doc, kate, tv] = await playing(PRESETS.loadShieldShoot);
  await lockIn(doc, "Load");
  await lockIn(kate, "Load");
  await lockIn(doc, "Shield");
  await lockIn(kate, "Shoot");
  expect((await find("radio", "Shoot", kate)).matches(":disabled, [aria-disabled=true]")).toBe(true);
  await expectPlate(tv, "Doc", "Bullets");
  await lockIn(doc, "Shoot");
  await lockIn(kate, "Load");
  await expectHandBack([gm, doc, kate], "Doc wins");
  await expectText(tv, "Doc wins");
});

test("three stances are played on phones and a TV", async () => {
  const [gm, doc, kate, tv] = await playing(PRESETS.stances, loaded({ attack: 10 }));
  await lockIn(doc, "High");
  await lockIn(kate, "Low");
  await lockIn(doc, "Middle");
  await lockIn(kate, "High");
  await expectLine("Doc", "Skill", "15");
  await expectHandBack([gm, doc, kate], "Doc wins");
  await expectText(tv, "Doc wins");
});

test("three fight a Quickdraw, and a fourth sits out and watches", async () => {
  const players = { Blondie: "marshal", Angel: "gambler", Tuco: "kid", Maria: "widow" };
  const room = await table("quickdraw", { players, start: false });
  const [gm, blondie, angel, tuco, maria] = await room.sideBySide(...room.seats);
  const tv = await room.watch();
  await select(gm, "Maria’s side", "Sits out");
  await startDuel(gm, 3);

  await find("heading", "You are watching", maria);
  for (const phone of [blondie, angel, tuco]) await submit(phone);
  await lockIn(blondie, /^Aim/, { Target: "Angel" });
  await lockIn(angel, /^Aim/, { Target: "Blondie" });
  await lockIn(tuco, /^Aim/, { Target: "Angel" });

  room.dice = loaded({ attack: [6, 5] });
  await lockIn(blondie, /^Shoot/);
  await lockIn(angel, /^Shoot/);
  await expectText(maria, "Waiting on Tuco.");
  await lockIn(tuco, /^Wait/);
  await find("heading", "Out of the fight", angel);
  await expectIn(maria, "region", "What just happened", "Angel falls dead");

  // With one foe left there is no aim to choose, and a 5 now kills.
  room.dice = loaded({ attack: [5] });
  await lockIn(blondie, /^Shoot/);
  await lockIn(tuco, /^Shoot/);
  await expectLine("Blondie pulls the trigger on an empty chamber");
  await expectLine("Tuco attacks Blondie", "5 + 1 Die of Reckoning = 6");
  await expectHandBack([gm, tv, blondie, angel, tuco, maria], "Tuco wins");
});
