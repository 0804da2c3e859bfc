import { Bullet } from "../../art/Bullet.tsx";
import { colourOf } from "../../art/colours.ts";
import { chestOf, muzzleOf, type Point } from "../../art/figure-geometry.ts";
import { MuzzleFlash } from "../../art/MuzzleFlash.tsx";
import { INKS, thinned } from "../../art/palette.ts";
import { easeIn, easeOut, mix, through, whip } from "../curves.ts";
import type { Frame } from "../director.ts";
import { type Place, type Places, pointOn } from "../placing.ts";
import type { Shot } from "../shots.ts";
import { art, MIDDLE, put } from "./boxes.ts";
import type { Easel } from "./easel.ts";
import { DEGREE, glow, moved, shaded, shape } from "./strokes.ts";

/** Every bullet keeps to its own right by this part of a figure, so two that cross never seem to collide. */
const VEER = 0.07;

const TRACK = "M0 0 100-50V50Z";
const ARROW = "M50 0 34-50V-10H-30L-38-50H-50L-43 0-50 50H-38L-30 10H34V50Z";
const LEAVING_MS = 900;

interface Course {
  from: Point;
  to: Point;
  /** The height of the shooter, which sets the size of everything drawn. */
  scale: number;
  colour: string;
}

function onTheGround({ x, y, height }: Place): Point {
  return { x, y: y - height * 0.1 };
}

/** A shot with no shooter on stage comes from the rooftops; one with no target flies straight ahead. */
function courseOf(shot: Shot, { display }: Frame, places: Places): Course | undefined {
  const [shooter, victim] = [shot.by, shot.target].map((id) =>
    display.fighters.find((each) => each.id === id),
  );
  const [here, there] = [shooter, victim].map((fighter) => fighter && places.get(fighter.id));
  const chest =
    victim && there && (shot.low ? onTheGround(there) : pointOn(there, chestOf(victim.look, victim.arms)));
  if (!shooter || !here) {
    const ahead = there?.facing === "left" ? -1 : 1;
    return (
      there &&
      chest && {
        from: { x: chest.x + ahead * there.height, y: 0 },
        to: chest,
        scale: there.height,
        colour: INKS.bone,
      }
    );
  }
  const muzzle = pointOn(here, muzzleOf(shooter.look, shot.arms));
  const from = shot.grounded ? onTheGround(here) : muzzle;
  const ahead = here.facing === "right" ? 1 : -1;
  const to = chest ?? { x: from.x + ahead * here.height * 2, y: from.y };
  // Someone closer than the gun is long is still shot forwards.
  const inFront = !shot.melee && (to.x - here.x) * ahead > 0;
  if (inFront) to.x = from.x + ahead * Math.max((to.x - from.x) * ahead, here.height / 5);
  return { from, to, scale: here.height, colour: colourOf(shooter.look) };
}

function paintMuzzle(easel: Easel, shot: Shot, em: number, slowMotion: number): void {
  const { pen } = easel;
  const gone = easeIn(easel.progress(shot.fired, 650 * slowMotion));
  moved(pen, { scale: mix(1, 1.15, gone), opacity: 1 - gone }, () => {
    glow(pen, em * 0.5, 0, em * 2.5, em * 2.5, [
      [0, "#ffd980a0"],
      [1, "#ff9a3c00"],
    ]);
    if (shot.arms !== "power") put(pen, art(<MuzzleFlash />, em * 3.4, em * 1.7), 0, 0, 0.2, MIDDLE);
  });
}

/** It leaves fast, and then hangs in the air until the dice have had their say. */
function paintFlight(easel: Easel, shot: Shot, colour: string, range: number, em: number): void {
  const { pen } = easel;
  const time = easel.progress(shot.fired, shot.ends - shot.fired);
  const leaving = easel.progress(shot.fired, Math.min(LEAVING_MS, (shot.ends - shot.fired) / 2));
  const x = range * (easel.calm ? 0.55 : 0.5 * whip(leaving) + 0.36 * time);
  shape(pen, TRACK, x, em * 0.2, colour);
  shape(pen, TRACK, x, em * 0.08, "#fff");
  if (shot.arms === "power")
    glow(pen, x, 0, em * 0.6, em * 0.6, [
      [0.3, "#fff"],
      [0.55, colour],
      [1, thinned(colour, 0)],
    ]);
  else if (shot.arms === "bow") moved(pen, { x }, () => shape(pen, ARROW, em * 2.6, em * 0.36, INKS.ink));
  else moved(pen, { x, turn: 90 }, () => put(pen, art(<Bullet />, em), 0, 0, MIDDLE, 0.6));
}

function paintStray(easel: Easel, shot: Shot, range: number, em: number): void {
  const { pen } = easel;
  const gone = easeOut(easel.progress(shot.ends, 450));
  pen.rotate(-9 * DEGREE);
  moved(pen, { x: range * 1.1 * gone, opacity: 1 - gone }, () => {
    pen.fillStyle = shaded(pen.createLinearGradient(0, 0, range, 0), [
      [0, "#fff0"],
      [1, "#fff"],
    ]);
    pen.fillRect(0, 0, range, em * 0.07);
  });
}

const BURST = "M0-50 8-16 38-36 18-6 50 4 16 10 30 42 3 19-14 50-12 14-46 24-19 0-44-26-9-15Z";

function paintImpact(easel: Easel, shot: Shot, { to, scale }: Course, slowMotion: number): void {
  const { pen } = easel;
  const time = easeOut(easel.progress(shot.ends, 450 * slowMotion));
  const opacity = through(time, [0.75, 1], [1, 0]);
  moved(pen, { ...to, turn: 20 * time, scale: mix(0.4, 1.7, time), opacity }, () => {
    const heat = shaded(pen.createRadialGradient(0, 0, 0, 0, 0, 70), [
      [0.15, "#fff"],
      [0.32, "#ffd36b"],
      [0.55, "#e0341f"],
    ]);
    shape(pen, BURST, scale / 5, scale / 5, heat);
  });
}

export function paintGunfire(easel: Easel, frame: Frame, places: Places, slowMotion: number): void {
  const { pen } = easel;
  for (const shot of frame.shots) {
    const course = courseOf(shot, frame, places);
    if (!course) continue;
    if (shot.state === "hit") paintImpact(easel, shot, course, slowMotion);
    if (shot.melee || shot.dud) continue;
    const { from, to, scale, colour } = course;
    const range = Math.hypot(to.x - from.x, to.y - from.y);
    moved(pen, { ...from, turn: Math.atan2(to.y - from.y, to.x - from.x) / DEGREE }, () => {
      if (shot.state === "missed") paintStray(easel, shot, range, scale / 8);
      // Where several hits are told at once, their tracks say whose each was.
      if (shot.state === "hit" && frame.focus.length > 2) shape(pen, TRACK, range, scale / 50, colour);
      if (shot.state !== "flying") return;
      if (shot.arms !== "bow") paintMuzzle(easel, shot, scale / 8, slowMotion);
      pen.rotate(Math.atan2(scale * VEER, range));
      paintFlight(easel, shot, colour, range, scale / 8);
    });
  }
}
