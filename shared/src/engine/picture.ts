import { dequal } from "dequal/lite";
import { type Character, copyOf, type Fighter } from "./character.ts";
import { conditionSpec } from "./condition.ts";
import type {
  ConditionDisplay,
  Display,
  DisplayChange,
  FighterDisplay,
  FighterView,
  Meter,
  Scenery,
} from "./display.ts";
import type { Game } from "./game.ts";
import { HEALTH } from "./health.ts";
import type { Position, System, SystemView } from "./system.ts";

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

function sceneryOf(position: Position, { phase, round, backdrop, order, turn, tokens }: SystemView): Scenery {
  // Rules code may hand over its own list and sort it later.
  return { phase, round, backdrop: position.backdrop ?? backdrop, order: [...order], turn, tokens };
}

/** The whole display, secrets and all. */
export function displayOf(system: System, position: Position): Display {
  const view = system.view(position);
  const fighters = position.fighters.map((each) =>
    fighterDisplay(system.game, each, position.sparring, view.fighters[each.id]),
  );
  return Object.assign(sceneryOf(position, view), { fighters });
}

function differences<T extends object>(before: T, after: T): Partial<T> | undefined {
  let found: Partial<T> | undefined;
  for (const key in after) {
    if (before[key] === after[key] || dequal(before[key], after[key])) continue;
    found ??= {};
    found[key] = after[key];
  }
  return found;
}

/** What the table has been shown of a move so far. Most beats touch one fighter, and only its display is built. */
export class Shown {
  constructor(
    private readonly system: System,
    private readonly fighters: Fighter[],
    private readonly views: SystemView["fighters"],
    private readonly scenery: Scenery,
    /** From the one before, if anything shows. */
    readonly change?: DisplayChange,
  ) {}

  /** `position` must never change. */
  static of(system: System, position: Position): Shown {
    const view = system.view(position);
    return new Shown(system, position.fighters, view.fighters, sceneryOf(position, view));
  }

  /** `position` may go on changing. */
  next(position: Position): Shown {
    const { system } = this;
    const view = system.view(position);
    const scenery = sceneryOf(position, view);
    let change: DisplayChange | undefined = differences(this.scenery, scenery);
    const fighters = position.fighters.map((fighter, index) => {
      const { id } = fighter;
      const was = this.fighters[index];
      const kept = was && dequal(was, fighter) ? was : copyOf(fighter);
      if (kept === was && dequal(this.views[id], view.fighters[id])) return kept;
      const is = fighterDisplay(system.game, fighter, position.sparring, view.fighters[id]);
      const difference = was
        ? differences(fighterDisplay(system.game, was, position.sparring, this.views[id]), is)
        : is;
      if (difference) {
        change ??= {};
        change.fighters ??= {};
        change.fighters[id] = difference;
      }
      return kept;
    });
    return new Shown(system, fighters, view.fighters, scenery, change);
  }
}
