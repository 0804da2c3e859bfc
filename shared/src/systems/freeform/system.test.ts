import { expect, test } from "vitest";
import { answer, stage } from "../../engine/testing/stage.ts";
import { freeform } from "./system.ts";

const [{ sheet }] = freeform.game.readyMade;
const duelUnder = (options?) => stage(freeform, { doc: { sheet }, ringo: { sheet } }, options);
const BOTH_ATTACK = { doc: answer("card1"), ringo: answer("card1") };

test("AG-1: nobody has a number, no die is rolled, and the GM's word ends it", () => {
  const duel = duelUnder().play({ doc: answer("card4", { words: "Cuts the rope" }), ringo: answer("card5") });
  expect(duel.prompt("gm").title).toBe("doc turns to ringo: “Cuts the rope” What happens?");
  expect(duel.shown("doc").meters).toEqual([]);
  expect(duel.gm("fall").outcome()).toMatchObject({ ending: "victory", winners: ["doc"] });
});

test("AG-2: with initiative, whoever falls before their moment is never judged", () => {
  const duel = duelUnder({ initiative: "1d20" }).dice({ order: { doc: 3, ringo: 17 } });
  expect(duel.play(BOTH_ATTACK).gm("fall").outcome().winners).toEqual(["ringo"]);
});
