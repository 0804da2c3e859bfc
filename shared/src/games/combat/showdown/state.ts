// A showdown is sealed rounds of preparation, one volley, and then normal combat.
import type { CharacterId } from "../../../engine/character.ts";
import type { Teller } from "../../../engine/phrase.ts";
import type { Position } from "../../../engine/system.ts";
import type { Combat } from "../combat.ts";

/** What one fighter has built up on one foe, for the draw. A system adds its own marks. */
export interface Aim {
  dice: number;
}

export interface ShowdownState<Edge extends Aim = Aim, Fight extends Combat = Combat> {
  phase: "prequel" | "draw" | "afterwards";
  /** Of the Prequel. */
  round: number;
  /** By fighter, then by foe. */
  edges: Record<CharacterId, Record<CharacterId, Edge>>;
  /** Who chose to end the Prequel. */
  enders: CharacterId[];
  /** It holds the distance from the start, and the order from the draw. */
  combat: Fight;
}

export type ShowdownEvent = "ends" | "interrupted" | "clock" | "crossfire" | "tooSlow" | "aimLost";

/** Each system tells these in its own words, under its own rules. */
export type Herald = Teller<ShowdownEvent>;

export function edgeOf<Edge extends Aim>(
  { edges }: ShowdownState<Edge>,
  who: CharacterId,
  foe: CharacterId,
): Aim & Partial<Edge> {
  return edges[who]?.[foe] ?? ({ dice: 0 } as Edge);
}

export function addEdge<Edge extends Aim>(
  state: ShowdownState<Edge>,
  who: CharacterId,
  foe: CharacterId,
  gain: Partial<Edge>,
): void {
  state.edges[who] = { ...state.edges[who], [foe]: { ...edgeOf(state, who, foe), ...gain } as Edge };
}

/** The rounds left on the `clock` option, this one included. */
export function roundsLeft({ options, state }: Position<ShowdownState>): number {
  return options.clock ? Number(options.clock) - state.round + 1 : Number.POSITIVE_INFINITY;
}
