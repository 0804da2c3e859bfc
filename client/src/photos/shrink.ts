import { LIMITS } from "@standoff/shared/limits";
import type { Area } from "react-easy-crop";
import { base64Of, imageFrom, jpegOf, paperOf } from "./canvas.ts";

/** Enough to pick one face out of a group, and little enough for a phone to drag about. */
const LONGEST_SIDE = 2048;

const QUALITIES = [0.85, 0.7, 0.5, 0.3];

/** Only the pixels of a picture, the right way up. Where and when it was taken stay behind in the file. */
export interface Shrunk {
  canvas: HTMLCanvasElement;
  /** To be revoked. */
  url: string;
}

function unreadable({ name, type }: File): string {
  return /[/.]hei[cf]$/i.test(name) || /hei[cf]/.test(type)
    ? `This browser cannot open “${name}”, which is a HEIC photo. Save it as a JPEG, or choose a screenshot of it.`
    : `This browser cannot open “${name}” as a picture. Choose a JPEG, PNG or WebP file.`;
}

/** Rejects with a message fit to show. */
export async function shrink(file: File): Promise<Shrunk> {
  try {
    const image = await imageFrom(file);
    const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
    const pen = paperOf(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
    const { canvas } = pen;
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    return { canvas, url: URL.createObjectURL(await jpegOf(canvas, 0.9)) };
  } catch (cause) {
    throw new Error(unreadable(file), { cause });
  }
}

/** The square that was chosen, as `setPhoto` takes it. */
export async function cut({ canvas }: Shrunk, { x, y, width, height }: Area): Promise<string> {
  const side = Math.max(1, Math.min(LIMITS.photoPixels, width));
  const pen = paperOf(side, side);
  pen.drawImage(canvas, x, y, width, height, 0, 0, side, side);
  for (const quality of QUALITIES) {
    const file = await jpegOf(pen.canvas, quality);
    if (file.size <= LIMITS.photoBytes) return base64Of(file);
  }
  throw new Error("This picture is too grainy to send. Zoom in, or choose another.");
}
