import { memo } from "../../engine/memo.ts";
import type { Options, Setting } from "../../engine/setting.ts";
import { playing, type UniversalSystem } from "../../games/universal/rules.ts";
import type { OwnRule } from "../../own-rule/model.ts";
import { PRESETS } from "../../own-rule/presets.ts";
import { listing } from "./listing.ts";

const AT_ONCE = "none";

const SETTINGS: Setting[] = [
  {
    id: "initiative",
    label: "Initiative",
    rule: "AG-2",
    line: "With a roll, whoever falls before their moment does not act.",
    kind: "pick",
    values: [
      { id: AT_ONCE, label: "None: all act at once" },
      ...["1d20", "1d10", "1d6", "2d6", "1d100"].map((id) => ({ id, label: `Roll ${id}` })),
    ],
  },
];

const ruleUnder = memo(
  ({ initiative = AT_ONCE }: Options): OwnRule => ({
    ...PRESETS.judged,
    name: "The standoff",
    setting: listing.backdrop,
    order: initiative === AT_ONCE ? "" : String(initiative),
  }),
);

/** AG-1: one of the presets, with nothing to choose before the first duel. */
export const freeform: UniversalSystem = {
  ...playing(({ options }) => ruleUnder(options)),
  id: "freeform",
  settings: SETTINGS,
};
