import type { Filed } from "@standoff/shared/import/file";
import type { CommandOf } from "@standoff/shared/room/command";

/** A character from a file or another room, as `importRoster` takes it. */
export function entryOf(filed: Filed): CommandOf<"importRoster">["characters"][number] {
  const { id, npc = false, hidden = npc, epithet, bounty, ...draft } = filed;
  return { id, npc, hidden, epithet, bounty, draft };
}
