import type { LeftOut } from "@standoff/shared/room/left-out";
import { systemOf } from "@standoff/shared/room/lookup";
import { capacityOf } from "@standoff/shared/room/placing";
import type { SeatView } from "@standoff/shared/room/view";
import { CATALOGUE, GAME_CATALOGUE, type SystemId } from "@standoff/shared/systems/catalogue";

const MOST_NAMED = 3;
const AND = new Intl.ListFormat("en-GB");

export function nameOf({ seat, character }: LeftOut, seats: SeatView[]): string {
  return character?.name ?? seats.find(({ id }) => id === seat)?.name ?? "A player";
}

/** Each name is isolated, so that one written right to left cannot reorder the rest. */
export function listOf(names: string[]): string {
  const named = names.length > MOST_NAMED ? names.slice(0, MOST_NAMED - 1) : names;
  const rest = names.length - named.length;
  return AND.format([...named.map((name) => `\u2068${name}\u2069`), ...(rest > 0 ? [`${rest} more`] : [])]);
}

/** Follows the name: why they are out, and the way in. */
export function reasonOf({ why, character }: LeftOut, id: SystemId): string {
  const system = systemOf(id);
  switch (why) {
    case "noCharacter": {
      const { name, generic } = GAME_CATALOGUE[CATALOGUE[id].game];
      return `has no ${generic ? "character for this duel" : `${name} character`}. They pick one on their phone.`;
    }
    case "unfit":
      return `is ${character && system.game.posture(character)}. Heal them in the set-up, then give them a side.`;
    case "full":
      return `has no place: this duel holds ${capacityOf(system)}. Sit someone else out to make room.`;
    case "away":
      return "is not connected. They can take part, and catch up when their phone is back.";
    case "benched":
      return "is here, but sits out.";
  }
}
