import type { Outcome } from "../../engine/beat.ts";
import { type CharacterId, GM } from "../../engine/character.ts";
import { type Answer, numberOf, type Prompt, pickOf, textOf } from "../../engine/prompt.ts";
import type { Answers } from "../../engine/system.ts";
import { cardById, choicesOf, fallbackOf } from "../../own-rule/hand.ts";
import type { OwnRule, RuleCard } from "../../own-rule/model.ts";
import { alliesOf, foesOf, outcomeOf } from "../combat/sides.ts";
import { callPrompt, makeCall } from "./calls.ts";
import { applyEffects, spend } from "./effects.ts";
import { amountOf, sharesOf, universal } from "./game.ts";
import { settleCards } from "./rolls.ts";
import {
  type Attempt,
  attemptOf,
  type Duellist,
  isUp,
  type Standing,
  type TurnedCard,
  tell,
  type UniversalTable,
} from "./state.ts";
import { tally, totalOf } from "./tally.ts";

/** OR-2. */
function handOf({ fighters }: Standing, rule: OwnRule, me: Duellist): Prompt {
  const choices = choicesOf(rule, {
    self: pickOf(me),
    allies: alliesOf(universal, fighters, me).map((each) => pickOf(each)),
    foes: foesOf(universal, fighters, me).map((each) => pickOf(each)),
    has: (meter) => amountOf(me, meter),
  });
  const fallback = fallbackOf(rule, choices);
  return {
    who: me.id,
    kind: "card",
    title: "What do you do?",
    rule: "OR-2",
    sealed: true,
    choices,
    fallback,
  };
}

export function prompts(position: Standing, rule: OwnRule): Prompt[] {
  const [judged] = position.state.calls;
  if (judged) return [callPrompt(attemptOf(position, rule, judged))];
  return position.fighters.filter(isUp).map((me) => handOf(position, rule, me));
}

function playOf(rule: OwnRule, who: CharacterId, answer: Answer): TurnedCard {
  const [target, words] = [textOf(answer, "target"), textOf(answer, "words")];
  const card = rule.cards.indexOf(cardById(rule, answer.choice) as RuleCard);
  return { who, card, bid: numberOf(answer, "bid") || 0, ...(target && { target }), ...(words && { words }) };
}

/** OR-3. */
function groupsOf(table: UniversalTable, rule: OwnRule, attempts: Attempt[]): CharacterId[][] {
  const specs = (rule.order === "" ? [] : attempts).map((me) => ({
    who: me.fighter.id,
    why: "order",
    rule: "OR-3",
    purpose: "initiative" as const,
    label: "initiative",
    ...tally(rule.order, { rule, round: table.state.round, me }),
  }));
  // With no dice, and no modifier of the GM's, there is no roll to tell of.
  const settled =
    specs.every(({ dice }) => dice.length === 0) &&
    attempts.every(({ fighter }) => fighter.modifiers.length === 0);
  const totals = settled
    ? specs.map(({ modifiers }) => totalOf(modifiers))
    : table.rollAll(specs).map(({ total }) => total);
  const ranked = attempts
    .map(({ fighter, card }, place) => ({
      who: fighter.id,
      speed: card.speed,
      total: totals[place] ?? 0,
    }))
    .sort((a, b) => b.speed - a.speed || b.total - a.total);
  const groups = new Map<string, CharacterId[]>();
  for (const { who, speed, total } of ranked) {
    const rank = `${speed} ${total}`;
    groups.set(rank, [...(groups.get(rank) ?? []), who]);
  }
  return [...groups.values()];
}

/** An attack that can drop its target outright earns the long reveal. */
function isDeadly({ card, test }: Attempt): boolean {
  return card.attack && (test === "judged" || card.success.some(({ does }) => does === "falls"));
}

export function resolve(table: UniversalTable, rule: OwnRule, answers: Answers): void {
  const { state } = table;
  const judged = state.calls.shift();
  if (judged) {
    const { choice = "skip" } = answers[GM] ?? {};
    if (choice === "skip") Object.assign(state, { calls: [], waiting: [] });
    else makeCall(table, rule, attemptOf(table, rule, judged), choice);
    return;
  }
  state.plays = Object.entries(answers).map(([who, answer]) => playOf(rule, who, answer));
  const attempts = state.plays.map(({ who }) => attemptOf(table, rule, who));
  table.reveal("OR-2", answers, { final: attempts.some(isDeadly) });
  for (const { fighter, card, bid } of attempts)
    if (card.cost) spend(table, fighter, card.cost.meter, card.cost.amount ?? bid);
  state.waiting = groupsOf(table, rule, attempts);
}

function hasTarget({ target }: Attempt): boolean {
  return !target || isUp(target.fighter);
}

function act(table: UniversalTable, rule: OwnRule, group: CharacterId[]): void {
  const attempts = group
    .map((who) => attemptOf(table, rule, who))
    .filter((attempt) => isUp(attempt.fighter) && hasTarget(attempt));
  const judged = attempts.filter(({ test }) => test === "judged");
  const others = attempts.filter(({ test }) => test !== "judged");
  applyEffects(table, rule, settleCards(table, rule, others));
  table.state.calls = judged.map(({ fighter }) => fighter.id);
}

/** OR-9: the side of whoever has scored most, once that is at least this share of a meter. */
function byScore({ fighters }: Standing, least: number): Outcome | undefined {
  const scoreOf = (fighter: Duellist): number => Math.max(0, ...sharesOf(fighter, "winsWhenFull"));
  const standing = fighters.filter(isUp);
  const best = Math.max(...standing.map(scoreOf));
  if (best < least) return undefined;
  const sides = new Set(standing.filter((each) => scoreOf(each) === best).map(({ side }) => side));
  if (sides.size > 1) return { ending: "draw", winners: [] };
  const winners = fighters.filter(({ side, removed }) => sides.has(side) && !removed);
  return { ending: "victory", winners: winners.map(({ id }) => id) };
}

/** Plays on, group by group, until the GM must judge a card or the round is over. */
export function settle(table: UniversalTable, rule: OwnRule): void {
  const { state } = table;
  state.calls = state.calls.filter(
    (who) => !table.fighter(who).removed && hasTarget(attemptOf(table, rule, who)),
  );
  if (state.calls.length > 0) return;
  const outcome = outcomeOf(universal, table.fighters) ?? byScore(table, 1);
  if (outcome) table.end("OR-9", outcome);
  const group = state.waiting.shift();
  if (group) {
    act(table, rule, group);
    settle(table, rule);
  } else if (state.plays.length > 0) {
    if (state.round >= rule.rounds) {
      state.timeUp = true;
      tell(table, "or.time");
      table.end("OR-9", byScore(table, 0) as Outcome);
    }
    state.plays = [];
    state.round += 1;
  }
}
