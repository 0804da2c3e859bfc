import { playBlankVideo } from "../stage/blank-video.ts";
import { withinLimit } from "./budget.ts";
import type { Clip } from "./clip.ts";
import { ClipError } from "./clip-error.ts";
import { type ClipPainter, startClipPainter } from "./clip-painter.ts";
import { record } from "./recorder.ts";
import { remux } from "./remux.ts";
import type { Shape } from "./shapes.ts";
import { renderSoundtrack } from "./soundtrack.ts";

const FRAME_MS = 1000 / 30;
/** In frames. */
const REPORT_EVERY = 5;
const SOUND_WITHIN_MS = 5000;

const HIDDEN =
  "The recording stopped when this tab was hidden, and nothing was saved. Try again, and keep it in view.";
const NO_SOUND =
  "This browser would not start its sound, which the clip needs. Connect a speaker or headphones, and try again.";

interface Order {
  clip: Clip;
  shape: Shape;
  canvas: HTMLCanvasElement;
  signal: AbortSignal;
  /** From 0 to 1. */
  onProgress(share: number): void;
}

/** Waits for some work, unless the whole is given up first. */
type Guard = <T>(work: Promise<T>) => Promise<T>;

function wait(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** The recorder keeps real time, so a slow device leaves frames out and is never late. Gives how many it drew. */
async function play({ clip, onProgress }: Order, painter: ClipPainter, guard: Guard): Promise<number> {
  const started = performance.now();
  const now = (): number => performance.now() - started;
  let frames = 0;
  for (let time = 0; time < clip.length; time = now()) {
    await guard(painter.paint(time));
    if (frames++ % REPORT_EVERY === 0) onProgress(time / clip.length);
    const next = (Math.floor(time / FRAME_MS) + 1) * FRAME_MS;
    await guard(wait(Math.ceil(next - now())));
  }
  return frames;
}

/** Call it from a tap, without which a phone starts no sound. */
export async function makeVideo(order: Order): Promise<{ file: Blob; frameRate: number }> {
  const { clip, shape, canvas, signal } = order;
  const listening = new AbortController();
  const givenUp = new Promise<never>((_, reject) => {
    signal.addEventListener("abort", reject, { signal: listening.signal });
    // A hidden page is not painted, and its recording would be one frozen picture.
    const hide = (): void => void (document.hidden && reject(new ClipError(HIDDEN)));
    document.addEventListener("visibilitychange", hide, { signal: listening.signal });
  });
  const guard: Guard = (work) => Promise.race([givenUp, work]);
  const context = new AudioContext();
  const painter = startClipPainter(clip, shape, canvas);
  // A phone may lock itself in less time than this takes.
  const letSleep = playBlankVideo();
  try {
    const resumed = context.resume().catch(() => {});
    const [soundtrack] = await guard(Promise.all([renderSoundtrack(clip), painter.prepare()]));
    // Firefox with no sound device never answers.
    await guard(Promise.race([resumed, wait(SOUND_WITHIN_MS)]));
    if (context.state !== "running") throw new ClipError(NO_SOUND);
    return await withinLimit(clip.length, async (rate) => {
      let frames = 0;
      // The first frame is the one that a chat shows.
      await guard(painter.paint(0));
      const recorded = await record({ canvas, context, soundtrack }, rate, async () => {
        frames = await play(order, painter, guard);
      });
      return { file: await guard(remux(recorded)), frameRate: (frames * 1000) / clip.length };
    });
  } finally {
    listening.abort();
    letSleep();
    painter.stop();
    void context.close();
  }
}
