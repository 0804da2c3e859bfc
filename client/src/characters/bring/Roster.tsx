import type { Filed } from "@standoff/shared/import/file";
import { type ReactElement, useState } from "react";
import { useLink } from "../../connection/context.tsx";
import { Button } from "../../ui/Button.tsx";
import { useSubmit } from "../../ui/useSubmit.ts";
import { entryOf } from "./entries.ts";
import { Row } from "./Row.tsx";
import { StepHead } from "./StepHead.tsx";
import { type Bringing, systemsOf } from "./useArrival.ts";

interface Props {
  arrival: Bringing;
  characters: Filed[];
  onBack(): void;
  onDone(): void;
}

/** Standoff's own file: the GM takes any number of its characters, and a player one. */
export function Roster({ arrival, characters, onBack, onDone }: Props): ReactElement {
  const link = useLink();
  const { gm, game } = arrival;
  const [left, setLeft] = useState<Filed[]>([]);
  const chosen = characters.filter((each) => !left.includes(each));
  const [busy, take] = useSubmit(
    async (one?: Filed) => {
      if (one) return arrival.bring(entryOf(one).draft);
      const all = chosen.map(entryOf);
      if ((await link.send({ type: "importRoster", characters: all })).ok) onDone();
    },
    { lastWins: true },
  );
  const noteOn = (each: Filed): string =>
    [each.npc && "NPC", each.game !== game && `for ${systemsOf(each.game)}`].filter(Boolean).join(" ");
  return (
    <div className="sheet-stack">
      <StepHead onBack={onBack}>In this file</StepHead>
      <ul className="bring-rows">
        {characters.map((each, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a file's order never changes, and its names may repeat.
          <Row key={index} draft={each} note={noteOn(each)}>
            {gm ? (
              <label className="sheet-check">
                <input
                  type="checkbox"
                  aria-label={`Add ${each.name}`}
                  disabled={busy}
                  checked={!left.includes(each)}
                  onChange={({ target }) =>
                    setLeft(target.checked ? left.filter((other) => other !== each) : [...left, each])
                  }
                />
                Add
              </label>
            ) : (
              <Button aria-busy={busy} onClick={() => take(each)}>
                {arrival.labelFor(each.game)}
              </Button>
            )}
          </Row>
        ))}
      </ul>
      {gm && (
        <>
          <p className="muted">They arrive as they were saved, and sit out until you give them a side.</p>
          <div className="sheet-foot">
            <Button kind="primary" disabled={chosen.length === 0} aria-busy={busy} onClick={() => take()}>
              Add {chosen.length} to the roster
            </Button>
          </div>
        </>
      )}
    </div>
  );
}
