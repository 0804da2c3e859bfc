import type { Look } from "@standoff/shared/engine/look";
import type { CSSProperties } from "react";
import { colourOf } from "./colours.ts";

/** For a rig drawn as itself, its seams catching the light. */
export function ownInks(look: Look, rim: string): CSSProperties {
  const inks = { "--accent": colourOf(look), "--seam": rim, "--glow": "#a6ff5c" };
  return { ...inks, color: "#160a0b", fill: "currentColor" };
}

/** For a rig drawn in one colour, as its rim light or its shadow. */
export function flatInks(color: string): CSSProperties {
  const inks = { "--accent": color, "--seam": "none", "--glow": "none", "--aura": "none" };
  return { ...inks, color, fill: "currentColor" };
}

export const SHADOW_OPACITY = 0.62;
