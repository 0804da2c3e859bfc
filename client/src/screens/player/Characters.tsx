import type { CharacterId } from "@standoff/shared/engine/character";
import { type ReactElement, useState } from "react";
import { EditButton } from "../../characters/EditButton.tsx";
import { useView } from "../../connection/context.tsx";
import { useRecords } from "../../ledger/usePosters.ts";
import { scoreOf } from "../../ledger/WantedPoster.tsx";
import { PhotoButton } from "../../photos/PhotoButton.tsx";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Name } from "../../ui/Name.tsx";
import { Avatar } from "./Avatar.tsx";
import { ChangeCharacter } from "./ChangeCharacter.tsx";
import { PickCharacter } from "./PickCharacter.tsx";
import { useSeat } from "./useSeat.ts";
import "./section.css";

/** The seat's own characters for this game. */
export function Characters(): ReactElement {
  const { entries, resting } = useView("entries", "resting");
  const { characters } = useSeat();
  const recordOf = useRecords();
  const [picking, setPicking] = useState<{ replace?: CharacterId }>();
  const replaced = characters.find(({ id }) => id === picking?.replace);
  const close = (): void => setPicking(undefined);
  return (
    <section className="section">
      <h2 className="eyebrow">{characters.length > 1 ? "Your characters" : "Your character"}</h2>
      <ul className="section-rows">
        {characters.map((character) => {
          const { id, name, title, epithet, bounty, bot } = character;
          const record = recordOf(id);
          const fame = [record && scoreOf(record), bounty && `Reward ${bounty}`].filter(Boolean).join(" · ");
          const { marks = [], fit = true, fullAt } = resting[id] ?? {};
          const fighting = !(id in resting);
          const placed = entries.some((entry) => entry.character === id);
          const why = fullAt ? `, which is full at ${fullAt}` : " until the GM gives them a side";
          const next = placed ? "In the next duel" : `Not in the next duel${why}`;
          const place = fighting ? "In this duel" : fit ? next : "Cannot fight until healed";
          return (
            <li key={id} className="section-row">
              <PhotoButton who={character} className="section-photo">
                <Avatar of={character} /> Photo
              </PhotoButton>
              <p className="section-row-words">
                <span className="section-row-name">
                  <Name of={character} />
                </span>
                <small>
                  {[epithet ?? title, place, bot && "Played by a bot"].filter(Boolean).join(" · ")}
                </small>
                {fame && <small>{fame}</small>}
                {marks.length > 0 && <span className="section-marks">{marks.join(" · ")}</span>}
              </p>
              <div className="section-buttons">
                <EditButton character={character} />
                {!fighting && (
                  <Button aria-label={`Change ${name}`} onClick={() => setPicking({ replace: id })}>
                    Change
                  </Button>
                )}
              </div>
            </li>
          );
        })}
      </ul>
      <div className="section-buttons">
        <Button onClick={() => setPicking({})}>
          {characters.length > 0 ? "Add another character" : "Pick a character"}
        </Button>
      </div>
      {replaced && <ChangeCharacter character={replaced} onKeep={() => setPicking({})} onClose={close} />}
      {picking && !picking.replace && (
        <Dialog title="Add a character" onClose={close}>
          <PickCharacter onDone={close} />
        </Dialog>
      )}
    </section>
  );
}
