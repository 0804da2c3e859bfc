import type { Status } from "@standoff/shared/engine/character";
import type { FighterDisplay } from "@standoff/shared/engine/display";
import type { Filed } from "@standoff/shared/import/file";
import { useView } from "../connection/context.tsx";
import { usePlayed } from "../stage/usePlayed.ts";

function statusOf(fighter: FighterDisplay | undefined): Status | undefined {
  if (!fighter?.meters) return undefined;
  return {
    meters: Object.fromEntries(fighter.meters.map(({ id, value }) => [id, value])),
    conditions: fighter.conditions.map(({ id, rounds }) => ({ id, rounds })),
  };
}

/** Every character whose sheet this viewer holds, as a file would. */
export function useFiled(): Filed[] {
  const { roster, sheets, statuses } = useView("roster", "sheets", "statuses");
  const { display } = usePlayed();
  return roster.flatMap(({ id, game, name, look, npc, hidden, epithet, bounty }) => {
    const status = statuses[id] ?? statusOf(display?.fighters.find((fighter) => fighter.id === id));
    return sheets[id]
      ? [{ id, game, name, look, npc, hidden, epithet, bounty, ...sheets[id], status } as Filed]
      : [];
  });
}
