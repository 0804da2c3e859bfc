import type { Arms, Form } from "@standoff/shared/engine/look";
import { ON_FOURS } from "./poses-on-fours.ts";
import type { Outfit } from "./wardrobe.ts";

export const POSES = [
  "ready",
  "twitch",
  "aim",
  "firing",
  "strike",
  "dodge",
  "hit",
  "stunned",
  "prone",
  "fallen",
  "yield",
  "rising",
] as const;
export type Pose = (typeof POSES)[number];

export function isLying(pose: Pose): boolean {
  return pose === "fallen" || pose === "prone";
}

const JOINTS = [
  "body",
  "coat",
  "torso",
  "head",
  "hat",
  "arm",
  "forearm",
  "wrist",
  "offArm",
  "offForearm",
  "thigh",
  "shin",
  "backThigh",
  "backShin",
] as const;
export type Joint = (typeof JOINTS)[number];

export const MOVABLE = [...JOINTS, "x", "y", "hatX", "hatY"] as const;

/** Degrees clockwise at each joint of a figure that faces right; `x` and `y` move its hips. */
export type JointAngles = Partial<Record<(typeof MOVABLE)[number], number>>;

const LUNGE: JointAngles = { x: 34, y: 24, coat: 20, thigh: -36, shin: 40, backThigh: 22, backShin: -2 };
const BRACED: JointAngles = { y: 7, coat: 6, thigh: -14, shin: 18, backThigh: 6 };
const GUARD: JointAngles = { arm: 4, forearm: -138, offArm: -42, offForearm: -92 };
const LEVELLED: JointAngles = { torso: -4, head: 5, coat: 4, offArm: 16, arm: -53, forearm: -29 };
const SHOULDERED: JointAngles = {
  head: 8,
  coat: 4,
  arm: -20,
  forearm: -103,
  wrist: 40,
  offArm: 62,
  offForearm: -160,
};
const WOUND_UP: JointAngles = {
  ...BRACED,
  torso: -10,
  head: 10,
  arm: -100,
  forearm: -55,
  offArm: 30,
  offForearm: -50,
};
const SWUNG: JointAngles = {
  ...LUNGE,
  torso: 16,
  head: -12,
  arm: -66,
  forearm: -22,
  wrist: 30,
  offArm: 44,
  offForearm: -20,
};

type Handling = Record<"ready" | "aim" | "firing" | "strike", JointAngles>;

const LONG_GUN: Handling = {
  ready: { arm: 8, forearm: -30, wrist: -18 },
  aim: SHOULDERED,
  firing: { ...SHOULDERED, x: -5, torso: -5, coat: 9 },
  strike: SWUNG,
};
const CLUB: Handling = { ready: { forearm: -14, wrist: 30 }, aim: WOUND_UP, firing: SWUNG, strike: SWUNG };
const PUNCH: JointAngles = { ...SWUNG, arm: -78, wrist: 0, offArm: 30, offForearm: -130 };

const HANDLING: Record<Arms, Handling> = {
  pistol: {
    ready: {},
    aim: LEVELLED,
    firing: { ...LEVELLED, torso: -6, coat: 9, arm: -50, wrist: -4 },
    strike: SWUNG,
  },
  rifle: LONG_GUN,
  shotgun: LONG_GUN,
  blade: {
    ready: { ...BRACED, torso: 4, arm: 4, forearm: -58, offArm: 18, offForearm: -70 },
    aim: { ...BRACED, arm: -14, forearm: -62, wrist: 8, offArm: -50, offForearm: -40 },
    firing: { ...SWUNG, wrist: 48 },
    strike: { ...SWUNG, wrist: 48 },
  },
  fists: {
    ready: { ...BRACED, ...GUARD, arm: -8, forearm: -118 },
    aim: { ...BRACED, ...GUARD, torso: 7 },
    firing: PUNCH,
    strike: PUNCH,
  },
  bow: {
    ready: { forearm: -62 },
    aim: { ...LEVELLED, offArm: 70, offForearm: -165 },
    firing: { ...LEVELLED, coat: 9, offArm: 80, offForearm: -120 },
    strike: SWUNG,
  },
  bottle: CLUB,
  chair: { ...CLUB, ready: { arm: -6, forearm: -24, wrist: 14 } },
  power: {
    ready: { forearm: -70 },
    aim: LEVELLED,
    firing: { ...PUNCH, x: 0, torso: 4, arm: -64 },
    strike: PUNCH,
  },
};

const REACTIONS: Record<Exclude<Pose, keyof Handling | "twitch">, JointAngles> = {
  dodge: {
    x: -46,
    y: 44,
    torso: -30,
    head: 16,
    coat: 24,
    arm: -10,
    forearm: -80,
    offArm: 60,
    offForearm: -30,
    thigh: -34,
    shin: 12,
    backThigh: -34,
    backShin: 84,
  },
  hit: {
    x: -44,
    y: -4,
    body: -13,
    torso: -15,
    head: -20,
    coat: -10,
    arm: -25,
    forearm: -73,
    offArm: 48,
    offForearm: 20,
    thigh: -8,
    shin: 22,
    hat: -38,
    hatX: -16,
    hatY: -40,
  },
  stunned: {
    y: 12,
    torso: 13,
    head: 22,
    hat: 10,
    arm: 6,
    forearm: 0,
    offArm: -20,
    thigh: -16,
    shin: 34,
    backThigh: -22,
    backShin: 40,
  },
  prone: {
    x: -10,
    y: 182,
    body: 84,
    torso: -26,
    head: -38,
    coat: -4,
    arm: -84,
    forearm: -72,
    wrist: 10,
    offArm: -70,
    offForearm: -60,
    thigh: 18,
    shin: 8,
    backThigh: -8,
    backShin: 30,
  },
  fallen: {
    x: -10,
    y: 184,
    body: -90,
    torso: 2,
    head: -8,
    coat: -6,
    arm: 26,
    forearm: 18,
    offArm: 130,
    thigh: -32,
    shin: 92,
    backThigh: -16,
    backShin: -6,
    hat: 84,
    hatX: -14,
    hatY: -74,
  },
  yield: { head: 9, arm: -78, forearm: -96, offArm: 84, offForearm: 88 },
  rising: { y: 226, torso: 8, head: -24, arm: -112, forearm: -28, offArm: 44, offForearm: -34 },
};

const SHAMBLE: JointAngles = { y: 5, torso: 11, head: 12, thigh: -8, shin: 16, backThigh: -6, backShin: 18 };
const REACHING: JointAngles = { arm: -58, forearm: -14, wrist: 24, offArm: -84, offForearm: -8 };
const HUNCH: JointAngles = { ...BRACED, torso: 9, head: -6 };

export function stanceOf(
  pose: Pose,
  arms: Arms,
  form: Form,
  { akimbo, barrel }: Partial<Outfit> = {},
): JointAngles {
  if (barrel) return ON_FOURS[pose];
  if (pose === "aim" || pose === "firing" || pose === "strike") return HANDLING[arms][pose];
  if (pose !== "ready" && pose !== "twitch") return REACTIONS[pose];
  const ready = HANDLING[arms].ready;
  if (form === "zombie") return { ...ready, ...SHAMBLE, ...(arms === "fists" && REACHING) };
  if (form === "beast") return { ...ready, ...HUNCH };
  return akimbo ? { offArm: 18, offForearm: -72, ...ready } : ready;
}
