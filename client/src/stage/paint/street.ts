import { INKS } from "../../art/palette.ts";
import { actingOf, type Stamp } from "../acting.ts";
import { easeOut, whip } from "../curves.ts";
import type { Frame } from "../director.ts";
import { homesOf, isFramed, lineUp, type Places, placesOf, type Size } from "../placing.ts";
import { signatureOf } from "../signatures.ts";
import { type Actor, paintActor } from "./actor.tsx";
import { paintBackdrop } from "./backdrop.ts";
import { type Box, column, MIDDLE, plaque, put, shrunk } from "./boxes.ts";
import type { Easel } from "./easel.ts";
import { paintEffect } from "./effects.tsx";
import { paintGunfire } from "./gunfire.tsx";
import { stampBox, tokenBox } from "./labels.tsx";
import { paintNews } from "./markers.ts";
import type { Picture } from "./messages.ts";
import type { Staging } from "./staging.ts";
import { stagingOf } from "./staging.ts";
import { cover, flood, moved, type Stops } from "./strokes.ts";
import { billingBox, tagsBox } from "./tags.ts";
import { trayOf } from "./tray.ts";
import { placeTray, type Tray } from "./tray-place.ts";

const BLOOD: Stops = [
  [0, "#ffc160"],
  [0.3, "#ff7a38"],
  [0.6, "#c4302a"],
  [1, "#8a1c26"],
];

/** From the back of the street to the front, each on the way to its goal. */
function actorsOf(easel: Easel, frame: Frame, stamps: Stamp[], size: Size): Actor[] {
  const { shots } = frame;
  const { slowMotion } = signatureOf(frame.system);
  const fighters = lineUp(frame.display.fighters);
  const acting = new Map(fighters.map((fighter) => [fighter.id, actingOf(fighter, frame, stamps)]));
  const [homes, goals] = [homesOf(frame, size), placesOf(frame, acting, size)];
  const involved = new Set(frame.focus);
  // In a crowd each new framing is a cut, so nobody is seen to slide into it.
  const framing = fighters.length > 3 && isFramed(frame) ? frame.focus.join() : "street";
  const actors = fighters.flatMap((fighter) => {
    const { id } = fighter;
    const [home, goal, pose] = [homes.get(id), goals.get(id), acting.get(id)?.pose];
    if (!home || !goal || !pose) return [];
    const glide = (key: "x" | "y" | "height"): number =>
      easel.follow(`${id} in ${framing} ${key}`, goal[key], 220 * slowMotion, whip);
    const place = { ...goal, x: glide("x"), y: glide("y"), height: glide("height") };
    const arms = shots.find((shot) => shot.by === id && shot.state === "flying")?.arms ?? fighter.arms;
    const bystander = involved.size > 0 && fighters.length > 3 && !involved.has(id);
    return [{ fighter, arms, pose, home, goal, place, bystander }];
  });
  return actors.sort((a, b) => a.goal.y - b.goal.y);
}

/** The final shots turn the whole street red. */
function paintScenery(easel: Easel, frame: Frame, staging: Staging, size: Size, blood: number): void {
  const { pen } = easel;
  const nearer = frame.act === "hush" || isFramed(frame) ? 0.12 : 0;
  const zoom = easel.calm
    ? 1
    : easel.follow("zoom", 1 + nearer + (staging.tightness?.(frame) ?? 0) * 0.3, 700);
  paintBackdrop(easel, frame.display.backdrop, size, zoom, frame.act !== "rest");
  moved(pen, { opacity: blood }, () => {
    const wash = easel.sheet("wash", frame.system, size, (paper) =>
      flood(paper, size, 0.3, staging.wash ?? BLOOD),
    );
    pen.globalCompositeOperation = "multiply";
    pen.drawImage(wash, 0, 0, size.width, size.height);
  });
}

function paintBars(easel: Easel, frame: Frame, staging: Staging, { width, height }: Size): void {
  const tightness = Math.max(staging.tightness?.(frame) ?? 0, frame.moment?.deciding ? 0.3 : 0);
  const closed = easel.follow("bars", frame.act === "hush" ? 1 : tightness, 700);
  const bar = height * 0.11 * closed;
  easel.pen.fillStyle = INKS.night;
  for (const y of [0, height - bar]) easel.pen.fillRect(0, y, width, bar);
}

