import type { Modifier } from "../../engine/beat.ts";
import { has } from "../../engine/character.ts";
import type { Against, RollSpec } from "../../engine/table.ts";
import { SAVES } from "../combat/saves.ts";
import type { StarfinderFighter } from "./conditions.ts";
import { type AbilityEffect, modifiersFrom } from "./effects.ts";
import type { StarfinderSheet } from "./sheet.ts";

const SKILLS = {
  bluff: "Bluff",
  diplomacy: "Diplomacy",
  intimidate: "Intimidate",
  perception: "Perception",
  trick: "Trick",
} as const;

/** SF-7, in feet. */
export const DEMORALIZE_RANGE = 30;

export interface Check {
  rule: string;
  against: Against;
  target?: string;
  effects?: AbilityEffect[];
  /** Beyond those of the sheet, conditions and effects. */
  modifiers?: Modifier[];
  /** For success, then for failure. */
  verdicts?: [string, string];
  /** They say what became of the target. */
  ofTarget?: true;
}

/** SF-6. */
export function shakenPenalty(fighter: StarfinderFighter): Modifier[] {
  return has(fighter, "shaken") ? [{ name: "Shaken", value: -2 }] : [];
}

/** SF-4: no automatic results. Its dice are scripted by the skill's key. */
export function skillCheck(who: StarfinderFighter, skill: keyof typeof SKILLS, check: Check): RollSpec {
  const { effects = [], modifiers = [], verdicts = ["Success", "Failure"], ofTarget, ...rest } = check;
  const label = SKILLS[skill];
  return {
    ...rest,
    who: who.id,
    why: skill,
    purpose: "skill",
    label,
    dice: [20],
    modifiers: () => [
      { name: label, value: skill === "trick" ? (who.sheet.trick?.skill ?? 0) : who.sheet[skill] },
      ...modifiers,
      ...shakenPenalty(who),
      ...modifiersFrom(effects, who.id, "skills"),
    ],
    judge: ({ total, needed }) => ({
      success: total >= needed,
      verdict: verdicts[total >= needed ? 0 : 1],
      ofTarget,
    }),
  };
}

/** SF-4: a natural 1 fails and a natural 20 succeeds. Its dice are scripted by the save's key. */
export function savingThrow(
  who: StarfinderFighter,
  save: keyof typeof SAVES,
  check: Omit<Check, "ofTarget">,
): RollSpec {
  const { effects = [], modifiers = [], verdicts = ["Saved", "Failed"], ...rest } = check;
  return {
    ...rest,
    who: who.id,
    why: save,
    purpose: "save",
    label: `${SAVES[save]} save`,
    dice: [20],
    modifiers: () => [
      { name: SAVES[save], value: who.sheet[save] },
      ...modifiers,
      ...shakenPenalty(who),
      ...modifiersFrom(effects, who.id, "saves"),
    ],
    judge: ({ natural, total, needed }) => {
      const success = natural === 20 || (natural !== 1 && total >= needed);
      return { success, verdict: verdicts[success ? 0 : 1] };
    },
  };
}

export function initiativeModifiers(who: StarfinderFighter, effects: AbilityEffect[] = []): Modifier[] {
  return [
    { name: "Initiative", value: who.sheet.initiative },
    ...modifiersFrom(effects, who.id, "initiative"),
  ];
}

/** A DC that comes from this character's sheet. */
export function dcOf(owner: StarfinderFighter, dc: (sheet: StarfinderSheet) => number): Against {
  return { label: "DC", base: dc(owner.sheet), of: owner.id };
}

/** SF-7. */
export function demoralizeDc({ intimidate, level }: StarfinderSheet): number {
  return Math.max(10 + intimidate, 15 + Math.floor(1.5 * level));
}

/** SF-7: one round, and one more for each full 5 over the DC. */
export function shakenRounds(margin: number): number {
  return 1 + Math.floor(margin / 5);
}

/** SF-8. */
export function feintDc({ senseMotive, level }: StarfinderSheet): number {
  return Math.max(10 + senseMotive, 15 + Math.floor(1.5 * level));
}

/** SF-9. */
export function trickDc({ level }: StarfinderSheet): number {
  return 20 + Math.floor(level);
}

/** SF-9: an operative's extra damage. */
export function trickDice(level: number): string {
  if (level < 3) return "1d4";
  return level < 5 ? "1d8" : `${Math.ceil(level / 2)}d8`;
}
