import { GM } from "../../engine/character.ts";
import type { Action, Answer, Prompt } from "../../engine/prompt.ts";
import type { Answers, LineUp, System } from "../../engine/system.ts";
import { outcomeOf, stillFighting } from "../../games/combat/sides.ts";
import { biteActions, recordBite } from "../../games/d6/bite.ts";
import { d6 } from "../../games/d6/game.ts";
import type { D6Sheet } from "../../games/d6/sheet.ts";
import { aim, aimPrompt, mustAim } from "./aim.ts";
import { bot } from "./bot.ts";
import { raiseDead, settleDeaths } from "./death.ts";
import { beginGunfight, resolveGunfight, settleShot, settleTurn } from "./gunfight.ts";
import { gunfightPrompts } from "./gunfight-prompts.ts";
import { handPrompt } from "./hand.ts";
import { callJam, jamActions } from "./jam.ts";
import { load, loadPrompt } from "./load.ts";
import { endRound, GUNFIGHT, STALEMATE, settleQuickdraw } from "./rounds.ts";
import { SETTINGS } from "./settings.ts";
import { fistsOf, type QuickdrawTable, readyFists, type Standing, type State } from "./state.ts";
import { tell } from "./tell.ts";
import { view } from "./view.ts";
import { openHands } from "./volley.ts";

function initial({ options }: LineUp<D6Sheet>): State {
  const phase = options.begins === "gunfight" ? "gunfight" : "load";
  return { phase, round: 1, fists: {}, fates: {}, turn: 0, used: 0, shot: null };
}

function prompts(position: Standing): Prompt[] {
  const standing = stillFighting(d6, position.fighters);
  switch (position.state.phase) {
    case "load":
      return standing.filter(({ id }) => !position.state.fists[id]).map(loadPrompt);
    case "aim":
      return standing.filter((each) => mustAim(position, each)).map((each) => aimPrompt(position, each));
    case "hand":
      return standing
        .filter(({ id }) => readyFists(position, id).length > 0)
        .map((each) => handPrompt(position, each));
    case "stalemate":
      return [STALEMATE];
    case "gunfight":
      return gunfightPrompts(position);
  }
}

function resolve(table: QuickdrawTable, answers: Answers): void {
  const { phase } = table.state;
  if (phase === "load") load(table, answers);
  else if (phase === "aim") aim(table, answers);
  else if (phase === "hand") endRound(table, openHands(table, answers));
  else if (phase === "gunfight") resolveGunfight(table, answers);
  else if (answers[GM]?.choice === GUNFIGHT.id) beginGunfight(table);
  else table.end("QD-10", { ending: "draw", winners: [] });
}

function settle(table: QuickdrawTable): void {
  const inTurns = table.state.phase === "gunfight";
  settleDeaths(table);
  settleShot(table);
  const outcome = outcomeOf(d6, table.fighters);
  if (outcome) table.end(inTurns ? "DR-1" : "QD-10", outcome);
  if (inTurns) settleTurn(table);
  else settleQuickdraw(table);
}

function actions(position: Standing): Action[] {
  const { phase } = position.state;
  const carryOn = phase === "gunfight" || phase === "stalemate" ? [] : [{ ...GUNFIGHT, rule: "DR-1" }];
  return [...jamActions(position), ...biteActions(stillFighting(d6, position.fighters)), ...carryOn];
}

function act(table: QuickdrawTable, answer: Answer): void {
  if (answer.choice === "jam") callJam(table, answer);
  else if (answer.choice === GUNFIGHT.id) beginGunfight(table);
  else {
    const { zombie, victim } = recordBite(table.fighters, answer);
    tell(table, "qd.bite", { who: zombie.id, target: victim.id });
  }
}

function close(table: QuickdrawTable): void {
  raiseDead(table);
  for (const { id } of table.fighters) for (const fist of fistsOf(table, id)) fist.aim = null;
}

export const quickdraw: System<State, D6Sheet> = {
  id: "quickdraw",
  game: d6,
  sides: "each",
  settings: SETTINGS,
  roles: [],
  initial,
  prompts,
  resolve,
  settle,
  close,
  view,
  actions,
  act,
  // A latecomer to a gunfight takes the last place in the order. The rite itself is closed.
  admits: ({ state }) => state.phase === "gunfight",
  bot,
};
