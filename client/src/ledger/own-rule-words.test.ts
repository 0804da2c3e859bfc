import { PRESETS } from "@standoff/shared/own-rule/presets";
import { table } from "@standoff/shared/room/testing/table";
import { plain } from "@standoff/shared/words/narrate";
import { expect, test } from "vitest";
import { storyOf } from "./story.ts";
import { handBackText, logText } from "./write-up.ts";

test("a duel is written up under its rule's name, and a stranger's words stay text", () => {
  const t = table("homebrew");
  for (const name of ["doc", "kate"]) t.join(name);
  const cards = PRESETS.stances.cards.map((card) => ({ ...card, verb: "<i>cuts</i>" }));
  t.gm({ type: "chooseRule", ownRule: { ...PRESETS.stances, name: "<b>Swords</b>", cards } });
  t.gm({ type: "start" });
  for (const name of ["doc", "kate"]) t.answer(name, "card1");

  const handBack = handBackText(t.display(), t.beats());
  const log = logText(t.display(), t.beats());
  expect(handBack).toContain("## \\<b\\>Swords\\</b\\>");
  expect(log).toContain("\\<i\\>cuts");
  expect(handBack + log).not.toMatch(/(?<!\\)</);
});

test("the log says how the GM called an attack", () => {
  const t = table("freeform");
  for (const name of ["doc", "kate"]) t.join(name);
  t.gm({ type: "start" });
  for (const name of ["doc", "kate"]) t.answer(name, "card1");
  t.answer("gm", "miss");
  expect(logText(t.display(), t.beats())).toContain("**doc** attacks **kate** (Attack) → Miss");
});

test("the front page credits a card that wins without being a shot or a blow", () => {
  const t = table("homebrew");
  for (const name of ["doc", "kate"]) t.join(name);
  const success = [{ who: "target", does: "loses", amount: "4", meter: "Wits" }];
  const cards = [
    { name: "Toast", attack: false, test: "works", success },
    { name: "Water", target: "nobody", test: "works" },
  ];
  const meters = [{ name: "Wits", start: 4, most: 4, ends: "fallsWhenEmpty" }];
  t.gm({ type: "chooseRule", ownRule: { name: "Last Glass", meters, cards } });
  t.gm({ type: "start" });
  t.answer("doc", "card1");
  t.answer("kate", "card2");
  const display = t.display();
  expect(plain({ parts: storyOf(display, t.beats()).report }, display.fighters)).toContain(
    "It was over at once: doc bested kate with a telling blow.",
  );
});

test.each([
  [undefined, "with a telling blow"],
  ["rifle", "with a rifle shot"],
])("the front page names a weapon only if the rule does: %s", (arms, words) => {
  const t = table("homebrew");
  for (const name of ["doc", "kate"]) t.join(name);
  t.gm({ type: "chooseRule", ownRule: { ...PRESETS.judged, name: "Mine", arms } });
  t.gm({ type: "start" });
  t.answer("doc", "card1");
  t.answer("kate", "card5");
  t.answer("gm", "fall");
  const display = t.display();
  expect(plain({ parts: storyOf(display, t.beats()).report }, display.fighters)).toContain(words);
});
