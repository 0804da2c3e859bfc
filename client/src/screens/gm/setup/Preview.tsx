import { CATALOGUE } from "@standoff/shared/systems/catalogue";
import type { ReactElement } from "react";
import { Backdrop } from "../../../art/Backdrop.tsx";
import { Figure } from "../../../art/Figure.tsx";
import { SETS } from "../../../art/sets.ts";
import { useView } from "../../../connection/context.tsx";
import type { Subject } from "../character/subject.ts";

/** The sides as they will face each other. */
export function Preview({ sides }: { sides: Subject[][] }): ReactElement {
  const { system, seats, ownRule, gm } = useView("system", "seats", "ownRule", "gm");
  const { backdrop, backdropFor } = CATALOGUE[system];
  const usual = ownRule?.setting ?? backdropFor?.(sides.flat().map(({ arms }) => arms)) ?? backdrop;
  const setting = gm?.setup.backdrop ?? usual;
  const arrivals = seats.length > 0 ? "once they have a character for this game" : "as they join";
  return (
    <div className="gm-preview">
      <Backdrop name={setting} />
      {sides.length === 0 && (
        <p>
          {SETS[setting].words.empty} Players step in {arrivals}; add an NPC to face them.
        </p>
      )}
      {sides.map((members, index) => (
        <div key={members[0]?.id} className="gm-preview-side" style={{ flexGrow: members.length + 1 }}>
          {members.map(({ id, look, form, arms }) => (
            <div key={id}>
              <Figure
                look={look}
                form={form}
                arms={ownRule?.arms ?? arms}
                setting={setting}
                pose="ready"
                facing={index < sides.length / 2 ? "right" : "left"}
              />
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}
