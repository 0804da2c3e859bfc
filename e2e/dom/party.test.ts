import { quickSheet } from "@standoff/shared/games/starfinder/quick";
import { test } from "vitest";
import { call, choose, expectMeter, lockIn, startDuel, submit } from "../support/controls.ts";
import { loaded } from "../support/dice.ts";
import { expectLine, fill, find, press, table } from "../support/dom.ts";

const BOSS = `Cinder Baron CR 7
XP 3,200
NE Large outsider
Init +2; Senses darkvision 60 ft.; Perception +14
Defense
HP 105
EAC 19; KAC 21
Fort +9; Ref +9; Will +6
DR 5/—; Resistances fire 10
Offense
Speed 30 ft.
Melee claw +17 (2d6+12 S)
Ranged slag pistol +14 (2d8+7 F)
Statistics
Str +5; Dex +2; Con +4; Int +0; Wis +1; Cha +2
Skills Intimidate +19, Sense Motive +14`;

const gun = (name, attack, damage, type) => [
  { name, kind: "ranged", attack, damage, types: [type], range: 60, trick: true },
];
const spell = (name, targets, roll, effect) => ({
  ...{ name, targets, roll, effect },
  spends: { counter: "Spell slots", amount: 1 },
});
const half = (save, dc) => ({ kind: "save", save, dc, saved: "half" });
const NONE = { kind: "none" };
const DEADLY_AIM = { value: -2, changes: "attack", also: { value: 4, changes: "damage" }, rounds: 1 };

const PARTY = {
  Whisper: {
    ...{ level: 6, initiative: 9, stamina: 36, hp: 40, trick: { skill: 16, dice: "3d8" } },
    weapons: gun("Pistol", 9, "1d6+3", "piercing"),
  },
  Vex: {
    ...{ level: 4, initiative: 6, stamina: 24, hp: 28, abilities: [{ kind: "getEm" }] },
    weapons: gun("Laser", 5, "1d4+2", "fire"),
  },
  Mira: {
    ...{ level: 7, initiative: 4, stamina: 42, hp: 46, counters: [{ name: "Spell slots", max: 5 }] },
    powers: [
      spell("Mind Thrust", "foe", half("will", 17), { kind: "damage", dice: "4d10", type: "untyped" }),
      spell("Explosive Blast", "foes", half("reflex", 18), { kind: "damage", dice: "9d6", type: "fire" }),
      spell("Mystic Cure", "ally", NONE, { kind: "healing", dice: "3d8+4", restores: "hp" }),
    ],
  },
  Brick: {
    ...{ level: 8, initiative: 3, stamina: 64, hp: 60 },
    weapons: gun("Rifle", 13, "2d8+8", "piercing"),
    powers: [{ name: "Deadly Aim", targets: "stance", roll: NONE, effect: NONE, modifier: DEADLY_AIM }],
  },
};

