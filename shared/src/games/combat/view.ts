import type { Fighter } from "../../engine/character.ts";
import type { Phase } from "../../engine/display.ts";
import type { SystemView } from "../../engine/system.ts";
import { type Allowance, allowanceOf, type Combat, canAct, isSurpriseRound } from "./combat.ts";
import { HAND_BACK } from "./hand-back.ts";
import { inFight, type Postures } from "./sides.ts";

const COMBAT: Phase = { id: "combat", label: "The fight", rule: "NC-1" };

const ALLOWED: Record<Allowance, string> = {
  full: "A full round of actions",
  one: "One action",
  none: "Surprised: no action",
};

/** NC-3: who may do what in the first round. */
function nextOf<Sheet>(
  game: Postures<Sheet>,
  combat: Combat,
  fighter: Fighter<Sheet>,
  full: string,
): string | null {
  if (!inFight(game, fighter) || !(combat.stopped || isSurpriseRound(combat))) return null;
  return canAct(game, fighter) ? { ...ALLOWED, full }[allowanceOf(combat, fighter.id)] : "Stunned: no action";
}

/** All of a system's view but its backdrop. */
export function combatView<Sheet>(
  game: Postures<Sheet>,
  fighters: Fighter<Sheet>[],
  combat: Combat,
  surpriseRule = COMBAT.rule,
  fullTurn = ALLOWED.full,
): Omit<SystemView, "backdrop"> {
  const { stopped, round, turn, order, counts, arms } = combat;
  const playing = isSurpriseRound(combat)
    ? { id: "surprise", label: "Surprise round", rule: surpriseRule }
    : COMBAT;
  const shown: SystemView["fighters"] = {};
  for (const fighter of fighters) {
    const { id } = fighter;
    shown[id] = {
      arms: arms[id],
      initiative: counts[id]?.total,
      next: nextOf(game, combat, fighter, fullTurn),
    };
  }
  return {
    phase: stopped ? HAND_BACK : playing,
    round: stopped || playing !== COMBAT ? 0 : round,
    order: order.filter((who) => fighters.some(({ id, removed }) => id === who && !removed)),
    turn: stopped ? null : turn,
    tokens: [],
    fighters: shown,
  };
}
