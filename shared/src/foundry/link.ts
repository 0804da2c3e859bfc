// A character's id is all that ties it to its token, so a room stores nothing of Foundry's.
import type { CharacterId } from "../engine/character.ts";
import type { FoundryToken } from "./api.ts";

export const NONCE_LENGTH = 5;

/** A linked actor is the same on every scene, whichever token stands for it. */
export function keyOf({ id, actorLink, actor }: FoundryToken): string {
  return (actorLink && actor ? actor.id : id).toLowerCase();
}

/** A room keeps an id only where it is free, so a token that is sent again needs a new `nonce`. */
export function idFor(token: FoundryToken, nonce: string): CharacterId {
  return `vtt${keyOf(token)}${nonce.toLowerCase()}`;
}

/** Undefined for a character that the macro did not send. */
export function keyIn(id: CharacterId): string | undefined {
  return /^vtt([a-z\d]{16})[a-z\d]{5}$/.exec(id)?.[1];
}
