import type { FighterDisplay, Meter } from "@standoff/shared/engine/display";
import { colourOf } from "../../art/colours.ts";
import { Portrait } from "../../art/Portrait.tsx";
import { INKS, thinned } from "../../art/palette.ts";
import { notchesOf } from "../../ui/notches.ts";
import { clamp, easeIn, mix } from "../curves.ts";
import { crowdOf, lineUp } from "../placing.ts";
import { marksOf, metersOf } from "../plate.ts";
import { SEALS } from "../seals.ts";
import { stillAt } from "./assets.ts";
import { type Box, column, MIDDLE, posed, put, row, shrunk } from "./boxes.ts";
import { cardBack } from "./cards.tsx";
import type { Easel, Pen } from "./easel.ts";
import { icon, tokenBox } from "./labels.tsx";
import type { Picture } from "./messages.ts";
import { cover, moved } from "./strokes.ts";
import { label } from "./text.ts";
import { traceInto } from "./trace.ts";

/** The sizes of a plate's parts. One of `many` has bars and pictures, and no words for them. */
interface PlateSizes {
  slot: number;
  name: number;
  small: number;
  gap: number;
  many: boolean;
}

function sizesFor({ frame, layout: { em, narrow } }: Picture): PlateSizes {
  const crowd = crowdOf(frame.display.fighters.length);
  if (crowd === "many")
    return {
      slot: em * 1.7,
      name: Math.max(12, em * 0.8),
      small: Math.max(11, em * 0.66),
      gap: em * 0.4,
      many: true,
    };
  const [slot, name] = narrow ? [2.1, 1.1] : crowd === "some" ? [2.4, 1.05] : [3.7, 1.45];
  return { slot: slot * em, name: name * em, small: Math.max(12, em * 0.82), gap: em * 0.5, many: false };
}

function portraitBox(easel: Easel, { frame, photos }: Picture, fighter: FighterDisplay, width: number): Box {
  const { id, look, form, arms, posture } = fighter;
  const url = photos?.[id];
  const photo = url && stillAt(url) ? url : undefined;
  const likeness = { look, form, arms, setting: frame.display.backdrop, photo };
  const size = { width, height: width };
  const sheet = easel.sheet(`portrait ${id}`, likeness, size, (pen) => {
    pen.arc(width / 2, width / 2, width / 2, 0, 2 * Math.PI);
    pen.clip();
    traceInto(pen, <Portrait {...likeness} />, size);
  });
  const opacity = ["dead", "down", "yielded"].includes(posture) ? 0.45 : 1;
  return posed({ ...size, draw: (pen) => pen.drawImage(sheet, 0, 0, width, width) }, { opacity });
}

/** A sealed card, an empty place for one, or a portrait when nothing is asked. A photo waits in the empty place. */
function slotBox(easel: Easel, picture: Picture, fighter: FighterDisplay, width: number): Box {
  const seal = picture.seals.get(fighter.id);
  const laid = easel.follow(`${fighter.id} seal`, Number(seal === "locked"), 220, easeIn);
  if (!seal) return portraitBox(easel, picture, fighter, width);
  const card = cardBack(width, true);
  if (seal === "locked")
    return posed(card, { turn: mix(10, -4, laid), scale: mix(1.7, 1, laid), opacity: laid });
  const { em } = picture.layout;
  const state = width > em * 3 && label(SEALS[seal], { size: em * 0.7, colour: INKS.dust, face: "bold" });
  const face = Boolean(picture.photos?.[fighter.id]) && portraitBox(easel, picture, fighter, width * 0.86);
  const mark = icon(seal === "rolling" ? "dice" : "wait", width * (face ? 0.32 : 0.45), INKS.dust);
  const sign = column(face ? [face, state || mark] : [mark, state], em * 0.2);
  function draw(pen: Pen): void {
    pen.beginPath();
    pen.roundRect(0.5, 0.5, width - 1, card.height - 1, em * 0.3);
    pen.strokeStyle = INKS.dust;
    pen.lineWidth = Math.max(1, em * 0.06);
    pen.setLineDash([em * 0.2, em * 0.15]);
    pen.stroke();
    put(pen, sign, width / 2, card.height / 2, MIDDLE, MIDDLE);
  }
  return { ...card, draw };
}

