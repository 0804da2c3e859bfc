import { seeded } from "@standoff/shared/dice/seeded";
import { oneOf } from "@standoff/shared/engine/testing/random-play";
import { expect, test } from "vitest";
import { apply, diff } from "./change.ts";

const KEYS = ["a", "b", "c", "__proto__", "constructor", "length", "0", "7", ""];
const LEAVES = [undefined, null, 0, 1, Number.NaN, false, "", "=", "\u0000\ud83e"];

function anyValue(random, depth) {
  const some = (make) => Array.from({ length: Math.floor(random() * 5) }, make);
  if (depth === 0 || random() < 0.25) return oneOf(LEAVES, random);
  if (random() < 0.4) return some(() => anyValue(random, depth - 1));
  return Object.fromEntries(some(() => [oneOf(KEYS, random), anyValue(random, depth - 1)]));
}

/** Shares some parts, copies others, and adds, drops and moves a few. */
function altered(value, random) {
  if (random() < 0.3) return value;
  if (typeof value !== "object" || value === null || random() < 0.1) return anyValue(random, 2);
  const entries = Object.entries(value).map(([key, each]) => [key, altered(each, random)]);
  const place = () => Math.floor(random() * (entries.length + 1));
  if (random() < 0.3) entries.splice(place(), 1);
  if (random() < 0.3) entries.splice(place(), 0, [oneOf(KEYS, random), anyValue(random, 1)]);
  if (random() < 0.2) entries.reverse();
  return Array.isArray(value) ? entries.map(([, each]) => each) : Object.fromEntries(entries);
}

const stored = (value) => JSON.parse(JSON.stringify(value));

test("a stored change gives the very text of the new value, whatever its keys and their order", () => {
  const random = seeded(1);
  for (let run = 0; run < 3000; run++) {
    const before = { value: anyValue(random, 4) };
    const after = { value: altered(before.value, random) };
    const text = JSON.stringify(before);
    const { change } = stored({ change: diff(before, after) });

    for (const base of [stored(before), before]) {
      expect(JSON.stringify(apply(base, change))).toBe(JSON.stringify(after));
      expect(JSON.stringify(base)).toBe(text);
    }
  }
});

test("an equal copy is no change, and one item out of a long list is a short one", () => {
  const list = Array.from({ length: 50 }, (_, id) => ({ id }));

  expect(diff({ list }, { gone: undefined, list: structuredClone(list) })).toBeUndefined();
  expect(diff(list, structuredClone(list).toSpliced(3, 1))).toEqual(["+", 3, 1, []]);
});

test.each([
  [5, ["~", []]],
  [{ a: 1 }, ["~", [], ["a", "b"]]],
  [{ a: 1 }, ["+", 0, 0, []]],
  [[1], ["+", 1, 1, []]],
  [[1], ["~", [1, 2]]],
  [[1], ["~", ["__proto__", ["=", {}]]]],
])("%j refuses a change made from something else: %j", (value, change) => {
  expect(() => apply(value, change)).toThrow("does not fit");
});
