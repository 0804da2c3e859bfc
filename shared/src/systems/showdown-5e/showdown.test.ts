import { expect, test } from "vitest";
import { answer } from "../../engine/testing/stage.ts";
import { attack, BOLT, BOW, FLAME, leanIn, on, SWORD, showdown } from "./testing/scenes.ts";

const end = answer("end");
const steady = answer("steady");

test("DS-1: every other side is a foe, at 30 ft", () => {
  const duel = showdown({ cora: { side: 0 }, dov: {} });
  expect(duel.choice("ada", "aim").fields[0].picks.map(({ id }) => id)).toEqual(["bram", "dov"]);
  expect(duel.state().combat.distance).toBe(30);
});

test("DS-2: a fright does not touch a roll of the same round", () => {
  const duel = showdown().dice({ intimidation: 15, deception: 15 });
  duel.round({ ada: on("menace", "bram"), bram: on("feint", "ada") });
  duel.round({ bram: on("feint", "ada") });
  expect(duel.rollsBy("bram", "skill").map(leanIn)).toEqual([0, -1]);
});

test("DS-2 DS-3: the idle aim four times, and then end the Showdown", () => {
  const duel = showdown().round().round().round().round();
  expect(duel.choice("ada", "aim").unavailable).toBeDefined();
  expect(duel.round().phase()).toBe("draw");
});

test.each([
  [1 / 8, 1],
  [1, 1],
  [5, 3],
  [11, 6],
  [30, 10],
])("DS-3: at level %d each aim is %id6", (level, count) => {
  const { dice } = showdown({ ada: { level } }).round().round().strikes(15).lastRoll("ada", "damage");
  expect(dice).toEqual([8, ...Array(2 * count).fill(6)]);
});

test.each([
  [12, 0, []],
  [13, -1, []],
  [18, -1, [{ id: "frightened", rounds: 1 }]],
])("DS-4: a Menace of %i against a Wisdom save of +3", (intimidation, lean, left) => {
  const duel = showdown({ bram: { saves: { wisdom: 3 } } }).dice({ intimidation });
  duel
    .round({ ada: on("menace", "bram") })
    .round()
    .strikes(1);
  expect([leanIn(duel.lastRoll("bram")), duel.fighter("bram").status.conditions]).toEqual([lean, left]);
});

test("DS-4: a weaker fright does not shorten one, and the immune feel none", () => {
  const duel = showdown().dice({ intimidation: [20, 10] });
  duel.round({ ada: on("menace", "bram") }).round({ ada: on("menace", "bram") });
  expect(duel.fighter("bram").status.conditions).toEqual([{ id: "frightened", rounds: 3 }]);
  const fearless = showdown({ bram: { defences: [{ kind: "immunity", against: "frightened" }] } });
  expect(
    fearless
      .dice({ intimidation: 20 })
      .round({ ada: on("menace", "bram") })
      .conditions("bram"),
  ).toEqual([]);
});

test.each([
  [13, 0],
  [14, 1],
])("DS-5: a Feint of %i against passive Insight 14, in the draw and no later", (deception, lean) => {
  const duel = showdown({ ada: { weapons: [{ ...SWORD, count: 2 }] }, bram: { insight: 4 } }).dice({
    deception,
  });
  duel
    .round({ ada: on("feint", "bram") })
    .strikes(1)
    .gm("fight")
    .round();
  expect(duel.rollsBy("ada").map(leanIn)).toEqual([lean, lean, 0, 0]);
});

test("DS-6: Steady ends a friend's fear, wards off that round's, and speeds the draw", () => {
  const duel = showdown({ cora: { side: 0, conditions: ["frightened"] } }).dice({ intimidation: 20 });
  duel.round({ ada: answer("steady", { ally: "cora" }), bram: on("menace", "cora") });
  expect(duel.conditions("cora")).toEqual([]);
  expect(duel.strikes(1).rolls("initiative").map(leanIn)).toEqual([0, 0, 1]);
});

test("DS-7: the round in which it is ended still counts", () => {
  const duel = showdown().round({ bram: end });
  expect([duel.phase(), duel.shown("ada").tokens]).toMatchObject(["draw", [{ count: 1, on: "bram" }]]);
});

