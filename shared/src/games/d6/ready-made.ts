import type { ReadyMade } from "../../engine/game.ts";
import { quickSheet } from "./quick.ts";
import type { D6Sheet } from "./sheet.ts";

type Gun = D6Sheet["guns"][number];

const pistol = (name: string): Gun => ({ name, kind: "pistol" });
const sheet = (differences: Partial<D6Sheet>): D6Sheet => ({ ...quickSheet(), ...differences });

export const READY_MADE: ReadyMade<D6Sheet>[] = [
  {
    id: "marshal",
    name: "Amos Thackeray",
    title: "The Marshal",
    line: "One pistol and a steady hand. The duel as it was meant to be fought.",
    look: { figure: 1, face: 1, colour: 1 },
    sheet: sheet({ guns: [pistol("Service revolver")] }),
  },
  {
    id: "bounty-hunter",
    name: "Inés Calloway",
    title: "The Bounty Hunter",
    line: "Two pistols, for two foes at once. Against one, people talk.",
    look: { figure: 0, face: 0, colour: 0 },
    sheet: sheet({ maxLuck: 5, guns: [pistol("Summons"), pistol("Verdict")] }),
  },
  {
    id: "gambler",
    name: "Lucky Delacroix",
    title: "The Gambler",
    line: "Luck enough to dodge two lethal shots in a gunfight, but slow to return them.",
    look: { figure: 4, face: 4, colour: 4 },
    sheet: sheet({ maxLuck: 13, actions: 1, guns: [pistol("Derringer")] }),
  },
  {
    id: "kid",
    name: "Pocket Finch",
    title: "The Kid",
    line: "Three shots a turn in a gunfight, and hardly any Luck to hide behind.",
    look: { figure: 11, face: 11, colour: 11 },
    sheet: sheet({ maxLuck: 3, actions: 3, guns: [pistol("Pa’s pistol")] }),
  },
  {
    id: "widow",
    name: "Temperance Vane",
    title: "The Widow",
    line: "Carries a shotgun as well as a pistol, if revenge matters more than Merit.",
    look: { figure: 6, face: 6, colour: 6 },
    sheet: sheet({ maxLuck: 7, guns: [pistol("Muff pistol"), { name: "Coach gun", kind: "shotgun" }] }),
  },
  {
    id: "beast",
    name: "Old Bristle",
    title: "The Beast",
    line: "More bear than trapper. Owns only a rifle, so every Quickdraw shot is a disgrace.",
    look: { figure: 7, face: 7, colour: 7 },
    sheet: sheet({ kind: "beast", maxLuck: 8, guns: [{ name: "Buffalo rifle", kind: "rifle" }] }),
  },
  {
    id: "zombie",
    name: "Ezra Coldwater",
    title: "The Zombie",
    line: "Must turn someone with a bite before dying again, or lose his soul for good.",
    look: { figure: 5, face: 5, colour: 5 },
    sheet: sheet({ kind: "zombie", formerKind: "mortal", guns: [pistol("Rusted revolver")] }),
  },
  {
    id: "preacher",
    name: "Deacon Harrow",
    title: "The Preacher",
    line: "Providence turns a bullet or two aside, when it is not a Quickdraw.",
    look: { figure: 9, face: 9, colour: 9 },
    sheet: sheet({ maxLuck: 9, guns: [pistol("Last Word")] }),
  },
  {
    id: "scout",
    name: "Wren Tallgrass",
    title: "The Scout",
    line: "A Beast with quick paws: a wound still leaves her two shots a turn.",
    look: { figure: 8, face: 8, colour: 8 },
    sheet: sheet({ kind: "beast", maxLuck: 4, actions: 3, guns: [pistol("Trail pistol")] }),
  },
  {
    id: "bandit",
    name: "Bandit",
    title: "The Bandit",
    line: "One pistol, one shot a turn, and little Luck.",
    look: { figure: 3, face: 3, colour: 3 },
    sheet: sheet({ maxLuck: 2, actions: 1 }),
    npcOnly: true,
  },
  {
    id: "hired-gun",
    name: "Hired Gun",
    title: "The Hired Gun",
    line: "Two pistols and no shame.",
    look: { figure: 2, face: 2, colour: 2 },
    sheet: sheet({ maxLuck: 4, guns: [pistol("Left pistol"), pistol("Right pistol")] }),
    npcOnly: true,
  },
  {
    id: "shambler",
    name: "Shambler",
    title: "The Shambler",
    line: "A Zombie with no Luck left, looking for someone to bite.",
    look: { figure: 10, face: 10, colour: 10 },
    sheet: sheet({ kind: "zombie", formerKind: "mortal", maxLuck: 0, actions: 1 }),
    npcOnly: true,
  },
];
