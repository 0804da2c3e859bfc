import { expect, test } from "vitest";
import { readCharacters } from "../../../import/read.ts";
import { toReview } from "../../../import/review.ts";

const review = (source) =>
  toReview(readCharacters(typeof source === "string" ? source : JSON.stringify(source)).value[0]);

const drake = (entries) =>
  review(`Kiln Drake
Large dragon, neutral
Armor Class 17
Hit Points 75 (10d10 + 20)
Senses passive Perception 12
Challenge 4 (1,100 XP)
${entries}`);

const OLD =
  "The drake spews cinders in a 30-foot cone. Each creature there must make a DC 13 Dexterity saving throw, taking 24 (7d6) fire damage on a failed save, or half as much damage on a successful one.";
const NEW =
  "Dexterity Saving Throw: DC 13, each creature in a 30-foot Cone. Failure: 24 (7d6) Fire damage. Success: Half damage.";
const FUMES =
  "Each creature nearby must succeed on a DC 12 Constitution saving throw or be poisoned for 1 minute.";

const BREATH = {
  powers: [
    {
      name: "Cinder Breath",
      targets: "foes",
      roll: { kind: "save", save: "dexterity", dc: 13, saved: "half" },
      effect: { kind: "damage", dice: "7d6", type: "fire" },
      spends: { counter: "Cinder Breath", amount: 1 },
    },
  ],
  counters: [{ name: "Cinder Breath", max: 1, recharge: 5 }],
};

const open5e = (action) => ({ name: "Drake", armor_class: 17, hit_points: 75, actions: [action] });
const foundry = (system) => ({
  name: "Drake",
  type: "npc",
  system: {
    details: { cr: 4 },
    abilities: { con: { value: 16 } },
    attributes: { death: {} },
    skills: { prc: {} },
  },
  items: [{ name: "Cinder Breath", type: "feat", system }],
});

test.each([
  ["the 2014 layout", () => drake(`Actions\nCinder Breath (Recharge 5–6). ${OLD}`)],
  ["the 2024 layout", () => drake(`Actions\nCinder Breath (Recharge 5–6). ${NEW}`)],
  ["a block with no headings", () => drake(`Cinder Breath (Recharge 5-6). ${OLD}`)],
  ["Open5e v1", () => review(open5e({ name: "Cinder Breath (Recharge 5-6)", desc: OLD }))],
  [
    "Open5e v2",
    () =>
      review(
        open5e({ name: "Cinder Breath", desc: NEW, usage_limits: { type: "RECHARGE_ON_ROLL", param: 5 } }),
      ),
  ],
  [
    "Improved Initiative",
    () =>
      review({
        ...{ Name: "Drake", HP: { Value: 75 }, AC: { Value: 17 } },
        Actions: [{ Name: "Cinder Breath", Content: OLD, Usage: "Recharge 5-6" }],
      }),
  ],
  [
    "a Foundry file",
    () =>
      review(
        foundry({
          uses: { max: "1", recovery: [{ period: "recharge", formula: "5" }] },
          activities: {
            one: {
              ...{ type: "save", activation: { type: "action" }, target: { template: { type: "cone" } } },
              save: { ability: ["dex"], dc: { calculation: "con", formula: "99" } },
              damage: { onSave: "half", parts: [{ number: 7, denomination: 6, types: ["fire"] }] },
            },
          },
        }),
      ),
  ],
  [
    "a Foundry file from before activities",
    () =>
      review(
        foundry({
          ...{ actionType: "save", activation: { type: "action" }, recharge: { value: 5 } },
          save: { ability: "dex", dc: 13, scaling: "flat" },
          damage: { parts: [["7d6", "fire"]] },
        }),
      ),
  ],
])("a breath in %s becomes a power that recharges", (_, read) => {
  const { draft, unused } = read();
  expect(draft.sheet).toMatchObject(BREATH);
  expect(unused).toEqual([]);
});

test("a breath in D&D Beyond's file has its uses, and a DC that is marked as worked out", () => {
  const breath = {
    ...{ name: "Cinder Breath", saveStatId: 2, abilityModifierStatId: 3, damageTypeId: 7 },
    ...{ dice: { diceString: "7d6" }, range: { aoeType: 1 }, limitedUse: { useProficiencyBonus: true } },
  };
  const stats = [10, 10, 14].map((value) => ({ value }));
  const { draft, marks } = review({
    baseHitPoints: 30,
    stats,
    classes: [{ level: 5 }],
    actions: { race: [breath] },
  });
  expect(draft.sheet).toMatchObject({ ...BREATH, counters: [{ name: "Cinder Breath", max: 3 }] });
  expect(marks["powers.0.roll.dc"]).toBe("guessed");
});

test.each([
  [
    "text",
    (lead) => drake(`Actions\nBreaths (2/Day). ${lead}\nCinder Breath. ${OLD}\nFume Breath. ${FUMES}`),
  ],
  [
    "file",
    (lead) =>
      review(
        open5e({
          name: "Breaths (2/Day)",
          desc: `${lead}\n**Cinder Breath.** ${OLD}\n**Fume Breath.** ${FUMES}`,
        }),
      ),
  ],
])("a choice of breaths in a %s shares one counter", (_, read) => {
  expect(read("The drake picks one of the following.").draft.sheet).toMatchObject({
    counters: [{ name: "Breaths", max: 2 }],
    powers: [
      { name: "Cinder Breath", spends: { counter: "Breaths" } },
      { name: "Fume Breath", spends: { counter: "Breaths" }, condition: { kind: "poisoned", rounds: 10 } },
    ],
  });
});

test("what a power cannot do is said: a repeated save, and any further effect", () => {
  const { draft, marks, notes, unused } = drake(`Actions
Glare. Wisdom Saving Throw: DC 11, one creature it can see. Failure: 7 (2d6) Psychic damage, and the target has the Stunned condition for 1 minute. It repeats the save each turn.`);
  expect(draft.sheet.powers).toMatchObject([
    { targets: "foe", roll: { saved: "none" }, condition: { kind: "stunned" } },
  ]);
  expect(marks["powers.0.condition.rounds"]).toBe("guessed");
  expect(notes.join()).toContain("does not repeat the save against Glare");
  expect(unused).toEqual(["the rest of Glare"]);
});

test("a trait, a legendary action and a save that needs a grappled target stay unused", () => {
  const { draft, unused } = drake(`Traits
Reek. ${FUMES}
Actions
Crush. One creature grappled by the drake must succeed on a DC 13 Strength saving throw or take 7 (2d6) bludgeoning damage.
Legendary Actions
Belch. ${OLD}`);
  expect(draft.sheet.powers).toBeUndefined();
  expect(unused).toEqual(["Reek", "Crush", "Belch"]);
});