test("DS-8: an interruption voids the round, daybreak ends it, and neither surprises anyone", () => {
  const broken = showdown().seal("ada", on("aim", "bram")).atTheDraw();
  const timed = showdown({}, { clock: 2 }).round().round();
  expect([broken.state().edges, timed.phase()]).toEqual([{}, "draw"]);
  expect([broken, timed].flatMap((duel) => duel.round().rolls("skill"))).toEqual([]);
});

test("DS-9: the default is the foe with most aim, and an archer shoots before any sword arrives", () => {
  const duel = showdown({ bram: { weapons: [BOW] }, cora: { side: 0 } });
  duel.round({ bram: on("aim", "cora") }).strikes(1);
  expect(duel.lastRoll("bram")).toMatchObject({ target: "cora", dice: [20] });
});

test.each([
  [15, 1],
  [14, 0],
])("DS-10: dropped on 20 with an initiative of %i, it makes %i of its two attacks", (bram, attacks) => {
  const duel = showdown({ bram: { meters: { hp: 1 }, weapons: [{ ...SWORD, count: 2 }] } });
  expect(
    duel
      .dice({ initiative: { ada: 20, bram } })
      .strikes(15)
      .rollsBy("bram"),
  ).toHaveLength(attacks);
});

test.each([
  [[20, 15], "bram", [8, 1], 0],
  [[2, 15], "bram", [1], 1],
  [[15, 15], "cora", [1, 1], 1],
])("DS-11: one aim on Bram, and attacks of %j on %s, roll %j dice", (faces, target, dice, wasted) => {
  const duel = showdown({ ada: { weapons: [{ ...SWORD, count: 2 }] }, cora: { side: 1 } }).round();
  duel.strikes(faces, attack(target));
  expect(duel.rollsBy("ada", "damage").map((roll) => roll.dice.length)).toEqual(dice);
  expect(duel.events("ds.aimLost").filter(({ who }) => who === "ada")).toHaveLength(wasted);
});

test.each([
  [BOLT, on("power:Bolt", "bram"), ["ada", "attack", 1], 4],
  [FLAME, on("power:Flame", "bram"), ["bram", "save", -1], 4],
  [{ ...FLAME, targets: "foes" }, answer("power:Flame", { targets: ["bram"] }), ["bram", "save", -1], 1],
])("DS-12: a power gains the Feint, and on one foe the aim", (power, given, [who, purpose, lean], dice) => {
  const duel = showdown({ ada: { powers: [power] } }).dice({ deception: 20, dexterity: 2 });
  duel
    .round()
    .round({ ada: on("feint", "bram") })
    .strikes(15, given);
  expect([leanIn(duel.lastRoll(who, purpose)), duel.lastRoll("ada", "damage").dice.length]).toEqual([
    lean,
    dice,
  ]);
});

test.each([
  [9, "bram"],
  [10, "ada"],
])("DS-13: after Bram ends it and Ada's Perception is %i, %s has the first turn", (perception, first) => {
  const duel = showdown({ cora: { side: 1 } }).dice({ perception });
  duel.round({ ada: steady, bram: end }).round().gm("fight");
  expect(duel.rolls("skill").map(({ who }) => who)).toEqual(["ada"]);
  expect(duel.display().turn).toBe(first);
});

test("DS-13: the hand-back says who has a normal turn, and who is in melee", () => {
  expect(showdown().strikes(1).shown("ada")).toMatchObject({
    next: "A normal turn",
    tokens: [{ label: "Closed in", on: "bram" }],
  });
});

test("DS-11: a first attack on a foe who has just died is spent, and said to be", () => {
  const duel = showdown({
    bram: { side: 0, weapons: [{ ...SWORD, count: 2 }] },
    cora: { side: 1, npc: true, hp: 1 },
    dirk: { side: 1 },
  }).atTheDraw();
  duel.dice({ attack: { ada: 15, bram: 1, cora: 1, dirk: 1 } });
  duel.round({ ada: attack("cora"), bram: attack("cora") });
  expect(duel.events("ds.alreadyDead")).toMatchObject([{ who: "bram", target: "cora" }]);
  expect(duel.rollsBy("bram").map(({ target }) => target)).toEqual(["dirk"]);
});
