import type { ReactElement } from "react";
import { termsOf } from "./sums.ts";

export function Sum({ text }: { text: string }): ReactElement {
  const terms = termsOf(text).map((term, place) => ({ ...term, place }));
  return (
    <span className="stage-sum">
      {terms.map(({ text, kind, place }) =>
        kind === "words" ? (
          text
        ) : (
          <b key={place} className={kind === "total" ? "stage-total" : undefined}>
            {text}
          </b>
        ),
      )}
    </span>
  );
}
