// A bot's estimates. Nothing here decides a rule.
import { formulaOf, sum } from "../../dice/notation.ts";
import { meter } from "../../engine/character.ts";
import type { FighterDisplay } from "../../engine/display.ts";
import type { HealthId } from "../../engine/health.ts";
import type { BotView } from "../../engine/system.ts";
import { meanOf } from "../combat/estimates.ts";
import type { Swing } from "../combat/full-attack.ts";
import { chanceOf } from "../combat/powers/bot.ts";
import { MAGIC, meetDefences } from "./defences.ts";
import type { Dnd5eFighter, Dnd5eSheet } from "./sheet.ts";
import { isLongShot, weaponAt } from "./weapons.ts";

export type Mind = BotView<Dnd5eSheet>;

/** One character, as far as a bot can tell. */
export interface Profile {
  fighter: Dnd5eFighter;
  shown?: FighterDisplay;
  life: number;
}

const LIFE_LEFT: Partial<Record<HealthId, number>> = { wounded: 0.75, badlyWounded: 0.25 };

/** A hidden character is taken for the bot's equal, with no defences. */
export function profileOf({ me, known, display, health }: Mind, id: string): Profile {
  const seen = [me, ...known].find((each) => each.id === id);
  const shown = display.fighters.find((each) => each.id === id);
  if (seen) return { fighter: seen, shown, life: Math.max(1, meter(seen, "hp")) };
  const status = { meters: {}, conditions: shown?.conditions ?? [] };
  const fighter = { ...me, id, status, sheet: { ...me.sheet, defences: [] } };
  return { fighter, shown, life: me.sheet.hp * (LIFE_LEFT[health[id] ?? "unhurt"] ?? 1) };
}

export function leaning(chance: number, lean: number): number {
  if (lean === 0) return chance;
  return lean > 0 ? 1 - (1 - chance) ** 2 : chance ** 2;
}

export function meanThrough(sheet: Dnd5eSheet, type: string, amount: number, magical = true): number {
  if (!sheet.defences?.length) return amount;
  return meetDefences(sheet, { parts: [{ type, amount }], materials: magical ? MAGIC : [] }).amount;
}

/** Each attack's chance to hit, and its mean damage if it does. `extra` rides on the first. */
export function outlookOf(
  [by, at]: [Dnd5eSheet, Dnd5eSheet],
  swings: Swing[],
  { lean = 0, extra = 0, distance = 0 },
): { chance: number; damage: number }[] {
  return swings.map(({ weapon: id, bonus }, index) => {
    const weapon = weaponAt(by, id);
    const isSpell = weapon.kind === "spell";
    const own = isLongShot(weapon, distance) ? Math.max(-1, lean - 1) : lean;
    const sneak =
      own > 0 && !isSpell && by.sneakAttack ? meanOf(by.sneakAttack) - formulaOf(by.sneakAttack).bonus : 0;
    const main = meanOf(weapon.damage) + (index === 0 ? extra + sneak : 0);
    const parts = [
      { type: weapon.type, mean: main },
      ...(weapon.extra ?? []).map(({ type, damage }) => ({ type, mean: meanOf(damage) })),
    ];
    return {
      chance: leaning(chanceOf(bonus, at.ac), own),
      damage: sum(
        parts.map(({ type, mean }) => meanThrough(at, type, mean, isSpell || Boolean(weapon.magical))),
      ),
    };
  });
}

/** The share of a foe's life that these attacks should take. Damage past the last hit point is wasted. */
export function shareOf([first, ...rest]: { chance: number; damage: number }[], life: number): number {
  if (!first) return 0;
  const later = sum(rest.map(({ chance, damage }) => chance * damage));
  const share = (damage: number): number => Math.min(1, damage / life);
  return first.chance * share(first.damage + later) + (1 - first.chance) * share(later);
}
