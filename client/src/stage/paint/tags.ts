// Who is who on the street.
import type { FighterDisplay } from "@standoff/shared/engine/display";
import { colourOf } from "../../art/colours.ts";
import { INKS } from "../../art/palette.ts";
import { isLying } from "../../art/poses.ts";
import { outfitOf } from "../../art/wardrobe.ts";
import { clamp } from "../curves.ts";
import type { Layout } from "../layout.ts";
import { type Area, bodyOf, crowdOf, overlap } from "../placing.ts";
import type { Actor } from "./actor.tsx";
import { type Box, column, plaque, posed, put, row, shrunk } from "./boxes.ts";
import { cardBack } from "./cards.tsx";
import type { Pen } from "./easel.ts";
import { icon, tokenBox } from "./labels.tsx";
import type { Picture } from "./messages.ts";
import { label } from "./text.ts";

const SMALL = 700;

/** Whom it has in its sights, which stays up while people decide. */
function aimBoxes({ frame }: Picture, { tokens }: FighterDisplay, size: number, width: number): Box[] {
  const aims =
    frame.act === "rest" ? tokens.filter(({ kind, on }) => on && ["aim", "targeting"].includes(kind)) : [];
  return aims
    .filter((aim, index) => aims.findIndex(({ on }) => on === aim.on) === index)
    .slice(-2)
    .map((aim) => shrunk(tokenBox(aim, frame.display.fighters, { size, colour: INKS.bone }), width));
}

function tagBox(picture: Picture, { fighter, pose }: Actor): Box | undefined {
  const { frame, layout, seals } = picture;
  const crowd = crowdOf(frame.display.fighters.length);
  const small = layout.width <= SMALL;
  const size = Math.max(12, layout.em * 0.72);
  const fallen = pose === "fallen";
  const colour = fallen ? INKS.bone : colourOf(fighter.look);
  const seal = seals.get(fighter.id);
  const sign =
    seal === "locked"
      ? posed({ ...cardBack(size * 1.2, true), height: size }, { y: -size * 0.45, turn: -8 })
      : seal === "deciding" && icon("wait", size, colour);
  const whole = small && crowd !== "few" ? layout.width * 0.2 : size * 10;
  const room = whole - size * (sign ? 2.2 : 0.9);
  const name = !(small && crowd === "many") && label(fighter.name, { size, colour, face: "bold" }, room);
  if (!sign && !name) return undefined;
  const fate = fallen && label(fighter.health.toUpperCase(), { size, colour, face: "bold" }, room);
  const roomy = name && !small && layout.street > layout.em * 14;
  const under = roomy ? [fate, ...(isLying(pose) ? [] : aimBoxes(picture, fighter, size, whole))] : [];
  const margins = { across: size * (name ? 0.45 : 0.15), down: size * (name ? 0.05 : 0.15) };
  const ground = { ...margins, fill: fallen ? INKS.blood : INKS.night, radius: size * 0.3 };
  return plaque(column([row([sign, name], size * 0.3), ...under]), ground);
}

interface Tag extends Area {
  actor: Actor;
  box: Box;
}

function tagAt({ actor, box }: Pick<Tag, "actor" | "box">, x: number, top: number, width: number): Tag {
  const left = clamp(2, x - box.width / 2, width - 2 - box.width);
  return { actor, box, left, right: left + box.width, top, foot: top + box.height };
}

/** Each at its figure's feet, and clear of the row in front. */
function atTheirFeet(picture: Picture, actors: Actor[]): Tag[] {
  const { street, width, em } = picture.layout;
  const tags: Tag[] = [];
  let limit = street;
  let rowAt = Number.POSITIVE_INFINITY;
  for (const actor of actors.toSorted((a, b) => b.home.y - a.home.y)) {
    const box = actor.bystander ? undefined : tagBox(picture, actor);
    if (!box) continue;
    const { x, y } = actor.home;
    if (y < rowAt - 1) [rowAt, limit] = [y, Math.min(street, ...tags.map(({ top }) => top))];
    tags.push(tagAt({ actor, box }, x, Math.max(3, Math.min(y + em * 0.1, limit - box.height - 2)), width));
  }
  return tags;
}

/** How far up its own figure a tag may go, and how far along one that lies, as parts of its height. */
const CLIMB = 0.55;
const SLIDES = [0, -0.06, 0.06, -0.12, 0.12, -0.2, 0.2, -0.3, 0.3, -0.4, 0.4];

function climbing(tag: Tag, width: number): Tag[] {
  const { x, y, height } = tag.actor.home;
  const step = tag.box.height / 3;
  const length = Math.max(0, (tag.top - Math.max(3, y - height * CLIMB)) / step);
  return Array.from({ length }, (_, steps) => tagAt(tag, x, tag.top - steps * step, width));
}

/** On all fours at middling build, as parts of a figure's height: half its length, and how high it stands. */
const ON_FOURS = { reach: 0.42, rise: 0.58 };

function areaOf({ fighter, arms, goal, pose }: Actor): Area {
  const { barrel, width = 1, height = 1 } = outfitOf(fighter.look, arms);
  if (!barrel || isLying(pose)) return bodyOf(goal, pose);
  const [reach, rise] = [goal.height * ON_FOURS.reach * width, goal.height * ON_FOURS.rise * height];
  return { left: goal.x - reach, right: goal.x + reach, top: goal.y - rise, foot: goal.y };
}

