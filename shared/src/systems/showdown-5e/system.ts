import type { CharacterId } from "../../engine/character.ts";
import type { Token } from "../../engine/display.ts";
import type { Setting } from "../../engine/setting.ts";
import { ADJACENT, canAct, newCombat } from "../../games/combat/combat.ts";
import { showdownSystem } from "../../games/combat/showdown/system.ts";
import { dnd5eCombat } from "../../games/dnd5e/combat.ts";
import type { Dnd5eSheet } from "../../games/dnd5e/sheet.ts";
import { bot } from "./bot.ts";
import { resolveDraw } from "./draw.ts";
import { herald } from "./phrases.ts";
import { resolvePrequel } from "./prequel.ts";
import { drawPrompt, prequelPrompt } from "./prompts.ts";
import type { Showdown, Standing } from "./state.ts";

const SETTINGS: Setting[] = [
  {
    id: "distance",
    label: "Distance",
    rule: "DS-1",
    line: "Most fighters can close 30 ft and still strike.",
    kind: "number",
    initial: 30,
    min: ADJACENT,
    max: 300,
    step: 5,
    unit: "ft",
  },
  {
    id: "clock",
    label: "Day breaks after",
    rule: "DS-8",
    kind: "number",
    initial: 0,
    min: 0,
    max: 12,
    step: 1,
    unit: "rounds",
    zero: "No limit",
  },
];

function tokens({ state, fighters }: Standing, who: CharacterId): Token[] {
  const found: Token[] = [];
  for (const [on, { dice, feint }] of Object.entries(state.edges[who] ?? {})) {
    if (dice > 0) found.push({ kind: "targeting", label: "Aim", icon: "eye", count: dice, on });
    if (feint) found.push({ kind: "feint", label: "Feint", icon: "bluff", on });
  }
  if (state.steady.includes(who)) found.push({ kind: "steady", label: "Steady", icon: "shield" });
  const on = state.combat.pressing?.[who];
  const isUp = (id: CharacterId): boolean =>
    fighters.some((each) => each.id === id && canAct(dnd5eCombat.game, each));
  if (on && isUp(who) && isUp(on)) found.push({ kind: "melee", label: "Closed in", icon: "blade", on });
  return found;
}

export const showdown5e = showdownSystem<Showdown, Dnd5eSheet>({
  id: "showdown-5e",
  combat: dnd5eCombat,
  backdrop: "castle",
  ruleIds: { prequel: "DS-2", interrupt: "DS-8", draw: "DS-9", surprise: "DS-13" },
  clock: "Rounds until daybreak",
  settings: SETTINGS,
  initial: ({ options }) => ({
    phase: "prequel",
    round: 1,
    edges: {},
    enders: [],
    steady: [],
    combat: newCombat(Number(options.distance)),
  }),
  herald,
  prequelPrompt,
  resolvePrequel,
  drawPrompt,
  resolveDraw,
  tokens,
  bot,
});
