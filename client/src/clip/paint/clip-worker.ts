import { fetchAssets, isAnyAssetMissing, receiveStill } from "../../stage/paint/assets.ts";
import type { Clip } from "../clip.ts";
import type { Shape } from "../shapes.ts";
import { ClipCanvas } from "./clip-canvas.ts";

export type ClipMessage =
  | { type: "open"; clip: Clip; shape: Shape }
  | { type: "paint"; time: number }
  | { type: "still"; url: string; bitmap?: ImageBitmap };

/** The answer to `paint`. It is not `whole` if a drawing or a font could not be had. */
export interface Painted {
  bitmap: ImageBitmap;
  whole: boolean;
}

const fetched = fetchAssets();
let canvas: ClipCanvas;

function handle(message: ClipMessage): void {
  if (message.type === "open") canvas = new ClipCanvas(message.clip, message.shape);
  else if (message.type === "still") {
    receiveStill(message.url, message.bitmap);
    canvas.refresh();
  } else {
    const bitmap = canvas.paint(message.time).transferToImageBitmap();
    postMessage({ bitmap, whole: !isAnyAssetMissing() } satisfies Painted, { transfer: [bitmap] });
  }
}

// The page hears of a fault in a task, and would not of a rejected promise.
addEventListener("message", ({ data }) => void fetched.then(() => queueMicrotask(() => handle(data))));
