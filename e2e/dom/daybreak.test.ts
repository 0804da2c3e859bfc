import { expect, test } from "vitest";
import { call, expectHandBack, lockIn, startDuel } from "../support/controls.ts";
import { loaded } from "../support/dice.ts";
import { expectLine, fill, find, press, table, user, waitFor } from "../support/dom.ts";
import { answer } from "../support/seats.ts";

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

test("four heroes face a pasted captain and three bandits, through to the hand-back", async () => {
  const room = await table("showdown-5e", {
    players: PARTY,
    npcs: { brigand: 3 },
    start: false,
  });
  const { host, seats } = room;
  const [gm, wren] = await room.sideBySide(seats[0]);
  await press(/Make or import a character/, gm);
  await press("Paste or import", document.body, "radio");
  await user.click(await find("textbox", "Paste a stat block"));
  await user.paste(CAPTAIN);
  await press("Read it");
  await press("Add to the roster");
  await startDuel(gm, 8);

  room.dice = loaded({
    deception: 19,
    initiative: [10, 8, 6, 20, 4, 3, 2, 19],
    attack: 12,
    damage: 2,
    perception: 15,
  });
  await lockIn(wren, "Take Aim");
  for (const [index, choice] of ["end", "aim", "feint"].entries()) await answer(seats[index + 1], choice);
  await order(host, "aim");
  await expectLine("Pip will have advantage");

  await lockIn(wren, "Attack");
  for (const seat of seats.slice(1)) await answer(seat, "attack");
  await order(host, "attack");
  await expectLine("Longbow damage (1d8) + aim (3d6)");
  await expectLine("Rapier damage (1d8) + Sneak Attack (3d6)");
  const captain = room.idOf("Bandit Captain");
  const attacks = host.log
    .flatMap(({ beats }) => beats)
    .filter(({ who, purpose }) => who === captain && purpose === "attack");
  expect(attacks.map(({ label, total }) => `${label} ${total}`)).toEqual(["Scimitar 17", "Scimitar 17"]);
  await call(gm, "Back to the table");
  await expectHandBack([gm, wren], "Initiative");
});

test("the editor takes this game's CRs and damage types", async () => {
  const { host, idOf, openGm } = await table("showdown-5e", { npcs: { brigand: 1 }, start: false });
  await openGm();
  await press("Edit Brigand");
  await press("Edit sheet: Brigand");
  await fill(await find("textbox", "Level or CR"), "1/8");
  await fill(await find("textbox", "Wisdom save"), "+3");
  await fill(await find("textbox", "Other damage"), "1d6 radiant");
  await press("Save");
  await waitFor(() =>
    expect(host.view.sheets[idOf("Brigand")].sheet).toMatchObject({
      level: 1 / 8,
      saves: { wisdom: 3, strength: 1 },
      weapons: [{ extra: [{ damage: "1d6", type: "radiant" }] }],
    }),
  );
});
