import type { Action } from "../../engine/prompt.ts";
import type { Setting } from "../../engine/setting.ts";
import type { Answers, System } from "../../engine/system.ts";
import { ADJACENT, canAct, newCombat } from "../../games/combat/combat.ts";
import { combatPrompts, joinCombat, resolveCombat, settleCombat } from "../../games/combat/fight.ts";
import { outcomeOf, stillFighting } from "../../games/combat/sides.ts";
import { starfinderCombat } from "../../games/starfinder/combat.ts";
import { starfinder } from "../../games/starfinder/game.ts";
import type { StarfinderSheet } from "../../games/starfinder/sheet.ts";
import { clearSmoke, runningNow } from "./afterwards.ts";
import { bot } from "./bot.ts";
import { resolveDraw } from "./draw.ts";
import { drawPrompt } from "./draw-prompt.ts";
import { interrupt, resolvePrequel } from "./prequel.ts";
import { prequelPrompt } from "./prequel-prompt.ts";
import type { Showdown, ShowdownTable } from "./state.ts";
import { view } from "./view.ts";

const SETTINGS: Setting[] = [
  {
    id: "distance",
    label: "Distance",
    rule: "HN-1",
    line: "Demoralize reaches 30 ft. At 5 ft, melee needs no charge.",
    kind: "number",
    initial: 30,
    min: ADJACENT,
    max: 300,
    step: 5,
    unit: "ft",
  },
  {
    id: "clock",
    label: "Noon strikes after",
    rule: "HN-17",
    kind: "number",
    initial: 0,
    min: 0,
    max: 12,
    step: 1,
    unit: "rounds",
    zero: "No limit",
  },
  {
    id: "criticals",
    label: "A critical doubles",
    rule: "HN-14",
    kind: "pick",
    values: [
      { id: "weapon", label: "Weapon and trick damage" },
      { id: "all", label: "Targeting damage too" },
    ],
  },
];

const INTERRUPT: Action = {
  id: "interrupt",
  label: "Break the standoff",
  line: "Someone does something else, or an outsider steps in. This round’s choices are void, and all draw.",
  verb: "breaks the standoff",
  icon: "crowd",
  rule: "HN-8",
  fields: [],
  grave: true,
  askable: true,
};

function draw(table: ShowdownTable, answers: Answers): void {
  const running = runningNow(table);
  const drew = stillFighting(starfinder, table.fighters).map(({ id }) => id);
  resolveDraw(table, answers);
  clearSmoke(table, running, drew);
}

export const highNoon: System<Showdown, StarfinderSheet> = {
  id: "high-noon",
  game: starfinder,
  sides: "groups",
  settings: SETTINGS,
  roles: [],
  initial: ({ options }) => ({
    phase: "prequel",
    round: 1,
    edges: {},
    enders: [],
    combat: { ...newCombat(Number(options.distance)), effects: [] },
  }),
  prompts(street) {
    const { phase, combat } = street.state;
    if (phase === "afterwards") return combatPrompts(street, starfinderCombat, combat);
    const able = street.fighters.filter((fighter) => canAct(starfinder, fighter));
    return able.map((me) => (phase === "prequel" ? prequelPrompt(street, me) : drawPrompt(street, me)));
  },
  resolve(table, answers) {
    const { phase, combat } = table.state;
    if (phase === "prequel") resolvePrequel(table, answers);
    else if (phase === "draw") draw(table, answers);
    else resolveCombat(table, starfinderCombat, combat, answers);
  },
  settle(table) {
    const { state, fighters } = table;
    const outcome = outcomeOf(starfinder, fighters);
    if (outcome) table.end("NC-2", outcome);
    // With everyone stunned there is nobody to ask, and the moment passes.
    if (state.phase !== "afterwards" && !fighters.some((fighter) => canAct(starfinder, fighter))) {
      state.phase = "draw";
      draw(table, {});
    }
    if (state.phase === "afterwards") settleCombat(table, starfinderCombat, state.combat);
  },
  view,
  actions: ({ state }) => (state.phase === "prequel" ? [INTERRUPT] : []),
  act: interrupt,
  admits: ({ state }) => state.phase === "afterwards",
  join: (table, latecomer) => joinCombat(table, starfinderCombat, table.state.combat, latecomer),
  bot,
};
