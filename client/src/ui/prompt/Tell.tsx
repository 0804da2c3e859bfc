import type { FighterDisplay } from "@standoff/shared/engine/display";
import type { Backdrop } from "@standoff/shared/engine/look";
import type { Choice, Insight } from "@standoff/shared/engine/prompt";
import type { CSSProperties, ReactElement } from "react";
import { FighterEyes } from "../../art/FighterEyes.tsx";
import { Icon } from "../../art/Icon.tsx";
import { Name } from "../Name.tsx";
import { Summary } from "./Summary.tsx";
import "./tell.css";

interface Props {
  insight: Insight;
  choices: Choice[];
  fighters: FighterDisplay[];
  setting?: Backdrop;
}

/** What a character has read in a foe's face. */
export function Tell({ insight, choices, fighters, setting }: Props): ReactElement {
  const foe = fighters.find(({ id }) => id === insight.about);
  return (
    <section className="tell" aria-label="What you read">
      {foe && (
        <div className="tell-eyes">
          <FighterEyes of={foe} setting={setting} facing="left" />
        </div>
      )}
      <p className="tell-whose">
        {foe && <Name of={foe} />} <span className="eyebrow">For your eyes only</span>
      </p>
      <p className="tell-title">{insight.title}</p>
      <ul className="tell-facts">
        {insight.facts.map(({ id, icon, label }, index) => (
          <li key={id} className="paper" style={{ "--index": index } as CSSProperties}>
            <Icon name={icon} /> {label}
          </li>
        ))}
      </ul>
      {insight.answer && (
        <p className="muted">
          You chose{" "}
          <b>
            <Summary choices={choices} answer={insight.answer} />
          </b>
          . Confirm it, or change it.
        </p>
      )}
    </section>
  );
}
