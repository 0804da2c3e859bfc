import { d6 } from "@standoff/shared/games/d6/game";
import { pathfinder } from "@standoff/shared/games/pathfinder/game";
import { starfinder } from "@standoff/shared/games/starfinder/game";
import { expect, test } from "vitest";
import { narrate, plain } from "./narrate.ts";

const told = (beat) => plain(narrate({ who: "doc", ...beat })[0], [{ id: "doc", name: "Doc" }]);

test.each([
  [starfinder.conditions.shaken, true, "Doc is shaken"],
  [starfinder.conditions.shaken, false, "Doc is no longer shaken"],
  [starfinder.conditions.yielded, true, "Doc has yielded"],
  [pathfinder.conditions.broken, true, "Doc’s gun is broken"],
  [starfinder.conditions.dropped, false, "Doc is armed again"],
  [d6.conditions.soulless, true, "Doc’s soul is lost"],
])("the condition $label reads as English", ({ label }, on, sentence) => {
  expect(told({ type: "condition", label, on })).toBe(sentence);
});

test.each([
  ["skill", "Bluff", "Doc rolls Bluff"],
  ["save", "Will save", "Doc rolls a Will save"],
  ["other", "Tie-breaker", "Doc rolls a tie-breaker"],
  ["confirm", "Exploding die", "Doc rolls again (exploding die)"],
  ["damage", "Revolver", "Doc rolls damage (Revolver)"],
])("a roll for %s reads as English", (purpose, label, sentence) => {
  const roll = { type: "roll", purpose, label, dice: [6], faces: [3], modifiers: [], total: 3 };
  expect(told(roll)).toBe(sentence);
});
