import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { draftSchema } from "../games/draft.ts";
import { GAMES } from "../games/list.ts";
import { isNatural } from "../games/natural-weapons.ts";
import { distinctLook } from "../room/distinct.ts";
import { readCharacter } from "./read.ts";
import { toReview } from "./review.ts";

function draftOf(source) {
  const reading = readCharacter(typeof source === "string" ? source : JSON.stringify(source));
  return draftSchema.parse(toReview(reading.value).draft);
}

const fifth = (name, type, attack = "Bite") =>
  `${name}\nMedium ${type}, unaligned\nArmor Class 13\nHit Points 11 (2d8 + 2)\nSpeed 40 ft.\nSenses passive Perception 13\nChallenge 1/4 (50 XP)\nActions\n${attack}. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 7 (2d4 + 2) piercing damage.`;
const starfinder = (name, lines) =>
  `${name} CR 1\nXP 400\n${lines}\nInit +1; Perception +5\nHP 20\nEAC 11; KAC 13\nFort +3; Ref +3; Will +1\nMelee bite +8 (1d6+5 P)`;
const pathfinder = (name, lines) =>
  `${name} CR 1\nXP 400\n${lines}\nInit +2; Perception +8\nAC 14, touch 12, flat-footed 12\nhp 13 (2d8+4)\nFort +5, Ref +5, Will +1\nMelee 2 claws +2 (1d6+1)`;
const fixture = (file) => readFileSync(new URL(`fixtures/${file}`, import.meta.url), "utf8");
const actor = (systemId, details, items = []) => ({
  name: "Kesh",
  type: "npc",
  _stats: { systemId },
  system: { details },
  items,
});

test.each([
  ["a wolf", fifth("Dire Wolf", "beast"), "wolf"],
  ["a kobold, though its type is dragon", fifth("Kobold Warrior", "dragon"), "lizard"],
  ["a dragon, by its type", fifth("Old Scorch", "dragon"), "dragon"],
  ["a construct in an animal's shape", fifth("Iron Hound", "construct"), "golem"],
  ["a dragon's cultist", fifth("Dragon Cultist", "humanoid (any race)"), undefined],
  ["a centaur, whom no drawing suits", fifth("Centaur", "monstrosity"), undefined],
  ["a vesk", starfinder("Sergeant", "Vesk soldier\nLE Medium humanoid (vesk)"), "reptile"],
  ["a robot", starfinder("Sentry", "N Medium construct (technological)"), "robot"],
  ["a human who hunts them", starfinder("Vesk Hunter", "LE Medium humanoid (human)"), undefined],
  ["a player's ysoki", fixture("starfinder-note.md"), "rat"],
  ["a bear", pathfinder("Grizzly Bear", "N Large animal"), "bear"],
  ["a man called Bear", pathfinder("Bear", "Human warrior 3\nN Medium humanoid (human)"), undefined],
  ["a Foundry shirren", actor("sfrpg", { type: "Humanoid", subtype: "Shirren" }), "insect"],
  ["a Foundry ratfolk", actor("pf1", {}, [{ type: "race", name: "Ratfolk" }]), "rat"],
  ["a Foundry construct", actor("dnd5e", { type: { value: "construct" } }), "golem"],
  [
    "a Hephaistos android",
    { ...JSON.parse(fixture("hephaistos.json")), race: { name: "Android" } },
    "android",
  ],
  ["an Open5e dragon", { name: "Ash", type: { name: "Dragon" }, armor_class: 18, hit_points: 90 }, "dragon"],
])("%s is drawn as what it is", (_, source, creature) => {
  expect(draftOf(source).look.creature).toBe(creature);
});

test("a human's look is three numbers that follow from its name", () => {
  expect(draftOf(fifth("Al", "humanoid")).look).toStrictEqual({ figure: 7, face: 7, colour: 9 });
});

test("one of a pack keeps its kind, and gets a figure, a face and a colour of its own", () => {
  const look = { figure: 0, face: 0, colour: 0, creature: "wolf" };
  expect(distinctLook(look, [{ look }])).toEqual({ figure: 1, face: 1, colour: 1, creature: "wolf" });
});

test.each([
  [fifth("Wolf", "beast"), "fists"],
  [fifth("Guard", "humanoid", "Spear"), "blade"],
  [starfinder("Akata", "N Medium aberration"), "fists"],
  [pathfinder("Bear", "N Large animal"), "fists"],
])("only a made weapon is put in the hand (%#)", (source, arms) => {
  const { game, sheet } = draftOf(source);
  expect(GAMES[game].game.arms(sheet)).toBe(arms);
});

test.each([
  ["Bite (wolf form only)", true],
  ["Tail slap", true],
  ["Unarmed Strike", true],
  ["Claw hammer", false],
  ["Cat-o'-nine-tails", false],
])("%s is a natural weapon: %s", (name, natural) => {
  expect(isNatural({ name })).toBe(natural);
});
