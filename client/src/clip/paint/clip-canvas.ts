import { INKS } from "../../art/palette.ts";
import { type Frame, frameAt } from "../../stage/director.ts";
import type { Layout } from "../../stage/layout.ts";
import type { Box } from "../../stage/paint/boxes.ts";
import { Easel, type Pen } from "../../stage/paint/easel.ts";
import type { Picture } from "../../stage/paint/messages.ts";
import { paintPicture } from "../../stage/paint/picture.ts";
import { cover, moved } from "../../stage/paint/strokes.ts";
import { lineUp } from "../../stage/placing.ts";
import { lengthIn, playheadAt } from "../../stage/playhead.ts";
import { sealsOf } from "../../stage/seals.ts";
import type { Clip } from "../clip.ts";
import { clipLayout, SHAPES, type Shape } from "../shapes.ts";
import { openingCard } from "./opening-card.tsx";
import { resultCard } from "./result-card.ts";
import { stageWords } from "./stage-words.ts";

const FADE_MS = 300;

/** Paints any instant of a clip, words and all. */
export class ClipCanvas {
  private readonly canvas: OffscreenCanvas;
  private readonly easel: Easel;
  private readonly layout: Layout;
  private shown?: { picture: Picture; words: Box };

  constructor(
    private readonly clip: Clip,
    private readonly shape: Shape,
  ) {
    this.canvas = new OffscreenCanvas(SHAPES[shape].width, SHAPES[shape].height);
    this.easel = new Easel(this.canvas.getContext("2d") as Pen);
    this.layout = clipLayout(shape, lineUp(clip.opening.display.fighters).length);
  }

  /** For when a drawing has arrived. */
  refresh(): void {
    this.easel.discardSheets();
  }

  paint(now: number): OffscreenCanvas {
    const { easel, clip, layout } = this;
    const { streetAt, resultAt } = clip;
    if (now < easel.now) easel.startAfresh();
    const gust = now < clip.passages[1].startsAt ? Math.max(0, now - easel.now) : 0;
    easel.begin({ now, gust, pixelRatio: SHAPES[this.shape].zoom, calm: false, paused: false, take: 0 });
    const opening = 1 - easel.progress(streetAt - FADE_MS, FADE_MS);
    const result = easel.progress(resultAt - FADE_MS, FADE_MS);
    if (opening < 1 && result < 1) this.paintStage(now);
    this.paintCard("opening", opening, () => openingCard(clip, layout));
    this.paintCard("result", result, () => resultCard(clip, layout));
    return this.canvas;
  }

  private paintCard(name: string, opacity: number, card: () => Box): void {
    const { easel, layout } = this;
    moved(easel.pen, { opacity }, () => {
      const sheet = easel.sheet(name, name, layout, (pen) => card().draw(pen));
      easel.pen.drawImage(sheet, 0, 0, layout.width, layout.height);
    });
  }

  private paintStage(now: number): void {
    const { easel, layout } = this;
    const { passages, photos } = this.clip;
    // The last sentence stays up until the result covers it.
    const playhead = playheadAt(passages, Math.min(now, passages[1].startsAt + lengthIn(passages[1]) - 1));
    if (this.shown?.picture.frame.until !== playhead.next) {
      const frame = frameAt(passages, playhead) as Frame;
      const closeUp = frame.camera === "faces";
      const picture: Picture = {
        frame,
        layout,
        size: "full",
        closeUp,
        seals: sealsOf(frame, null),
        you: [],
        photos,
      };
      this.shown = { picture, words: stageWords(easel, this.clip, picture) };
      easel.nextPicture();
    }
    cover(easel.pen, layout, INKS.night);
    paintPicture(easel, this.shown.picture);
    this.shown.words.draw(easel.pen);
  }
}
