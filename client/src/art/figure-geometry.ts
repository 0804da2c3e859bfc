import type { Arms, Look } from "@standoff/shared/engine/look";
import { type Outfit, outfitOf } from "./wardrobe.ts";

export interface Point {
  x: number;
  y: number;
}

/** A figure's box. The body is about 200 wide; the rest is room to aim and to fall. */
export const VIEW_BOX = { width: 600, height: 480 };
export const CENTRE = 300;
export const GROUND = 440;

/** The transform that stands a rig in the box, at its own build. */
export function standOf({ width = 1, height = 1 }: Outfit, facing: "left" | "right"): string {
  return `translate(${CENTRE} ${GROUND}) scale(${facing === "left" ? -width : width} ${height}) translate(0 ${-GROUND})`;
}

/** For a figure of middling build that faces right. Facing left, x is `VIEW_BOX.width - x`. */
const MUZZLE: Point = { x: 520, y: 103 };
const CHEST: Point = { x: 304, y: 150 };

const LONG_MUZZLE: Point = { x: 538, y: 120 };
const PALM: Point = { x: 480, y: 118 };

const JAWS: Point = { x: 510, y: 252 };
const FLANK: Point = { x: 350, y: 290 };

function atBuild({ x, y }: Point, { width = 1, height = 1 }: Outfit): Point {
  return { x: CENTRE + (x - CENTRE) * width, y: GROUND + (y - GROUND) * height };
}

/** Where a shot leaves this figure in the "aim" pose, allowing for its build and its weapon. */
export function muzzleOf(look: Look, arms: Arms): Point {
  const outfit = outfitOf(look, arms);
  if (outfit.barrel) return atBuild(JAWS, outfit);
  if (arms === "rifle" || arms === "shotgun") return atBuild(LONG_MUZZLE, outfit);
  return atBuild(arms === "pistol" ? MUZZLE : PALM, outfit);
}

export function chestOf(look: Look, arms: Arms): Point {
  const outfit = outfitOf(look, arms);
  return atBuild(outfit.barrel ? FLANK : CHEST, outfit);
}
