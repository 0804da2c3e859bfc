import type { Backdrop } from "@standoff/shared/engine/look";
import bats from "../../art/drawings/bats.svg?url";
import lamp from "../../art/drawings/lamp.svg?url";
import petals from "../../art/drawings/petals.svg?url";
import rain from "../../art/drawings/rain.svg?url";
import tumbleweed from "../../art/drawings/tumbleweed.svg?url";
import windmill from "../../art/drawings/windmill.svg?url";
import { type Layer, SETS, type StageSet } from "../../art/sets.ts";
import { swing } from "../curves.ts";
import type { Size } from "../placing.ts";
import type { Easel, Pen } from "./easel.ts";
import { thinned } from "./inks.ts";
import { cover, DEGREE, glow, type Move, moved, shaded } from "./strokes.ts";
import { stillAt } from "./supplies.ts";

const WIDTH = 1600;
const HEIGHT = 900;
/** At any shape of stage the horizon is this far down. */
const HORIZON = 0.58;

/** `pivot` is how far down the drawing it turns. */
function prop(pen: Pen, url: string, move: Move, width: number, height: number, pivot = 0.5): void {
  const still = stillAt(url);
  if (still) moved(pen, move, () => pen.drawImage(still, -width / 2, -height * pivot, width, height));
}

/** It falls by exactly one tile, and so loops without a seam. */
function shower(pen: Pen, url: string, { width, height }: Size, slant: number, fallen: number): void {
  const still = stillAt(url);
  if (!still) return;
  pen.transform(1, 0, Math.tan(slant * DEGREE), 1, 0, 0);
  for (let y = ((fallen % 1) - 1) * height; y < HEIGHT; y += height)
    for (let x = 0; x < WIDTH * 1.2; x += width) pen.drawImage(still, x, y, width, height);
}

/** In the picture's own units, after the wind has blown for `ms`. */
const LAYERS: Record<Layer, (pen: Pen, ms: number, set: StageSet) => void> = {
  mist(pen, ms, { air }) {
    const drift = 128 * swing(ms + 7000, 14_000);
    for (const [x, y] of [
      [544, 538],
      [1056, 572],
    ] as const)
      glow(pen, x + drift, y, 384, 50, [
        [0, thinned(air, 0.45)],
        [1, thinned(air, 0)],
      ]);
  },
  tumbleweed(pen, ms) {
    const way = ((ms + 7000) / 16_000) % 1;
    const bounce = 17 * Math.abs(Math.sin((Math.PI * ms) / 1200));
    prop(pen, tumbleweed, { x: -44 + 1718 * way, y: 575 - bounce, turn: 2200 * way }, 70, 70);
  },
  windmill: (pen, ms) => prop(pen, windmill, { x: 1236, y: 300, turn: (360 * ms) / 11_000 }, 144, 144),
  bats(pen, ms) {
    const way = swing(ms, 7000);
    prop(pen, bats, { x: 838 + 67 * way, y: 264 - 13 * way, turn: 8 * way }, 192, 96);
  },
  "lamp-left": (pen, ms) =>
    prop(pen, lamp, { x: 436, y: -36, turn: 2.5 * swing(ms + 1300, 2600) }, 200, 360, 0),
  "lamp-right": (pen, ms) =>
    prop(pen, lamp, { x: 1164, y: -36, turn: 2.5 * swing(ms + 1000, 2900) }, 200, 360, 0),
  petals: (pen, ms) => shower(pen, petals, { width: 800, height: 900 }, -20, ms / 13_000),
  rain: (pen, ms) => shower(pen, rain, { width: 408, height: 450 }, -9, ms / 800),
};

/** Fills the street, closing in on the horizon by `zoom`. Nothing rolls through a `hushed` scene. */
export function paintBackdrop(easel: Easel, name: Backdrop, size: Size, zoom: number, hushed: boolean): void {
  const { pen } = easel;
  const { width, height } = size;
  const set = SETS[name];
  const scale = Math.max(width / WIDTH, height / HEIGHT);
  const framed = { x: (width - WIDTH * scale) / 2, y: (height - HEIGHT * scale) * HORIZON, scale };
  const sheet = easel.sheet("backdrop", name, size, (paper) => {
    // The sky stands in while the picture loads, so that figures never stand on black.
    const sky = shaded(paper.createLinearGradient(0, 0, 0, height), [
      [0, set.sky],
      [HORIZON, set.air],
      [1, set.sky],
    ]);
    cover(paper, size, sky);
    paper.imageSmoothingQuality = "medium";
    const still = stillAt(set.picture);
    if (still) moved(paper, framed, () => paper.drawImage(still, 0, 0, WIDTH, HEIGHT));
  });
  moved(pen, { x: ((1 - zoom) * width) / 2, y: (1 - zoom) * height * HORIZON, scale: zoom }, () => {
    pen.drawImage(sheet, 0, 0, width, height);
    for (const layer of set.layers)
      if (!hushed || layer !== "tumbleweed") moved(pen, framed, () => LAYERS[layer](pen, easel.wind(), set));
  });
}
