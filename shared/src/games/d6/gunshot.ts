import { type Fighter, meter } from "../../engine/character.ts";
import type { Against, Judgement, Rolled } from "../../engine/table.ts";
import type { Gunhand } from "./status.ts";

/** QD-3 and DR-2: the least total that kills. */
export const KILLS = 6;
const WOUNDS = 4;
const SCARS = 2;

/** QD-6: the Die of Reckoning stops here. */
export const HIGHEST_DIE = 6;

export type ShotOutcome = "kill" | "wound" | "scar" | "miss";

/** QD-1 and QD-6: 0 in the first round, and 1 more after each. */
export function dieIn(round: number): number {
  return Math.min(Math.max(0, round - 1), HIGHEST_DIE);
}

export function harmOf(total: number): ShotOutcome {
  if (total >= KILLS) return "kill";
  if (total >= WOUNDS) return "wound";
  return total >= SCARS ? "scar" : "miss";
}

/** How many of a d6's faces kill. */
export function killingFaces(die: number, oneMisses: boolean): number {
  return Math.min(die + 1, oneMisses ? 5 : 6);
}

/** The number is no secret until the GM's cover changes it. */
export function toKill(target: Fighter): Against {
  const covered = target.modifiers.some(({ changes }) => changes === "ac");
  return { label: "To kill", goal: true, base: KILLS, ...(covered && { of: target.id, armour: true }) };
}

/** The total less the target's cover, which lessens every result alike. */
export function forceOf({ total, needed }: Rolled): number {
  return total - (needed - KILLS);
}

const VERDICTS: Record<ShotOutcome, string> = {
  kill: "Lethal",
  wound: "Wounding",
  scar: "Graze",
  miss: "Miss",
};

export function judgementOf(harm: ShotOutcome, sparring: boolean): Judgement {
  return { success: harm !== "miss", verdict: harm === "kill" && sparring ? "Hit" : VERDICTS[harm] };
}

export function lacksLuck(character: Gunhand): boolean {
  return meter(character, "luck") < character.sheet.maxLuck;
}
