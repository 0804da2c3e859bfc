import { dequal } from "dequal/lite";
import type { CharacterId, Fighter } from "../engine/character.ts";
import { LIMITS } from "../limits.ts";
import { copiesOf } from "./copies.ts";
import { running } from "./lookup.ts";
import type { Photo, Room, RosterCharacter } from "./room.ts";
import { characterOf } from "./viewer.ts";

export function photoOf({ photos }: Room, id: CharacterId): Photo | undefined {
  return photos?.find(({ character }) => character === id);
}

/** TB-8: at the limit, the oldest photos of those who have left the roster make way. */
export function addPhotos(room: Room, added: Photo[]): void {
  const all = [...(room.photos ?? []), ...added];
  const oldest = all.filter(({ departed }) => departed).slice(0, Math.max(0, all.length - LIMITS.photos));
  room.photos = all.filter((photo) => !oldest.includes(photo));
}

/** TB-7: a new copy of an NPC takes the photo that all the other copies share. */
export function inheritPhoto(room: Room, copy: RosterCharacter): void {
  if (!room.photos) return;
  const [id, ...others] = copiesOf(copy, room.roster).map((each) => photoOf(room, each.id)?.id);
  if (id && others.every((other) => other === id) && !photoOf(room, copy.id))
    addPhotos(room, [{ character: copy.id, id }]);
}

function fightersIn(room: Room): Fighter[] {
  return running(room)?.duel.position.fighters ?? [];
}

/** TB-8, TB-9: the photos follow whoever has entered a duel, or left the roster, in this step. */
export function followPhotos(room: Room, before: Room): void {
  if (!room.photos) return;
  const fighters = fightersIn(room);
  const unmoved = room.photos === before.photos && room.roster === before.roster;
  if (unmoved && fighters.length === fightersIn(before).length) return;
  const photos = room.photos.flatMap((photo): Photo[] => {
    const { character, id } = photo;
    if (!photo.met && !fighters.some((fighter) => fighter.id === character))
      return characterOf(room, character) ? [photo] : [];
    const departed = characterOf(room, character)
      ? undefined
      : (photo.departed ?? characterOf(before, character)?.name);
    return [{ character, id, met: true, ...(departed && { departed }) }];
  });
  if (!dequal(photos, room.photos)) room.photos = photos;
}
