import type { Fighter } from "../../engine/character.ts";
import { type Answer, open, type Prompt, textOf } from "../../engine/prompt.ts";
import type { Answers, Position } from "../../engine/system.ts";
import type { Table } from "../../engine/table.ts";
import { firstAnswer, SOMETHING_ELSE, WAIT, YIELD } from "./choices.ts";
import { allowanceOf, type Combat, type CombatRules, canAct } from "./combat.ts";
import { putOn } from "./conditions.ts";
import { HAND_BACK_PROMPT, resolveHandBack } from "./hand-back.ts";
import { joinOrder } from "./initiative.ts";
import { isPowerId, STANCE_FIELD, withPowers } from "./powers/choices.ts";
import { askRuling } from "./powers/ruling.ts";
import { applyStance, type PowerUse, playPower } from "./powers/use.ts";
import { inFight, outcomeOf } from "./sides.ts";
import { noteDurations, passTurn } from "./turns.ts";

function turnRuleOf({ turnRule = "NC-1" }: { turnRule?: string }): string {
  return turnRule;
}

/** Sparring leaves the beaten where they lie. */
function hasFallenTurn<Sheet, State extends Combat>(
  { sparring }: Position<unknown, Sheet>,
  { game }: CombatRules<Sheet, State>,
  me: Fighter<Sheet>,
): boolean {
  return !sparring && !me.removed && game.posture(me) === "down";
}

function isAsked<Sheet, State extends Combat>(
  position: Position<unknown, Sheet>,
  rules: CombatRules<Sheet, State>,
  combat: State,
  me: Fighter<Sheet>,
): boolean {
  if (hasFallenTurn(position, rules, me)) return rules.fallenPrompt?.(me) !== undefined;
  if (!inFight(rules.game, me) || allowanceOf(combat, me.id) === "none") return false;
  // The stunned are passed over, unless that would leave nobody to ask.
  return canAct(rules.game, me) || !position.fighters.some((each) => canAct(rules.game, each));
}

/** The hand-back's prompt, or the one turn now being played. */
export function combatPrompts<Sheet, State extends Combat>(
  position: Position<unknown, Sheet>,
  rules: CombatRules<Sheet, State>,
  combat: State,
): Prompt[] {
  if (combat.stopped) return [HAND_BACK_PROMPT];
  const me = position.fighters.find(({ id }) => id === combat.turn);
  if (!me) return [];
  const fallen = hasFallenTurn(position, rules, me) && rules.fallenPrompt?.(me);
  if (fallen) return [fallen];

  const turn = { who: me.id, rule: turnRuleOf(rules), sealed: false };
  if (!canAct(rules.game, me)) {
    const choices = [WAIT, YIELD];
    return [{ ...turn, kind: "stunned", title: "You are stunned", choices, fallback: firstAnswer(WAIT) }];
  }
  const attacks = rules.attacks(position, combat, me);
  const [likeliest] = open(attacks);
  const own = withPowers(rules, position.fighters, combat, me, attacks);
  const choices = [...own, ...(likeliest ? [] : [WAIT]), SOMETHING_ELSE, YIELD];
  const title = allowanceOf(combat, me.id) === "one" ? "Surprise round: you have one action" : "Your turn";
  return [{ ...turn, kind: "turn", title, choices, fallback: firstAnswer(likeliest ?? WAIT) }];
}

function act<Sheet, State extends Combat>(
  acting: PowerUse<Sheet, State> & { rules: CombatRules<Sheet, State> },
  answer: Answer,
): void {
  const { table, rules, combat, user } = acting;
  if (answer.choice === SOMETHING_ELSE.id) askRuling(acting, turnRuleOf(rules), textOf(answer, "words"));
  else if (isPowerId(answer.choice))
    rules.powers.turn(table, combat, user, () => playPower(acting, answer, true));
  else {
    applyStance(acting, textOf(answer, STANCE_FIELD));
    rules.attack(table, combat, user, answer);
  }
}

export function resolveCombat<Sheet, State extends Combat>(
  table: Table<unknown, Sheet>,
  rules: CombatRules<Sheet, State>,
  combat: State,
  answers: Answers,
): void {
  if (combat.stopped) {
    resolveHandBack(table, answers);
    combat.stopped = false;
    return;
  }
  const answer = combat.turn === null ? undefined : answers[combat.turn];
  if (combat.turn === null || !answer) throw new Error("It is nobody's turn");
  const me = table.fighter(combat.turn);
  table.reveal(turnRuleOf(rules), answers);
  if (hasFallenTurn(table, rules, me)) {
    rules.fallenTurn(table, me, answer);
    if (canAct(rules.game, me)) return;
  } else if (answer.choice === YIELD.id) putOn(table, rules.game, me, "yielded", turnRuleOf(rules));
  else if (answer.choice !== WAIT.id) act({ table, rules, combat, user: me }, answer);
  endIfWon(table, rules);
  passTurn(table, rules, combat);
}

function endIfWon<Sheet, State extends Combat>(
  table: Table<unknown, Sheet>,
  { game, endRule = "NC-2" }: CombatRules<Sheet, State>,
): void {
  const outcome = outcomeOf(game, table.fighters);
  if (outcome) table.end(endRule, outcome);
}

/** NC-2: ends the fight if one side is left, and otherwise plays on to someone who has a choice to make. */
export function settleCombat<Sheet, State extends Combat>(
  table: Table<unknown, Sheet>,
  rules: CombatRules<Sheet, State>,
  combat: State,
): void {
  endIfWon(table, rules);
  noteDurations(table.fighters, combat);
  while (!combat.stopped) {
    const me = combat.turn === null ? undefined : table.fighter(combat.turn);
    if (me && isAsked(table, rules, combat, me)) return;
    if (me && hasFallenTurn(table, rules, me)) rules.fallenTurn(table, me);
    passTurn(table, rules, combat);
    endIfWon(table, rules);
  }
}

export function joinCombat<Sheet, State extends Combat>(
  table: Table<unknown, Sheet>,
  rules: CombatRules<Sheet, State>,
  combat: State,
  latecomer: Fighter<Sheet>,
): void {
  const entrant = {
    who: latecomer.id,
    modifiers: () => rules.initiative(latecomer),
    ...rules.initiativeDice?.(latecomer),
  };
  joinOrder(table, combat, entrant, turnRuleOf(rules), rules.tieRule);
}
