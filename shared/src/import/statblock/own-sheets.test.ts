import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readCharacter, readCharacters } from "../read.ts";
import { toReview } from "../review.ts";
import { reading, refusal } from "../testing/characters.ts";

const ARMOUR = "AC 16, touch 13, flat-footed 13";
const armed = ({ attacks }) => attacks.map(({ name, read }) => `${name} ${read.bonuses} ${read.damage}`);

describe("names and levels", () => {
  test.each([
    [
      "Wren Tallow\nOutlaw Operative 3\nCN Medium humanoid (human)\nOwes money to everyone\nEAC 15",
      "Wren Tallow",
      3,
    ],
    [
      "# Ida Crake\n## Gunslinger 2\n\n| Stat | Value |\n|---|---|\n| AC | 16 |\n| BAB | +2 |",
      "Ida Crake",
      2,
    ],
    [`Otho Brand\nDwarf Musket Master 4\n${ARMOUR}`, "Otho Brand", 4],
    [`Ila Brandt, Fighter 3/Rogue 2\n${ARMOUR}`, "Ila Brandt", 5],
    ["GULCH\nSTALKER\nCR\n4\nXP\n1,200\nEAC 16", "GULCH STALKER", undefined],
  ])("the name in %j is a guess", (text, name, level) => {
    const found = reading(text);
    expect([found.read.name, found.read.level, toReview(found).marks.name]).toEqual([name, level, "guessed"]);
  });

  test.each([
    ["SKARN\nCR\n4\nXP\n1,200\nEAC 16", { name: "SKARN", cr: 4, xp: 1200 }],
    [
      "Name : Lou Garnet\nLevel : 2\nHP : 18/18\nAC Total : 16\nAC when Flat-Footed 13\nAC vs Touch Attack 12",
      { name: "Lou Garnet", level: 2, hp: 18, ac: 16, flatFootedAc: 13, touchAc: 12 },
    ],
  ])("%j is certain", (text, read) => {
    expect(reading(text)).toMatchObject({ read, doubtful: [] });
  });
});

describe("numbers", () => {
  test.each([
    [
      "Armour: 14 EAC - 16 KAC\nPools: 24 SP - 25 HP - 4 RP",
      { eac: 14, kac: 16, stamina: 24, hp: 25, resolve: 4 },
    ],
    ["Level 3 HP 22 SP 21 EAC 14", { hp: 22, stamina: 21 }],
    ["AC 18 T 15 FF 13 | F +5 R +7 W -1", { touchAc: 15, flatFootedAc: 13, fortitude: 5, will: -1 }],
    ["EAC = 10 + 3 + 2 = 15\nKAC = 16 = 10 + 4 + 2", { eac: 15, kac: 16 }],
    ["EAC 12\n|Save|Base|Total|\n|-|-|-|\n|Fort|+4|+6|", { fortitude: 6 }],
  ])("%j", (text, read) => {
    expect(reading(text)).toMatchObject({ read, doubtful: [] });
  });

  test.each([
    ["EAC 14\n3 HP 22", "hp"],
    ["EAC 14\nFort +3 -> +4", "fortitude"],
    ["AC 18/14/15\nCMD 17", "touchAc"],
    [`${ARMOUR}\nhp 30\nRaging: hp 38`, "hp"],
  ])("%j reads two ways, so it asks", (text, key) => {
    const { marks, notes } = toReview(reading(text));
    expect([marks[key], notes.join()]).toEqual(["guessed", expect.stringContaining("could be")]);
  });

  test("a status line is no second character, and where it differs the value is a guess", () => {
    const sheet = "About Cass Orrin\nSoldier 2\nInit +2\nEAC 14; KAC 16\nSP 16 HP 18\nFort +4\nFeats Dodge";
    const status = (eac) => `SP 10/16 HP 18/18 | EAC ${eac}; KAC 16 | Fort +4 | Init: +2\n${sheet}`;
    expect(reading(status(14))).toMatchObject({ read: { name: "Cass Orrin", stamina: 16 }, notes: [] });
    expect(reading(status(13))).toMatchObject({ read: { eac: 14 }, doubtful: ["eac", "name"] });
  });

  test("rules text gives no feat", () => {
    const text = `Ida CR 2\n${ARMOUR}\nIf she has the Quick Draw feat, she may draw.\nFeats Dodge`;
    expect(reading(text).read.quickDraw).toBe(false);
  });
});

