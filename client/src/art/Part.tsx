import type { ReactElement } from "react";
import creatures from "./drawings/creatures.svg?url";
import figures from "./drawings/figures.svg?url";

/** One piece of a figure, or nothing if the figure does not wear one of that kind. */
export function Part({ kind, name }: { kind: string; name: string | undefined }): ReactElement | null {
  if (name === undefined) return null;
  // A sprite apart, which a page of humans never fetches.
  return <use href={`${name.startsWith("creature-") ? creatures : figures}#${kind}-${name}`} />;
}
