// What Chromium 94 lacks, for the page and for each of its workers. Only browsers that `gate.ts` picks fetch it.
import "core-js/modules/es.array.find-last.js";
import "core-js/modules/es.array.find-last-index.js";
import "core-js/modules/es.array.to-reversed.js";
import "core-js/modules/es.array.to-sorted.js";
import "core-js/modules/es.array.to-spliced.js";
import "core-js/modules/es.array.with.js";
import "core-js/modules/web.structured-clone.js";
import { roundRect } from "path2d";
import { measureContainers } from "./containers.ts";

declare function importScripts(url: string): void;

const pens = [Path2D, OffscreenCanvasRenderingContext2D, globalThis.CanvasRenderingContext2D];
for (const pen of pens) if (pen && !pen.prototype.roundRect) Object.assign(pen.prototype, { roundRect });

if (typeof document === "undefined") {
  // It loads without yielding, so the worker misses none of the messages that are already waiting.
  importScripts(self.name);
} else {
  const { src } = document.currentScript as HTMLScriptElement;
  /** Every worker starts as this script, and is named for the one that it goes on to run. */
  window.Worker = class extends Worker {
    constructor(url: string | URL) {
      super(src, { name: String(url) });
    }
  };
  if (!CSS.supports("height", "1dvh")) measureContainers();
}
