import { hash } from "node:crypto";
import { refuse } from "@standoff/shared/engine/refusal";
import { LIMITS } from "@standoff/shared/limits";
import { imageMeta } from "image-meta";
import type { PhotoFile } from "./store/writes.ts";

/** Never SVG, which can hold a script. */
const TYPES: Record<string, string> = { jpg: "image/jpeg", png: "image/png", webp: "image/webp" };

const WRONG_TYPE = "A photo must be a JPEG, PNG or WebP picture, and this is none of them.";

function metaOf(bytes: Buffer): ReturnType<typeof imageMeta> {
  try {
    return imageMeta(bytes);
  } catch {
    return refuse(WRONG_TYPE);
  }
}

/** Believes only the bytes. Throws a `Refusal` for any that may not be kept as a photo. */
export function photoFileOf(base64: string): PhotoFile {
  const { photoBytes, photoPixels } = LIMITS;
  const bytes = Buffer.from(base64, "base64");
  if (bytes.length > photoBytes)
    refuse(
      `A photo may be at most ${photoBytes / 1000} kB, and this is ${Math.ceil(bytes.length / 1000)} kB.`,
    );
  const { type: format = "", width = 0, height = 0 } = metaOf(bytes);
  const type = TYPES[format] ?? refuse(WRONG_TYPE);
  // A small file can unpack to more pixels than a phone has memory for.
  if ([width, height].some((side) => side < 1 || side > photoPixels))
    refuse(`A photo may be from 1 to ${photoPixels} pixels each way, and this is ${width} by ${height}.`);
  return { id: hash("sha256", bytes, "hex").slice(0, 32), type, data: bytes.toString("base64") };
}
