import type { Parsed } from "../dice/notation.ts";
import { type Filed, isOwnFile, parseFile } from "./file.ts";
import { type Readings, readCharacters } from "./read.ts";
import type { Reading } from "./reading.ts";
import { type Review, toReview } from "./review.ts";

export interface FoundCharacter {
  review: Review;
  npc: boolean;
}

export type OpenedFile =
  | { kind: "characters"; characters: Filed[] }
  /** The first character and, if there are more, `several`: all of them, to choose from. */
  | ({ kind: "review"; several?: FoundCharacter[] } & FoundCharacter);

/** Whatever was pasted, dropped or picked: Standoff's own characters, or another's to review. */
export function openText(text: string): Parsed<OpenedFile> {
  if (isOwnFile(text)) {
    const file = parseFile(text);
    return file.ok ? { ok: true, value: { kind: "characters", characters: file.value } } : file;
  }
  const readings = readCharacters(text);
  return readings.ok ? { ok: true, value: toOpened(readings.value) } : readings;
}

export function toOpened([first, ...others]: Readings): OpenedFile {
  const candidate = (reading: Reading): FoundCharacter => ({ review: toReview(reading), npc: reading.npc });
  const one = candidate(first);
  return { kind: "review", ...one, ...(others.length > 0 && { several: [one, ...others.map(candidate)] }) };
}
