import { expect, test } from "vitest";
import { checkAnswer } from "../../engine/answer.ts";
import { d6 } from "./game.ts";
import { quickSheet } from "./quick.ts";
import { d6Sheet } from "./sheet.ts";

function character(id, differences = {}, conditions = []) {
  const sheet = { ...quickSheet(), ...differences };
  return { id, name: id, sheet, status: { ...d6.fresh(sheet), conditions } };
}

const ZOMBIE = { kind: "zombie", formerKind: "mortal" };
const MARKED = { bittenBy: { id: "ezra", name: "ezra" } };

test("every ready-made sheet is valid, and players can pick a Zombie and a Beast", () => {
  const offered = d6.readyMade.filter(({ npcOnly }) => !npcOnly);

  for (const { sheet } of d6.readyMade) expect(d6Sheet.parse(sheet)).toEqual(sheet);
  expect(offered.length).toBeGreaterThanOrEqual(8);
  expect(new Set(offered.map(({ sheet }) => sheet.kind))).toEqual(new Set(["mortal", "beast", "zombie"]));
});

test("fresh restores Luck, wounds and life, and keeps Merit and scars", () => {
  const before = { meters: { luck: 1, merit: -3, wounds: 2, scars: 4 }, conditions: [{ id: "dead" }] };

  expect(d6.fresh(quickSheet()).meters).toEqual({ luck: 6, merit: 0, wounds: 0, scars: 0 });
  expect(d6.fresh(quickSheet(), before)).toEqual({
    meters: { luck: 6, merit: -3, wounds: 0, scars: 4 },
    conditions: [],
  });
});

test("ZB-1: between duels a Zombie can mark a Mortal or a Beast, once, and never a Zombie", () => {
  const roster = [character("ezra", ZOMBIE), character("doc"), character("bear", { kind: "beast" })];
  const bite = (target) =>
    d6.act(roster, checkAnswer(d6.actions(roster), { choice: "bite", values: { target } }));

  bite("bear");
  expect(() => bite("bear")).toThrow("Already carries ezra’s mark.");
  expect(() => bite("ezra")).toThrow("not on offer");
  bite("doc");
  expect(roster.slice(1)).toMatchObject([{ sheet: MARKED }, { sheet: MARKED }]);
  expect(d6.actions(roster.slice(1))).toEqual([]);
});

test("ZB-3: a turning counts once for a living biter outside the duel, and an undo takes it back", () => {
  const [alive, dead, risen] = [
    [character("doc", MARKED)],
    [character("doc", MARKED, [{ id: "dead" }])],
    [character("doc", ZOMBIE)],
  ];
  const turned = [{ id: "doc", name: "doc" }];
  const [ezra, credited] = [character("ezra", ZOMBIE), character("ezra", { ...ZOMBIE, turned })];

  expect(d6.bystander(ezra, alive, dead).turned).toEqual(turned);
  expect(d6.bystander(ezra, alive, risen).turned).toEqual(turned);
  expect(d6.bystander(credited, dead, risen).turned).toEqual(turned);
  expect(d6.bystander(credited, risen, alive).turned).toEqual([]);
  expect(d6.bystander(character("mort", ZOMBIE), alive, risen).turned).toEqual([]);
  expect(d6.bystander(character("ezra", ZOMBIE, [{ id: "dead" }]), alive, risen).turned).toEqual([]);
});
