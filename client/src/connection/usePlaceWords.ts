import { SETS } from "../art/sets.ts";
import type { PlaceWords } from "../art/settings/stage-set.ts";
import { useView } from "./context.tsx";

/** The words of the room's setting. */
export function usePlaceWords(): PlaceWords {
  return SETS[useView("billing").billing.backdrop].words;
}
