import { loaded } from "./support/dice.ts";
import { test } from "./support/gm.ts";
import { answer } from "./support/seats.ts";
import {
  button,
  call,
  expectHandBack,
  expectLine,
  lockIn,
  region,
  STILL,
  startDuel,
} from "./support/table.ts";
import { expect } from "./support/test.ts";

test.use({ idleWorkers: true });

const PARTY = { Wren: "ranger", Aldous: "knight", Ysolde: "warlock", Pip: "rogue" };

const CAPTAIN = `Bandit Captain
Medium Humanoid, Neutral
AC 15 Initiative +3 (13)
HP 52 (8d8 + 16)
Speed 30 ft.
STR 15 +2 +4 DEX 16 +3 +5 CON 14 +2 +2
INT 14 +2 +2 WIS 11 +0 +2 CHA 14 +2 +2
Skills Deception +4
Senses Passive Perception 10
CR 2 (XP 450; PB +2)
Actions
Multiattack. The captain makes two Scimitar attacks.
Scimitar. Melee Attack Roll: +5, reach 5 ft. Hit: 6 (1d6 + 3) Slashing damage.`;

/** Gives each of the GM's fighters this choice, with the first pick of each field. */
async function order(host, choice) {
  await host.flush();
  const { prompts, roster } = host.view;
  for (const { id, choices } of prompts.filter(({ who }) => roster.find((each) => each.id === who).npc)) {
    const { fields } = choices.find((each) => each.id === choice);
    const values = Object.fromEntries(fields.map(({ id, picks }) => [id, picks[0].id]));
    await host.must({ type: "answer", prompt: id, answer: { choice, values } });
  }
}

test("four heroes face a pasted captain and three bandits, through to the hand-back", async ({
  app,
  table,
}) => {
  const { gm, host, seats, idOf, phoneOf } = await table("showdown-5e", {
    players: PARTY,
    npcs: { brigand: 3 },
    start: false,
  });
  const wren = await phoneOf(seats[0]);
  await button(gm, "Make or import a character").click();
  await gm.getByRole("radio", { name: "Paste or import" }).check();
  await gm.getByRole("textbox", { name: "Paste a stat block" }).fill(CAPTAIN);
  await button(gm, "Read it").click();
  await button(gm, "Add to the roster").click();
  await startDuel(gm, 8);
  await expect(region(gm, "At the gate")).toBeVisible();

  app.dice = loaded({
    deception: 19,
    initiative: [10, 8, 6, 20, 4, 3, 2, 19],
    attack: 12,
    damage: 2,
    perception: 15,
  });
  await lockIn(wren, "Take Aim");
  for (const [index, choice] of ["end", "aim", "feint"].entries()) await answer(seats[index + 1], choice);
  await order(host, "aim");
  await expectLine(gm, "Pip will have advantage");

  await lockIn(wren, "Attack");
  for (const seat of seats.slice(1)) await answer(seat, "attack");
  await order(host, "attack");
  await expectLine(gm, "Longbow damage (1d8) + aim (3d6)");
  await expectLine(gm, "Rapier damage (1d8) + Sneak Attack (3d6)");
  const attacks = host.log
    .flatMap(({ beats }) => beats)
    .filter(({ who, purpose }) => who === idOf("Bandit Captain") && purpose === "attack");
  expect(attacks.map(({ label, total }) => `${label} ${total}`)).toEqual(["Scimitar 17", "Scimitar 17"]);
  await call(gm, "Back to the table");
  await expectHandBack([gm, wren], "A normal turn");
});

test("a small phone's home page names every game without a scroll, and each leads to its card", async ({
  app,
  device,
}) => {
  const phone = await device("phone", { ...STILL, viewport: { width: 390, height: 664 } });
  await phone.goto(app.url);
  const games = phone.getByRole("navigation", { name: "Your game" });
  await expect(games).toBeInViewport({ ratio: 1 });
  await games.getByRole("link", { name: "Fifth edition" }).click();
  await expect(button(phone, "Daybreak Showdown")).toBeInViewport({ ratio: 1 });
});
