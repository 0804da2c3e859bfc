// What moves in the scenery, in the units of its picture. A page plays it in CSS, and the painter by the clock.
import bats from "./drawings/bats.svg?url";
import lamp from "./drawings/lamp.svg?url";
import petals from "./drawings/petals.svg?url";
import rain from "./drawings/rain.svg?url";
import tumbleweed from "./drawings/tumbleweed.svg?url";
import windmill from "./drawings/windmill.svg?url";

export const PICTURE = { width: 1600, height: 900 };

/** Where a layer's pivot is, and its turn about it in degrees. */
export type Pivot = [x: number, y: number, turn?: number];

export interface Layer {
  /** With no drawing, it is an oval of mist. */
  src?: string;
  width: number;
  height: number;
  /** How far down the drawing its pivot is; the middle if left out. */
  pivot?: number;
  from: Pivot;
  to: Pivot;
  /** For one way, and how much of that has passed at the start. */
  ms: number;
  lag?: number;
  /** It eases there and back. Otherwise it goes steadily, and begins again. */
  swings?: true;
  /** It bounces this high as it goes. */
  hop?: number;
  /** The drawing is repeated at this size, and all of it leans by `slant` degrees. */
  tile?: { width: number; height: number; slant: number };
  /** It would spoil a hush. */
  restless?: true;
}

/** From the ground to the top of a hop. */
export const HOP_MS = 600;
export const MIST_OPACITY = 0.45;

function mist(x: number, y: number): Layer {
  return {
    width: 768,
    height: 100,
    from: [x - 128, y],
    to: [x + 128, y],
    ms: 14_000,
    lag: 7000,
    swings: true,
  };
}

function hung(x: number, ms: number, lag: number): Layer {
  const [from, to]: [Pivot, Pivot] = [
    [x, -36, -2.5],
    [x, -36, 2.5],
  ];
  return { src: lamp, width: 200, height: 360, pivot: 0, from, to, ms, lag, swings: true };
}

/** It falls by exactly one tile, and so loops without a seam. */
function shower(src: string, tile: NonNullable<Layer["tile"]>, ms: number): Layer {
  const lean = tile.height * Math.tan((tile.slant * Math.PI) / 180);
  const width = Math.ceil((PICTURE.width * 1.2) / tile.width) * tile.width;
  const [from, to]: [Pivot, Pivot] = [
    [width / 2 - lean, -tile.height],
    [width / 2, 0],
  ];
  return { src, tile, width, height: PICTURE.height + tile.height, pivot: 0, from, to, ms };
}

export const MIST = [mist(544, 538), mist(1056, 572)];
export const LAMPS = [hung(436, 2600, 1300), hung(1164, 2900, 1000)];
export const PETALS = shower(petals, { width: 800, height: 900, slant: -20 }, 13_000);
export const RAIN = shower(rain, { width: 408, height: 450, slant: -9 }, 800);

export const TUMBLEWEED: Layer = {
  src: tumbleweed,
  width: 70,
  height: 70,
  from: [-44, 575],
  to: [1674, 575, 2200],
  ms: 16_000,
  lag: 7000,
  hop: 17,
  restless: true,
};

export const WINDMILL: Layer = {
  src: windmill,
  width: 144,
  height: 144,
  from: [1236, 300],
  to: [1236, 300, 360],
  ms: 11_000,
};

export const BATS: Layer = {
  src: bats,
  width: 192,
  height: 96,
  from: [771, 277, -8],
  to: [905, 251, 8],
  ms: 7000,
  swings: true,
};

/** Once the wind has blown for `time`. */
export function spotOf({ from, to, ms, lag = 0, swings, hop = 0 }: Layer, time: number): Pivot {
  const ways = (time + lag) / ms;
  const share = swings ? (1 - Math.cos(Math.PI * ways)) / 2 : ways % 1;
  const along = (axis: number): number => (from[axis] ?? 0) * (1 - share) + (to[axis] ?? 0) * share;
  return [along(0), along(1) - hop * Math.abs(Math.sin((Math.PI * time) / (2 * HOP_MS))), along(2)];
}
