import { type CharacterId, meter } from "../../engine/character.ts";
import { type Answer, textOf } from "../../engine/prompt.ts";
import type { Answers } from "../../engine/system.ts";
import type { Rolled } from "../../engine/table.ts";
import { putOn } from "../../games/combat/conditions.ts";
import { inFight } from "../../games/combat/sides.ts";
import { d6 } from "../../games/d6/game.ts";
import { dieIn, forceOf, harmOf, judgementOf, type ShotOutcome } from "../../games/d6/gunshot.ts";
import { actionsOf, adjust } from "../../games/d6/status.ts";
import { kill } from "./death.ts";
import { raiseDie } from "./rounds.ts";
import { consoleShooter, injure, shotSpec } from "./shot.ts";
import type { Duellist, PendingShot, QuickdrawTable } from "./state.ts";
import { tell } from "./tell.ts";

/** DR-4: how often one shot's die can be rolled again. */
const MOST_EXPLOSIONS = 3;

function explodes({ options, state }: QuickdrawTable, face: number): boolean {
  switch (options.exploding) {
    case "six":
      return face === 6;
    case "one":
      return face === 1;
    case "above":
      return face >= dieIn(state.round);
    case "below":
      return face <= dieIn(state.round);
    default:
      return false;
  }
}

export function beginGunfight(table: QuickdrawTable): void {
  Object.assign(table.state, { phase: "gunfight", round: 1, fists: {} });
  tell(table, "qd.gunfight");
}

/** DR-2 and DR-4. Gives the shot's force, or nothing if it missed. */
function rollShot(table: QuickdrawTable, shooter: Duellist, target: CharacterId): number | undefined {
  for (let carried = 0, explosions = 0; ; explosions += 1) {
    const first = explosions === 0;
    const again = ({ natural }: Rolled): boolean => explosions < MOST_EXPLOSIONS && explodes(table, natural);
    const fumbled = ({ natural }: Rolled): boolean => first && natural === 1;
    const harm = (roll: Rolled): ShotOutcome => (fumbled(roll) ? "miss" : harmOf(forceOf(roll)));
    const roll = table.roll({
      ...shotSpec(table, shooter.id, target, carried),
      ...(first
        ? { rule: "DR-2", label: shooter.sheet.guns[0]?.name ?? "Gun" }
        : { rule: "DR-4", label: "Exploding die", why: "explosion", purpose: "confirm" }),
      unless: () => !inFight(d6, shooter) || !inFight(d6, table.fighter(target)),
      judge: (each) =>
        again(each) ? { success: true, verdict: "Explodes" } : judgementOf(harm(each), table.sparring),
    });
    if (roll.faces.length === 0) return undefined;
    if (!again(roll)) {
      if (fumbled(roll)) consoleShooter(table, shooter.id);
      return harm(roll) === "miss" ? undefined : forceOf(roll);
    }
    carried += roll.natural;
  }
}

function land(table: QuickdrawTable, shot: PendingShot): void {
  const harm = harmOf(shot.force);
  if (harm === "kill") kill(table, "DR-2", [shot]);
  else injure(table, shot.by, shot.target, harm);
}

/** DR-3. */
function answerShot(table: QuickdrawTable, shot: PendingShot, { choice }: Answer): void {
  table.state.shot = null;
  if (choice === "take") {
    land(table, shot);
    return;
  }
  adjust(table.fighter(shot.target), "luck", -shot.force);
  tell(table, "qd.luckSpent", { who: shot.target, target: shot.by });
}

function passTurn({ state }: QuickdrawTable): void {
  state.turn += 1;
  state.used = 0;
}

function takeAction(table: QuickdrawTable, fighter: Duellist, answer: Answer): void {
  table.state.used += 1;
  if (answer.choice === "fire") {
    const target = textOf(answer, "target");
    const force = rollShot(table, fighter, target);
    if (force !== undefined) table.state.shot = { by: fighter.id, target, force };
  } else if (answer.choice === "other") {
    table.ruling({ who: fighter.id, rule: "DR-1", words: textOf(answer, "words") });
  } else if (answer.choice === "yield") putOn(table, d6, fighter, "yielded", "DR-1");
  else passTurn(table);
}

export function resolveGunfight(table: QuickdrawTable, answers: Answers): void {
  const { shot } = table.state;
  table.reveal(shot ? "DR-3" : "DR-1", answers);
  for (const [who, answer] of Object.entries(answers)) {
    if (shot) answerShot(table, shot, answer);
    else takeAction(table, table.fighter(who), answer);
  }
}

/** DR-3: only a target with Luck enough is asked. The GM can change that while the shot hangs. */
export function settleShot(table: QuickdrawTable): void {
  const { shot } = table.state;
  if (!shot) return;
  const target = table.fighter(shot.target);
  const present = inFight(d6, target);
  if (present && meter(target, "luck") >= shot.force) return;
  table.state.shot = null;
  if (present) land(table, shot);
}

/** DR-1: moves on to the next who has an action left. Someone must still be in the fight. */
export function settleTurn(table: QuickdrawTable): void {
  const { state, fighters } = table;
  while (!state.shot) {
    const fighter = fighters[state.turn];
    if (!fighter) {
      state.turn = 0;
      raiseDie(table);
    } else if (inFight(d6, fighter) && state.used < actionsOf(fighter)) return;
    else passTurn(table);
  }
}
