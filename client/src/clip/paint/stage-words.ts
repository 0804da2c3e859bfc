// What the page sets as text round the stage, as a clip draws it.
import type { Roll } from "@standoff/shared/engine/beat";
import type { FighterDisplay } from "@standoff/shared/engine/display";
import { arithmetic } from "@standoff/shared/words/arithmetic";
import { INKS } from "../../art/palette.ts";
import { captionOf } from "../../stage/captions.ts";
import type { Frame } from "../../stage/director.ts";
import { headingOf } from "../../stage/headings.ts";
import type { Layout } from "../../stage/layout.ts";
import { type Box, column, flow, MIDDLE, plaque, put, row, shrunk } from "../../stage/paint/boxes.ts";
import type { Easel, Pen } from "../../stage/paint/easel.ts";
import { stampBox } from "../../stage/paint/labels.tsx";
import type { Picture } from "../../stage/paint/messages.ts";
import { label, type TextRun } from "../../stage/paint/text.ts";
import { termsOf } from "../../stage/sums.ts";
import { verdictOf } from "../../stage/throws.ts";
import type { Clip } from "../clip.ts";
import { fitted, runsOf, wrap, wrapText } from "./lettering.ts";
import { portraitBox } from "./portrait.tsx";

const SUM_INKS = { words: INKS.dust, number: INKS.bone, total: INKS.brass };

function headingBox(frame: Frame, { width, heading, em }: Layout): Box {
  const { title, beneath } = headingOf(frame);
  const lines = column([
    label(title, { size: em * 1.9, colour: INKS.bone, face: "display" }),
    beneath !== undefined && label(beneath, { size: em, colour: INKS.dust }),
  ]);
  return shrunk(lines, width - em, heading);
}

function sumBox(easel: Easel, roll: Roll, fighters: FighterDisplay[], size: number, width: number): Box {
  const terms = termsOf(arithmetic(roll)).map(
    ({ text, kind }): TextRun => ({
      text,
      size,
      colour: SUM_INKS[kind],
      face: kind === "words" ? "body" : "bold",
    }),
  );
  const sum = wrap(
    [...runsOf([{ who: roll.who }, ": "], fighters, { size, colour: INKS.bone }), ...terms],
    width,
  );
  const [text, tone] = [verdictOf(roll), roll.success === false ? "dull" : "good"] as const;
  return flow(
    [sum, text ? stampBox(easel, { text, tone, at: Number.NEGATIVE_INFINITY }, size * 0.85) : undefined],
    width,
    size / 2,
  );
}

/** The sentence and its sum, in the largest type that fits their band. */
export function captionBox(easel: Easel, frame: Frame, { width, caption, em }: Layout): Box {
  const { fighters } = frame.display;
  // The words for a stage at rest suit only the start of a duel.
  const { parts, roll } = frame.moment ? captionOf(frame) : { parts: [], roll: undefined };
  const room = width - 2 * em;
  return fitted(caption, (scale) =>
    column(
      [
        wrap(runsOf(parts, fighters, { size: em * 1.6 * scale, colour: INKS.bone }), room),
        roll && sumBox(easel, roll, fighters, em * Math.min(1.1, 1.3 * scale), room),
      ],
      em / 5,
    ),
  );
}

function speechesBox(clip: Clip, { cards, moment, display }: Frame, { width, street, em }: Layout): Box {
  const speaking = cards.filter(({ who }) => moment?.speakers?.includes(who));
  return fitted(street, (scale) => {
    const size = em * 1.4 * scale;
    const bubbles = speaking.flatMap(({ who, says }) => {
      const speaker = display.fighters.find(({ id }) => id === who);
      if (!speaker) return [];
      const room = Math.min(size * 26, width - size * 6);
      const name = wrapText(
        speaker.name,
        { size: size * 0.75, colour: INKS.blood, face: "display" },
        room,
        0,
      );
      const words = wrapText(`“${says}”`, { size, colour: INKS.ink, face: "bold" }, room, 0);
      const said = row([portraitBox(clip, speaker, size * 2.6), column([name, words], 0, 0)], size * 0.6);
      return plaque(said, {
        fill: INKS.bone,
        edge: INKS.ink,
        edgeWidth: 2,
        across: size * 0.6,
        down: size * 0.35,
        radius: size * 0.7,
      });
    });
    return column(bubbles, em * 0.4);
  });
}

/** To be drawn over the whole of `picture`. */
export function stageWords(easel: Easel, clip: Clip, { frame, layout, closeUp }: Picture): Box {
  const { width, height, em } = layout;
  const [heading, caption, speeches] = [
    headingBox(frame, layout),
    captionBox(easel, frame, layout),
    speechesBox(clip, frame, layout),
  ];
  const foot = height - (closeUp ? 0 : layout.plates);
  // A long one grows upwards, over the street.
  const band = Math.max(layout.caption, caption.height);
  function draw(pen: Pen): void {
    put(pen, heading, width / 2, layout.heading / 2, MIDDLE, MIDDLE);
    pen.fillStyle = INKS.night;
    pen.fillRect(0, foot - band, width, band);
    put(pen, caption, width / 2, foot - band / 2, MIDDLE, MIDDLE);
    put(pen, speeches, width / 2, foot - band - em / 2, MIDDLE, 1);
  }
  return { width, height, draw };
}
