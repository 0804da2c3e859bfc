import { dequal } from "dequal/lite";
import type { Character, Fighter } from "./character.ts";
import { conditionSpec } from "./condition.ts";
import type {
  ConditionDisplay,
  Display,
  DisplayChange,
  FighterDisplay,
  FighterView,
  Meter,
} from "./display.ts";
import type { Game } from "./game.ts";
import { HEALTH } from "./health.ts";
import type { Position, System } from "./system.ts";

const BEATEN: ConditionDisplay = { id: "beaten", label: "Beaten", icon: "sleep" };

export function metersOf(game: Game, { sheet, status }: Character): Meter[] {
  // Spelled out, because a spread here took a fifth of a forecast's time.
  return game
    .meters(sheet)
    .filter(({ id, spare }) => !spare || status.meters[id])
    .map(({ id, label, min, max }) => ({ id, label, min, max, value: status.meters[id] ?? 0 }));
}

export function conditionsOf(game: Game, character: Character, sparring = false): ConditionDisplay[] {
  return character.status.conditions.flatMap(({ id, rounds }) => {
    const spec = conditionSpec(game, id);
    if (!spec) return [];
    if (sparring && spec.fatal) return [{ ...BEATEN, id }];
    return [{ id, ...(rounds !== undefined && { rounds }), label: spec.label, icon: spec.icon }];
  });
}

function fighterDisplay(
  game: Game,
  fighter: Fighter,
  sparring: boolean,
  view: Partial<FighterView> = {},
): FighterDisplay {
  const { id, name, look, side, npc, sheet } = fighter;
  const beaten = sparring && fighter.status.conditions.some((each) => game.conditions[each.id]?.fatal);
  const posture = beaten ? "down" : game.posture(fighter);
  return {
    id,
    name,
    look: view.arms === "power" ? { ...look, dressedFor: game.arms(sheet) } : look,
    side,
    npc,
    form: game.form?.(sheet) ?? "mortal",
    posture: fighter.removed ? "gone" : posture,
    health: beaten ? BEATEN.label : HEALTH[game.healthId(fighter)],
    conditions: conditionsOf(game, fighter, sparring),
    meters: metersOf(game, fighter),
    modifiers: fighter.modifiers,
    arms: view.arms ?? game.arms(sheet),
    tokens: view.tokens ?? [],
    secrets: view.secrets ?? [],
    initiative: view.initiative ?? null,
    next: view.next ?? null,
  };
}

/** The whole display, secrets and all. */
export function displayOf(system: System, position: Position): Display {
  const { phase, round, backdrop, order, turn, tokens, fighters } = system.view(position);
  return {
    phase,
    round,
    backdrop: position.backdrop ?? backdrop,
    // Rules code may hand over its own list and sort it later.
    order: [...order],
    turn,
    tokens,
    fighters: position.fighters.map((each) =>
      fighterDisplay(system.game, each, position.sparring, fighters[each.id]),
    ),
  };
}

function differences<T extends object>(before: T, after: T, skipped?: keyof T): Partial<T> | undefined {
  let found: Partial<T> | undefined;
  for (const key in after) {
    if (key !== skipped && !dequal(before[key], after[key])) found = { ...found, [key]: after[key] };
  }
  return found;
}

export function changeBetween(before: Display, after: Display): DisplayChange | undefined {
  let change = differences(before, after, "fighters") as DisplayChange | undefined;
  for (const [index, fighter] of after.fighters.entries()) {
    const earlier = before.fighters[index];
    const difference = earlier ? differences(earlier, fighter) : fighter;
    if (difference) change = { ...change, fighters: { ...change?.fighters, [fighter.id]: difference } };
  }
  return change;
}
