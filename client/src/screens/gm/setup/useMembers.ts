import type { SceneMember } from "@standoff/shared/room/scene";
import { useView } from "../../../connection/context.tsx";

/** The roster as the room holds it between duels, so that the room's own code can try out a set-up here. */
export function useMembers(): SceneMember[] {
  const { roster, sheets, statuses } = useView("roster", "sheets", "statuses");
  return roster.flatMap((character) => {
    const status = statuses[character.id];
    return status ? { ...character, sheet: sheets[character.id]?.sheet, status } : [];
  });
}
