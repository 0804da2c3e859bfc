import { rasterise } from "../stage/rasterise.ts";
import { type Clip, changesIn } from "./clip.ts";
import { ClipError } from "./clip-error.ts";
import type { ClipMessage, Painted } from "./paint/clip-worker.ts";
import { SHAPES, type Shape } from "./shapes.ts";

const UNREACHABLE = "The drawings could not be fetched from the server. Check your Wi-Fi, and try again.";

export interface ClipPainter {
  /** Fetches all that the clip draws, so that nothing arrives in the middle of it. */
  prepare(): Promise<void>;
  /** One at a time. */
  paint(time: number): Promise<void>;
  stop(): void;
}

/** Not every browser records a canvas that has been given to a worker, so each frame is copied to the page's. */
export function startClipPainter(clip: Clip, shape: Shape, canvas: HTMLCanvasElement): ClipPainter {
  const { width, height } = SHAPES[shape];
  const pen = Object.assign(canvas, { width, height }).getContext("2d", { alpha: false });
  const worker = new Worker(new URL("./paint/clip-worker.ts", import.meta.url), { type: "module" });
  const send = (message: ClipMessage): void => worker.postMessage(message);
  const failed = new Promise<never>((_, reject) => {
    // A script that could not be fetched gives no message.
    worker.onerror = ({ message }) => reject(message ? new Error(message) : new ClipError(UNREACHABLE));
  });
  const stills: Promise<void>[] = [];
  let receive = (_: Painted): void => {};
  worker.onmessage = ({ data }: MessageEvent<string | Painted>) => {
    if (typeof data !== "string") return receive(data);
    const still = rasterise(data).catch(() => undefined);
    stills.push(still.then((bitmap) => send({ type: "still", url: data, bitmap })));
  };
  send({ type: "open", clip, shape });

  async function frameAt(time: number): Promise<ImageBitmap> {
    send({ type: "paint", time });
    const painted = new Promise<Painted>((resolve) => {
      receive = resolve;
    });
    const { bitmap, whole } = await Promise.race([failed, painted]);
    if (!whole) throw new ClipError(UNREACHABLE);
    return bitmap;
  }

  return {
    async prepare() {
      // The painter asks for a drawing only as it comes to need it.
      for (const time of [0, clip.streetAt, ...changesIn(clip), clip.resultAt]) (await frameAt(time)).close();
      await Promise.all(stills);
    },
    async paint(time) {
      const bitmap = await frameAt(time);
      pen?.drawImage(bitmap, 0, 0);
      bitmap.close();
    },
    stop: () => worker.terminate(),
  };
}
