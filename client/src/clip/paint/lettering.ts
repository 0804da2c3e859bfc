import type { FighterDisplay } from "@standoff/shared/engine/display";
import { type Part, plain } from "@standoff/shared/words/narrate";
import { colourOf } from "../../art/colours.ts";
import { type Anchor, type Box, MIDDLE } from "../../stage/paint/boxes.ts";
import { line, paragraph, type Style, type TextRun } from "../../stage/paint/text.ts";

/** A sentence, with each name in its colour. */
export function runsOf(parts: Part[], fighters: FighterDisplay[], style: Style): TextRun[] {
  return parts.map((part) => {
    const text = plain({ parts: [part] }, fighters);
    const named = typeof part === "object" && "who" in part && fighters.find(({ id }) => id === part.who);
    return named
      ? { ...style, text, colour: colourOf(named.look), face: style.face ?? "bold" }
      : { ...style, text };
  });
}

/** The runs, set smaller if one word would be wider than `width`. */
function narrowed(runs: TextRun[], width: number): TextRun[] {
  // Whatever may cling to a name shares its line.
  const words = runs.flatMap((run) => run.text.split(" ").map((text) => ({ ...run, text: `${text}’s.` })));
  const scale = Math.min(1, ...words.map((word) => width / line([word]).width));
  return runs.map((run) => ({ ...run, size: Math.floor(run.size * scale) }));
}

/** Nobody can scroll a video, so no word is cut: the lines are as many as it takes. */
export function wrap(runs: TextRun[], width: number, anchor: Anchor = MIDDLE): Box {
  return paragraph(narrowed(runs, width), width, Number.POSITIVE_INFINITY, anchor);
}

/** On as many lines as `wrap` takes, as even as they can be. */
export function balanced(runs: TextRun[], width: number, anchor?: Anchor): Box {
  const sized = narrowed(runs, width);
  const box = wrap(sized, width, anchor);
  const narrower = box.width * 0.95;
  const isSameSize = narrowed(sized, narrower).every(({ size }, index) => size === sized[index]?.size);
  const isEvener = narrower > 0 && isSameSize && wrap(sized, narrower).height === box.height;
  return isEvener ? balanced(sized, narrower, anchor) : box;
}

export function wrapText(text: string, style: Style, width: number, anchor?: Anchor): Box {
  return balanced([{ ...style, text }], width, anchor);
}

const SCALES = [1, 0.9, 0.8, 0.7, 0.6];

/** What `make` gives at the largest scale of type that is no taller than `height`, or else at the smallest. */
export function fitted(height: number, make: (scale: number) => Box): Box {
  return make(SCALES.find((scale) => make(scale).height <= height) ?? (SCALES.at(-1) as number));
}
