import type { CharacterId } from "../../engine/character.ts";
import type { Position } from "../../engine/system.ts";
import type { Table } from "../../engine/table.ts";
import type { Aim, ShowdownState } from "../../games/combat/showdown/state.ts";
import type { Dnd5eCombat } from "../../games/dnd5e/attack.ts";
import type { Dnd5eSheet } from "../../games/dnd5e/sheet.ts";

/** Its `dice` count the rounds spent aiming. */
export interface Edge extends Aim {
  feint?: true;
}

export interface Showdown extends ShowdownState<Edge, Dnd5eCombat> {
  /** DS-6: who has been steadied. */
  steady: CharacterId[];
}

export type Standing = Position<Showdown, Dnd5eSheet>;
export type ShowdownTable = Table<Showdown, Dnd5eSheet>;

/** DS-3. */
export const MOST_AIM = 4;
export const AIM_DIE = 6;

/** DS-3: how many dice each round of aim is worth. */
export function aimDiceOf({ level }: Dnd5eSheet): number {
  return Math.min(10, Math.max(1, Math.ceil(level / 2)));
}

/** DS-4. */
export function nerveOf({ saves }: Dnd5eSheet): number {
  return 10 + saves.wisdom;
}

/** DS-5. */
export function passiveInsightOf({ insight }: Dnd5eSheet): number {
  return 10 + insight;
}