test.each([
  ["Ranged Musket +1, +9/+4 (1d12+5/x4)", ["Musket +1 9,4 1d12+5"]],
  ["Melee +1 merciful sabre +10 (1d8+1d6+5 nonlethal)", ["+1 merciful sabre 10 1d8+5"]],
  [`Ranged old rifle +11 (1d8+3 P; ${"a long story, ".repeat(40)})`, ["old rifle 11 1d8+3"]],
  [
    "Ranged: +4 (1d8 F Laser Rifle)\n[dice=pistol vs KAC]1d20+4[/dice]\n[dice=damage]1d6[/dice]",
    ["Laser Rifle 4 1d8", "pistol 4 1d6"],
  ],
  ["Melee 1d4 blades +13 (1d8+6)", ["1d4 blades 13 1d8+6"]],
  ["Weapon: Sabre\nAttack: +5\nDamage: 1d6+2", ["Sabre 5 1d6+2"]],
  ["|Weapon|Attack|Damage|\n|-|-|-|\n|Pistol +1|+10|1d8+5|", ["Pistol +1 10 1d8+5"]],
])("the attacks in %j", (line, attacks) => {
  expect(armed(reading(`${ARMOUR}\n${line}`))).toEqual(attacks);
});

test("the line beneath a forum's dice tags gives a gun its range and magazine", () => {
  const guns = [
    "[dice=old pistol vs. KAC]1d20+5[/dice]\nanalog, 40ft., 7/9 rounds",
    "[dice=stun ray vs. EAC]1d20+6[/dice]\n[dice=fire]1d6+2[/dice]\n60ft., 18/20 charges, usage 2",
  ];
  expect(reading(`EAC 12; KAC 14\nHP 20\n${guns.join("\n\n")}`).attacks).toMatchObject([
    { name: "old pistol", read: { range: 40, capacity: 9 } },
    {
      name: "stun ray",
      read: { damage: "1d6+2", range: 60, capacity: 20, usage: 2 },
      guessed: { kind: "ranged" },
    },
  ]);
});

describe("Obsidian notes", () => {
  const properties = `---\ntitle1: Dusty Pell\nCR: 2\ninitiative:\n  bonus: 3\nAC:\n  AC: 15\n  touch: 13\n  flat_footed: 12\nsaves:\n  fort: 4\nattacks:\n  ranged:\n  - - text: pistol +6 (1d8/x4)\n      bonus:\n      - 6\n---\n`;
  const block =
    "# Dusty Pell\n**XP** 600\n**Init** +3\n**AC** 15, touch 13, flat-footed 12\n**Fort** +4\n**Ranged** pistol +6 (1d8/x4)";

  test.each([properties, properties + block])("front matter, with or without a block under it", (note) => {
    const found = reading(note);
    expect(found).toMatchObject({
      read: { name: "Dusty Pell", cr: 2, initiative: 3, touchAc: 13, fortitude: 4 },
      doubtful: [],
    });
    expect(armed(found)).toEqual(["pistol 6 1d8"]);
  });

  test("Fantasy Statblocks, even with a colon that YAML forbids", () => {
    const yaml =
      "Monster_CR: 2\nname: Creek Robber\nMonster_XP: 600\nsource: Trails: West\nINI: +6\nAC: 15, touch 12, flat-footed 13\npf1e_stats: [14, 15, 12, 10, 10, 8]";
    expect(reading(`\`\`\`statblock\n${yaml}\n\`\`\``).read).toMatchObject({
      cr: 2,
      xp: 600,
      initiative: 6,
      strength: 2,
      constitution: 12,
    });
  });
});

test("several players' sheets keep their own weapons", () => {
  const sheet = (name, gun) =>
    `${name}\nGunslinger 2\nInit +3\n${ARMOUR}\nhp 20\nFort +3\nRanged ${gun} +5 (1d8)`;
  const { value } = readCharacters(`${sheet("Ida", "pistol")}\n${sheet("Otho", "musket")}`);
  expect(value.map((each) => [each.read.name, ...armed(each)])).toEqual([
    ["Ida", "pistol 5 1d8"],
    ["Otho", "musket 5 1d8"],
  ]);
});

