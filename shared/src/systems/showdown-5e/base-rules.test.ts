import { expect, test } from "vitest";
import { answer } from "../../engine/testing/stage.ts";
import { dnd5e } from "../../games/dnd5e/game.ts";
import { attack, BOLT, BOW, FLAME, leanIn, on, SWORD, showdown } from "./testing/scenes.ts";

test.each([
  [9, 15, "Miss"],
  [10, 15, "Hit"],
  [1, 2, "Miss"],
  [20, 40, "Critical"],
])("FE-1: a natural %i at +5 against AC %i is a %s", (face, ac, verdict) => {
  expect(showdown({ bram: { ac } }).strikes(face).lastRoll("ada").verdict).toBe(verdict);
});

test("FE-1: damage can be 0, a natural 20 can fail a save, and the unarmed deal 1", () => {
  expect(
    showdown({ ada: { weapons: [{ ...SWORD, damage: "1d4-3" }] } })
      .strikes(15)
      .hp("bram"),
  ).toBe(40);
  expect(
    showdown({ ada: { weapons: [] } })
      .strikes(12)
      .hp("bram"),
  ).toBe(39);
  const duel = showdown({ ada: { powers: [{ ...FLAME, roll: { ...FLAME.roll, dc: 25 } }] } });
  expect(
    duel.dice({ dexterity: 20 }).strikes(1, on("power:Flame", "bram")).lastRoll("bram", "save").success,
  ).toBe(false);
});

test.each([
  [[], ["restrained", "blinded"], [3, 17], 22],
  [["poisoned", "frightened"], [], [3, 17], 8],
  [["poisoned", "frightened"], ["restrained"], [3], 8],
])("FE-2: one who is %j attacks one who is %j with %j, for %i", (mine, theirs, faces, total) => {
  const duel = showdown({ ada: { conditions: mine }, bram: { conditions: theirs } }).strikes(faces);
  expect(duel.lastRoll("ada")).toMatchObject({ faces, total });
});

test("FE-3: a critical hit doubles every die and no modifier, from the sheet's lowest face", () => {
  const weapons = [{ ...SWORD, extra: [{ damage: "1d6", type: "radiant" }] }];
  const duel = showdown({ ada: { weapons, critical: 19 } })
    .dice({ damage: 2 })
    .strikes(19);
  expect(duel.lastRoll("ada", "damage")).toMatchObject({ dice: [8, 8, 6, 6], total: 11 });
});

test("FE-4: initiative is a check, and a tie goes to the larger modifier", () => {
  const duel = showdown({
    ada: { initiativeAdvantage: true },
    bram: { initiative: 1, conditions: ["poisoned"] },
  });
  duel.dice({ initiative: { ada: [2, 10], bram: [9, 20] } }).strikes(1);
  expect(duel.rolls("initiative").map(({ total }) => total)).toEqual([10, 10]);
  expect(duel.display().order).toEqual(["bram", "ada"]);
});

test("FE-5: a bow has disadvantage at long range, and a sword must Dash", () => {
  const duel = showdown({ ada: { weapons: [BOW] } }, { distance: 100 }).strikes(1);
  expect(leanIn(duel.lastRoll("ada"))).toBe(-1);
  expect([duel.rollsBy("bram"), duel.state().combat.distance]).toEqual([[], 40]);
  const far = showdown({ ada: { weapons: [{ ...BOW, longRange: 90 }] } }, { distance: 100 }).atTheDraw();
  expect(far.choice("ada", "attack").unavailable).toBeDefined();
});

test("FE-5: only the archer who is in melee has disadvantage", () => {
  const duel = showdown({ ada: { weapons: [BOW] }, cora: { side: 0, weapons: [BOW] } }).inTheFight();
  duel.round().round().round();
  expect(["ada", "cora"].map((who) => leanIn(duel.lastRoll(who)))).toEqual([-1, 0]);
});

test("FE-6: an action makes every attack, and moves on from a foe who drops", () => {
  const cast = { ada: { weapons: [{ ...SWORD, count: 3 }] }, bram: { meters: { hp: 1 } }, cora: { side: 1 } };
  expect(
    showdown(cast)
      .strikes(15)
      .rollsBy("ada")
      .map(({ target }) => target),
  ).toEqual(["bram", "cora", "cora"]);
  const weapons = [
    { ...SWORD, name: "Bite", multiattack: [5] },
    { ...SWORD, name: "Claw", multiattack: [4, 4] },
  ];
  const beast = showdown({ ada: { weapons } }).strikes(2);
  expect(beast.rollsBy("ada").map(({ label, total }) => `${label} ${total}`)).toEqual([
    "Bite 7",
    "Claw 6",
    "Claw 6",
  ]);
});

const slashing = (kind, more = {}) => ({ kind, against: "slashing", ...more });

test.each([
  [[slashing("resistance"), slashing("resistance")], false, 3],
  [[slashing("vulnerability")], false, 14],
  [[slashing("vulnerability"), slashing("resistance")], false, 6],
  [[slashing("immunity", { nonmagical: true })], false, 0],
  [[slashing("immunity", { nonmagical: true })], true, 7],
  [[{ kind: "immunity", against: "fire" }], false, 7],
])("FE-7: %j against 7 slashing (magical: %s) lets %i through", (defences, magical, through) => {
  const duel = showdown({ ada: { weapons: [{ ...SWORD, magical }] }, bram: { defences } });
  expect(duel.dice({ damage: 4 }).strikes(15).hp("bram")).toBe(40 - through);
});

