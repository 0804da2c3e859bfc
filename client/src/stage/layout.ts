import { clamp } from "./curves.ts";
import { crowdOf, type Size } from "./placing.ts";

/** How the stage is shared out, in pixels. From the top: heading, street, caption and plates. */
export interface Layout extends Size {
  /** The size of ordinary text. */
  em: number;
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
export function layoutOf({ width, height }: Size, count: number, full: boolean): Layout {
  const em = clamp(14, Math.min(width * 0.015, height * 0.026), 56);
  const narrow = width <= 760;
  const short = height < 480;
  const plateColumns = narrow ? (count <= 6 ? 2 : 3) : count <= 6 ? count : Math.ceil(count / 2);
  const plateRow = plateRowOf(count, narrow) * em;
  const heading = full ? Math.round((short ? 2.2 : 3.9) * em) : 0;
  const caption = full ? Math.round((short ? 3 : narrow ? 5.2 : 3.7) * em) : 0;
  const plates = full && !short && count > 0 ? Math.round(Math.ceil(count / plateColumns) * plateRow) : 0;
  const street = Math.max(1, height - heading - caption - plates);
  return { width, height, em, narrow, short, heading, street, caption, plates, plateColumns, plateRow };
}
