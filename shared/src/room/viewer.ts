import type { CharacterId } from "../engine/character.ts";
import type { Keepers } from "../engine/duel.ts";
import type { Sight } from "../engine/redact.ts";
import type { Room, RosterCharacter, SeatId } from "./room.ts";

export type Viewer =
  | { role: "gm" }
  | { role: "player"; seat: SeatId }
  /** `claim` is the id of this device's request for a seat, and `refused` says that the GM turned one down. */
  | { role: "spectator"; claim?: string; refused?: true };

/** A token that the room does not know, or no longer knows, watches. */
export function viewerOf(room: Room, tokenHash: string | undefined): Viewer {
  if (tokenHash === room.gm.tokenHash) return { role: "gm" };
  const seat = room.seats.find((each) => each.tokenHash === tokenHash);
  if (seat) return { role: "player", seat: seat.id };
  const claim = room.claims.find((each) => each.tokenHash === tokenHash);
  if (claim) return { role: "spectator", claim: claim.id };
  return tokenHash && room.refused?.includes(tokenHash)
    ? { role: "spectator", refused: true }
    : { role: "spectator" };
}

/** Viewers with the same key get the same payload. */
export function viewerKey(viewer: Viewer): string {
  if (viewer.role === "player") return viewer.seat;
  if (viewer.role === "gm") return viewer.role;
  return viewer.claim ?? (viewer.refused ? "refused" : viewer.role);
}

export function runs(viewer: Viewer, character: RosterCharacter): boolean {
  return viewer.role === "player"
    ? character.seat === viewer.seat
    : viewer.role === "gm" && character.seat === null;
}

export function characterOf(room: Room, id: CharacterId): RosterCharacter | undefined {
  return room.roster.find((character) => character.id === id);
}

/** Who runs the character: its seat, on whatever device, or the GM. */
export function holderOf(character: RosterCharacter | undefined): string {
  return character?.seat ?? "gm";
}

/** Whether the viewer runs the character, and is the `keeper` who ran it when something was sealed. */
export function keeps(room: Room, viewer: Viewer, id: CharacterId, keeper: string | undefined): boolean {
  const character = characterOf(room, id);
  if (!character || !runs(viewer, character)) return false;
  const holder = holderOf(character);
  return holder === (keeper ?? character.firstHolder ?? holder);
}

/** A character that has left the roster keeps its stats from all but the GM, and its secrets from everyone. */
export function sightOf(room: Room, viewer: Viewer, keepers?: Keepers): Sight {
  return {
    stats(id) {
      const character = characterOf(room, id);
      return (
        viewer.role === "gm" || (character !== undefined && (!character.hidden || runs(viewer, character)))
      );
    },
    secrets: (id) => keeps(room, viewer, id, keepers?.[id]),
  };
}

/** All that `sightOf` reads of a room. While it stays the same, so does what each viewer may see of a passage. */
export function sightKey({ roster }: Room): string {
  return JSON.stringify(roster.map(({ id, hidden, seat, firstHolder }) => [id, hidden, seat, firstHolder]));
}
