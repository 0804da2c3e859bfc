import type { FighterDisplay } from "@standoff/shared/engine/display";
import type { Arms, Backdrop } from "@standoff/shared/engine/look";
import { CENTRE, GROUND, VIEW_BOX } from "../../art/figure-geometry.ts";
import { BREATH_MS, headStartOf, SWAY, TWITCH } from "../../art/idle.ts";
import { lightingOf, type Pass, SHADOW_OPACITY } from "../../art/lighting.ts";
import { Part } from "../../art/Part.tsx";
import { isLying, type JointAngles, MOVABLE, type Pose, stanceOf } from "../../art/poses.ts";
import { Rig } from "../../art/Rig.tsx";
import { type Outfit, outfitOf } from "../../art/wardrobe.ts";
import { easeIn, easeOut, swing, through } from "../curves.ts";
import type { Place } from "../placing.ts";
import type { Easel, Pen } from "./easel.ts";
import { moved } from "./strokes.ts";
import { trace } from "./trace.ts";

export interface Actor {
  fighter: FighterDisplay;
  arms: Arms;
  pose: Pose;
  /** Where it belongs, whatever it has stepped out to do. */
  home: Place;
  /** Where it is going, and where it is now. */
  goal: Place;
  place: Place;
  /** Faded, so that a blow can be followed through a crowd. */
  bystander: boolean;
}

export interface Direction {
  setting: Backdrop;
  /** When the picture began. */
  since: number;
  slowMotion: number;
  /** Whether there are few enough for a breath to be seen. */
  intimate: boolean;
}

/** A figure's box, with room for its shadow and for what it swings. */
const SHEET = { left: 40, top: 160, width: VIEW_BOX.width + 80, height: VIEW_BOX.height + 260 };

/** From over an upright head to over one on all fours. */
const OVER_THE_MUZZLE = "translate(110 160)";

function stanceNow(
  easel: Easel,
  { fighter, arms, pose }: Actor,
  outfit: Outfit,
  direction: Direction,
): JointAngles {
  const aim = stanceOf(pose, arms, fighter.form, outfit);
  const falling = isLying(pose);
  const ms = direction.slowMotion > 1 ? 600 : falling ? 480 : 140;
  const stance: JointAngles = {};
  for (const joint of MOVABLE) {
    const flying = pose === "hit" && joint.startsWith("hat");
    const [time, curve] = [flying ? Math.max(ms, 420) : ms, falling ? easeIn : easeOut];
    stance[joint] = easel.follow(`${fighter.id} ${joint}`, aim[joint] ?? 0, time, curve);
  }
  const lag = headStartOf(fighter.look);
  function nudge(joint: keyof JointAngles, by: number): void {
    stance[joint] = (stance[joint] ?? 0) + by;
  }
  if (pose === "rising") nudge("y", 220 * (1 - easeOut(easel.progress(direction.since, 900))));
  if (pose === "twitch") {
    const time = ((easel.restless() + lag) / TWITCH.ms) % 1;
    nudge("wrist", TWITCH.angle * through(time, ...TWITCH.keys));
  }
  if (pose === "ready" && direction.intimate) {
    nudge("coat", (-SWAY.angle * (1 + swing(easel.wind() + lag, SWAY.ms))) / 2);
    nudge("torso", 0.5 * swing(easel.wind() + lag, BREATH_MS));
  }
  return stance;
}

/** Back to front: shadow, rim light, coat and body. Whatever sinks into the ground is cut off by it. */
function paintFigure(
  pen: Pen,
  actor: Actor,
  outfit: Outfit,
  stance: JointAngles,
  setting: Backdrop,
  sweep: number,
): void {
  const { fighter, arms, pose, goal } = actor;
  const rig = { outfit, arms, form: fighter.form, pose, stance };
  const { shadow, rim, own } = lightingOf(fighter.look, outfit, goal.facing, setting);
  function layer(pass: Pass): void {
    trace(
      pen,
      <g {...pass}>
        <clipPath id="ground">
          <rect x={-400} y={-200} width={800} height={GROUND + 200} />
        </clipPath>
        <g clipPath={isLying(pose) || pose === "rising" || outfit.barrel ? "url(#ground)" : undefined}>
          <Rig {...rig} layer="coat" />
          <Rig {...rig} layer="body" />
        </g>
      </g>,
    );
  }
  layer(shadow);
  // Thinned as a whole, or its limbs would show through one another.
  moved(pen, { opacity: 1 - SHADOW_OPACITY }, () => {
    pen.globalCompositeOperation = "destination-out";
    pen.fillRect(-SHEET.left, GROUND - 20, SHEET.width, SHEET.height);
  });
  layer(rim);
  layer(own);
  trace(
    pen,
    <g {...own}>
      {pose === "rising" && <Part kind="scene" name="grave" />}
      <g transform={outfit.barrel && OVER_THE_MUZZLE}>
        {pose === "stunned" && <Part kind="scene" name="stars" />}
      </g>
      <g opacity={sweep}>{sweep > 0 && <Part kind="scene" name="sweep" />}</g>
    </g>,
  );
}

export function paintActor(easel: Easel, actor: Actor, direction: Direction): void {
  const { fighter, arms, pose, goal, place, bystander } = actor;
  const { setting, since } = direction;
  const outfit = outfitOf(fighter.look, fighter.arms, setting, arms);
  const stance = stanceNow(easel, actor, outfit, direction);
  const sweep = pose === "strike" && arms !== "fists" ? 1 - easeIn(easel.progress(since, 500)) : 0;
  const scale = goal.height / VIEW_BOX.height;
  const size = { width: Math.ceil(SHEET.width * scale), height: Math.ceil(SHEET.height * scale) };
  const version = [fighter.look, fighter.form, outfit.dress, arms, pose, goal.facing, setting, stance, sweep];
  const sheet = easel.sheet(`figure ${fighter.id}`, version, size, (pen) => {
    pen.scale(scale, scale);
    pen.translate(SHEET.left, SHEET.top);
    paintFigure(pen, actor, outfit, stance, setting, sweep);
  });
  const grown = place.height / goal.height;
  // On whole pixels, a sheet at rest is copied and not resampled.
  const x = Math.round(place.x - (SHEET.left + CENTRE) * scale * grown);
  const y = Math.round(place.y - (SHEET.top + GROUND) * scale * grown);
  moved(easel.pen, { x, y, scale: grown, opacity: bystander ? 0.4 : 1 }, () =>
    easel.pen.drawImage(sheet, 0, 0, size.width, size.height),
  );
}
