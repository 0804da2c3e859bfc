// What hangs over a figure: what it chose, what it rolled and what befell it.
import type { Card } from "@standoff/shared/engine/beat";
import type { Cue } from "@standoff/shared/engine/phrase";
import { colourOf } from "../../art/colours.ts";
import { INKS } from "../../art/palette.ts";
import { isLying } from "../../art/poses.ts";
import type { Stamp } from "../acting.ts";
import { clamp } from "../curves.ts";
import { crowdOf, isFramed } from "../placing.ts";
import { onTheTable } from "../throws.ts";
import type { Actor } from "./actor.tsx";
import { type Box, column, plaque, put, row, shrunk } from "./boxes.ts";
import { diceBoxes } from "./dice.tsx";
import type { Easel } from "./easel.ts";
import { paintEffect } from "./effects.tsx";
import { icon, stampBox } from "./labels.tsx";
import type { Picture } from "./messages.ts";
import { label, paragraph } from "./text.ts";
import { hasTray } from "./tray.ts";
import { type Tray, topClearOf } from "./tray-place.ts";

/** These happen at the weapon, an arm's length ahead. */
const AT_THE_WEAPON: Cue[] = ["break", "jam", "click", "draw"];

const SMALL = { width: 700, height: 240 };

/** Centred on the figure, unless that would leave the stage. */
function hang({ pen }: Easel, { layout }: Picture, box: Box, x: number, foot: number, tray?: Tray): void {
  const left = clamp(2, x - box.width / 2, layout.width - 2 - box.width);
  const top = Math.max(3, foot - box.height);
  const area = { left, right: left + box.width, top, foot: top + box.height };
  put(pen, box, left, topClearOf(tray, area, layout.street));
}

function choiceBox(card: Card, colour: string, size: number, worded: boolean): Box {
  const face = row(
    [
      icon(card.icon, size, INKS.ink),
      worded && label(card.label, { size, colour: INKS.ink, face: "display" }),
    ],
    size * 0.3,
  );
  const margins = { across: size * (worded ? 0.5 : 0.3), down: size * (worded ? 0.15 : 0.3) };
  return plaque(face, {
    ...margins,
    fill: INKS.bone,
    radius: size * 0.3,
    edge: colour,
    edgeWidth: size * 0.14,
  });
}

function speechBox(text: string, size: number, width: number): Box {
  const words = paragraph([{ text, size, colour: INKS.ink, face: "spoken" }], width - size, 2, 0);
  const round = size * 0.7;
  return plaque(words, {
    fill: INKS.bone,
    across: size / 2,
    down: size / 8,
    radius: [round, round, round, 0],
  });
}

/** Once shots have been fired, only what they did is worth keeping up. */
function lasting(stamps: Stamp[], fought: boolean, card: Card | undefined): Stamp[] {
  const risen = stamps.findLastIndex((stamp) => stamp.cue === "rise");
  return stamps
    .slice(Math.max(0, risen))
    .filter(({ now, tone, cue, text }) =>
      fought ? now || tone === "harm" || cue === "rise" || cue === "soul" : text !== card?.label,
    );
}

function newsBox(easel: Easel, picture: Picture, { fighter, pose }: Actor, stamps: Stamp[]): Box {
  const { frame, layout, seals } = picture;
  const count = isFramed(frame) ? 2 : frame.display.fighters.length;
  const [many, low] = [crowdOf(count) === "many", layout.street <= SMALL.height];
  const em = layout.em * (isFramed(frame) && !low ? 1.3 : crowdOf(count) === "few" ? 1 : 0.8);
  const size = Math.max(12, em * 0.8);
  const width = Math.min(11 * em, layout.width * 0.45);
  const worded = !many && (count === 2 || layout.width > SMALL.width);
  const resting = frame.act === "rest";

  const fought = isFramed(frame) || frame.told.some((moment) => moment.act === "draw");
  const played = isLying(pose) || fought ? undefined : frame.cards.find(({ who }) => who === fighter.id);
  const seal = seals.get(fighter.id);
  // Once a new choice is being made, the old card would be taken for it.
  const card = seal === "locked" || seal === "deciding" || (many && low && resting) ? undefined : played;
  const words = played?.words ?? stamps.findLast(({ cue }) => cue === "speak")?.words;
  const shown = lasting(picture.size === "strip" && resting ? [] : stamps, fought, card)
    .slice(card || many || low ? -1 : -2)
    .filter(({ tone }) => !(many && card && tone === "good"))
    .map((stamp) => (worded || stamp.tone === "harm" || !stamp.icon ? stamp : { ...stamp, text: "" }));
  const thrown =
    frame.moment &&
    !hasTray(frame) &&
    onTheTable(frame.told, frame.moment).find(({ roll }) => roll.who === fighter.id);
  return column(
    [
      thrown &&
        shown.length === 0 &&
        shrunk(row(diceBoxes(easel, thrown, em * 2.2)), layout.width / (count + 2)),
      worded && !low && words !== undefined && words !== "" && speechBox(words, size, width),
      card && shrunk(choiceBox(card, colourOf(fighter.look), many ? em * 1.1 : size, worded), width),
      ...shown.map((stamp) => shrunk(stampBox(easel, stamp, em), width)),
    ],
    em * 0.25,
  );
}

export function paintNews(easel: Easel, picture: Picture, actor: Actor, stamps: Stamp[], tray?: Tray): void {
  const { frame, layout } = picture;
  const { x, y, height, facing } = actor.place;
  for (const stamp of stamps) {
    const ahead = AT_THE_WEAPON.includes(stamp.cue) ? height : 0;
    const reach = ahead * (facing === "left" ? -0.42 : 0.42);
    paintEffect(easel, stamp, x + reach, y - height * 0.55 - ahead * 0.12, height * 0.2);
  }
  // A stamp so low would lie on a neighbour's name. Its own tag says what became of it.
  if (isLying(actor.pose) && !hasTray(frame)) return;
  const news = newsBox(easel, picture, actor, stamps);
  const share = isLying(actor.pose) ? 0.24 : isFramed(frame) ? 0.35 : 0.9;
  const above = layout.street <= SMALL.height ? layout.em * 0.3 : height * share;
  hang(easel, picture, news, x, Math.min(y, layout.street) - above, tray);
}
