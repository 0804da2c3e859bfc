import type { FoundCharacter } from "@standoff/shared/import/open";
import type { ReactElement } from "react";
import { Button } from "../../ui/Button.tsx";
import { useSubmit } from "../../ui/useSubmit.ts";
import { Row } from "./Row.tsx";
import { StepHead } from "./StepHead.tsx";
import { type Bringing, systemsOf } from "./useArrival.ts";

export interface Choosing {
  found: FoundCharacter[];
  /** The places of those that have been added. */
  added: number[];
}

interface Props {
  arrival: Bringing;
  choosing: Choosing;
  onReview(index: number): void;
  onAdded(indices: number[]): void;
  onBack(): void;
}

/** The characters of one paste or file. Each has its own review, and the GM may take them all as they are. */
export function Several({ arrival, choosing, onReview, onAdded, onBack }: Props): ReactElement {
  const { found, added } = choosing;
  const waiting = [...found.entries()].filter(([index]) => !added.includes(index));
  const [busy, addAll] = useSubmit(async () => {
    const taken: number[] = [];
    for (const [index, { review, npc }] of waiting) {
      if (!(await arrival.bring({ ...review.draft, original: review.original }, { npc }))) break;
      taken.push(index);
    }
    onAdded(taken);
  });
  const noteOn = ({ review: { draft, marks, notes }, npc }: FoundCharacter): string =>
    [
      arrival.gm && npc && "NPC",
      draft.game !== arrival.game && `for ${systemsOf(draft.game)}`,
      marks.name !== "read" && "name guessed",
      notes.length > 0 && (notes.length === 1 ? "1 note" : `${notes.length} notes`),
    ]
      .filter(Boolean)
      .join(" · ");
  return (
    <div className="sheet-stack">
      <StepHead onBack={onBack}>{`${found.length} characters were found`}</StepHead>
      <ul className="bring-rows">
        {found.map((each, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: their order never changes, and their names may repeat.
          <Row key={index} draft={each.review.draft} note={noteOn(each)}>
            {added.includes(index) ? (
              <b>Added</b>
            ) : (
              <Button aria-label={`Review ${each.review.draft.name}`} onClick={() => onReview(index)}>
                Review
              </Button>
            )}
          </Row>
        ))}
      </ul>
      {arrival.gm && (
        <>
          <p className="muted">Without a review, guessed and missing values stay marked as estimates.</p>
          <div className="sheet-foot">
            <Button kind="primary" aria-busy={busy} onClick={() => addAll()}>
              {`Add ${added.length > 0 ? "the other" : "all"} ${waiting.length} as read`}
            </Button>
          </div>
        </>
      )}
    </div>
  );
}
