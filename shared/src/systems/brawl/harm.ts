import { conditionOf, meter, setCondition } from "../../engine/character.ts";
import type { Options } from "../../engine/setting.ts";
import { canAct } from "../../games/combat/combat.ts";
import { inFight } from "../../games/combat/sides.ts";
import { restartDuration } from "../../games/combat/turns.ts";
import { savingThrow } from "../../games/starfinder/checks.ts";
import { afflict, type StarfinderFighter, type StarfinderTable } from "../../games/starfinder/conditions.ts";
import { starfinder } from "../../games/starfinder/game.ts";
import { setFate } from "../../games/starfinder/health.ts";
import { lacksStamina } from "./settings.ts";
import type { State } from "./state.ts";
import { tell } from "./tell.ts";

/** BR-9. */
const SAVE_BASE = 15;
const KNOCK_OUT_MARGIN = 5;

export interface Bruise {
  by: StarfinderFighter;
  at: StarfinderFighter;
  /** The full roll, before Stamina and the cap. */
  amount: number;
  critical: boolean;
}

/** What takes damage in full: Stamina, or under BR-10's option the top half of an NPC's Hit Points. */
function cushionOf(options: Options, who: StarfinderFighter): { id: string; left: number } {
  if (options.npcs !== "padded" || !lacksStamina(who)) return { id: "stamina", left: meter(who, "stamina") };
  return { id: "hp", left: Math.max(0, meter(who, "hp") - Math.ceil(who.sheet.hp / 2)) };
}

/** BR-8. Says whether a Hit Point was lost. */
export function bruise(table: StarfinderTable, { by, at, amount, critical }: Bruise): boolean {
  const { id, left } = cushionOf(table.options, at);
  const { meters } = at.status;
  if (left > 0) meters[id] = meter(at, id) - Math.min(amount, left);
  if (amount > left) meters.hp = Math.max(0, meter(at, "hp") - 1);
  table.emit({
    type: "hit",
    rule: "BR-8",
    who: at.id,
    by: by.id,
    amount,
    kind: "nonlethal",
    ...(critical && { critical }),
  });
  return amount > left;
}

/** BR-9: for a round from now, unless an earlier stun has longer to run. */
function stun(table: StarfinderTable, state: State, who: StarfinderFighter): void {
  const earlier = conditionOf(who, "stunned");
  if (earlier && earlier.rounds !== 1) return;
  restartDuration(state, who.id, "stunned");
  afflict(table, who, "stunned", "BR-9", 1);
}

function knockOut(table: StarfinderTable, state: State, { by, at }: Bruise): void {
  const { total } = table.roll({
    who: at.id,
    why: "knockOut",
    rule: "BR-9",
    purpose: "other",
    label: "Knockout die",
    dice: [4],
    unless: () => !inFight(starfinder, at),
  });
  if (total === 0) return;
  setCondition(at, "unconscious", total);
  restartDuration(state, at.id, "unconscious");
  table.emit({ type: "fall", rule: "BR-9", who: at.id, by: by.id, state: "unconscious" });
}

/** BR-9 and BR-15: what follows the loss of a Hit Point. */
export function reel(table: StarfinderTable, state: State, harm: Bruise): void {
  const { by, at, amount } = harm;
  if (meter(at, "hp") === 0) {
    setFate(at, "stable");
    table.emit({ type: "fall", rule: "BR-15", who: at.id, by: by.id, state: "unconscious" });
    return;
  }
  tell(table, "br.capped", { who: at.id });
  const save = savingThrow(at, "fortitude", {
    rule: "BR-9",
    against: { label: "DC", base: SAVE_BASE + amount },
  });
  const { success, total, needed } = table.roll({ ...save, unless: () => !inFight(starfinder, at) });
  if (success || !inFight(starfinder, at)) return;
  if (needed - total >= KNOCK_OUT_MARGIN) knockOut(table, state, harm);
  else stun(table, state, at);
}

/** BR-9: nobody who is stunned or down keeps hold of a bottle. */
export function dropWeapons(table: StarfinderTable, state: State): void {
  for (const [who, item] of Object.entries(state.holding)) {
    const holder = table.fighter(who);
    if (canAct(starfinder, holder)) continue;
    delete state.holding[who];
    if (!holder.removed) tell(table, `br.${item}.drops`, { who });
  }
}