/** By the body, or else at the foot of the street, or else over everyone's heads. */
function spotsFor(tag: Tag, { street, width }: Layout, heads: number): Tag[] {
  const { x, height } = tag.actor.goal;
  const tall = tag.box.height + 2;
  return [tag.top, street - tall, heads - tall, heads - 2 * tall]
    .filter((top) => top > 0)
    .flatMap((top) => SLIDES.map((slide) => tagAt(tag, x + slide * height, top, width)));
}

/**
 * A tag on somebody else would be read as theirs. So that of one who lives climbs clear of the fallen, and that
 * of one who has fallen keeps off all who stand. With no room at all it is left out: the plates say who fell.
 */
export function tagsOf(picture: Picture, actors: Actor[]): Tag[] {
  const { layout } = picture;
  const wanted = atTheirFeet(picture, actors);
  const bodies = (some: Actor[]): Area[] => some.map(areaOf);
  const fallen = bodies(actors.filter(({ pose }) => pose === "fallen"));
  if (fallen.length === 0) return wanted;
  const standing = bodies(actors.filter(({ pose }) => !isLying(pose)));
  const heads = Math.min(...[...standing, ...fallen].map(({ top }) => top));
  const firstClear = (spots: Tag[], taken: Area[]): Tag | undefined =>
    spots.find((spot) => !taken.some((area) => overlap(area, spot)));

  const tags: Tag[] = [];
  for (const tag of wanted.filter(({ actor }) => actor.pose !== "fallen"))
    tags.push(firstClear(climbing(tag, layout.width), [...fallen, ...tags]) ?? tag);
  for (const tag of wanted.filter(({ actor }) => actor.pose === "fallen")) {
    const spot = firstClear(spotsFor(tag, layout, heads), [...standing, ...tags]);
    if (spot) tags.push(spot);
  }
  return tags;
}

/** A thread from a fallen fighter's tag to the body, since the tag may be some way off. It passes behind those in front. */
function paintThread(pen: Pen, { actor, left, right, top, foot }: Tag, em: number, actors: Actor[]): void {
  const { x, y, height } = actor.goal;
  const trunk = y - height * 0.05;
  pen.save();
  for (const body of actors.filter(({ pose, goal }) => !isLying(pose) && goal.y > y).map(areaOf)) {
    pen.beginPath();
    pen.rect(0, 0, Math.max(x, right) + em, Math.max(y, foot));
    pen.rect(body.left, body.top, body.right - body.left, body.foot - body.top);
    pen.clip("evenodd");
  }
  pen.beginPath();
  pen.moveTo((left + right) / 2, (top + foot) / 2);
  pen.lineTo(x, trunk);
  pen.arc(x, trunk, em * 0.08, 0, 2 * Math.PI);
  pen.strokeStyle = INKS.blood;
  pen.lineWidth = em * 0.12;
  pen.stroke();
  pen.restore();
}

const NO_NAMES: Box = { width: 0, height: 0, draw() {} };

/** It draws from the street's corner, and its size is the room that the tags take along the bottom. */
export function tagsBox(picture: Picture, actors: Actor[]): Box {
  const { frame, layout } = picture;
  // With few on stage, the plates below say who is who.
  if (crowdOf(frame.display.fighters.length) === "few" && layout.plates > 0) return NO_NAMES;
  const tags = tagsOf(picture, actors);
  function draw(pen: Pen): void {
    for (const tag of tags) if (tag.actor.pose === "fallen") paintThread(pen, tag, layout.em, actors);
    for (const { box, left, top } of tags) put(pen, box, left, top);
  }
  const rows = atTheirFeet(picture, actors).map(({ top }) => layout.street - top);
  return { width: layout.width, height: Math.max(0, ...rows), draw };
}

/** The two in a cut are named in its lower corners. Its size is the room that the larger name takes. */
export function billingBox({ frame, layout }: Picture, actors: Actor[]): Box {
  const { width, street, em, narrow } = layout;
  if (frame.display.fighters.length === 2 && layout.plates > 0) return NO_NAMES;
  const size = em * (narrow ? 1 : 1.5);
  const pair = actors
    .filter(({ fighter }) => frame.focus.includes(fighter.id))
    .sort((a, b) => a.home.x - b.home.x);
  const boxes = pair.map(({ fighter }) => {
    const colour = colourOf(fighter.look);
    const name = label(fighter.name, { size, colour, face: "display" }, width * (narrow ? 0.42 : 0.24));
    const ground = { fill: INKS.night, across: size * 0.45, down: size * 0.15, radius: size * 0.2 };
    return plaque(name, { ...ground, edge: colour, edgeWidth: size * 0.06 });
  });
  function draw(pen: Pen): void {
    for (const [side, box] of boxes.entries())
      put(pen, box, side ? width - em * 0.6 : em * 0.6, street - em * 0.4, side, 1);
  }
  return { width: Math.max(...boxes.map((box) => box.width)) + em, height: size * 1.5 + em * 0.4, draw };
}