/** What belongs to nobody hangs in the sky, unless the staging already shows it there. */
function paintNotices(easel: Easel, { frame, layout }: Picture, stamps: Stamp[], stamped: boolean): void {
  const { width, street, em } = layout;
  const { tokens, fighters } = frame.display;
  const { emblem } = stagingOf(frame.system);
  const ground = { fill: INKS.night, across: em * 0.6, down: em * 0.1, radius: em };
  const chips = tokens
    .filter(({ icon }) => icon !== emblem || street > 330)
    .map((token) => plaque(tokenBox(token, fighters, { size: em, colour: INKS.bone }), ground));
  const news = stamps.filter(({ icon }) => icon !== emblem);
  const last = news.at(-1);
  const stamp = stamped && last && stampBox(easel, last, em);
  put(easel.pen, shrunk(column([...chips, stamp], em * 0.3), width - em), width / 2, em / 2, MIDDLE);
  for (const each of news) paintEffect(easel, each, width / 2, street * 0.3, street * 0.26);
}

/** What is written over the picture. It is measured first, so that the sky can make way for it. */
interface Notes {
  names: Box;
  tray: Tray | undefined;
  quiet: boolean;
}

function notesOf(easel: Easel, picture: Picture, actors: Actor[]): Notes {
  const { frame, layout } = picture;
  const quiet = picture.size === "strip" && frame.act === "rest";
  const names = (isFramed(frame) ? billingBox : tagsBox)(picture, actors);
  const tray = quiet
    ? undefined
    : placeTray(picture, actors, names, (room) => trayOf(easel, frame, room, layout.em));
  return { names, tray, quiet };
}

function paintNotes(
  easel: Easel,
  picture: Picture,
  actors: Actor[],
  stamps: Stamp[],
  { names, tray, quiet }: Notes,
): void {
  names.draw(easel.pen);
  const stampsOn = (id?: string): Stamp[] => stamps.filter(({ who }) => who === id);
  for (const actor of actors)
    if (!actor.bystander) paintNews(easel, picture, actor, stampsOn(actor.fighter.id), tray);
  paintNotices(easel, picture, stampsOn(), !tray?.aloft && !quiet);
  if (tray) put(easel.pen, tray.box, tray.left, tray.top);
}

/** The scenery, and everyone in it. */
function paintTableau(
  easel: Easel,
  picture: Picture,
  staging: Staging,
  actors: Actor[],
  size: Size,
  sky: number,
): void {
  const { frame } = picture;
  const { slowMotion } = signatureOf(frame.system);
  const killing =
    frame.moment !== undefined &&
    (frame.moment.deciding || (frame.final && frame.told.some(({ act }) => act === "draw")));
  const blood = easel.follow("blood", Number(killing), 220);
  const { backdrop: setting } = frame.display;
  if (picture.size !== "overlay") paintScenery(easel, frame, staging, size, blood);
  staging.sky?.(easel, frame, size, blood, sky);
  for (const actor of actors)
    paintActor(easel, actor, { setting, since: frame.since, slowMotion, intimate: actors.length <= 4 });
}

export function paintStreet(easel: Easel, picture: Picture, stamps: Stamp[], size: Size): void {
  const { frame } = picture;
  const staging = stagingOf(frame.system);
  const scenery = picture.size !== "overlay";
  const actors = actorsOf(easel, frame, stamps, size);
  const places: Places = new Map(actors.map(({ fighter, goal }) => [fighter.id, goal]));

  // So far the actors have only been placed, and a layer cannot tell that they are still walking.
  const walking = easel.moving;
  const notes = notesOf(easel, picture, actors);
  const tableau = (): void =>
    paintTableau(easel, picture, staging, actors, size, notes.tray?.top ?? size.height);
  if (walking) tableau();
  else easel.layer("tableau", size, tableau);
  paintGunfire(easel, frame, places, signatureOf(frame.system).slowMotion);
  if (scenery) staging.shade?.(easel, frame, size);
  staging.air?.(easel, frame, size);
  if (scenery) paintBars(easel, frame, staging, size);
  paintNotes(easel, picture, actors, stamps, notes);

  const volley = frame.told.findLast((moment) => moment.act === "shot" && moment.fresh);
  if (!scenery || !volley || !frame.final) return;
  const opacity = 0.75 * (1 - easeOut(easel.progress(volley.at, 200)));
  moved(easel.pen, { opacity }, () => cover(easel.pen, size, "#fff3d6"));
}