test.each([
  [{ hp: 4 }, ["dying"]],
  [{ hp: 4, npc: true }, ["dead"]],
  [{ hp: 3, meters: { hp: 1 } }, ["dead"]],
  [{ hp: 4, meters: { hp: 1 } }, ["dying"]],
  [{ hp: 4, tempHp: 1 }, []],
])("FE-8: 4 damage leaves %j %j", (bram, conditions) => {
  expect(showdown({ bram }).strikes(15).conditions("bram")).toEqual(conditions);
});

test.each([
  [[10, 9, 10, 9, 10], ["stable"], 0],
  [[9, 10, 9, 9], ["dead"], 0],
  [[1, 9], ["dead"], 0],
  [[9, 9, 20], [], 1],
])("FE-9: death saves of %j leave a character %j", (death, conditions, hp) => {
  const duel = showdown({ cora: { side: 0, meters: { hp: 0 }, conditions: ["dying"] } })
    .dice({ death })
    .inTheFight();
  while (duel.conditions("cora").includes("dying")) duel.round();
  expect([duel.rollsBy("cora", "save").length, duel.conditions("cora")]).toEqual([death.length, conditions]);
  expect(duel.fighter("cora").status.meters).toEqual({ hp });
});

test("FE-9: damage to the fallen is a failure, a critical is two, and healing clears them", () => {
  const fallen = showdown({ ada: { meters: { hp: 0 }, conditions: ["stable"] }, cora: { side: 0 } }).fighter(
    "ada",
  );
  const witness = { emit() {}, sparring: false };
  dnd5e.harm(witness, fallen, { parts: [{ amount: 1 }], critical: true });
  expect(fallen.status).toEqual({ meters: { hp: 0, failures: 2 }, conditions: [{ id: "dying" }] });
  const healed = structuredClone(fallen);
  dnd5e.heal(witness, healed, { amount: 3 });
  expect(healed.status).toEqual({ meters: { hp: 3 }, conditions: [] });
  dnd5e.harm(witness, fallen, { parts: [{ amount: 1 }] });
  expect(dnd5e.posture(fallen)).toBe("dead");
});

test.each([
  ["prone", SWORD, 1, "Hit"],
  ["prone", BOW, -1, "Hit"],
  ["stunned", SWORD, 1, "Hit"],
  ["paralyzed", SWORD, 1, "Critical"],
  ["paralyzed", BOW, 1, "Hit"],
])("FE-10: a %s foe is attacked as the condition says", (condition, weapon, lean, verdict) => {
  const roll = showdown({ ada: { weapons: [weapon] }, bram: { conditions: [condition] } })
    .strikes(15)
    .lastRoll("ada");
  expect([leanIn(roll), roll.verdict]).toEqual([lean, verdict]);
});

test("FE-11: a Dodge lasts until the next turn, and cover is +2", () => {
  const duel = showdown({ ada: { conditions: ["cover"] } }).strikes(1, answer("dodge"));
  expect([leanIn(duel.lastRoll("bram")), duel.lastRoll("bram").against.value]).toEqual([-1, 17]);
  expect(leanIn(duel.gm("fight").round().round().lastRoll("bram"))).toBe(0);
});

test("FE-12: Sneak Attack is added once a turn, with advantage or a friend in melee", () => {
  const ada = { sneakAttack: "2d6", weapons: [{ ...SWORD, count: 2 }] };
  const dice = (duel) => duel.rollsBy("ada", "damage").map((roll) => roll.dice.length);
  expect(dice(showdown({ ada }).strikes(15))).toEqual([1, 1]);
  expect(dice(showdown({ ada, bram: { conditions: ["restrained"] } }).strikes(15))).toEqual([3, 1]);
  expect(
    dice(
      showdown({ ada, cora: { side: 0 } })
        .inTheFight()
        .dice({ attack: 15 })
        .round({ ada: attack("bram") }),
    ),
  ).toEqual([3, 1]);
});

test("FE-13: a power's critical doubles only its dice, and Evasion escapes a save for half", () => {
  const duel = showdown({ ada: { powers: [BOLT] } }).strikes(20, on("power:Bolt", "bram"));
  expect(duel.rolls("damage")).toMatchObject([{ dice: [10, 10], total: 4 }]);
  const nimble = showdown({ ada: { powers: [FLAME] }, bram: { evasion: true } }).dice({ dexterity: 13 });
  expect(nimble.strikes(1, on("power:Flame", "bram")).hp("bram")).toBe(40);
});

test("FE-13: Evasion halves the damage of a failed save, unless its owner cannot act", () => {
  const hurt = (conditions) =>
    showdown({ ada: { powers: [FLAME] }, bram: { evasion: true, conditions } })
      .dice({ dexterity: 2, damage: 9 })
      .strikes(1, on("power:Flame", "bram"));
  expect([hurt([]).hp("bram"), hurt(["stunned"]).hp("bram")]).toEqual([35, 29]);
});

test("FE-14: a spent counter recharges on its number, as its owner's turn begins", () => {
  const powers = [{ ...FLAME, spends: { counter: "Breath", amount: 1 } }];
  const duel = showdown({ ada: { powers, counters: [{ name: "Breath", max: 1, recharge: 5 }] } });
  duel.dice({ dexterity: 2, recharge: [4, 5] });
  duel.strikes(1, on("power:Flame", "bram")).gm("fight");
  expect(duel.choice("ada", "power:Flame").unavailable).toBe("Not enough left: Breath.");
  for (const _turn of ["ada", "bram"]) duel.round();
  expect(duel.choice("ada", "power:Flame").unavailable).toBeUndefined();
  for (const _turn of ["ada", "bram"]) duel.round();
  expect(duel.rollsBy("ada", "other").map(({ verdict }) => verdict)).toEqual(["Not yet", "Ready"]);
});
