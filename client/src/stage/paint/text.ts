import { type Anchor, type Box, column } from "./boxes.ts";
import type { Pen } from "./easel.ts";
import { fontOf, type Typeface } from "./fonts.ts";

export interface Style {
  size: number;
  colour: string;
  face?: Typeface;
}

export interface TextRun extends Style {
  text: string;
}

const LEADING = 1.2;
const BASELINE = 0.93;

const ruler = new OffscreenCanvas(1, 1).getContext("2d") as Pen;

function widthOf(runs: TextRun[]): number {
  return runs.reduce((sum, run) => {
    ruler.font = fontOf(run);
    return sum + ruler.measureText(run.text).width;
  }, 0);
}

function cutTo(runs: TextRun[], width: number): TextRun[] {
  const last = runs.at(-1);
  if (!last || widthOf(runs) <= width) return runs;
  const before = runs.slice(0, -1);
  const room = width - widthOf(before);
  // Its number is all that tells one "Juniper Slade" from the next.
  const number = /\s\d+$/.exec(last.text)?.[0] ?? "";
  const letters = [...last.text.slice(0, last.text.length - number.length)];
  const cut = (): TextRun => ({ ...last, text: `${letters.join("").trimEnd()}…${number}` });
  while (letters.length > 0 && widthOf([cut()]) > room) letters.pop();
  return letters.length > 0 || before.length === 0 ? [...before, cut()] : cutTo(ending(before, "…"), width);
}

function ending(runs: TextRun[], mark: string): TextRun[] {
  return runs.map((run, index) =>
    index < runs.length - 1 ? run : { ...run, text: `${run.text.trimEnd()}${mark}` },
  );
}

/** One line, which ends in an ellipsis if it is wider than `width`. */
export function line(all: TextRun[], width = Number.POSITIVE_INFINITY): Box {
  const runs = cutTo(all, width);
  const size = Math.max(0, ...runs.map((run) => run.size));
  function draw(pen: Pen): void {
    let x = 0;
    for (const run of runs) {
      pen.font = fontOf(run);
      pen.fillStyle = run.colour;
      pen.fillText(run.text, x, size * BASELINE);
      x += pen.measureText(run.text).width;
    }
  }
  return { width: widthOf(runs), height: size * LEADING, draw };
}

export function label(text: string, style: Style, width?: number): Box {
  return line([{ ...style, text }], width);
}

/** Words of a run that share a line are drawn as one, so that a right-to-left name keeps its order. */
function wrapped(runs: TextRun[], width: number, most: number): TextRun[][] {
  const lines: TextRun[][] = [[]];
  for (const run of runs) {
    let open = false;
    for (const word of run.text.split(/(?= )/)) {
      const current = lines.at(-1) as TextRun[];
      if (current.length > 0 && lines.length < most && widthOf([...current, { ...run, text: word }]) > width)
        lines.push([{ ...run, text: word.trimStart() }]);
      else if (open) (current.at(-1) as TextRun).text += word;
      else current.push({ ...run, text: word });
      open = true;
    }
  }
  return lines;
}

/** Wraps onto at `most` so many lines. */
export function paragraph(runs: TextRun[], width: number, most: number, anchor: Anchor): Box {
  return column(
    wrapped(runs, width, most).map((each) => line(ending(each, ""), width)),
    0,
    anchor,
  );
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Kept on one line. */
export function unbroken(text: string): string {
  return text.replaceAll(" ", "\u00a0");
}
