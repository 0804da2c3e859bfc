import { needCharacter } from "../lookup.ts";
import { checkOwnCharacter } from "../permission.ts";
import { addPhotos, photoOf } from "../photos.ts";
import type { Photo } from "../room.ts";
import type { Handlers } from "../work.ts";

export const photoHandlers: Handlers<"setPhoto"> = {
  /** By now the server has put the photo's id in place of its bytes. */
  setPhoto(work, { characters, photo: id }) {
    const { room, context } = work;
    const added = [...new Set(characters)].flatMap((character): Photo[] => {
      checkOwnCharacter(work, character);
      if (id === null && photoOf(room, character)) return [];
      const { name, npc } = needCharacter(room, character);
      if (id === null) return [];
      // A new name may be a disguise, which a new face on an old front page would lift.
      const career = context.careers?.(character);
      const met = npc ? career?.name === name : career || photoOf(room, character)?.met;
      return [{ character, id, ...(met && { met: true }) }];
    });
    room.photos = room.photos?.filter(({ character }) => !characters.includes(character));
    addPhotos(room, added);
  },
};
