import sheet from "./palette.css?raw";

type Ink = "night" | "leather" | "paper" | "bone" | "dust" | "brass" | "ink" | "blood" | "vital";

/** The page's colours, for drawings and for the worker, which has no style sheets. */
export const INKS = Object.fromEntries(
  Array.from(sheet.matchAll(/--(\w+): (#\w{6});/g), ([, name, colour]) => [name, colour]),
) as Record<Ink, string>;

/** A colour of six hex digits, with this much of it showing. */
export function thinned(colour: string, opacity: number): string {
  return `${colour}${Math.round(opacity * 255)
    .toString(16)
    .padStart(2, "0")}`;
}
