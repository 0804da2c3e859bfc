// Where the dice tray goes, so that it hides no name, no body and nothing in the sky.
import { isLying } from "../../art/poses.ts";
import { clamp } from "../curves.ts";
import { type Area, bodyOf, overlap, type Size, skylineOf } from "../placing.ts";
import type { Actor } from "./actor.tsx";
import type { Box } from "./boxes.ts";
import type { Picture } from "./messages.ts";
import { stagingOf } from "./staging.ts";

export interface Tray extends Area {
  box: Box;
  /** It hangs at the top, where news that belongs to nobody would go. */
  aloft: boolean;
}

type Span = Pick<Area, "left" | "right">;

/** As parts of the street: the least sky that an emblem needs, and the least ground that a tray does. */
const LEAST_SKY = 0.25;
const LEAST_GROUND = 0.25;

function widestClear(ground: Span, bodies: Span[]): Span {
  const starts = [ground.left, ...bodies.map(({ right }) => Math.max(ground.left, right))];
  const spans = starts.map((left) => ({
    left,
    right: Math.min(ground.right, ...bodies.filter(({ right }) => right > left).map((body) => body.left)),
  }));
  return spans.reduce((a, b) => (b.right - b.left > a.right - a.left ? b : a));
}

/** `names` is the room that they take in each lower corner, and `fitted` makes a tray of no more than a size. */
export function placeTray(
  { frame, layout }: Picture,
  actors: Actor[],
  names: Size,
  fitted: (room: Size) => Box | undefined,
): Tray | undefined {
  const { width, street: height, em, narrow } = layout;
  const { emblem } = stagingOf(frame.system);
  const within = ({ left, right }: Span): Box | undefined =>
    fitted({ width: right - left, height: height * 0.4 });
  function placed(box: Box, span: Span, top: number, aloft = false): Tray {
    const left = clamp(span.left, (width - box.width) / 2, span.right - box.width);
    return { box, left, right: left + box.width, top, foot: top + box.height, aloft };
  }

  const across = { left: em * 0.3, right: width - em * 0.3 };
  const whole = within(across);
  if (!whole) return undefined;
  // A tall stage has sky to spare, unless something hangs there, and the ground is needed for the fallen.
  if (height >= width && !emblem) return placed(whole, across, em * 2.4, true);
  const overHeads = skylineOf(frame, { width, height }) - whole.height;
  if (narrow && overHeads >= (emblem ? height * LEAST_SKY : 0)) return placed(whole, across, overHeads);

  const between = width - 2 * names.width > width * 0.4;
  const ground = between ? { left: across.left + names.width, right: across.right - names.width } : across;
  const foot = height - em * 0.3 - (between ? 0 : names.height);
  const fallen = actors.filter(({ pose, bystander }) => isLying(pose) && !bystander);
  const clear = widestClear(
    ground,
    fallen.map(({ goal, pose }) => bodyOf(goal, pose)),
  );
  const span = clear.right - clear.left >= width * LEAST_GROUND ? clear : ground;
  const box = whole.width <= span.right - span.left ? whole : (within(span) ?? whole);
  return placed(box, span, foot - box.height);
}

/** The top of a figure's stamps. A tray over its head would hide them, so they drop below it, and below the face. */
export function topClearOf(tray: Area | undefined, news: Area, street: number): number {
  if (!tray || !overlap(tray, news)) return news.top;
  const height = news.foot - news.top;
  const top = Math.min(tray.foot + height * 1.5, street - height);
  return top > tray.foot ? top : news.top;
}