test.each([
  ["PCGVERSION:2.0\nGAMEMODE:Starfinder", /PCGen.*Export a stat block/],
  [{ success: true, build: { name: "Zip", ancestry: "Ysoki" } }, /second-edition/],
  [{ type: "npc", system: {}, _stats: { systemId: "pf2e" } }, /second-edition character from Foundry/],
  ["Hob\nClass DC 18\nAC 16\nFort +5", /second-edition/],
  [{ schema_version: 3, character: { attribs: [] } }, /Roll20/],
])("%j is named for what it is", (input, cause) => {
  expect(refusal(input)).toMatch(cause);
});

test("a sheet that is reordered, wrapped and padded never has a wrong value marked Read", () => {
  const number = (min, max) => fc.integer({ min, max });
  const values = fc.record({
    level: number(1, 12),
    stamina: number(5, 90),
    hp: number(5, 90),
    resolve: number(1, 9),
    eac: number(10, 30),
    kac: number(10, 30),
    initiative: number(-2, 9),
    fortitude: number(-2, 9),
    reflex: number(-2, 9),
    will: number(-2, 9),
    bluff: number(-2, 15),
    attack: number(0, 15),
  });
  const padding = [
    "Owes money to everyone",
    "Reputation 6",
    "Age 31",
    "Diehard (2 RP to get back to 1 HP)",
    "Credits: 250",
    "",
    "-----",
    "Takes +2 Will against fear",
  ];
  const layout = fc.record({
    numberFirst: fc.boolean(),
    gap: fc.constantFrom(" ", ": "),
    joiner: fc.constantFrom(" ", "; ", ", ", " | ", " - ", "\n"),
    order: fc.shuffledSubarray([0, 1, 2, 3, 4, 5], { minLength: 6 }),
    pads: fc.array(fc.tuple(number(0, 8), fc.constantFrom(...padding)), { maxLength: 4 }),
    width: number(12, 70),
  });
  const signed = (value) => (value < 0 ? `${value}` : `+${value}`);
  let marked = 0;
  const holds = (truth, { numberFirst, gap, joiner, order, pads, width }) => {
    const row = (...pairs) =>
      pairs.map(([label, value]) => (numberFirst ? `${value} ${label}` : label + gap + value)).join(joiner);
    const rows = [
      row(["SP", truth.stamina], ["HP", truth.hp], ["RP", truth.resolve]),
      row(["EAC", truth.eac], ["KAC", truth.kac]),
      row(["Fort", signed(truth.fortitude)], ["Ref", signed(truth.reflex)], ["Will", signed(truth.will)]),
      row(["Init", signed(truth.initiative)]),
      `Ranged arc pistol ${signed(truth.attack)} (1d6+2 E)`,
      `Skills Bluff ${signed(truth.bluff)}, Stealth +20`,
    ];
    const lines = ["Wren Tallow", `Soldier ${truth.level}`, ...order.map((index) => rows[index])];
    for (const [place, line] of pads) lines.splice(place, 0, line);
    const found = readCharacter(lines.join("\n").replace(new RegExp(`(.{1,${width}})(?: |$)`, "gm"), "$1\n"));
    if (!found.ok) return;
    const { draft, marks } = toReview(found.value);
    const { attack, ...own } = truth;
    const got = { ...draft.sheet, name: draft.name, "weapons.0.attack": draft.sheet.weapons[0].attack };
    for (const [key, value] of Object.entries({ ...own, name: "Wren Tallow", "weapons.0.attack": attack })) {
      if (marks[key] !== "read") continue;
      marked++;
      expect([key, got[key]]).toEqual([key, value]);
    }
  };
  const numRuns = 400;
  fc.assert(fc.property(values, layout, holds), { seed: 1881, numRuns });
  // Doubting everything would pass too, so most of the twelve numbers must be read.
  expect(marked / numRuns).toBeGreaterThan(9);
});
