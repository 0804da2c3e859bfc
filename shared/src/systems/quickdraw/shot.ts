import type { CharacterId } from "../../engine/character.ts";
import type { RollSpec } from "../../engine/table.ts";
import { dieIn, lacksLuck, type ShotOutcome, toKill } from "../../games/d6/gunshot.ts";
import { adjust } from "../../games/d6/status.ts";
import type { QuickdrawTable } from "./state.ts";
import { tell } from "./tell.ts";

/** QD-3 and DR-1: 1d6 and the Die of Reckoning, after whatever exploding dice have `carried`. */
export function shotSpec(
  table: QuickdrawTable,
  who: CharacterId,
  target: CharacterId,
  carried = 0,
): Omit<RollSpec, "rule" | "label"> {
  const reckoning = { name: "Die of Reckoning", value: dieIn(table.state.round) };
  return {
    who,
    target,
    why: "attack",
    purpose: "attack",
    dice: [6],
    modifiers: carried > 0 ? [{ name: "Earlier dice", value: carried }, reckoning] : [reckoning],
    against: () => toKill(table.fighter(target)),
  };
}

/** DR-2: what a shot short of a kill leaves behind. */
export function injure(table: QuickdrawTable, by: CharacterId, target: CharacterId, harm: ShotOutcome): void {
  if (harm !== "wound" && harm !== "scar") return;
  adjust(table.fighter(target), harm === "wound" ? "wounds" : "scars", 1);
  tell(table, `qd.${harm}`, { who: target, target: by });
}

/** DR-2: a natural 1 gives the shooter Luck. */
export function consoleShooter(table: QuickdrawTable, who: CharacterId): void {
  const shooter = table.fighter(who);
  if (!lacksLuck(shooter)) return;
  adjust(shooter, "luck", 1);
  tell(table, "qd.luckGained", { who });
}
