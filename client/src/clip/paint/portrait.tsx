import type { FighterDisplay } from "@standoff/shared/engine/display";
import { Portrait } from "../../art/Portrait.tsx";
import { art, type Box } from "../../stage/paint/boxes.ts";
import type { Pen } from "../../stage/paint/easel.ts";
import { moved } from "../../stage/paint/strokes.ts";
import type { Clip } from "../clip.ts";

export function portraitBox(
  { opening, photos }: Clip,
  { id, look, form, arms }: FighterDisplay,
  width: number,
): Box {
  const setting = opening.display.backdrop;
  const square = art(<Portrait {...{ look, form, arms, setting }} photo={photos[id]} />, width);
  function draw(pen: Pen): void {
    moved(pen, {}, () => {
      pen.beginPath();
      pen.arc(width / 2, width / 2, width / 2, 0, 2 * Math.PI);
      pen.clip();
      square.draw(pen);
    });
  }
  return { ...square, draw };
}
