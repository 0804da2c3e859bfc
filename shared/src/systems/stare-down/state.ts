import type { CharacterId } from "../../engine/character.ts";
import { tellerOf } from "../../engine/phrase.ts";
import type { Answer } from "../../engine/prompt.ts";
import type { Answers, Position } from "../../engine/system.ts";
import type { Table } from "../../engine/table.ts";
import type { PowerUse } from "../../games/combat/powers/use.ts";
import { outcomeOf } from "../../games/combat/sides.ts";
import { pathfinderCombat } from "../../games/pathfinder/combat.ts";
import type { PathfinderFighter } from "../../games/pathfinder/conditions.ts";
import { pathfinder } from "../../games/pathfinder/game.ts";
import type { PathfinderSheet, PathfinderWeapon } from "../../games/pathfinder/sheet.ts";
import type { PathfinderCombat } from "../../games/pathfinder/strike.ts";
import { weaponAt } from "../../games/pathfinder/weapons.ts";
import { STARE_DOWN_PHRASES } from "./phrases.ts";

export const tell = tellerOf(STARE_DOWN_PHRASES);

export type Stance = "aim" | "dodge";

export interface Duellist {
  /** The id of the weapon that it named. */
  weapon: string;
  focus: number;
  /** SD-5. */
  sapped: boolean;
  /** These two are set once the Draw has made them public. */
  stance?: Stance;
  approach?: string;
  /** PW-6: the power that goes with its blow. */
  power?: string;
}

export interface State {
  /** Play stops in `draw` only to ask a disabled duellist whether it attacks (SD-12). */
  phase: "challenge" | "stare" | "read" | "broken" | "draw" | "fight";
  round: number;
  duellists: Record<CharacterId, Duellist>;
  /** SD-6: the round's answers, still secret, while the reader thinks again. */
  read: { reader: CharacterId; held: Answers } | null;
  /** SD-15: who broke the duel, and how. */
  breach: { who: CharacterId; words: string } | null;
  /** Whose blows of the Draw are still to come, in order. */
  due: CharacterId[];
  /** The distance and broken guns from the start, and the turn order from the Draw. */
  combat: PathfinderCombat;
}

export type Standing = Position<State, PathfinderSheet>;
export type StareDownTable = Table<State, PathfinderSheet>;

/** Anyone after these two joined the fight that followed. */
export function pairOf({ fighters }: Pick<Standing, "fighters">): PathfinderFighter[] {
  return fighters.slice(0, 2);
}

export function foeOf(position: Standing, who: CharacterId): PathfinderFighter {
  const foe = pairOf(position).find(({ id }) => id !== who);
  if (!foe) throw new Error(`${who} has nobody to face`);
  return foe;
}

export function duellistOf({ state }: Standing, { id }: PathfinderFighter): Duellist {
  const duellist = state.duellists[id];
  if (!duellist) throw new Error(`${id} is not one of the two duellists`);
  return duellist;
}

export function weaponOf(position: Standing, me: PathfinderFighter): PathfinderWeapon {
  return weaponAt(me.sheet, duellistOf(position, me).weapon);
}

export function answerOf(answers: Answers, { id }: PathfinderFighter): Answer {
  const answer = answers[id];
  if (!answer) throw new Error(`${id} has not answered`);
  return answer;
}

export function actingAs(
  table: StareDownTable,
  user: PathfinderFighter,
): PowerUse<PathfinderSheet, PathfinderCombat> {
  return { table, rules: pathfinderCombat, combat: table.state.combat, user };
}

export function endIfWon(table: StareDownTable): void {
  const outcome = outcomeOf(pathfinder, table.fighters);
  if (outcome) table.end("NC-2", outcome);
}
