import type { Modifier } from "../../engine/beat.ts";
import { type Answer, type Choice, type Prompt, textOf } from "../../engine/prompt.ts";
import type { Answers } from "../../engine/system.ts";
import { firstAnswer } from "../../games/combat/choices.ts";
import { rollInitiative } from "../../games/combat/initiative.ts";
import { isPowerId, STANCE_FIELD } from "../../games/combat/powers/choices.ts";
import { askRuling } from "../../games/combat/powers/ruling.ts";
import { isAdjacent } from "../../games/combat/reach.ts";
import { initiativeModifiers, named } from "../../games/pathfinder/checks.ts";
import type { PathfinderFighter } from "../../games/pathfinder/conditions.ts";
import { isDisabled } from "../../games/pathfinder/health.ts";
import { blow } from "./blow.ts";
import {
  actingAs,
  answerOf,
  duellistOf,
  endIfWon,
  pairOf,
  type Standing,
  type StareDownTable,
  weaponOf,
} from "./state.ts";

const STRIKE: Choice = {
  id: "strike",
  label: "Strike anyway",
  line: "Make your attack. It costs a hit point, so you drop whether it lands or not.",
  verb: "strikes with the last of their strength",
  icon: "wound",
  fields: [],
  grave: true,
};

const HOLD: Choice = {
  id: "hold",
  label: "Stay on your feet",
  line: "Give up your attack, and stay conscious.",
  verb: "sways, and holds back",
  icon: "wait",
  fields: [],
};

/** SD-9: what a two-handed weapon leaves of an initiative bonus. */
export function halved(bonus: number): number {
  return Math.min(bonus, Math.floor(bonus / 2));
}

/** SD-8 and SD-9. */
export function drawInitiative(position: Standing, me: PathfinderFighter): Modifier[] {
  const { focus } = duellistOf(position, me);
  const bonus = me.sheet.initiative + focus;
  const lost = weaponOf(position, me).twoHanded ? halved(bonus) - bonus : 0;
  return [...initiativeModifiers(me), ...named("Focus", focus), ...named("Two-handed", lost)];
}

export function takeStance(table: StareDownTable, me: PathfinderFighter, answer: Answer): void {
  const duellist = duellistOf(table, me);
  duellist.stance = textOf(answer, "stance") === "dodge" ? "dodge" : "aim";
  duellist.approach = textOf(answer, "approach");
  if (isPowerId(textOf(answer, STANCE_FIELD))) duellist.power = textOf(answer, STANCE_FIELD);
}

/** SD-14: Focus and its effects end with the Draw. */
export function dropFocus({ state }: StareDownTable): void {
  for (const [id, { weapon }] of Object.entries(state.duellists)) {
    state.duellists[id] = { weapon, focus: 0, sapped: false };
  }
}

/** SD-14: normal combat, which begins stopped on the hand-back. */
export function beginFight(table: StareDownTable): void {
  dropFocus(table);
  table.state.phase = "fight";
  table.state.breach = null;
}

/** SD-12: the blows fall in order, stopping to ask one who is disabled. A fall ends the duel. */
export function playBlows(table: StareDownTable): void {
  const { due, breach } = table.state;
  for (let next = due[0]; next !== undefined; next = due[0]) {
    endIfWon(table);
    const me = table.fighter(next);
    const reaches = weaponOf(table, me).kind !== "melee" || isAdjacent(table.state.combat.distance);
    if (isDisabled(me) && reaches) return;
    blow(table, me);
    due.shift();
  }
  endIfWon(table);
  if (breach) askRuling(actingAs(table, table.fighter(breach.who)), "SD-15", breach.words);
  beginFight(table);
}

/** SD-8. */
export function theDraw(table: StareDownTable, answers: Answers): void {
  const pair = pairOf(table);
  for (const me of pair) takeStance(table, me, answerOf(answers, me));
  table.state.phase = "draw";
  table.announce();
  const entrants = pair.map((me) => ({ who: me.id, modifiers: () => drawInitiative(table, me) }));
  const initiative = rollInitiative(table, entrants, "SD-8", "PF-3");
  Object.assign(table.state.combat, initiative);
  table.state.due = [...initiative.order];
  playBlows(table);
}

export function lastBlowPrompts({ state }: Standing): Prompt[] {
  return state.due.slice(0, 1).map((who) => ({
    who,
    kind: "lastBlow",
    title: "You are at 0 hit points",
    rule: "SD-12",
    sealed: false,
    midMove: true,
    choices: [STRIKE, HOLD],
    fallback: firstAnswer(HOLD),
  }));
}

export function resolveLastBlow(table: StareDownTable, answers: Answers): void {
  table.reveal("SD-12", answers);
  for (const [who, { choice }] of Object.entries(answers)) {
    if (choice === STRIKE.id) blow(table, table.fighter(who));
  }
  table.state.due.shift();
  playBlows(table);
}
