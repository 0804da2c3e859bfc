import { clamp } from "./curves.ts";
import { crowdOf, type Size } from "./placing.ts";
import type { MeasuredSize } from "./useSize.ts";

/** How the stage is shared out, in pixels. From the top: heading, street, caption and plates. */
export interface Layout extends Size {
  /** The size of ordinary text, and of the smallest. */
  em: number;
  least: number;
  narrow: boolean;
  short: boolean;
  heading: number;
  street: number;
  caption: number;
  plates: number;
  plateColumns: number;
  plateRow: number;
}

/** In ems, with the gap below. It is fixed, so that the street does not jump as conditions come and go. */
function plateRowOf(count: number, narrow: boolean): number {
  const [onNarrow, onWide] = { few: [5.2, 5.7], some: [5.2, 5.3], many: [2.6, 3.2] }[crowdOf(count)];
  return (narrow ? onNarrow : onWide) as number;
}

/** A stage that is not `full` is all street. */
export function layoutOf(
  { width, height, textScale = 1 }: MeasuredSize,
  count: number,
  full: boolean,
): Layout {
  const least = 14 * textScale;
  // Type that is already large grows less, or it would leave no street.
  const em = clamp(least, Math.min(width * 0.015, height * 0.026) * Math.sqrt(textScale), 56 * textScale);
  const narrow = width <= 760 * textScale;
  const short = height < 480 * textScale;
  const plateColumns = narrow ? (count <= 6 ? 2 : 3) : count <= 6 ? count : Math.ceil(count / 2);
  const plateRow = plateRowOf(count, narrow) * em;
  const heading = full ? Math.round((short ? 2.2 : 3.9) * em) : 0;
  const caption = full ? Math.round((height < 480 ? 3 : narrow || count > 3 ? 5.2 : 3.9) * em) : 0;
  const plates = full && !short && count > 0 ? Math.round(Math.ceil(count / plateColumns) * plateRow) : 0;
  const street = Math.max(1, height - heading - caption - plates);
  return {
    width,
    height,
    em,
    least,
    narrow,
    short,
    heading,
    street,
    caption,
    plates,
    plateColumns,
    plateRow,
  };
}

export interface RecapFit {
  size: number;
  columns: number;
  /** How many lines there is room for. */
  most: number;
}

/** In ems: the type's sizes from the largest, a line's height, and the width of a line with two long names. */
const RECAP = { sizes: [1.15, 0.95, 0.8], leading: 1.2, line: 28 };

/** One column if it can be, or else the largest type in which the `story` fits the band. The rest of `all` fills any room left. */
export function recapFit({ width, caption, em, least }: Layout, story: number, all: number): RecapFit {
  const fits = RECAP.sizes.map((share) => {
    const size = Math.max(least, share * em);
    const rows = Math.max(1, Math.floor(caption / (size * RECAP.leading)));
    const across = Math.max(1, Math.floor(width / (size * RECAP.line)));
    return { size, columns: Math.min(across, Math.ceil(all / rows)), most: rows * across };
  });
  const plainest = fits.slice(0, -1).find(({ columns, most }) => columns === 1 && most >= all);
  return plainest ?? fits.find(({ most }) => most >= Math.min(all, story + 1)) ?? (fits.at(-1) as RecapFit);
}
