import type { Card } from "@standoff/shared/engine/beat";
import { labelSizeOf } from "../../art/card-label.ts";
import { Drawing } from "../../art/Drawing.tsx";
import back from "../../art/drawings/card-back.svg?url";
import seal from "../../art/drawings/seal.svg?url";
import { art, type Box, column, MIDDLE, put } from "./boxes.ts";
import type { Pen } from "./easel.ts";
import { INKS, thinned } from "./inks.ts";
import { icon } from "./labels.tsx";
import { shaded } from "./strokes.ts";
import { paragraph } from "./text.ts";

const TALL = 7 / 5;

/** On a card narrower than this, only the picture can be read. */
const LEGIBLE = 50;

export function cardBack(width: number, sealed: boolean): Box {
  const height = width * TALL;
  function draw(pen: Pen): void {
    for (const src of sealed ? [back, seal] : [back])
      art(<Drawing src={src} width={200} height={280} />, width, height).draw(pen);
  }
  return { width, height, draw };
}

function paintStock(pen: Pen): void {
  pen.beginPath();
  pen.roundRect(0, 0, 100, 140, 7);
  pen.fillStyle = shaded(pen.createRadialGradient(50, 70, 0, 50, 70, 86), [
    [0.55, "#faefd2"],
    [1, "#ecd5a4"],
  ]);
  pen.fill();
  pen.beginPath();
  pen.roundRect(5, 5, 90, 130, 4);
  pen.strokeStyle = INKS.ink;
  pen.lineWidth = 1.3;
  pen.stroke();
}

export function cardFace(card: Card, colour: string, width: number): Box {
  const unit = width / 100;
  // The character's colour is darkened to print.
  function printed(name: Card["icon"], size: number): Box {
    const coats = [colour, thinned(INKS.night, 0.45)].map((ink) => icon(name, size * unit, ink));
    return { ...(coats[0] as Box), draw: (pen) => coats.map((coat) => coat.draw(pen)) };
  }
  const legible = width >= LEGIBLE;
  const words = { text: card.label, size: labelSizeOf(card.label) * unit, colour: INKS.ink };
  const title = legible && paragraph([{ ...words, face: "display" }], 86 * unit, 3, MIDDLE);
  function draw(pen: Pen): void {
    pen.save();
    pen.scale(unit, unit);
    paintStock(pen);
    pen.restore();
    put(pen, column([printed(card.icon, 52), title], 7 * unit), 50 * unit, 70 * unit, MIDDLE, MIDDLE);
    if (!legible) return;
    put(pen, printed("star", 10), 10 * unit, 10 * unit);
    put(pen, printed("star", 10), 90 * unit, 130 * unit, 1, 1);
  }
  return { width, height: width * TALL, draw };
}

/** Turns over as `turned` runs from 0 to 1. */
export function turning(face: Box, turned: number): Box {
  const side = turned < 0.5 ? cardBack(face.width, false) : face;
  const lift = 1 + 0.18 * Math.sin(turned * Math.PI);
  function draw(pen: Pen): void {
    pen.transform(Math.abs(Math.cos(turned * Math.PI)) * lift, 0, 0, lift, face.width / 2, face.height / 2);
    put(pen, side, 0, 0, MIDDLE, MIDDLE);
  }
  return { ...face, draw };
}
