import { GM_RULE } from "../../engine/beat.ts";
import { GM } from "../../engine/character.ts";
import type { Prompt } from "../../engine/prompt.ts";
import { outcomeOf, stillFighting } from "../../games/combat/sides.ts";
import { countDown } from "../../games/combat/turns.ts";
import { d6 } from "../../games/d6/game.ts";
import { dieIn, HIGHEST_DIE } from "../../games/d6/gunshot.ts";
import { mustAim, settleAims } from "./aim.ts";
import { clearJams } from "./jam.ts";
import { fistsOf, type QuickdrawTable, readyFists } from "./state.ts";
import { tell } from "./tell.ts";

export const GUNFIGHT = {
  id: "fight",
  label: "Carry on as a gunfight",
  line: "Turns in the line-up’s order. Bullets are no longer counted, and Luck can turn a shot aside.",
  verb: "lets it become a gunfight",
  icon: "revolver",
  fields: [],
  grave: true,
} satisfies Prompt["choices"][number];

/** QD-10: an ended duel cannot be carried on, so the GM is asked first. */
export const STALEMATE: Prompt = {
  who: GM,
  kind: "stalemate",
  title: "Nobody fired with the Die at 6",
  rule: "QD-10",
  sealed: false,
  choices: [
    {
      id: "draw",
      label: "Call it a draw",
      line: "The Quickdraw ends, and those still standing walk away.",
      verb: "calls it a draw",
      icon: "table",
      fields: [],
    },
    GUNFIGHT,
  ],
  fallback: { choice: "draw", values: {} },
};

/** QD-6, which a gunfight follows too. */
export function raiseDie(table: QuickdrawTable): void {
  const { state } = table;
  const rises = dieIn(state.round) < HIGHEST_DIE;
  countDown(table, { game: d6, durationRule: GM_RULE }, () => true);
  state.round += 1;
  if (rises) tell(table, "qd.reckoning", { value: dieIn(state.round) });
}

export function endRound(table: QuickdrawTable, anyFired: boolean): void {
  if (outcomeOf(d6, table.fighters)) return;
  if (!anyFired && dieIn(table.state.round) === HIGHEST_DIE) {
    table.state.phase = "stalemate";
    return;
  }
  clearJams(table);
  raiseDie(table);
  for (const { id } of table.fighters) for (const fist of fistsOf(table, id)) fist.aim = null;
}

/** Finds the step of the round at which somebody has something to decide. */
export function settleQuickdraw(table: QuickdrawTable): void {
  const { state } = table;
  const standing = stillFighting(d6, table.fighters);
  while (state.phase !== "stalemate") {
    if (standing.some(({ id }) => !state.fists[id])) {
      state.phase = "load";
      return;
    }
    for (const fighter of standing) settleAims(table, fighter);
    state.phase = standing.some((fighter) => mustAim(table, fighter)) ? "aim" : "hand";
    if (standing.some(({ id }) => readyFists(table, id).length > 0)) return;
    endRound(table, false);
  }
}
