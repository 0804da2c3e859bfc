import { LIMITS } from "@standoff/shared/limits";
import { type ReactElement, useState } from "react";
import { useLink } from "../../../connection/context.tsx";
import { useRecords } from "../../../ledger/usePosters.ts";
import { WantedPoster } from "../../../ledger/WantedPoster.tsx";
import { TypedValue } from "../TypedValue.tsx";
import type { Subject } from "./subject.ts";
import "./fame.css";

const LINES = [
  { id: "epithet", label: "Epithet", placeholder: "The Butcher of Red Creek", maxLength: LIMITS.epithet },
  { id: "bounty", label: "Bounty", placeholder: "$500", maxLength: LIMITS.bounty },
] as const;

function Printing({ who }: { who: Subject }): ReactElement {
  const link = useLink();
  const record = useRecords()(who.id);
  return (
    <div className="gm-fame-printing">
      <WantedPoster who={{ ...who, title: who.npc ? null : who.title, record }} />
      <div className="gm-stack">
        {LINES.map(({ id, label, ...input }) => (
          <div key={id} className="gm-field">
            <span aria-hidden="true">{label}</span>
            <TypedValue
              {...input}
              optional
              aria-label={label}
              dir="auto"
              value={who[id] ?? ""}
              onCommit={(text) => link.send({ type: "setFame", character: who.id, [id]: text })}
            />
          </div>
        ))}
        {who.npc && (
          <p className="gm-note">Players see these when it enters as the leader, or once it has fought.</p>
        )}
      </div>
    </div>
  );
}

export function Fame({ who }: { who: Subject }): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <details className="gm-fame" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <b>Wanted poster</b> <span className="gm-note">Record, epithet and bounty</span>
      </summary>
      {open && <Printing who={who} />}
    </details>
  );
}