function barBox(easel: Easel, owner: string, { id, value, max }: Meter, width: number, size: number): Box {
  const height = size * 0.55;
  const full = easel.follow(`${owner} meter ${id}`, max ? clamp(0, value / max, 1) : 0, 500) * width;
  const notch = width / notchesOf(max);
  const inked = notch - Math.min(size * 0.14, notch / 4);
  function draw(pen: Pen): void {
    pen.transform(1, 0, -0.32, 1, height * 0.16, 0);
    for (let x = 0; max && x < width - 1; x += notch) {
      pen.fillStyle = "#43262a";
      pen.fillRect(x, 0, inked, height);
      pen.fillStyle = id === "hp" ? INKS.vital : INKS.brass;
      pen.fillRect(x, 0, clamp(0, full - x, inked), height);
    }
  }
  return { width: Math.max(1, width), height, draw };
}

function healthBox(
  easel: Easel,
  fighter: FighterDisplay,
  width: number,
  { small: size, many }: PlateSizes,
): Box {
  // With no label and no bar, a tally would be a bare number.
  const meters = metersOf(fighter).filter(({ max }) => max || !many);
  if (meters.length === 0) return label(fighter.health, { size, colour: INKS.dust }, width);
  const gap = size * (many ? 0.3 : 0.5);
  const each = many ? (width + gap) / meters.length - gap : width;
  const names = meters.map((meter) =>
    label(many ? "" : meter.label, { size, colour: INKS.dust }, width * 0.55),
  );
  const values = meters.map(({ value }) => label(String(value), { size, colour: INKS.bone, face: "bold" }));
  const [before = 0, after = 0] = [names, values].map((boxes) => Math.max(...boxes.map((box) => box.width)));
  const length = each - before - after - gap * (many ? 1 : 2);
  const lines = meters.map((meter, index) =>
    row(
      [
        { ...(names[index] as Box), width: before },
        barBox(easel, fighter.id, meter, length, size),
        values[index],
      ],
      gap,
    ),
  );
  return many ? row(lines, gap) : column(lines, 0, 0);
}

/** The dead are struck through, and whoever has the turn is underlined. */
function nameBox({ frame, you }: Picture, fighter: FighterDisplay, width: number, size: number): Box {
  const colour = colourOf(fighter.look);
  const yours =
    you.includes(fighter.id) &&
    label("You", { size: Math.max(12, size * 0.45), colour: INKS.bone, face: "bold" });
  const name = label(
    fighter.name,
    { size, colour, face: "display" },
    width - (yours ? yours.width + size * 0.4 : 0),
  );
  const ruled = fighter.posture === "dead" ? 0.58 : frame.display.turn === fighter.id ? 1.05 : 0;
  function draw(pen: Pen): void {
    name.draw(pen);
    if (ruled) pen.fillRect(0, size * ruled, name.width, Math.max(1, size * 0.06));
  }
  return row([{ ...name, draw }, yours], size * 0.4);
}

function marksBox(
  { frame }: Picture,
  fighter: FighterDisplay,
  width: number,
  { small: size, many }: PlateSizes,
): Box {
  const marks = (terse: boolean): Box =>
    row(
      marksOf(fighter).map((token) =>
        tokenBox(token, frame.display.fighters, { size, colour: INKS.bone, terse }),
      ),
      size * 0.6,
    );
  // Words give way to pictures before they become too small to read.
  return shrunk(marks(many || marks(false).width > width * 1.25), width);
}

export function paintPlates(easel: Easel, picture: Picture): void {
  const { pen } = easel;
  const { width, plates, em, narrow, plateColumns, plateRow } = picture.layout;
  const sizes = sizesFor(picture);
  const margin = em * (narrow ? 0.3 : 0.6);
  const cell = (width - 2 * margin) / plateColumns;
  const wide = Math.min(24 * em, cell - 2 * margin);
  const room = wide - sizes.slot - sizes.gap;
  if (picture.size === "overlay") cover(pen, { width, height: plates }, thinned(INKS.night, 0.9));
  lineUp(picture.frame.display.fighters).forEach((fighter, index) => {
    const x = margin + (index % plateColumns) * cell + (cell - wide) / 2;
    const facts = [
      nameBox(picture, fighter, room, sizes.name),
      healthBox(easel, fighter, room, sizes),
      !(sizes.many && narrow) && marksBox(picture, fighter, room, sizes),
    ];
    moved(pen, { x, y: em * 0.15 + Math.floor(index / plateColumns) * plateRow }, () => {
      put(pen, slotBox(easel, picture, fighter, sizes.slot), 0, sizes.slot * 0.7, 0, MIDDLE);
      put(pen, column(facts, 0, 0), sizes.slot + sizes.gap, 0);
    });
  });
}
