import { ClipError } from "./clip-error.ts";

export const MOST_BYTES = 10_000_000;
export const AUDIO_BITS_A_SECOND = 96_000;

/** An encoder takes its rate as a hint, so there is room for it to run over. */
const AIM_BYTES = 8_000_000;
/** Flat drawings at this size gain nothing from more. */
const MOST_BITS_A_SECOND = 3_000_000;
const TRIES = 3;

/** Records with the video rate that fits `ms` in the limit, and again with less if the encoder ignored it. */
export async function withinLimit<Made extends { file: { size: number } }>(
  ms: number,
  record: (bitsASecond: number) => Promise<Made>,
): Promise<Made> {
  let rate = Math.min(MOST_BITS_A_SECOND, (AIM_BYTES * 8000) / ms - AUDIO_BITS_A_SECOND);
  for (let tried = 0; tried < TRIES && rate > 0; tried++) {
    const made = await record(Math.floor(rate));
    if (made.file.size < MOST_BYTES) return made;
    rate *= AIM_BYTES / made.file.size;
  }
  throw new ClipError("This browser could not keep the clip under 10 MB. Try another browser.");
}
