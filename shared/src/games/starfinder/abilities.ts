import { signed } from "../../dice/notation.ts";
import { tellerOf } from "../../engine/phrase.ts";
import type { RollSpec } from "../../engine/table.ts";
import { alliesOf, foesOf } from "../combat/sides.ts";
import { dcOf, demoralizeDc, feintDc, savingThrow, skillCheck } from "./checks.ts";
import { prolong, type StarfinderFighter, type StarfinderTable } from "./conditions.ts";
import { type AbilityEffect, addEffect, sourceOf } from "./effects.ts";
import { posture } from "./health.ts";
import { STARFINDER_PHRASES } from "./phrases.ts";
import type { StarfinderAbility, StarfinderSheet } from "./sheet.ts";

const tell = tellerOf(STARFINDER_PHRASES);

const ENVOY = {
  getEm: { label: "Get 'Em", line: "Your side gets +1 to hit them" },
  improvedGetEm: { label: "Improved Get 'Em", line: "Your side gets +2 to hit them" },
  cleverFeint: { label: "Clever Feint", line: "−2 AC against you; Bluff well, and against allies too" },
  dispiritingTaunt: { label: "Dispiriting Taunt", line: "They take −2 to hit, even if you roll badly" },
  notInTheFace: { label: "Not in the Face", line: "Unless they save, −4 to hit you" },
};
const WHOM = { self: "you", ally: "an ally", allies: "your side", foe: "a foe", foes: "every foe" };

/** SF-12, in feet. */
export const ENVOY_RANGE = 60;

/** Why it cannot be used from this far, if it cannot. A custom ability's range is the GM's to judge. */
export function outOfRange({ kind }: StarfinderAbility, distance: number): string | undefined {
  return kind !== "custom" && distance > ENVOY_RANGE ? `They are over ${ENVOY_RANGE} ft away.` : undefined;
}

/** One use of an ability. `target` is the user where the ability names nobody. */
export interface Use {
  ability: StarfinderAbility;
  user: StarfinderFighter;
  target: StarfinderFighter;
  /** It is used on a turn of normal combat. */
  inTurn?: true;
}

export function describeAbility(ability: StarfinderAbility): { label: string; line: string } {
  if (ability.kind !== "custom") return ENVOY[ability.kind];
  const { name, value, changes, affects } = ability;
  return {
    label: name,
    line: `${signed(value)} to ${changes === "ac" ? "AC" : changes} for ${WHOM[affects]}`,
  };
}

/** What its effects go by. Get 'Em and its improvement share one, and so never stack (SF-12). */
export function originOf(ability: StarfinderAbility): { source: string; name: string } {
  if (ability.kind === "custom") return { source: sourceOf({ name: ability.name }), name: ability.name };
  const source = ability.kind === "improvedGetEm" ? "getEm" : ability.kind;
  return { source, name: ENVOY[source].label };
}

/** Whom its user must name. */
export function aimOf(ability: StarfinderAbility): "foe" | "ally" | "nobody" {
  if (ability.kind !== "custom") return "foe";
  return ability.affects === "foe" || ability.affects === "ally" ? ability.affects : "nobody";
}

export function notInTheFaceDc({ level, charisma }: StarfinderSheet): number {
  return 10 + Math.floor(level / 2) + charisma;
}

/** SF-12: the roll that a use calls for, if any. */
export function abilityRoll({ ability, user, target }: Use, effects: AbilityEffect[]): RollSpec | undefined {
  const check = { rule: "SF-12", effects, target: target.id };
  switch (ability.kind) {
    case "cleverFeint":
      return skillCheck(user, "bluff", { ...check, against: dcOf(target, feintDc) });
    case "dispiritingTaunt":
      return skillCheck(user, "intimidate", { ...check, against: dcOf(target, demoralizeDc) });
    case "notInTheFace":
      return savingThrow(target, "will", { rule: "SF-12", effects, against: dcOf(user, notInTheFaceDc) });
    default:
      return undefined;
  }
}

/** SF-12. `success` is that of `abilityRoll`, whoever rolled it. */
export function applyAbility(
  table: StarfinderTable,
  effects: AbilityEffect[],
  use: Use,
  success: boolean,
): void {
  const { ability, user, target, inTurn } = use;
  const timing = inTurn && { inTurn };
  const side = [user, ...alliesOf({ posture }, table.fighters, user)];
  const base = { ...originOf(ability), by: user.id, on: target.id, rounds: 1, ...timing };
  const pair = { who: user.id, target: target.id };
  switch (ability.kind) {
    case "getEm":
    case "improvedGetEm": {
      const bonus = { ...base, value: ability.kind === "getEm" ? 1 : 2 };
      for (const { id } of side)
        addEffect(effects, { ...bonus, holder: id, versus: target.id, changes: "attack" });
      tell(table, "sf.getEm", pair);
      break;
    }
    case "cleverFeint":
      for (const { id } of success ? side : [user]) {
        addEffect(effects, { ...base, holder: target.id, versus: id, changes: "flatFooted", value: -2 });
      }
      tell(table, success ? "sf.feintForAll" : "sf.feintAlone", pair);
      break;
    case "dispiritingTaunt":
      prolong(table, target, success ? "shaken" : "offTarget", "SF-12", 1);
      break;
    case "notInTheFace":
      if (success) break;
      addEffect(effects, { ...base, holder: target.id, versus: user.id, changes: "attack", value: -4 });
      tell(table, "sf.notInTheFace", { who: target.id, target: user.id });
      break;
    case "custom": {
      const { name, value, changes, affects, rounds } = ability;
      const foes = foesOf({ posture }, table.fighters, user);
      const holders = { self: [user], ally: [target], foe: [target], allies: side, foes }[affects];
      const on = aimOf(ability) === "nobody" ? {} : { on: target.id };
      for (const { id } of holders) {
        addEffect(effects, {
          ...originOf(ability),
          by: user.id,
          ...on,
          holder: id,
          changes,
          value,
          rounds,
          custom: true,
          ...timing,
        });
      }
      tell(table, "sf.ability", { who: user.id, words: name });
    }
  }
}
