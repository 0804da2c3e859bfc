import { type Part, plain } from "@standoff/shared/words/narrate";
import { INKS } from "../../art/palette.ts";
import { type Box, column, MIDDLE, posed, put, row, shrunk } from "../../stage/paint/boxes.ts";
import type { Pen } from "../../stage/paint/easel.ts";
import { cover, flood } from "../../stage/paint/strokes.ts";
import { label } from "../../stage/paint/text.ts";
import type { Size } from "../../stage/placing.ts";
import type { Clip } from "../clip.ts";
import { fitted, wrapText } from "./lettering.ts";
import { portraitBox } from "./portrait.tsx";

const MARGIN = 22;

function rule(width: number, height: number): Box {
  return { width, height, draw: (pen) => cover(pen, { width, height }, INKS.ink) };
}

function picturesBox(clip: Clip, width: number, scale: number): Box {
  const { pictured } = clip.result;
  const across = Math.min(200, width / pictured.length);
  const pictures = pictured.map((fighter) => {
    const portrait = portraitBox(clip, fighter, Math.min(130, across * 0.85) * scale);
    const name = wrapText(fighter.name, { size: 18 * scale, colour: INKS.ink, face: "bold" }, across - 10);
    return column([posed(portrait, { opacity: fighter.fell ? 0.45 : 1 }), name], 4);
  });
  return row(pictures, 10 + (width > 600 ? MARGIN : 0), 0);
}

/** The top of the front page. */
export function resultCard(clip: Clip, size: Size): Box {
  const { paper, headline, deck, quotation, display } = clip.result;
  const { width, height } = size;
  const room = width - 2 * MARGIN;
  const text = (parts: Part[]): string => plain({ parts }, display.fighters);
  const masthead = column(
    [
      shrunk(label(paper, { size: 32, colour: INKS.ink, face: "display" }), room),
      rule(room, 3),
      rule(room, 1),
    ],
    3,
  );
  const folio = column(
    [rule(room, 1), label("STANDOFF", { size: 14, colour: INKS.ink, face: "display" })],
    6,
  );
  const [top, bottom] = [MARGIN * 0.7 + masthead.height, height - MARGIN / 2 - folio.height];
  const story = fitted(bottom - top - MARGIN, (scale) =>
    column(
      [
        column([
          wrapText(
            text(headline).toUpperCase(),
            { size: 48 * scale, colour: INKS.ink, face: "display" },
            room,
          ),
          wrapText(text(deck), { size: 23 * scale, colour: INKS.blood, face: "bold" }, room),
        ]),
        picturesBox(clip, room, scale),
        quotation &&
          column([
            wrapText(`“${quotation.words}”`, { size: 23 * scale, colour: INKS.blood, face: "display" }, room),
            wrapText(
              text([quotation.last ? "The last words of " : "So said ", { who: quotation.who }]),
              { size: 17 * scale, colour: INKS.ink },
              room,
            ),
          ]),
      ],
      MARGIN * scale * (width > height ? 0.7 : 1.3),
    ),
  );
  function draw(pen: Pen): void {
    cover(pen, size, INKS.paper);
    flood(pen, size, 0.4, [
      [0.4, "#f9edd0"],
      [1, INKS.paper],
    ]);
    put(pen, masthead, width / 2, top, MIDDLE, 1);
    put(pen, shrunk(story, room, bottom - top), width / 2, (top + bottom) / 2, MIDDLE, MIDDLE);
    put(pen, folio, width / 2, bottom, MIDDLE);
  }
  return { width, height, draw };
}
