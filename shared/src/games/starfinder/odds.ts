import type { FighterDisplay } from "../../engine/display.ts";
import type { HealthId } from "../../engine/health.ts";
import type { BotView } from "../../engine/system.ts";
import { meanOf as meanOfDice, meanThrough } from "../combat/estimates.ts";
import type { Sizing } from "../combat/powers/bot.ts";
import type { Save } from "../combat/saves.ts";
import { GROUND_AC } from "./explosion.ts";
import type { StarfinderSheet, StarfinderWeapon } from "./sheet.ts";
import { armourAgainst } from "./weapons.ts";

// A bot's estimates. Nothing here decides a rule.

export type Mind = BotView<StarfinderSheet>;

/** A foe as a bot sees it. One whose stats are hidden is taken for the bot's equal, with no defences. */
export interface Profile {
  id: string;
  sheet: StarfinderSheet;
  shown: FighterDisplay;
  /** Stamina and Hit Points left. */
  life: number;
}

const USUAL_DC = 12;

const LIFE_LEFT: Partial<Record<HealthId, number>> = { unhurt: 1, winded: 0.75, wounded: 0.5 };

export function profileOf({ me, known, display, health }: Mind, id: string): Profile {
  const shown = display.fighters.find((each) => each.id === id);
  const state = health[id];
  if (!shown || !state) throw new Error(`${id} is not in the duel`);
  const seen = id === me.id ? me : known.find((each) => each.id === id);
  const sheet = seen?.sheet ?? (me.sheet.defences ? { ...me.sheet, defences: [] } : me.sheet);
  const { stamina = 0, hp = 0, temp = 0 } = seen?.status.meters ?? {};
  const life = seen ? temp + stamina + hp : (sheet.stamina + sheet.hp) * (LIFE_LEFT[state] ?? 0.25);
  return { id, sheet, shown, life };
}

export function sizerOf(view: Mind): (id: string) => Sizing {
  return (id) => {
    const { sheet, life } = profileOf(view, id);
    const { defences } = sheet;
    return {
      life,
      defences,
      armour: (armour) => sheet[armour as "eac" | "kac"],
      save: (save) => sheet[save as Save],
    };
  };
}

export function shows({ shown }: Profile, ...conditions: string[]): boolean {
  return shown.conditions.some(({ id }) => conditions.includes(id));
}

export function checkChance(bonus: number, dc: number): number {
  return Math.max(0, Math.min(1, (21 + bonus - dc) / 20));
}

export function hitChance(weapon: StarfinderWeapon, target: StarfinderSheet, modifier: number): number {
  return Math.max(0.05, Math.min(0.95, checkChance(weapon.attack + modifier, target[armourAgainst(weapon)])));
}

export function meanOf(formula: string): number {
  return Math.max(1, meanOfDice(formula));
}

/** What one attack should do to this target. `more` is further damage of the weapon's own type. */
export function expectedOf(
  weapon: StarfinderWeapon,
  target: StarfinderSheet,
  modifier: number,
  more = 0,
): number {
  const damage = meanThrough(target, weapon, meanOf(weapon.damage) + more);
  if (!weapon.explode) return hitChance(weapon, target, modifier) * damage;
  const saves = checkChance(target.reflex, weapon.dc ?? USUAL_DC);
  return Math.min(0.95, checkChance(weapon.attack + modifier, GROUND_AC)) * damage * (1 - saves / 2);
}

/** The first of those that score highest. */
export function best<T>(items: T[], score: (item: T) => number): T | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}
