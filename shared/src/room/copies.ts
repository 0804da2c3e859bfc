import type { CharacterView } from "./view.ts";

type Listed = Pick<CharacterView, "id" | "name" | "game" | "npc">;

/** A name without the number that tells copies apart. */
export function stemOf(name: string): string {
  return name.replace(/ \d+$/, "");
}

/** The other NPCs of its name and game. A player's character has none. */
export function copiesOf<Each extends Listed>(one: Listed, roster: Each[]): Each[] {
  const stem = stemOf(one.name);
  return roster.filter(
    ({ id, name, game, npc }) =>
      one.npc && npc && id !== one.id && game === one.game && stemOf(name) === stem,
  );
}
