import type { Modifier } from "../../engine/beat.ts";
import type { CharacterId, Fighter } from "../../engine/character.ts";
import type { Game } from "../../engine/game.ts";
import type { Arms } from "../../engine/look.ts";
import type { Answer, Choice, Prompt } from "../../engine/prompt.ts";
import type { Position } from "../../engine/system.ts";
import type { Table } from "../../engine/table.ts";
import type { InitiativeDice } from "./initiative.ts";
import type { PowerRules } from "./powers/rules.ts";
import type { Postures } from "./sides.ts";
import { newTurns, type TurnRules, type Turns } from "./turns.ts";

/** How much a character may do on a turn. */
export type Allowance = "full" | "one" | "none";

/** An ordinary fight (NC-1). A system keeps one in its state, and hands it to the functions of fight.ts. */
export interface Combat extends Turns {
  /** NC-2: play is stopped on the hand-back. */
  stopped: boolean;
  /** With no map there is one distance between the sides, in feet. Whoever closes in shortens it. */
  distance: number;
  /** What each was last seen holding. */
  arms: Record<CharacterId, Arms>;
  /** Where the first round is a surprise round: who may do how much in it. */
  surprise?: Record<CharacterId, Allowance>;
}

/** One game's part in normal combat. */
export interface CombatRules<Sheet, State extends Combat = Combat> extends TurnRules<Sheet, State> {
  game: Game<Sheet>;
  powers: PowerRules<Sheet, State>;
  tieRule: string;
  /** The rules that a turn and the fight's end name, where they are not NC-1 and NC-2. */
  turnRule?: string;
  endRule?: string;
  /** What the hand-back calls a first turn with nothing lost, where that is no round of actions. */
  fullTurn?: string;
  /** For a latecomer's roll. */
  initiative(fighter: Fighter<Sheet>): Modifier[];
  initiativeDice?(fighter: Fighter<Sheet>): InitiativeDice;
  /** The game's own choices, the likeliest first. Powers, Something else and Yield are added to them. */
  attacks(position: Position<unknown, Sheet>, combat: State, me: Fighter<Sheet>): Choice[];
  /** Carries out one of `attacks`, which has already been revealed. */
  attack(table: Table<unknown, Sheet>, combat: State, me: Fighter<Sheet>, answer: Answer): void;
  /** What someone who is down may decide on its turn, if anything. */
  fallenPrompt?(me: Fighter<Sheet>): Prompt | undefined;
  /** The turn of someone who is down, with its answer if it was asked. One who gets up keeps the turn. */
  fallenTurn(table: Table<unknown, Sheet>, me: Fighter<Sheet>, answer?: Answer): void;
}

export const ADJACENT = 5;

/** Stopped on the hand-back. Give `newTurns(initiative)`, or turns that are already under way. */
export function newCombat(distance: number, turns: Turns = newTurns()): Combat {
  const { order, counts, round, turn, began } = turns;
  return { order, counts, round, turn, began, stopped: true, distance, arms: {} };
}

export function canAct<Sheet>(game: Postures<Sheet>, fighter: Fighter<Sheet>): boolean {
  const posture = game.posture(fighter);
  return !fighter.removed && (posture === "standing" || posture === "prone");
}

export function isSurpriseRound({ surprise, round }: Combat): boolean {
  return surprise !== undefined && round === 1;
}

export function allowanceOf(combat: Combat, who: CharacterId): Allowance {
  return (isSurpriseRound(combat) && combat.surprise?.[who]) || "full";
}
