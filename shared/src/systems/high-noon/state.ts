import type { Position } from "../../engine/system.ts";
import type { Table } from "../../engine/table.ts";
import type { ShowdownState } from "../../games/combat/showdown/state.ts";
import type { StarfinderCombat } from "../../games/starfinder/combat.ts";
import type { AbilityEffect } from "../../games/starfinder/effects.ts";
import type { StarfinderSheet } from "../../games/starfinder/sheet.ts";

export { addEdge, edgeOf, roundsLeft } from "../../games/combat/showdown/state.ts";

/** What one gunfighter has built up on one foe, for the draw. */
export interface Edge {
  dice: number;
  feint?: true;
  trick?: true;
}

/** Its combat holds the abilities in force from the start. */
export type Showdown = ShowdownState<Edge, StarfinderCombat & { effects: AbilityEffect[] }>;

export type Street = Position<Showdown, StarfinderSheet>;
export type ShowdownTable = Table<Showdown, StarfinderSheet>;
