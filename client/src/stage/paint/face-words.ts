import type { Card } from "@standoff/shared/engine/beat";
import type { FighterDisplay } from "@standoff/shared/engine/display";
import { arithmetic } from "@standoff/shared/words/arithmetic";
import { colourOf } from "../../art/colours.ts";
import { INKS } from "../../art/palette.ts";
import type { Stamp } from "../acting.ts";
import { easeIn } from "../curves.ts";
import type { Frame } from "../director.ts";
import { termsOf } from "../sums.ts";
import { type Throw, throwsOf, verdictOf } from "../throws.ts";
import { type Anchor, type Box, column, flow, posed, present, row, shrunk } from "./boxes.ts";
import { diceBoxes, verdictBox } from "./dice.tsx";
import type { Easel } from "./easel.ts";
import { names, stampBox, tokenBox } from "./labels.tsx";
import type { Panel } from "./panel.ts";
import { capitalised, label, paragraph, type TextRun, unbroken } from "./text.ts";

/** Someone in the close-up. */
export interface InCloseUp {
  fighter: FighterDisplay;
  /** Absent until the reveal. */
  card: Card | undefined;
  /** How far the card has turned, from 0 to 1. */
  turned: number;
  stamps: Stamp[];
  /** 1 for a face that looks right, and -1 for its mirror. */
  way: 1 | -1;
}

function deedOf({ verb, targets }: Card, among: FighterDisplay[], size: number): TextRun[] {
  const style = { size, colour: INKS.bone, face: "display" } as const;
  const text = capitalised(verb);
  if (targets.length > 2) return [{ ...style, text: `${text} ${targets.length} foes` }];
  return [{ ...style, text: targets.length > 0 ? `${text} ` : text }, ...names(targets, among, style)];
}

function sumOf({ roll }: Throw, size: number): TextRun[] {
  return termsOf(arithmetic(roll)).map(({ text, kind }) => {
    if (kind === "words") return { text, size, colour: INKS.dust };
    return {
      text: unbroken(text),
      size: size * 1.15,
      colour: kind === "total" ? INKS.brass : INKS.bone,
      face: "bold",
    };
  });
}

function rollBox(easel: Easel, thrown: Throw, { em, lines, words }: Panel, anchor: Anchor): Box {
  const size = Math.max(12, em * 0.85);
  const gap = size * 0.4;
  const dice = row(diceBoxes(easel, thrown, size * 2), size * 0.1);
  const verdict = verdictBox(easel, thrown, size);
  const room = words.width - dice.width - gap - (lines === 3 && verdict ? verdict.width + gap : 0);
  const sum = lines > 2 && thrown.moment.landed && paragraph(sumOf(thrown, size), room, 2, anchor);
  return flow([dice, sum, verdict], lines === 5 ? words.width : Number.POSITIVE_INFINITY, gap, anchor);
}

/** Who it is, what they did and how it went: as much as the panel has room for. */
export function wordsBox(easel: Easel, frame: Frame, face: InCloseUp, panel: Panel): Box {
  const { fighter, card, turned, stamps, way } = face;
  const { em, lines, shape, words: room } = panel;
  const { fighters } = frame.display;
  const anchor = way === 1 ? 0 : 1;
  const small = Math.max(12, em * 0.85);
  const throws = throwsOf(frame.told, fighter.id);
  const said = [card?.label, ...throws.map(({ roll }) => verdictOf(roll))];
  const news = stamps
    .filter(({ text }) => !said.includes(text))
    .map((stamp) => stampBox(easel, stamp, small));
  const rolls = throws.slice(lines === 5 ? -2 : -1).map((each) => rollBox(easel, each, panel, anchor));

  const nameStyle = { size: em, colour: colourOf(fighter.look), face: "bold" } as const;
  const name = label(fighter.name.toUpperCase(), nameStyle, room.width * (lines === 2 ? 0.62 : 1));
  const deedSize = em * (lines === 2 ? 1.15 : shape === "narrow" ? 1.35 : 1.7);
  const told =
    card && paragraph(deedOf(card, fighters, deedSize), room.width, panel.height < 60 ? 1 : 2, anchor);
  const deed = told && posed(told, { opacity: easeIn(turned) });
  if (lines === 2) {
    const top = row([name, ...(rolls.length > 0 ? rolls : news.slice(-1))], em / 2);
    return shrunk(column([shrunk(top, room.width), deed], 0, anchor), room.width, room.height);
  }

  const plain = { size: em, colour: INKS.bone };
  const aside = card && throws.length === 0 && (card.words ? `“${card.words}”` : card.details.join(" · "));
  const detail = aside ? posed(label(aside, plain, room.width), { opacity: easeIn(turned) }) : undefined;
  const tokens = throws.length > 0 ? [] : fighter.tokens;
  const chips = tokens.map((token) => tokenBox(token, fighters, { ...plain, size: small }));
  const marks = flow([...news.slice(-2), ...chips], room.width, small * 0.5, anchor);
  const brief = rolls.length > 0 ? rolls : [news.length === 0 && detail, marks];
  const under = present(lines === 5 ? [detail, ...rolls, marks] : brief).map((box) =>
    shrunk(box, room.width),
  );
  return shrunk(column([name, deed, ...under], em * 0.15, anchor), room.width, room.height);
}
