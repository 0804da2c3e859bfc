import type { Arms, Backdrop, Form, Look } from "@standoff/shared/engine/look";
import type { CSSProperties, ReactElement } from "react";
import { VIEW_BOX } from "./figure-geometry.ts";
import { BREATH_MS, headStartOf, SWAY, TWITCH } from "./idle.ts";
import { lightingOf, SHADOW_OPACITY } from "./lighting.ts";
import { stanceOf } from "./poses.ts";
import { Rig } from "./Rig.tsx";
import { outfitOf } from "./wardrobe.ts";
import "./figure.css";

interface FigureProps {
  look: Look;
  arms: Arms;
  form: Form;
  pose: "ready" | "twitch";
  facing: "left" | "right";
  /** Sets the light and, on "neon" and "dojo", the clothes. */
  setting?: Backdrop;
  className?: string;
}

const BOX = `0 0 ${VIEW_BOX.width} ${VIEW_BOX.height}`;

/** These fill in figure.css. */
const IDLE = {
  "--sway": `${SWAY.ms}ms`,
  "--sway-angle": `${SWAY.angle}deg`,
  "--breath": `${BREATH_MS}ms`,
  "--twitch": `${TWITCH.ms}ms linear(${TWITCH.keys.map(([time, share]) => `${share} ${time * 100}%`)})`,
  "--twitch-angle": `${TWITCH.angle}deg`,
};

/**
 * A figure that stands on a page, in the box that figure-geometry.ts describes: give it a height or a width.
 * Its shadow falls outside the box. The stage paints its own, which act.
 */
export function Figure({
  look,
  arms,
  form,
  pose,
  facing,
  setting,
  className = "",
}: FigureProps): ReactElement {
  const outfit = outfitOf(look, arms, setting);
  const rig = { outfit, arms, form, pose, stance: stanceOf(pose, arms, form, outfit) };
  const lighting = lightingOf(look, outfit, facing, setting);

  function lit(layer: "coat" | "body"): ReactElement {
    return (
      <svg viewBox={BOX} aria-hidden="true">
        <g className="art-rim" {...lighting.rim}>
          <Rig {...rig} layer={layer} />
        </g>
        <g {...lighting.own}>
          <Rig {...rig} layer={layer} />
        </g>
      </svg>
    );
  }

  const own = { ...IDLE, "--idle-delay": `${-headStartOf(look)}ms` } as CSSProperties;
  return (
    <div className={`art-figure ${className}`} style={own} data-pose={pose}>
      <svg viewBox={BOX} opacity={SHADOW_OPACITY} aria-hidden="true">
        <g {...lighting.shadow}>
          <Rig {...rig} layer="coat" />
          <Rig {...rig} layer="body" />
        </g>
      </svg>
      <div className="art-breath">
        <div className="art-sway">{lit("coat")}</div>
        {lit("body")}
      </div>
    </div>
  );
}
