import { clamp } from "../curves.ts";
import type { Size } from "../placing.ts";

/** How one face's part of the close-up is laid out, for a face that looks right. */
export interface Panel extends Size {
  em: number;
  /** `stacked` is too narrow for a row, so the eyes go above; in a `narrow` row the words need most of it. */
  shape: "stacked" | "narrow" | "wide";
  eyes: Size;
  hand: { x: number; y: number; width: number };
  words: Size & { x: number; y: number };
  /** How many lines of words there is room for. */
  lines: 2 | 3 | 5;
}

function linesFor(width: number, height: number, stacked: boolean): Panel["lines"] {
  const cramped = height <= (stacked ? 165 : width <= 500 ? 135 : 100);
  return cramped ? 2 : height <= 220 ? 3 : 5;
}

/** From two faces on a TV to twelve on a phone. The `y` of the hand and of the words is their middle. */
export function panelOf({ width, height }: Size): Panel {
  if (width <= height * 3) {
    const em = clamp(12, Math.min(height * 0.065, width * 0.038), 36);
    const hand = { x: em * 1.2, y: height * 0.69, width: Math.min(height * 0.4, width * 0.27) };
    const x = hand.x + hand.width + em;
    const words = { x, y: height * 0.73, width: width - x - em * 0.6, height: height * 0.5 };
    const eyes = { width, height: height * 0.46 };
    return { width, height, em, shape: "stacked", eyes, hand, words, lines: linesFor(width, height, true) };
  }
  const narrow = width <= 1000;
  const em = narrow
    ? clamp(12, Math.min(height * 0.16, width * 0.031), 30)
    : clamp(12, Math.min(height * 0.06 + 12, height * 0.17, width * 0.02), 56);
  const across = narrow ? Math.min(width * 0.44, height * 2.8) : Math.min(width * 0.58, height * 3.6);
  const overlap = narrow ? width * 0.04 : Math.max(height * 0.3, width * 0.03);
  const hand = { x: across - overlap, y: height / 2, width: Math.min(height * 0.62, width * 0.14) };
  const x = hand.x + hand.width + em * (narrow ? 0.8 : 1.5);
  const words = { x, y: height / 2, width: width - x - em * 0.4, height: height - 6 };
  // Much taller than this, the face would be cropped to one eye.
  const eyes = { width: across, height: Math.min(height, width * (narrow ? 0.21 : 0.3)) };
  const lines = linesFor(width, height, false);
  return { width, height, em, shape: narrow ? "narrow" : "wide", eyes, hand, words, lines };
}
