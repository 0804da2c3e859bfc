import type { ReadyMade } from "../../engine/game.ts";
import { quickSheet } from "./quick.ts";
import type { PathfinderSheet, PathfinderWeapon } from "./sheet.ts";
import { PLAIN_WEAPON } from "./weapons.ts";

const LEVEL = 4;

const GUN = { multiplier: 4, misfire: 1 };
const RACK = {
  Pistol: { ...GUN, kind: "early", range: 20 },
  Musket: { ...GUN, kind: "early", range: 40, misfire: 2, twoHanded: true },
  Revolver: { ...GUN, kind: "advanced", range: 20 },
  Rifle: { ...GUN, kind: "advanced", range: 80, twoHanded: true },
  Katana: { threat: 18 },
  Rapier: { threat: 18 },
  Greatsword: { threat: 19, twoHanded: true },
} satisfies Record<string, Partial<PathfinderWeapon>>;

function weapon(name: keyof typeof RACK, attack: number, damage: string): PathfinderWeapon {
  return { ...PLAIN_WEAPON, ...RACK[name], name, attacks: [attack], damage };
}

/** Middling at whatever `gifts` leaves out. */
function sheetOf(
  level: number,
  dexterity: number,
  armour: number,
  gifts: Partial<PathfinderSheet>,
): PathfinderSheet {
  return {
    ...quickSheet(level),
    initiative: dexterity,
    ac: 10 + dexterity + armour,
    touchAc: 10 + dexterity,
    flatFootedAc: 10 + armour,
    reflex: Math.floor(level / 2) + dexterity,
    bluff: level,
    intimidate: Math.floor(level / 2),
    senseMotive: level,
    ...gifts,
  };
}

function extra(
  name: string,
  line: string,
  figure: number,
  sheet: PathfinderSheet,
): ReadyMade<PathfinderSheet> {
  const look = { figure, face: (figure + 5) % 12, colour: (figure + 7) % 12 };
  return { id: name.toLowerCase(), name, title: name, line, look, sheet, npcOnly: true };
}

export const READY_MADE: ReadyMade<PathfinderSheet>[] = [
  {
    id: "gunslinger",
    name: "Tamsin Rook",
    title: "The Gunslinger",
    line: "The fastest hand here. Draws early, and usually shoots first.",
    look: { figure: 0, face: 2, colour: 0 },
    sheet: sheetOf(LEVEL, 4, 2, { initiative: 8, hp: 32, weapons: [weapon("Revolver", 8, "1d8+4")] }),
  },
  {
    id: "ronin",
    name: "Ishida Ren",
    title: "The Ronin",
    line: "A calm that is hard to shake, and a katana that rewards a long stare.",
    look: { figure: 2, face: 5, colour: 3 },
    sheet: sheetOf(LEVEL, 2, 4, { initiative: 4, hp: 32, will: 7, weapons: [weapon("Katana", 9, "1d8+4")] }),
  },
  {
    id: "hangman",
    name: "Obed Crane",
    title: "The Hangman",
    line: "A glare that drains a foe’s Focus, and then ruins their aim.",
    look: { figure: 5, face: 7, colour: 8 },
    sheet: sheetOf(LEVEL, 2, 3, {
      hp: 36,
      intimidate: 13,
      will: 4,
      weapons: [weapon("Revolver", 7, "1d8+3")],
    }),
  },
  {
    id: "fencer",
    name: "Lio Varenne",
    title: "The Fencer",
    line: "Has evasion: Dodge, make the save, and the blow does nothing at all.",
    look: { figure: 8, face: 1, colour: 5 },
    sheet: sheetOf(LEVEL, 5, 2, {
      hp: 28,
      reflex: 11,
      bluff: 7,
      evasion: true,
      weapons: [{ ...weapon("Rapier", 9, "1d6+4"), extraDamage: "1d6" }],
    }),
  },
  {
    id: "card-sharp",
    name: "Delphine Marsh",
    title: "The Card Sharp",
    line: "Reads almost any face, and gives nothing away. Has evasion.",
    look: { figure: 4, face: 4, colour: 10 },
    sheet: sheetOf(LEVEL, 4, 1, {
      hp: 28,
      reflex: 8,
      bluff: 12,
      senseMotive: 11,
      evasion: true,
      weapons: [weapon("Pistol", 8, "1d8+4")],
    }),
  },
  {
    id: "headsman",
    name: "Bruna Holt",
    title: "The Headsman",
    line: "A greatsword is slow to raise, but one good swing ends it.",
    look: { figure: 10, face: 9, colour: 1 },
    sheet: sheetOf(LEVEL, 1, 5, {
      hp: 35,
      constitution: 16,
      intimidate: 6,
      bluff: 0,
      weapons: [weapon("Greatsword", 7, "2d6+4")],
    }),
  },
  {
    id: "sharpshooter",
    name: "Eli Tarn",
    title: "The Sharpshooter",
    line: "A rifle that ignores armour at any sane range. Slow, and hard-hitting.",
    look: { figure: 7, face: 10, colour: 6 },
    sheet: sheetOf(LEVEL, 4, 2, {
      hp: 31,
      senseMotive: 7,
      weapons: [weapon("Rifle", 9, "1d10+4"), weapon("Pistol", 8, "1d8+1")],
    }),
  },
  {
    id: "old-master",
    name: "Mother Sable",
    title: "The Old Master",
    line: "Frail, but can build more Focus than anyone. Blade or pistol.",
    look: { figure: 6, face: 11, colour: 4 },
    sheet: sheetOf(LEVEL + 2, 2, 2, {
      hp: 27,
      constitution: 10,
      will: 8,
      senseMotive: 9,
      weapons: [{ ...weapon("Katana", 9, "1d8+3"), attacks: [9, 4] }, weapon("Pistol", 8, "1d8+1")],
    }),
  },
  extra("Bandit", "Level 1, with a pistol.", 3, sheetOf(1, 2, 2, { weapons: [weapon("Pistol", 3, "1d8")] })),
  extra(
    "Swordsman",
    "Level 2, with a katana.",
    11,
    sheetOf(2, 1, 3, { weapons: [weapon("Katana", 5, "1d8+2")] }),
  ),
  extra(
    "Musketeer",
    "Level 3, with a musket.",
    1,
    sheetOf(3, 2, 3, { weapons: [weapon("Musket", 6, "1d12+1")] }),
  ),
];
