import type { Display } from "@standoff/shared/engine/display";
import { type ReactElement, useState } from "react";
import { useView } from "../../../connection/context.tsx";
import { usePlaceWords } from "../../../connection/usePlaceWords.ts";
import { inTurnOrder } from "../../../ledger/standing.ts";
import { sealsIn } from "../../../stage/seals.ts";
import { Button } from "../../../ui/Button.tsx";
import { CharacterDialog } from "../character/CharacterDialog.tsx";
import { useSubjects } from "../character/subject.ts";
import { FighterLine } from "./FighterLine.tsx";
import { FighterRow } from "./FighterRow.tsx";
import { Latecomers } from "./Latecomers.tsx";
import { useStreetLayout } from "./useStreetLayout.ts";
import "../character/character.css";
import "./street.css";

/** By side, until there is a turn order to list them in. */
export function Street({ display }: { display: Display }): ReactElement {
  const { fighters, order } = display;
  const { gmPlay, round } = useView("gmPlay", "round");
  const { here } = usePlaceWords();
  const subjects = useSubjects(fighters);
  const [editing, setEditing] = useState<string>();
  const [admitting, setAdmitting] = useState(false);
  const present = (order.length > 0 ? inTurnOrder(display) : fighters.toSorted((a, b) => a.side - b.side))
    .filter(({ posture }) => posture !== "gone")
    .flatMap((fighter) => subjects.find(({ id }) => id === fighter.id) ?? []);
  const edited = present.find(({ id }) => id === editing);
  const seals = round && sealsIn(round);
  const { lines } = useStreetLayout(fighters);
  const Row = lines ? FighterLine : FighterRow;
  return (
    <section className="gm-duel-left gm-scroll" aria-label={here}>
      <div className="gm-heading">
        <h2>{here}</h2>
        {lines && <p className="gm-note">Click a name to edit</p>}
        {gmPlay?.admits && (
          <Button kind="link" onClick={() => setAdmitting(true)}>
            Add a latecomer
          </Button>
        )}
      </div>
      <ul className="gm-list gm-street">
        {present.map((who) => (
          <Row
            key={who.id}
            who={who}
            fighters={fighters}
            seal={seals?.get(who.id)}
            onEdit={() => setEditing(who.id)}
          />
        ))}
      </ul>
      {edited && <CharacterDialog who={edited} fighters={fighters} onClose={() => setEditing(undefined)} />}
      {admitting && (
        <Latecomers
          fighters={fighters}
          bench={subjects.filter(({ fighter }) => !fighter)}
          onClose={() => setAdmitting(false)}
        />
      )}
    </section>
  );
}