// Worked out on paper: who, the card, its picks, the face of each die, and the numbers that it leaves.
// biome-ignore format: a table
const ROUNDS = [
  // 3 + 3 + 9 trick − 5 DR
  ["Whisper", "Trick attack", {}, { trick: 12, attack: 10, damage: 3 }, { Baron: 68 }],
  // 6 fire − 10
  ["Vex", "Get 'Em", {}, { attack: 13, damage: 4 }, { Baron: 68 }],
  // 27 halved − 10
  ["Mira", "Explosive Blast", {}, { reflex: 9, damage: 3 }, { Baron: 65 }],
  // 21 hits only with Get 'Em, and 20 misses: 14 − 5
  ["Brick", "Full attack", { Using: "Nothing" }, { attack: [11, 10], damage: 3 }, { Baron: 56 }],
  // 22, through 11 Stamina
  ["Baron", "Attack", { Target: "Vex", Weapon: "claw" }, { attack: 10, damage: 5 }, { Vex: [0, 17] }],

  // The trick fails, and Get 'Em still makes 21: 7 − 5
  ["Whisper", "Trick attack", {}, { trick: 10, attack: 11, damage: 4 }, { Baron: 54 }],
  ["Vex", "Attack", {}, { attack: 13 }, { Baron: 54 }],
  // 6 + 4
  ["Mira", "Mystic Cure", { Target: "Vex" }, { healing: 2 }, { Vex: [0, 27] }],
  // 4 + 8 + 4 − 5
  ["Brick", "Attack", { Using: "Deadly Aim" }, { attack: 10, damage: 2 }, { Baron: 43 }],
  ["Baron", "Attack", { Target: "Brick", Weapon: "claw" }, { attack: 10, damage: 6 }, { Brick: [40, 60] }],

  ["Whisper", "Trick attack", {}, { trick: 20, attack: 1 }, { Baron: 43 }],
  // A critical: 6 + 6 fire − 10
  ["Vex", "Attack", {}, { attack: 20, damage: 4 }, { Baron: 41 }],
  // 20 halved, of no type
  ["Mira", "Mind Thrust", {}, { will: 11, damage: 5 }, { Baron: 31 }],
  // 2 + 8 − 5
  ["Brick", "Attack", { Using: "Nothing" }, { attack: 8, damage: 1 }, { Baron: 26 }],
  // A critical: 24 + 24, through 42 Stamina
  ["Baron", "Attack", { Target: "Mira", Weapon: "claw" }, { attack: 20, damage: 6 }, { Mira: [0, 40] }],
];

test("a party with a caster fights a pasted boss by the book, and the GM types no number", async () => {
  const room = await table("high-noon", { start: false });
  const seats = [];
  for (const [index, [name, own]] of Object.entries(PARTY).entries()) {
    const sheet = { ...quickSheet(own.level), eac: 18, kac: 20, quickDraw: false, ...own };
    const draft = { game: "starfinder", name, look: { figure: index, face: index, colour: index }, sheet };
    seats.push(await room.connect());
    await seats[index].must({ type: "join", name, source: { from: "draft", draft } });
  }
  const [gm, Whisper, Vex, Mira, Brick] = await room.sideBySide(...seats);
  const screens = { Baron: gm, Whisper, Vex, Mira, Brick };

  await press(/Make or import a character/, gm);
  await press("Paste or import", document.body, "radio");
  await fill(await find("textbox", "Paste a stat block"), BOSS);
  await press("Read it");
  await press("Add to the roster");
  await startDuel(gm, 5);

  async function expectHealth({ Baron, ...party }) {
    if (Baron) await expectMeter(gm, "Cinder Baron’s Hit Points", Baron);
    for (const [name, [stamina, hp]] of Object.entries(party)) {
      await expectMeter(gm, `${name}’s Stamina`, stamina);
      await expectMeter(gm, `${name}’s Hit Points`, hp);
    }
  }

  room.dice = loaded({ trick: 12, initiative: 10, attack: 15, targeting: 15, will: 5, damage: 2 });
  await lockIn(Whisper, "Fake Out");
  await lockIn(Vex, "Stand Confident");
  for (const phone of [Mira, Brick]) await lockIn(phone, "Targeting");
  await lockIn(gm, "Targeting", { Target: "Vex" });
  for (const screen of Object.values(screens)) await lockIn(screen, "End Showdown");

  // 105, less 11 − 5 for the trick, 4 − 10 for the laser, 8 for the spell, and 18 − 5 for the aimed rifle.
  for (const phone of [Whisper, Vex]) await lockIn(phone, "Shoot");
  await lockIn(Mira, "Mind Thrust");
  await lockIn(Brick, "Shoot", { Using: "Deadly Aim" });
  await lockIn(gm, "Shoot", { Target: "Vex" });
  await expectHealth({ Baron: 78, Vex: [11, 28] });
  await expectLine("Cinder Baron takes 13 piercing damage from Brick", "18 − 5 DR = 13");
  await call(gm, "Keep fighting here");

  for (const [who, card, picks, faces, left] of ROUNDS) {
    await choose(screens[who], card, picks);
    room.dice = loaded(faces);
    await submit(screens[who]);
    await expectHealth(left);
  }
  await expectHealth({ Baron: 26, Whisper: [36, 40], Vex: [0, 27], Mira: [0, 40], Brick: [40, 60] });
});
