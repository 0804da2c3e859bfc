import type { SystemId } from "@standoff/shared/systems/catalogue";
import { brawl } from "./brawl.tsx";
import { catalyst } from "./catalyst.ts";
import { highNoon } from "./high-noon.tsx";
import { quickdraw } from "./quickdraw.tsx";
import type { Scene } from "./scene.ts";
import { stareDown } from "./stare-down.ts";

const SCENES: Record<SystemId, Scene> = {
  "high-noon": highNoon,
  "stare-down": stareDown,
  brawl,
  catalyst,
  quickdraw,
};

export function sceneOf(system: string): Scene {
  return SCENES[system as SystemId] ?? {};
}
