import type { Photo } from "@standoff/shared/room/room";
import { type ReactElement, useState } from "react";
import { useLink, useView } from "../../../connection/context.tsx";
import { usePhoto } from "../../../photos/usePhotos.ts";
import { Confirm } from "../Confirm.tsx";
import "./photos.css";

/** One picture, and everyone who has it. */
function Shared({ by }: { by: [Photo, ...Photo[]] }): ReactElement {
  const link = useLink();
  const { roster } = useView("roster");
  const [{ character, departed }] = by;
  const url = usePhoto(character);
  const first = departed ?? roster.find(({ id }) => id === character)?.name;
  const names = by.length > 1 ? `${first} and ${by.length - 1} more` : first;
  const characters = by.map((each) => each.character);
  return (
    <li>
      {url && <img src={url} alt="" />}
      <p>
        <bdi>{names}</bdi>{" "}
        {by.every((each) => each.departed) && <span className="gm-note">in past duels</span>}
      </p>
      <Confirm
        label="Remove"
        name={`Remove the photo of ${names}`}
        question="Remove this photo?"
        yes="Remove the photo"
        onConfirm={() => link.send({ type: "setPhoto", characters, photo: null })}
      >
        It is deleted from the server, and goes from every screen, replay and front page.
      </Confirm>
    </li>
  );
}

/** Folded, since the table may be looking at this screen and has not met every NPC. */
export function Photos(): ReactElement | null {
  const { photos = [] } = useView("photos");
  const groups = new Map<string, [Photo, ...Photo[]]>();
  for (const photo of photos.toReversed()) groups.set(photo.id, [photo, ...(groups.get(photo.id) ?? [])]);
  const [open, setOpen] = useState(false);
  if (groups.size === 0) return null;
  return (
    <details className="gm-photos" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Photos ({groups.size})</summary>
      {open && (
        <ul className="gm-photos-list">
          {[...groups].map(([id, by]) => (
            <Shared key={id} by={by} />
          ))}
        </ul>
      )}
    </details>
  );
}
