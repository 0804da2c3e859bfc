import type { CharacterId, Fighter } from "../../../engine/character.ts";
import type { Token } from "../../../engine/display.ts";
import type { Backdrop } from "../../../engine/look.ts";
import type { Action, Prompt } from "../../../engine/prompt.ts";
import type { Answers, Position, System, SystemView } from "../../../engine/system.ts";
import type { Table } from "../../../engine/table.ts";
import { type CombatRules, canAct } from "../combat.ts";
import { combatPrompts, joinCombat, resolveCombat, settleCombat } from "../fight.ts";
import { outcomeOf } from "../sides.ts";
import { combatView } from "../view.ts";
import { type Herald, roundsLeft, type ShowdownState } from "./state.ts";

/** All that differs between one showdown and another. */
export interface ShowdownRules<State extends ShowdownState, Sheet>
  extends Pick<System<State, Sheet>, "id" | "settings" | "initial" | "bot"> {
  combat: CombatRules<Sheet, State["combat"]>;
  backdrop: Backdrop;
  /** The ids of its rules for these. */
  ruleIds: Record<"prequel" | "interrupt" | "draw" | "surprise", string>;
  /** The label of the token that counts down the `clock` option. */
  clock: string;
  herald: Herald;
  prequelPrompt(position: Position<State, Sheet>, me: Fighter<Sheet>): Prompt;
  resolvePrequel(table: Table<State, Sheet>, answers: Answers): void;
  drawPrompt(position: Position<State, Sheet>, me: Fighter<Sheet>): Prompt;
  /** From the reveal to the hand-back. */
  resolveDraw(table: Table<State, Sheet>, answers: Answers): void;
  tokens(position: Position<State, Sheet>, who: CharacterId): Token[];
}

function viewOf<State extends ShowdownState, Sheet>(
  rules: ShowdownRules<State, Sheet>,
  position: Position<State, Sheet>,
): SystemView {
  const { state, fighters, options } = position;
  const { combat, backdrop, ruleIds } = rules;
  const fight = combatView(combat.game, fighters, state.combat, ruleIds.surprise, combat.fullTurn);
  const fightsOn = state.phase === "afterwards" && !outcomeOf(combat.game, fighters);
  const isLive = ({ on }: Token): boolean => !fighters.some(({ id, removed }) => id === on && removed);
  // This runs after every beat, and a spread that gains a key is slow.
  for (const { id } of fighters) {
    const tokens = rules.tokens(position, id).filter(isLive);
    fight.fighters[id] = Object.assign(fight.fighters[id] ?? {}, { tokens }, !fightsOn && { next: null });
  }
  const scene = Object.assign(fight, { backdrop });
  if (state.phase === "afterwards") return scene;
  if (state.phase === "draw")
    return { ...scene, phase: { id: "draw", label: "The draw", rule: ruleIds.draw } };
  const clock: Token = { kind: "clock", label: rules.clock, icon: "clock", count: roundsLeft(position) };
  const phase = { id: "prequel", label: "Prequel", rule: ruleIds.prequel };
  return { ...scene, phase, round: state.round, tokens: options.clock ? [clock] : [] };
}

/** Adds the phases, the clock and interruptions to a showdown's own cards and draw. `volley.ts` has its crossfire. */
export function showdownSystem<State extends ShowdownState, Sheet>(
  rules: ShowdownRules<State, Sheet>,
): System<State, Sheet> {
  const { id, settings, initial, bot, combat: fight } = rules;
  const { game } = fight;
  const interrupt: Action = {
    id: "interrupt",
    label: "Break the standoff",
    line: "Someone does something else, or an outsider steps in. This round’s choices are void, and all draw.",
    verb: "breaks the standoff",
    icon: "crowd",
    rule: rules.ruleIds.interrupt,
    fields: [],
    grave: true,
    askable: true,
  };
  const draw = (table: Table<State, Sheet>, answers: Answers): void => {
    table.state.phase = "draw";
    rules.resolveDraw(table, answers);
    table.state.phase = "afterwards";
  };
  return {
    id,
    game,
    sides: "groups",
    settings,
    roles: [],
    initial,
    prompts(position) {
      const { phase, combat } = position.state;
      if (phase === "afterwards") return combatPrompts(position, fight, combat);
      const able = position.fighters.filter((fighter) => canAct(game, fighter));
      return able.map((me) => (phase === "prequel" ? rules.prequelPrompt : rules.drawPrompt)(position, me));
    },
    resolve(table, answers) {
      const { phase, combat } = table.state;
      if (phase === "prequel") rules.resolvePrequel(table, answers);
      else if (phase === "draw") draw(table, answers);
      else resolveCombat(table, fight, combat, answers);
    },
    settle(table) {
      const { state, fighters } = table;
      const outcome = outcomeOf(game, fighters);
      if (outcome) table.end("NC-2", outcome);
      // With everyone stunned there is nobody to ask, and the moment passes.
      if (state.phase !== "afterwards" && !fighters.some((fighter) => canAct(game, fighter))) draw(table, {});
      if (state.phase === "afterwards") settleCombat(table, fight, state.combat);
    },
    view: (position) => viewOf(rules, position),
    actions: ({ state }) => (state.phase === "prequel" ? [interrupt] : []),
    act(table) {
      table.voidAnswers();
      table.state.phase = "draw";
      rules.herald(table, "interrupted");
    },
    admits: ({ state }) => state.phase === "afterwards",
    join: (table, latecomer) => joinCombat(table, fight, table.state.combat, latecomer),
    bot,
  };
}
