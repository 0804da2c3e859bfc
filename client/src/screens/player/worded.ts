import type { Doorway } from "@standoff/shared/room/doorway";
import { SETS } from "../../art/sets.ts";
import type { WordedDoorway } from "./JoinPage.tsx";

export function worded(doorway: Doorway): WordedDoorway {
  return { ...doorway, enter: SETS[doorway.billing.backdrop].words.enter };
}
