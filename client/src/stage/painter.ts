import type { PainterMessage, Picture } from "./paint/messages.ts";
import { rasterise } from "./rasterise.ts";
import type { StageClock } from "./usePlayhead.ts";

export interface Painter {
  paint(picture: Picture, clock: StageClock): void;
  stop(): void;
}

const CALM = matchMedia("(prefers-reduced-motion: reduce)");

/** Finer than this costs a phone more than it shows. */
const FINEST = 2;

/** One serves every stage of the page. */
let worker: Worker | undefined;
let painters = 0;

function send(to: Worker | undefined, message: PainterMessage, ...transfer: Transferable[]): void {
  to?.postMessage(message, transfer);
}

function startWorker(): Worker {
  const started = new Worker(new URL("./paint/painter-worker.ts", import.meta.url), { type: "module" });
  started.addEventListener("message", ({ data: url }: MessageEvent<string>) =>
    rasterise(url).then(
      (bitmap) => send(started, { type: "still", url, bitmap }, bitmap),
      () => send(started, { type: "still", url }),
    ),
  );
  // The link was down as it was fetched, or a fault has left its pen askew: whoever paints next starts another.
  started.addEventListener("error", () => {
    started.terminate();
    if (worker === started) worker = undefined;
  });
  return started;
}

/** Paints in `host`. It makes its own canvas, since one that has been given to a worker cannot be given again. */
export function startPainter(host: HTMLElement): Painter {
  const id = ++painters;
  let own: Worker | undefined;
  let again: (() => void) | undefined;
  function show(picture: Picture, clock: StageClock): void {
    worker ??= startWorker();
    if (own !== worker) {
      own = worker;
      own.addEventListener("error", recover);
      const element = document.createElement("canvas");
      host.replaceChildren(element);
      const canvas = element.transferControlToOffscreen();
      send(own, { type: "open", id, canvas }, canvas);
    }
    const { paused = false, take = 0 } = clock;
    const viewing = { now: clock.now(), paused, take, calm: CALM.matches };
    send(own, { type: "paint", id, picture, viewing, pixelRatio: Math.min(FINEST, devicePixelRatio) });
  }
  /** The next picture may be minutes away. Each gets one more try, since it may be what the worker fails on. */
  function recover(): void {
    const repaint = again;
    again = undefined;
    repaint?.();
  }
  return {
    paint(picture, clock) {
      again = () => show(picture, clock);
      show(picture, clock);
    },
    stop() {
      own?.removeEventListener("error", recover);
      again = undefined;
      send(own, { type: "close", id });
    },
  };
}
