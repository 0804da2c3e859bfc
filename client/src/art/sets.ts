import type { Backdrop } from "@standoff/shared/engine/look";
import type { StageSet } from "./settings/stage-set.ts";

const FILES = import.meta.glob<StageSet>("./settings/*/set.ts", { eager: true, import: "set" });

/** Each setting's folder, by its name. */
export const SETS = Object.fromEntries(
  Object.entries(FILES).map(([path, set]) => [path.split("/").at(-2), set]),
) as Record<Backdrop, StageSet>;
