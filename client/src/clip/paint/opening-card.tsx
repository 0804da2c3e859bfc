import type { Display } from "@standoff/shared/engine/display";
import { Gaze } from "../../art/Eyes.tsx";
import { INKS } from "../../art/palette.ts";
import { type Box, column, flow, MIDDLE, put, row, shrunk } from "../../stage/paint/boxes.ts";
import type { Pen } from "../../stage/paint/easel.ts";
import { clipTo, cover, flood, moved } from "../../stage/paint/strokes.ts";
import { label } from "../../stage/paint/text.ts";
import { traceInto } from "../../stage/paint/trace.ts";
import type { Size } from "../../stage/placing.ts";
import type { Clip, Side } from "../clip.ts";
import { balanced, fitted, runsOf, wrapText } from "./lettering.ts";
import { portraitBox } from "./portrait.tsx";

const MARGIN = 16;

function eyesBox({ face }: Side, { backdrop }: Display, size: Size, facing: "left" | "right"): Box {
  const { look, form, arms } = face;
  function draw(pen: Pen): void {
    moved(pen, {}, () => {
      clipTo(pen, size);
      cover(pen, size, "#160a0b");
      traceInto(pen, <Gaze id="" {...{ look, form, arms, facing }} setting={backdrop} />, size);
      pen.fillStyle = INKS.bone;
      for (const y of [0, size.height - 2]) pen.fillRect(0, y, size.width, 2);
    });
  }
  return { ...size, draw };
}

function namesBox({ names }: Side, { fighters }: Display, size: number, width: number): Box {
  return balanced(runsOf(names, fighters, { size, colour: INKS.bone, face: "display" }), width);
}

/** Two sides meet eye to eye: side by side in a wide clip, and one above the other in an upright one. */
function faceOff(clip: Clip, { width, height }: Size, scale: number): Box {
  const { sides, display } = clip.opening;
  const wide = width > height;
  const across = wide ? width / 2 : width;
  const eyes = { width: across, height: across * 0.35 };
  const [left, right] = sides.map((side, index) => {
    const size = (side.names.length > 1 ? 26 : 36) * scale;
    const boxes = [
      eyesBox(side, display, eyes, index ? "left" : "right"),
      namesBox(side, display, size, across - (wide ? 6 : 2) * MARGIN),
    ];
    return column(wide || index === 0 ? boxes : boxes.toReversed(), MARGIN * 0.6);
  });
  const against = label("against", { size: 20, colour: INKS.dust, face: "spoken" });
  if (!wide) return column([left, against, right], MARGIN / 3);
  const both = row([left, right], 0, 0);
  function draw(pen: Pen): void {
    both.draw(pen);
    put(pen, against, across, eyes.height + MARGIN, MIDDLE);
  }
  return { ...both, draw };
}

function freeForAll(clip: Clip, { width, height }: Size, scale: number): Box {
  const { sides, display } = clip.opening;
  const columns =
    width > height ? Math.ceil(sides.length / Math.ceil(sides.length / 6)) : sides.length > 6 ? 3 : 2;
  const across = (width - 2 * MARGIN) / columns;
  const tiles = sides.map((side) => {
    const portrait = portraitBox(clip, side.face, Math.min(150, across * 0.7) * scale);
    return column(
      [portrait, namesBox(side, display, Math.min(26, across / 6) * scale, across - MARGIN / 2)],
      4,
    );
  });
  const down = Math.max(...tiles.map((tile) => tile.height)) + MARGIN / 2;
  const cells = tiles.map(
    (tile): Box => ({ width: across, height: down, draw: (pen) => put(pen, tile, across / 2, 0, MIDDLE) }),
  );
  return flow(cells, width - 2 * MARGIN, 0);
}

/** Who faces whom. It is whole from the first frame, which a chat shows until the clip is played. */
export function openingCard(clip: Clip, size: Size): Box {
  const { title, occasion, stakes, sides } = clip.opening;
  const { width, height } = size;
  const room = width - 2 * MARGIN;
  const eyebrow = (text: string): Box =>
    wrapText(text.toUpperCase(), { size: 14, colour: INKS.dust, face: "bold" }, room);
  const content = fitted(height - 2 * MARGIN, (scale) =>
    column(
      [
        column([
          occasion ? eyebrow(occasion) : undefined,
          wrapText(
            title,
            { size: (width > height ? 50 : 40) * scale, colour: INKS.brass, face: "display" },
            room,
          ),
        ]),
        (sides.length === 2 ? faceOff : freeForAll)(clip, size, scale),
        stakes
          ? column([eyebrow("At stake"), wrapText(stakes, { size: 22 * scale, colour: INKS.bone }, room)])
          : undefined,
      ],
      MARGIN * 1.3 * scale,
    ),
  );
  function draw(pen: Pen): void {
    cover(pen, size, INKS.night);
    flood(pen, size, 1.15, [
      [0, INKS.blood],
      [0.45, "#4a1218"],
      [0.8, INKS.night],
    ]);
    put(pen, shrunk(content, width, height - MARGIN), width / 2, height / 2, MIDDLE, MIDDLE);
  }
  return { width, height, draw };
}
