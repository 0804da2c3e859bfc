export interface SumPart {
  text: string;
  kind: "words" | "number" | "total";
}

/** A roll's arithmetic, with its numbers picked out from the words that name them. */
export function termsOf(sum: string): SumPart[] {
  return sum.split(/([−+=] ?\d+|\b\d+\b)/).map((text, place) => ({
    text,
    kind: place % 2 ? (text.startsWith("=") ? "total" : "number") : "words",
  }));
}
