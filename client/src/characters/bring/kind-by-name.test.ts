import { expect, test } from "vitest";
import { quickForm, withKindByName } from "./estimates.ts";

const HUMAN = { figure: 1, face: 2, colour: 3 };
const blank = quickForm("dnd5e", "", HUMAN);
const typed = (form, name, npc = true) =>
  withKindByName(form, { ...form, values: { ...form.values, name } }, npc);

test("a quick NPC's kind follows its name as it is typed", () => {
  const dog = typed(blank, "Mad Dog");
  expect(dog.look).toEqual({ ...HUMAN, creature: "wolf" });
  expect(typed(dog, "Mad Dog Tannen").look).toStrictEqual(HUMAN);
});

test("a player may be called Bear, and a kind that was chosen is kept", () => {
  expect(typed(blank, "Bear", false).look).toStrictEqual(HUMAN);
  expect(typed({ ...blank, look: { ...HUMAN, creature: "robot" } }, "Bear").look.creature).toBe("robot");
});
