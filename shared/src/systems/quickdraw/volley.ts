import type { CharacterId } from "../../engine/character.ts";
import type { Answers } from "../../engine/system.ts";
import type { Rolled, RollSpec } from "../../engine/table.ts";
import { inFight } from "../../games/combat/sides.ts";
import { d6 } from "../../games/d6/game.ts";
import { forceOf, harmOf, judgementOf, type ShotOutcome } from "../../games/d6/gunshot.ts";
import { adjust } from "../../games/d6/status.ts";
import { kill } from "./death.ts";
import { fistsUsed } from "./hand.ts";
import { jam } from "./jam.ts";
import { oneMisses } from "./settings.ts";
import { consoleShooter, injure, shotSpec } from "./shot.ts";
import type { Fist, QuickdrawTable } from "./state.ts";
import { tell } from "./tell.ts";

interface Trigger {
  by: CharacterId;
  target: CharacterId;
  fist: Fist;
}

function fumbled(table: QuickdrawTable, roll: Rolled): boolean {
  return roll.natural === 1 && oneMisses(table.options);
}

/** QD-3 to QD-5. */
function harmFrom(table: QuickdrawTable, roll: Rolled): ShotOutcome {
  if (fumbled(table, roll)) return "miss";
  const harm = harmOf(forceOf(roll));
  return harm === "kill" || table.options.lesser === "harm" ? harm : "miss";
}

function specFor(table: QuickdrawTable, { by, target, fist }: Trigger): RollSpec {
  return {
    rule: "QD-3",
    label: fist.name,
    // While real dice are awaited, the GM may call a jam or take either party out.
    unless: () =>
      fist.jammed !== null || !inFight(d6, table.fighter(by)) || !inFight(d6, table.fighter(target)),
    judge: (roll) => judgementOf(harmFrom(table, roll), table.sparring),
    ...shotSpec(table, by, target),
  };
}

/** Tells of jams and empty chambers, and gives the guns that go off. */
function pullTriggers(table: QuickdrawTable, answers: Answers): Trigger[] {
  const triggers: Trigger[] = [];
  for (const [by, answer] of Object.entries(answers)) {
    for (const fist of fistsUsed(table, by, answer)) {
      if (answer.choice === "palm") jam(table, by, fist);
      else if (fist.bullets === 0) tell(table, "qd.click", { who: by });
      else if (fist.aim !== null) triggers.push({ by, target: fist.aim, fist });
    }
  }
  return triggers;
}

/** QD-8. */
function spendBullet(table: QuickdrawTable, { by, fist }: Trigger): void {
  fist.bullets -= 1;
  fist.fired += 1;
  if (fist.fired === 1 && fist.kind === "pistol") return;
  adjust(table.fighter(by), "merit", -1);
  tell(table, fist.fired > 1 ? "qd.extraBullet" : "qd.noPistol", { who: by });
}

/** QD-3: all hands open, and every shot is rolled before anyone falls. Says whether anyone fired. */
export function openHands(table: QuickdrawTable, answers: Answers): boolean {
  // Judged by the dice on show, since the length of the reveal must not hint at an empty gun.
  table.reveal("QD-3", answers, { final: Object.values(answers).some(({ choice }) => choice === "shoot") });
  const triggers = pullTriggers(table, answers);
  if (triggers.length === 0) return false;

  const rolls = table.rollAll(triggers.map((trigger) => specFor(table, trigger)));
  const shots = triggers.flatMap((trigger, index) => {
    const roll = rolls[index];
    return roll?.faces.length ? [{ roll, harm: harmFrom(table, roll), ...trigger }] : [];
  });
  const kills = shots.filter(({ harm }) => harm === "kill");
  kill(table, "QD-3", kills);
  const survives = (id: CharacterId): boolean => kills.every(({ target }) => target !== id);
  for (const shot of shots) {
    if (survives(shot.target)) injure(table, shot.by, shot.target, shot.harm);
    const consoled = table.options.lesser === "harm" && fumbled(table, shot.roll);
    if (consoled && survives(shot.by)) consoleShooter(table, shot.by);
    spendBullet(table, shot);
  }
  return shots.length > 0;
}
