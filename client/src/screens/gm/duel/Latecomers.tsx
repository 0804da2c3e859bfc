import type { FighterDisplay } from "@standoff/shared/engine/display";
import { type ReactElement, useState } from "react";
import { useLink } from "../../../connection/context.tsx";
import { sendWarned } from "../../../connection/warned.ts";
import { PortraitOf } from "../../../photos/PortraitOf.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Name } from "../../../ui/Name.tsx";
import type { Subject } from "../character/subject.ts";
import { Select } from "../Select.tsx";
import { freeSide, sidesOf } from "../setup/entries.ts";
import { NpcGallery } from "../setup/NpcGallery.tsx";

interface Props {
  fighters: FighterDisplay[];
  bench: Subject[];
  onClose(): void;
}

export function Latecomers({ fighters, bench, onClose }: Props): ReactElement {
  const link = useLink();
  const [side, setSide] = useState(fighters[0]?.side ?? 0);
  const sides = sidesOf(fighters).map((each) => ({
    id: String(each),
    label: `${fighters.find((fighter) => fighter.side === each)?.name}’s side`,
  }));
  return (
    <Dialog title="Add a latecomer" onClose={onClose}>
      <div className="gm-options">
        <div className="gm-stack">
          <Select
            label="Joins"
            value={String(side)}
            options={[...sides, { id: String(freeSide(fighters)), label: "A side of their own" }]}
            onChange={(to) => setSide(Number(to))}
          />
          {bench.length === 0 && (
            <p className="gm-note">
              Nobody is sitting out. Add an NPC, or let a player join, and send them in from here.
            </p>
          )}
          <ul className="gm-list">
            {bench.map((who) => (
              <li key={who.id} className="gm-waiter">
                <PortraitOf who={who} />
                <p>
                  <Name of={who} />
                </p>
                <Button
                  kind="plain"
                  aria-label={`Send in ${who.name}`}
                  onClick={() => sendWarned(link, { type: "addFighter", character: who.id, side })}
                >
                  Send in
                </Button>
              </li>
            ))}
          </ul>
        </div>
        <NpcGallery />
      </div>
    </Dialog>
  );
}
