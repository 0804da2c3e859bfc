import type { CharacterId } from "@standoff/shared/engine/character";
import type { FighterDisplay, Token } from "@standoff/shared/engine/display";
import type { IconName } from "@standoff/shared/engine/look";
import { listed } from "@standoff/shared/words/narrate";
import { Bullet } from "../../art/Bullet.tsx";
import { Clock } from "../../art/Clock.tsx";
import { colourOf } from "../../art/colours.ts";
import { Die } from "../../art/Die.tsx";
import { Icon } from "../../art/Icon.tsx";
import { INKS } from "../../art/palette.ts";
import { easeOut, mix } from "../curves.ts";
import { art, type Box, plaque, posed, row } from "./boxes.ts";
import type { Easel } from "./easel.ts";
import { label, line, type Style, type TextRun, unbroken } from "./text.ts";

export function icon(name: IconName, size: number, colour: string): Box {
  return art(<Icon name={name} />, size, size, colour);
}

/** "Ada, Eli and Crowe", each in their colour and kept on one line. */
export function names(ids: CharacterId[], among: FighterDisplay[], style: Style): TextRun[] {
  return listed(ids).map((part) => {
    if (typeof part === "string") return { ...style, text: part };
    const fighter = among.find(({ id }) => "who" in part && id === part.who);
    if (!fighter) return { ...style, text: "An outsider" };
    return {
      ...style,
      text: unbroken(fighter.name),
      colour: colourOf(fighter.look),
      face: style.face ?? "bold",
    };
  });
}

const TONES = {
  good: { fill: INKS.brass, colour: INKS.ink, scale: 1, edge: undefined },
  harm: { fill: INKS.blood, colour: INKS.bone, scale: 1.25, edge: INKS.bone },
  dull: { fill: INKS.leather, colour: INKS.bone, scale: 1, edge: INKS.dust },
};

interface Stamped {
  text: string;
  icon?: IconName;
  tone: keyof typeof TONES;
  at: number;
}

/** It is thumped down `at` its instant. */
export function stampBox(easel: Easel, { text, icon: name, tone, at }: Stamped, em: number): Box {
  const { fill, colour, scale, edge } = TONES[tone];
  const size = em * scale;
  const words = label(text.toUpperCase(), { size, colour, face: "bold" });
  const face = row([name && icon(name, size, colour), words], size / 4);
  const landed = easeOut(easel.progress(at, 160));
  const down = size * 0.65 - face.height / 2;
  const stamp = plaque(face, { fill, edge, across: size * 0.45, down });
  return posed(stamp, { turn: -3, scale: mix(2.2, 1, landed), opacity: landed });
}

/** More than this are drawn as one, with a number. */
const MOST_DRAWN = 6;
const COUNTED_IN_PICTURES = ["targeting", "bullets", "focus"];

function pictureOf({ kind, icon: name, count = 0 }: Token, size: number): Box {
  if (kind === "clock") return art(<Clock minutesToNoon={count} />, size);
  if (kind === "reckoning") return art(<Die sides={6} face={count} />, size);
  if (!COUNTED_IN_PICTURES.includes(kind)) return icon(name, size, INKS.brass);
  const isBullet = kind === "bullets" || name === "target";
  const one = isBullet ? art(<Bullet />, size * 0.48, size * 1.2) : icon(name, size * 1.2, INKS.brass);
  const numbered = count === 0 || count > MOST_DRAWN;
  const all = numbered
    ? [one, label(`×${count}`, { size, colour: INKS.brass })]
    : Array<Box>(count).fill(one);
  return row(all, size * 0.08);
}

export interface TokenStyle extends Style {
  pictureSize?: number;
  /** Only the picture and the number. */
  terse?: boolean;
}

export function tokenBox(token: Token, among: FighterDisplay[], style: TokenStyle): Box {
  const { kind, count, on } = token;
  const { size, pictureSize = size, terse } = style;
  const pictured = COUNTED_IN_PICTURES.includes(kind);
  const named = !terse && !(on && (pictured || kind === "aim"));
  const stressed: Style = { ...style, face: style.face ?? "bold" };
  return row(
    [
      pictureOf(token, pictureSize),
      named && label(token.label, kind === "condition" ? { ...stressed, colour: INKS.brass } : style),
      count !== undefined && !pictured && label(String(count), stressed),
      on !== undefined && !terse && line([{ ...style, text: "on " }, ...names([on], among, style)]),
    ],
    size * 0.3,
  );
}
