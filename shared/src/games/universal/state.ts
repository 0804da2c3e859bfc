import type { CharacterId, Fighter } from "../../engine/character.ts";
import { tellerOf } from "../../engine/phrase.ts";
import type { Position } from "../../engine/system.ts";
import type { Table } from "../../engine/table.ts";
import type { OwnRule, RuleCard, Test } from "../../own-rule/model.ts";
import { matchupOf } from "../../own-rule/names.ts";
import { inFight } from "../combat/sides.ts";
import { universal } from "./game.ts";
import { UNIVERSAL_PHRASES } from "./phrases.ts";
import type { UniversalSheet } from "./sheet.ts";

/** A card that has been turned. `card` is its place in the rule. */
export interface TurnedCard {
  who: CharacterId;
  card: number;
  target?: CharacterId;
  bid: number;
  words?: string;
}

export interface State {
  round: number;
  /** Empty until the round's cards have turned. */
  plays: TurnedCard[];
  /** Those who have yet to act, in groups that act at once. */
  waiting: CharacterId[][];
  /** Those of the group now acting whose cards the GM has yet to judge. */
  calls: CharacterId[];
  timeUp?: true;
}

export type Duellist = Fighter<UniversalSheet>;
export type Standing = Position<State, UniversalSheet>;
export type UniversalTable = Table<State, UniversalSheet>;

/** Someone with the card that they played, which a latecomer lacks. */
export interface CardHolder {
  fighter: Duellist;
  card?: RuleCard;
  bid: number;
}

/** A card with all that settling it takes. */
export interface Attempt extends CardHolder {
  card: RuleCard;
  target?: CardHolder;
  test: Test;
  words?: string;
}

export const tell = tellerOf(UNIVERSAL_PHRASES);

export function isUp(fighter: Duellist): boolean {
  return inFight(universal, fighter);
}

function actorOf({ state, fighters }: Standing, rule: OwnRule, who: CharacterId): CardHolder {
  const play = state.plays.find((each) => each.who === who);
  const fighter = fighters.find(({ id }) => id === who) as Duellist;
  return { fighter, card: play && rule.cards[play.card], bid: play?.bid ?? 0 };
}

export function attemptOf(position: Standing, rule: OwnRule, who: CharacterId): Attempt {
  const play = position.state.plays.find((each) => each.who === who);
  const actor = actorOf(position, rule, who);
  const card = actor.card as RuleCard;
  const target = play?.target === undefined ? undefined : actorOf(position, rule, play.target);
  const test = matchupOf(rule, card, target?.card)?.test ?? card.test;
  return { ...actor, card, target, test, words: play?.words };
}
