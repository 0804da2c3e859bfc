import type { Action, Prompt } from "../../engine/prompt.ts";
import type { Answers, LineUp, System } from "../../engine/system.ts";
import { newCombat } from "../../games/combat/combat.ts";
import { combatPrompts, joinCombat, resolveCombat, settleCombat } from "../../games/combat/fight.ts";
import { pathfinderCombat } from "../../games/pathfinder/combat.ts";
import { pathfinder } from "../../games/pathfinder/game.ts";
import type { PathfinderSheet } from "../../games/pathfinder/sheet.ts";
import { catchFlatFooted } from "../../games/pathfinder/strike.ts";
import { bot } from "./bot.ts";
import { breachPrompt, breakAction, breakDuel, resolveBreach } from "./breach.ts";
import { challengePrompts, issueChallenge, resolveChallenge } from "./challenge.ts";
import { dropFocus, lastBlowPrompts, playBlows, resolveLastBlow } from "./draw.ts";
import { outsiderAction, outsiderAttacks } from "./outsider.ts";
import { starePrompt } from "./prompts.ts";
import { readPrompts, resolveRead, resolveStare } from "./read.ts";
import { CHALLENGER, SETTINGS } from "./settings.ts";
import { endIfWon, pairOf, type Standing, type StareDownTable, type State } from "./state.ts";
import { view } from "./view.ts";

function initial({ fighters, options }: LineUp<PathfinderSheet>): State {
  return {
    phase: "challenge",
    round: 1,
    duellists: Object.fromEntries(fighters.map(({ id }) => [id, { weapon: "0", focus: 0, sapped: false }])),
    read: null,
    breach: null,
    due: [],
    combat: newCombat(Number(options.distance)),
  };
}

function prompts(position: Standing): Prompt[] {
  switch (position.state.phase) {
    case "challenge":
      return challengePrompts(position);
    case "stare":
      return pairOf(position).map((me) => starePrompt(position, me));
    case "read":
      return readPrompts(position);
    case "broken":
      return [breachPrompt(position)];
    case "draw":
      return lastBlowPrompts(position);
    case "fight":
      return combatPrompts(position, pathfinderCombat, position.state.combat);
  }
}

const RESOLVE: Record<State["phase"], (table: StareDownTable, answers: Answers) => void> = {
  challenge: resolveChallenge,
  stare: resolveStare,
  read: resolveRead,
  broken: resolveBreach,
  draw: resolveLastBlow,
  fight: (table, answers) => resolveCombat(table, pathfinderCombat, table.state.combat, answers),
};

function settle(table: StareDownTable): void {
  // The GM may have healed the disabled duellist that the Draw was waiting on.
  if (table.state.phase === "draw") playBlows(table);
  if (table.state.phase === "fight") settleCombat(table, pathfinderCombat, table.state.combat);
  else endIfWon(table);
}

function actions(position: Standing): Action[] {
  const { phase } = position.state;
  return phase === "stare" || phase === "read" ? [breakAction(position), outsiderAction(position)] : [];
}

export const stareDown: System<State, PathfinderSheet> = {
  id: "stare-down",
  game: pathfinder,
  most: 2,
  sides: "each",
  settings: SETTINGS,
  roles: [CHALLENGER],
  initial,
  start: issueChallenge,
  prompts,
  resolve: (table, answers) => RESOLVE[table.state.phase](table, answers),
  settle,
  close: dropFocus,
  view,
  actions,
  act: (table, answer) => (answer.choice === "break" ? breakDuel : outsiderAttacks)(table, answer),
  // The duel is for two. The fight that follows is anybody's.
  admits: ({ state }) => state.phase === "fight",
  join(table, latecomer) {
    joinCombat(table, pathfinderCombat, table.state.combat, latecomer);
    catchFlatFooted(table, latecomer);
  },
  bot,
};
