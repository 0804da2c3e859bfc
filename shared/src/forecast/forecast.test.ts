import { expect, test } from "vitest";
import { botAnswer, playOut } from "../engine/playout.ts";
import { enumerate } from "../engine/testing/enumerate.ts";
import { lineUpOf } from "../engine/testing/stage.ts";
import { Trail } from "../engine/trail.ts";
import { quickSheet as gunslinger } from "../games/d6/quick.ts";
import { quickSheet as operative } from "../games/sla/quick.ts";
import { catalyst } from "../systems/catalyst/system.ts";
import { highNoon } from "../systems/high-noon/system.ts";
import { SYSTEMS } from "../systems/list.ts";
import { quickdraw } from "../systems/quickdraw/system.ts";
import { forecast, forecaster } from "./forecast.ts";

function ask(system, cast, { bots = {}, hidden = [], ...options } = {}) {
  return { system: system.id, lineUp: lineUpOf(system, cast, options), bots, hidden };
}

const PAIR = { doc: { sheet: gunslinger() }, ringo: { sheet: gunslinger() } };

function expectWithinMargin(found, exact) {
  const chances = [
    ...found.sides.map(({ wins }) => wins),
    found.undecided,
    ...found.fighters.map(({ falls }) => falls),
  ];
  const wanted = [...exact.wins, 1 - exact.wins[0] - exact.wins[1], ...exact.falls];
  expect(chances).toHaveLength(wanted.length);
  for (const [index, chance] of chances.entries()) {
    expect(Math.abs(chance - wanted[index])).toBeLessThanOrEqual(found.margin);
  }
}

test("QD-4: two cunning gunslingers both fire with the Die at 2, and each kills one time in two", () => {
  const found = forecast(ask(quickdraw, PAIR));

  expectWithinMargin(found, { wins: [1 / 4, 1 / 4], falls: [1 / 2, 1 / 2] });
  expect(found).toMatchObject({ stakes: "fight", duels: 2000, margin: expect.closeTo(0.0219, 4) });
  // When both miss, which is one time in four, the Die climbs to 6.
  expect(found.rounds).toEqual({ usual: 3, short: 3, long: 7 });
  expect(found.fighters.map(({ dies }) => dies)).toEqual(found.fighters.map(({ falls }) => falls));
});

test("it agrees with every way that the dice can fall in an uneven Quickdraw", () => {
  const question = ask(quickdraw, PAIR, { bots: { ringo: "patient" } });
  const trail = new Trail(100_000);
  // The patient bot shoots with chances that are whole twentieths. Neither shoots before round 3.
  const chances = enumerate((die) => {
    const player = (prompt, position) =>
      botAnswer(quickdraw, position, prompt, {
        temperament: question.bots[prompt.who] ?? "cunning",
        random: () => (die(20) - 0.5) / 20,
        isHidden: () => false,
      });
    const quicker = (prompt, position) =>
      position.state.round < 3 && prompt.kind === "hand" ? prompt.fallback : player(prompt, position);
    const duel = playOut(quickdraw, question.lineUp, quicker, () => (die(6) - 0.5) / 6, trail);
    return duel.position.fighters.map((each) => quickdraw.game.posture(each)).join();
  });
  const [doc, ringo, both] = ["standing,dead", "dead,standing", "dead,dead"].map((key) => chances.get(key));

  expect(doc).not.toBeCloseTo(ringo, 1);
  expectWithinMargin(forecast(question), { wins: [doc, ringo], falls: [ringo + both, doc + both] });
});

test("CC-6: a Catalyst's jump and hits agree with the sums on 2d10", () => {
  const totals = [...enumerate((die) => die(10) + die(10))];
  const over = (bonus, mark) => totals.reduce((sum, [total, p]) => sum + (total + bonus > mark ? p : 0), 0);
  const mover = { ...operative(1), dex: 9, attack: 2 };
  const watcher = { ...operative(1), dex: 7, detect: 6, attack: 4 };
  let [first, second] = [0, 0];
  for (const [dice, chance] of totals) {
    const total = dice + mover.dex - 5;
    if (total < 11) continue;
    const outdrawn = total >= 20 ? 0 : over(watcher.detect, total) * over(watcher.dex, total);
    first += chance * (1 - outdrawn);
    second += chance * outdrawn;
  }

  const cast = { mover: { sheet: mover, roles: ["initiator"] }, watcher: { sheet: watcher } };
  const found = forecast(ask(catalyst, cast, { bots: { watcher: "hothead" } }));

  expect(found.stakes).toBe("jump");
  expectWithinMargin(found, {
    wins: [first, second],
    falls: [second * over(watcher.attack, 10), first * over(mover.attack, 10)],
  });
});

test("the stated margin holds about 19 times in 20, and half of it does not", () => {
  const errors = Array.from({ length: 100 }, (_, seed) => {
    const { undecided, margin } = forecaster(ask(quickdraw, PAIR), seed)(50);
    return Math.abs(undecided - 1 / 2) / margin;
  });

  expect(errors.filter((error) => error <= 1).length).toBeGreaterThanOrEqual(88);
  expect(errors.filter((error) => error <= 0.5).length).toBeLessThan(85);
});

test("NC-2: a wound lowers a side's chance in a fight that is carried on to its finish", () => {
  const { sheet } = highNoon.game.readyMade[0];
  const found = forecaster(
    ask(highNoon, { hale: { sheet }, hurt: { sheet, meters: { stamina: 0, hp: 1 } } }),
  )(100);

  expect(found.sides[0].wins).toBeGreaterThan(0.5 + found.margin);
  expect(found.undecided).toBeLessThan(0.2);
});

test.each(SYSTEMS)(
  "$id: batches change nothing, the chances add up, and the line-up is untouched",
  (system) => {
    const [a, b, c] = system.game.readyMade.map(({ sheet }) => ({ sheet }));
    const cast = system.most === 2 ? { a, b } : { a, b: { ...b, side: 5 }, c: { ...c, side: 5 } };
    const question = ask(system, cast, { hidden: ["b"], bots: { a: "hothead" } });
    const before = structuredClone(question);
    const play = forecaster(question, 3);
    play(7);

    const found = play(13);

    expect(found).toEqual(forecaster(question, 3)(20));
    expect(found.sides.reduce((sum, { wins }) => sum + wins, found.undecided)).toBeCloseTo(1);
    expect(found.sides).toHaveLength(2);
    expect(question).toEqual(before);
  },
);
