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

/** So much of a run's text. */
type Piece = [run: TextRun, text: string];

/** A line breaks only at a space, so a name keeps the full stop that follows it in another colour. */
function wordsOf(runs: TextRun[]): Piece[][] {
  const words: Piece[][] = [];
  for (const run of runs)
    for (const text of run.text.split(/(?= )/)) {
      const word = words.at(-1);
      if (word && !text.startsWith(" ")) word.push([run, text]);
      else words.push([[run, text]]);
    }
  return words;
}

/** Pieces of a run that share a line are drawn as one, so that a right-to-left name keeps its order. */
function joined(pieces: Piece[]): TextRun[] {
  const runs: TextRun[] = [];
  pieces.forEach(([run, text], index) => {
    if (run === pieces[index - 1]?.[0]) (runs.at(-1) as TextRun).text += text;
    else runs.push({ ...run, text: index === 0 ? text.trimStart() : text });
  });
  return runs;
}

function wrapped(runs: TextRun[], width: number, most: number): TextRun[][] {
  const lines: Piece[][] = [[]];
  for (const word of wordsOf(runs)) {
    const current = lines.at(-1) as Piece[];
    if (current.length > 0 && lines.length < most && widthOf(joined([...current, ...word])) > width)
      lines.push(word);
    else current.push(...word);
  }
  return lines.map(joined);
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
