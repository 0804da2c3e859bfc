import { PRESETS } from "@standoff/shared/own-rule/presets";
import type { ReactElement } from "react";
import { Icon } from "../art/Icon.tsx";
import { draftOf, emptyDraft, type RuleDraft } from "./draft.ts";

export function Starts({ onPick }: { onPick(draft: RuleDraft): void }): ReactElement {
  return (
    <section className="rule-starts" aria-label="Where to start">
      <h3>Start from the nearest, and change it</h3>
      <ul>
        {Object.values(PRESETS).map((rule) => (
          <li key={rule.name}>
            <button type="button" className="paper" onClick={() => onPick(draftOf(rule))}>
              <Icon name={rule.cards[0]?.icon ?? "star"} />
              <b>{rule.name}</b> <span>{rule.line}</span>
            </button>
          </li>
        ))}
        <li>
          <button type="button" onClick={() => onPick(emptyDraft())}>
            <Icon name="dice" />
            <b>From nothing</b> <span>An empty form.</span>
          </button>
        </li>
      </ul>
    </section>
  );
}
