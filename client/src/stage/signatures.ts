import type { SystemId } from "@standoff/shared/systems/catalogue";

/** How a system words and times its scene. What it adds to the picture is in `paint/scenes/`. */
export interface Signature {
  revealTitle: string;
  /** How many times longer movements and sounds last. */
  slowMotion: number;
}

const PLAIN: Signature = { revealTitle: "Cards on the table", slowMotion: 1 };

const SIGNATURES: Record<SystemId, Partial<Signature>> = {
  "high-noon": {},
  "stare-down": { revealTitle: "Eye to eye" },
  brawl: {},
  catalyst: { revealTitle: "Time stops", slowMotion: 2.5 },
  quickdraw: { revealTitle: "Show your hands" },
};

export function signatureOf(system: string): Signature {
  return { ...PLAIN, ...SIGNATURES[system as SystemId] };
}
