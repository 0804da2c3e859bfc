import { INKS } from "../art/palette.ts";
import { imageFrom, jpegOf, paperOf } from "./canvas.ts";

/** Prints a photo, square, in the posters' ink and paper. Enough colour is left to tell a green skin from a red. */
export async function tinted(file: Blob): Promise<Blob> {
  const image = await imageFrom(file);
  const side = Math.min(image.width, image.height);
  const pen = paperOf(side, side);
  pen.drawImage(image, (side - image.width) / 2, (side - image.height) / 2);
  const middle = side / 2;
  const edges = pen.createRadialGradient(middle, middle, side * 0.3, middle, middle, side * 0.75);
  edges.addColorStop(0, "#ffe9bd");
  edges.addColorStop(1, "#c8955a");
  // Safari's canvas has no filters, but it has these.
  const washes = [
    ["saturation", "#808080b8"],
    ["soft-light", "#d08a4a"],
    ["multiply", edges],
    ["screen", INKS.night],
  ] as const;
  for (const [blend, wash] of washes) {
    pen.globalCompositeOperation = blend;
    pen.fillStyle = wash;
    pen.fillRect(0, 0, side, side);
  }
  return jpegOf(pen.canvas, 0.92);
}
