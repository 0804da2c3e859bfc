import { everyone, started } from "@standoff/shared/room/testing/street";
import { table } from "@standoff/shared/room/testing/table";
import { attack, standoff } from "@standoff/shared/systems/catalyst/testing/scenes";
import { narrate, plain } from "@standoff/shared/words/narrate";
import { expect, test } from "vitest";
import { storyOf } from "./story.ts";

test("the front page counts among the fallen a duellist who died and rose", () => {
  const t = table("quickdraw");
  t.dice = () => 6;
  const doc = t.join("Doc");
  const { name, look, sheet } = t.room.roster[0];
  const bitten = { game: "d6", name, look, sheet: { ...sheet, bittenBy: { id: "walker", name: "Walker" } } };
  t.gm({ type: "editCharacter", character: doc, draft: bitten });
  t.join("Kate");
  t.gm({ type: "start" });
  everyone(t);
  t.answer("Doc", "wait");
  t.answer("Kate", "shoot");

  const { fighters } = t.display();
  const { headline, deck, tally } = storyOf(t.display(), t.beats());
  expect(fighters[0]).toMatchObject({ form: "zombie", posture: "standing" });
  expect([headline, deck].map((parts) => plain({ parts }, fighters))).toEqual([
    "Kate walks away",
    "Doc laid low at Boot Hill",
  ]);
  expect(tally.at(-1)).toEqual({ label: "Fell", value: 1 });
});

test.each([
  [{ winner: 0, losers: "fled" }, 0, "Doc and Kate take the day without a blow"],
  [{ winner: 1, losers: "surrendered" }, 0, "The Bandits take the day without a blow"],
  [{ winner: 0, losers: "surrendered" }, 1, "Doc and Kate take the day after one falls"],
  [{ winner: 0, losers: "fled" }, 2, "Doc and Kate take the day after two fall"],
])("after %j with %i dead, the line under the headline says who won", (how, dead, deck) => {
  const { t, bandits } = started({ npcs: 3 });
  for (const who of bandits.slice(0, dead))
    t.gm({ type: "overrule", change: { type: "condition", who, condition: "dead", on: true } });
  t.gm({ type: "overrule", change: { type: "end", ...how } });

  expect(plain({ parts: storyOf(t.display(), t.beats()).deck }, t.display().fighters)).toBe(deck);
});

test("the front page reports a Catalyst's hit, and leaves its damage roll to the ledger", () => {
  const duel = standoff({ chapel: { roles: ["initiator", "unseen"] }, boss: {} }).dice({ attack: 10 });
  duel.play({ chapel: attack("boss") });

  const { fighters } = duel.display();
  const report = plain({ parts: storyOf(duel.display(), duel.beats()).report }, fighters);
  expect(report).toMatch(/ first, and (wounded|hit) \w+\. /);
  expect(plain(narrate(duel.events("cc.hit")[0])[0], fighters)).toMatch(/\. Roll the damage at the table$/);
});

test("the front page says who gave up", () => {
  const t = table("brawl");
  const faces = [20, 1];
  t.dice = () => faces.shift();
  t.join("Doc");
  t.join("Kate");
  t.gm({ type: "start" });
  t.answer("Doc", "yield");

  const { report } = storyOf(t.display(), t.beats());
  expect(plain({ parts: report }, t.display().fighters)).toMatch(/Doc .*, and gave up\.$/);
});
