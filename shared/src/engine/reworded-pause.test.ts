import { expect, test } from "vitest";
import { seeded } from "../dice/seeded.ts";
import { SYSTEMS } from "../systems/list.ts";
import { openPrompts } from "./duel.ts";
import { resolveRound, resume, seal, startDuel } from "./loop.ts";
import { botAnswer } from "./playout.ts";
import { lineUpOf } from "./testing/stage.ts";

const diceContext = { dice: () => 1, rollsOwn: () => true, noGm: true };

/** Where the GM judges, no die is rolled unless an option asks for one. */
const ROLLING = SYSTEMS.filter((system) => !system.isJudged?.(undefined));

function typeFaces(system, duel) {
  return resume(system, duel, diceContext, ({ faces }) => {
    for (const { key, dice } of duel.pause.needs) faces[key] = { faces: dice.map((sides) => sides - 1) };
  });
}

/** Each time that a duel between bots with real dice waits for a roll. */
function pausesOf(system) {
  const [a, b] = system.game.readyMade;
  const mind = { temperament: "hothead", random: seeded(1), isHidden: () => false };
  let { duel } = startDuel(
    system,
    lineUpOf(system, { doc: { sheet: a.sheet }, ringo: { sheet: b.sheet } }),
    1,
    diceContext,
  );
  const pauses = [];
  while (!duel.outcome && pauses.length < 20) {
    if (duel.pause) {
      pauses.push(duel);
      duel = typeFaces(system, duel).duel;
      continue;
    }
    for (const prompt of openPrompts(system, duel))
      duel = seal(duel, prompt, botAnswer(system, duel.position, prompt, mind), "bot");
    duel = resolveRound(system, duel, diceContext).duel;
  }
  return pauses.filter(({ pause }) => pause.shown.length > 0);
}

function withShown(duel, revive) {
  return { ...duel, pause: { ...duel.pause, shown: JSON.parse(JSON.stringify(duel.pause.shown), revive) } };
}

test.each(ROLLING)("a move of $id that was paused with other labels and no ids plays on", (system) => {
  const pauses = pausesOf(system);
  expect(pauses).not.toEqual([]);
  for (const duel of pauses) {
    const stored = withShown(duel, (key, value) => {
      if (["condition", "goal", "source", "ofTarget"].includes(key)) return undefined;
      return ["label", "health", "verb", "next"].includes(key) ? "Lorem ipsum" : value;
    });
    expect(typeFaces(system, stored).beats).toEqual(typeFaces(system, duel).beats);
  }
});

test.each(ROLLING)("a move of $id that showed another character acting is reopened", (system) => {
  const [duel] = pausesOf(system);
  const stored = withShown(duel, (key, value) => (key === "who" ? "wyatt" : value));
  expect(typeFaces(system, stored).beats[0]).toMatchObject({ type: "undo", reopened: true });
});
