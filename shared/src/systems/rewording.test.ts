import { expect, test } from "vitest";
import { VERDICTS_OF_TARGET } from "../words/format-1.ts";
import { SYSTEMS } from "./list.ts";
import { recorded } from "./testing/recorded.ts";

const WORDING = ["label", "line", "verb", "title", "health", "next", "unavailable"];

function reworded(shown) {
  return JSON.parse(JSON.stringify(shown), (key, value) =>
    WORDING.includes(key) && typeof value === "string" ? "Lorem ipsum" : value,
  );
}

/** Every foe is hidden, so that the bots have only the display to go by. */
function played(system, how, read) {
  const bot = (view) =>
    system.bot({ ...view, known: [], display: read(view.display), prompt: read(view.prompt) });
  return recorded({ ...system, bot }, { ...how, count: 4 });
}

test.each(SYSTEMS)("the bots of $id play the same whatever the screens call things", (system) => {
  // Some prompts are asked only under a house rule.
  const houseRules = system.settings.flatMap(({ id, values }) => (values ? { [id]: values[1].id } : []));
  for (const options of [{}, ...houseRules]) {
    for (let seed = 1; seed <= 9; seed++) {
      const how = { seed, options };
      expect(played(system, how, reworded)).toEqual(played(system, how, (shown) => shown));
    }
  }
});

test("a verdict that tells of the target says so, and no screen has to go by its words", () => {
  const rolls = SYSTEMS.flatMap((system) =>
    Array.from({ length: 12 }, (_, seed) => recorded(system, { seed, count: 4, bots: false })).flat(),
  ).flatMap(({ beats }) => beats.filter(({ verdict }) => VERDICTS_OF_TARGET.includes(verdict)));

  expect(new Set(rolls.map(({ rule }) => rule))).toEqual(
    new Set(["HN-3", "HN-4", "DS-4", "DS-5", "BR-12", "SF-9"]),
  );
  expect(rolls.filter(({ ofTarget }) => !ofTarget)).toEqual([]);
});
