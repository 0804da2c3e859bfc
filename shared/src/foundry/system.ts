import type { GameId } from "../games/list.ts";
import type { Species } from "../import/species.ts";
import type { Foundry, FoundryActor } from "./api.ts";

export interface Pool {
  label: string;
  /** Paths in an actor's `system`. One with no `max` is a tally, which Foundry may leave blank for 0. */
  value: string;
  max?: string;
  playersOnly?: true;
}

/** What is said of one token beside its numbers. */
export interface Remarks {
  /** The sheet's keys whose values Foundry does not give outright. */
  estimates: string[];
  notes: string[];
}

/** A game's share of the macro that sends tokens to Standoff. */
export interface SendingShare {
  species: Species;
  /** Throws if a total is not where it is expected. */
  sheet(actor: FoundryActor, remarks: Remarks, foundry: Foundry): object;
  /** The fate that its health implies, for a table that sets no conditions in Foundry. */
  fate(actor: FoundryActor): string | undefined;
}

/** A game's share of both macros, exported as `system` from its `import/macro.ts`, beside its `sender`. */
export interface FoundrySystem {
  id: string;
  game: GameId;
  actorTypes: Record<string, "player" | "npc">;
  /** By the id of Standoff's meter. */
  pools: Record<string, Pool>;
  /** Foundry's id for each of Standoff's conditions that it has. */
  conditions: Record<string, string>;
  /** Foundry's ids for the conditions that an actor has. */
  active(actor: FoundryActor, foundry: Foundry): string[];
  setCondition(actor: FoundryActor, id: string, on: boolean): Promise<unknown>;
}

/** The only conditions that are sent, the gravest first. Foundry's totals already count the others. */
export const FATES = ["dead", "stable", "dying", "unconscious"];

export function systemIn<System extends FoundrySystem>({ game }: Foundry, systems: System[]): System {
  const system = systems.find(({ id }) => id === game.system.id);
  if (system) return system;
  const known = systems.map(({ id }) => id).join(", ");
  throw new Error(`This world plays ${game.system.title}. The macro knows these systems: ${known}.`);
}
