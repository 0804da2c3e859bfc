import type { Modifier } from "../../engine/beat.ts";
import { type Character, has } from "../../engine/character.ts";
import type { Against, Judgement, RollSpec } from "../../engine/table.ts";
import type { InitiativeDice } from "../combat/initiative.ts";
import { capitalised } from "../editor.ts";
import type { Dnd5eFighter } from "./sheet.ts";
import type { Ability } from "./vocabulary.ts";

/** Whether anything at all gives a roll advantage, or disadvantage. */
export interface Sway {
  advantage?: boolean;
  disadvantage?: boolean;
}

type Skill = "intimidation" | "deception" | "perception";

export function hasAny(who: Character, ...conditions: string[]): boolean {
  return conditions.some((id) => has(who, id));
}

/** FE-2: 1 for advantage and -1 for disadvantage. Neither stacks, and they cancel. */
export function leanOf(...sways: Sway[]): number {
  return Number(sways.some((each) => each.advantage)) - Number(sways.some((each) => each.disadvantage));
}

/** FE-2: the dice of a d20 test, and its label with the reason for the second die. */
export function d20(label: string, lean: number): Pick<RollSpec, "label" | "dice" | "counting"> {
  if (lean === 0) return { label, dice: [20] };
  return {
    label: `${label} (${lean > 0 ? "advantage" : "disadvantage"})`,
    dice: [20, 20],
    counting: { keep: { count: 1, of: lean > 0 ? "highest" : "lowest" } },
  };
}

/** FE-10: on attack rolls and ability checks alike. */
export function nervesOf(who: Character): Sway {
  return { disadvantage: hasAny(who, "frightened", "poisoned") };
}

/** Its dice are scripted by the skill's key. */
export function skillCheck(
  who: Dnd5eFighter,
  skill: Skill,
  test: Pick<RollSpec, "rule" | "target" | "against">,
  [passed, failed]: [Judgement, Judgement],
): RollSpec {
  const name = capitalised(skill);
  return {
    ...test,
    ...d20(name, leanOf(nervesOf(who))),
    who: who.id,
    why: skill,
    purpose: "skill",
    modifiers: () => [{ name, value: who.sheet[skill] }],
    judge: ({ total, needed }) => ({ success: total >= needed, ...(total >= needed ? passed : failed) }),
  };
}

/** FE-10 and FE-11. Its dice are scripted by the ability's key. */
export function savingThrow(
  who: Dnd5eFighter,
  ability: Ability,
  against: Against,
  sway: Sway = {},
): RollSpec {
  const name = capitalised(ability);
  const nimble = { advantage: isDodging(who), disadvantage: has(who, "restrained") };
  const isHelpless = (): boolean => ["strength", "dexterity"].includes(ability) && isIncapacitated(who);
  return {
    ...d20(`${name} save`, leanOf(sway, ability === "dexterity" ? nimble : {})),
    who: who.id,
    why: ability,
    rule: "PW-3",
    purpose: "save",
    modifiers: () => [{ name, value: who.sheet.saves[ability] }],
    against,
    judge({ total, needed }) {
      if (isHelpless()) return { success: false, verdict: "Helpless" };
      return { success: total >= needed, verdict: total >= needed ? "Saved" : "Failed" };
    },
  };
}

export const SENSELESS = ["unconscious", "dying", "stable"];

export function isIncapacitated(who: Character): boolean {
  return hasAny(who, "stunned", "paralyzed", ...SENSELESS);
}

/** FE-11: a Dodge is lost by one who cannot act or move. */
export function isDodging(who: Character): boolean {
  return has(who, "dodging") && !isIncapacitated(who) && !has(who, "restrained");
}

export function initiativeModifiers({ sheet }: Dnd5eFighter): Modifier[] {
  return [{ name: "Initiative", value: sheet.initiative }];
}

/** FE-4: initiative is an ability check. */
export function initiativeDice(who: Dnd5eFighter, sway: Sway = {}): InitiativeDice {
  const own = { advantage: who.sheet.initiativeAdvantage, disadvantage: isIncapacitated(who) };
  return d20("Initiative", leanOf(sway, own, nervesOf(who)));
}
