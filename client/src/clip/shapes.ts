import { type Layout, layoutOf } from "../stage/layout.ts";

/** In the video's pixels. The stage is laid out `zoom` times smaller, since a chat shows a video small. */
export const SHAPES = {
  wide: { width: 1280, height: 720, zoom: 1.5, caption: 68 },
  upright: { width: 720, height: 1280, zoom: 1.75, caption: 104 },
};
export type Shape = keyof typeof SHAPES;

/** Beneath the plates, whose last line would touch the edge. */
const FOOT = 8;

/** For this many fighters. */
export function clipLayout(shape: Shape, count: number): Layout {
  const { width, height, zoom, caption } = SHAPES[shape];
  const layout = layoutOf({ width: width / zoom, height: height / zoom }, count, true);
  const plates = layout.plates + FOOT;
  return { ...layout, caption, plates, street: layout.height - layout.heading - caption - plates };
}
