import { expect, test } from "vitest";
import { PHRASES } from "../systems/phrases.ts";
import { doing, finished } from "./groups.ts";
import { plain } from "./narrate.ts";

function told(names, deed) {
  const fighters = names.map((name) => ({ id: name, name }));
  return plain({ parts: finished(doing(names, deed), fighters) }, fighters);
}

const numbered = (name, count) => Array.from({ length: count }, (_, index) => `${name} ${index + 1}`);

test.each([
  [["Ada"], " takes aim", "Ada takes aim."],
  [["Ada", "Eli"], " tries talking", "Ada and Eli try talking."],
  [numbered("Bandit", 2), " misses", "Bandit 1 and Bandit 2 miss."],
  [numbered("Deputy", 4), " focuses", "Four Deputies focus."],
  [["Ada", ...numbered("Gunman", 5)], " is hit", "Ada and five Gunmen are hit."],
  [numbered("Бандит", 4), " lies still", "Four × Бандит lie still."],
  [
    [..."AB"],
    " is falling, but was behind, and still acts",
    "A and B are falling, but were behind, and still act.",
  ],
  [[..."ABCD"], " sways, and holds back", "Four fighters sway, and hold back."],
])("%j%s", (names, deed, sentence) => expect(told(names, deed)).toBe(sentence));

test("no event that is said of several people leaves a second verb in the singular", () => {
  const deeds = Object.values(PHRASES).flatMap(({ line }) => /^\{\w+\}( [^{.]+)/.exec(line)?.[1] ?? []);
  expect(deeds.length).toBeGreaterThan(50);
  const plurals = deeds.map((deed) => told([..."AB"], deed));
  expect(plurals.filter((sentence) => /\b(and|but|or|then) [a-z]+[^su ]s\b/.test(sentence))).toEqual([]);
  expect(plurals).toContain("A and B spend Resolve, and stop the bleeding.");
});

test("an event that tells what befell its target is stamped on the target", () => {
  const theirs = Object.values(PHRASES).filter(({ line }) => line.startsWith("{target}"));
  expect(theirs.length).toBeGreaterThan(0);
  expect(theirs.filter(({ marks }) => marks !== "target")).toEqual([]);
});
