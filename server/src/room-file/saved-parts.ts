import { refuse } from "@standoff/shared/engine/refusal";
import { LIMITS } from "@standoff/shared/limits";
import { RULE_LIMITS } from "@standoff/shared/own-rule/model";
import { ownRuleSchema } from "@standoff/shared/room/command";
import type { Room } from "@standoff/shared/room/room";
import { SYSTEM_IDS } from "@standoff/shared/systems/catalogue";
import { misfit, read } from "./container.ts";
import { readCharacter, type SavedRoom, savedRoomSchema, sceneSchema, shelvedSchema } from "./room-schema.ts";

type Lists = Required<Pick<Room, "roster" | "scenes" | "shelf" | "ownRules">>;

export function addTo<T>(list: T[], entry: T, most: number, what: string): void {
  if (list.push(entry) > most) refuse(`A room holds at most ${most} ${what}.`);
}

/** Reads back what `roomLines` writes. */
export class SavedParts {
  #room: SavedRoom | undefined;
  readonly #lists: Lists = { roster: [], scenes: [], shelf: [], ownRules: [] };

  take(name: string, value: unknown): void {
    const { roster, scenes, shelf, ownRules } = this.#lists;
    if (name === "character") addTo(roster, readCharacter(value), LIMITS.characters, "characters");
    else if (name === "scene") addTo(scenes, read(sceneSchema, value, name), LIMITS.scenes, "scenes");
    else if (name === "shelved") addTo(shelf, read(shelvedSchema, value, name), SYSTEM_IDS.length, "set-ups");
    else if (name === "rule") addTo(ownRules, read(ownRuleSchema, value, name), RULE_LIMITS.kept, "rules");
    else if (name !== "room") refuse("It is no part of a room.");
    else if (this.#room) refuse("A file holds one room.");
    else this.#room = read(savedRoomSchema, value, name);
  }

  whole(): SavedRoom & Lists {
    return { ...(this.#room ?? misfit("the room itself is missing")), ...this.#lists };
  }
}
