import { cardOf } from "../../engine/answer.ts";
import type { Answers } from "../../engine/system.ts";
import { countDown } from "../../games/combat/turns.ts";
import { savingThrow, skillCheck } from "../../games/pathfinder/checks.ts";
import { pathfinderCombat } from "../../games/pathfinder/combat.ts";
import type { PathfinderFighter } from "../../games/pathfinder/conditions.ts";
import { theDraw } from "./draw.ts";
import { starePrompt } from "./prompts.ts";
import { answerOf, duellistOf, endIfWon, foeOf, pairOf, type StareDownTable, tell } from "./state.ts";

/** SD-4: those who fail their Will saves. A tie saves, as any save does that meets its DC. */
function rollDishearten(table: StareDownTable, glaring: PathfinderFighter[]): PathfinderFighter[] {
  const checks = table.rollAll(
    glaring.map((me) => ({ ...skillCheck(me, "intimidate", "SD-4"), target: foeOf(table, me.id).id })),
  );
  endIfWon(table);
  const saves = table.rollAll(
    glaring.map(({ id }, index) =>
      savingThrow(foeOf(table, id), "will", "SD-4", {
        label: "Intimidate",
        base: checks[index]?.total ?? 0,
        of: id,
      }),
    ),
  );
  endIfWon(table);
  return glaring.filter((_, index) => !saves[index]?.success).map(({ id }) => foeOf(table, id));
}

/** SD-4 and SD-5. */
function falter(table: StareDownTable, me: PathfinderFighter): void {
  const duellist = duellistOf(table, me);
  const saps = table.options.saps === "any" ? duellist.focus <= 1 : duellist.focus === 1;
  duellist.focus = Math.max(0, duellist.focus - 1);
  tell(table, "sd.falters", { who: me.id, target: foeOf(table, me.id).id, value: duellist.focus });
  if (!saps || duellist.sapped) return;
  duellist.sapped = true;
  tell(table, "sd.sapped", { who: me.id });
}

/** SD-3. */
function focus(table: StareDownTable, me: PathfinderFighter): void {
  const duellist = duellistOf(table, me);
  if (duellist.focus >= me.sheet.level) {
    tell(table, "sd.steady", { who: me.id });
    return;
  }
  duellist.focus += 1;
  tell(table, "sd.focus", { who: me.id, value: duellist.focus });
}

/** SD-2 and SD-7: turns both answers face up, plays the round's actions, and then any Draw. */
export function playRound(table: StareDownTable, answers: Answers): void {
  const pair = pairOf(table);
  const choosing = (choice: string): PathfinderFighter[] =>
    pair.filter((me) => answerOf(answers, me).choice === choice);
  const drawn = choosing("draw").length > 0;
  // After a read only one of the two has an open prompt, so `table.reveal` would show one card.
  const cards = pair.map((me) => cardOf(starePrompt(table, me), answerOf(answers, me), drawn));
  table.emit({ type: "reveal", rule: drawn ? "SD-8" : "SD-2", cards, ...(drawn && { final: true }) });

  const disheartened = rollDishearten(table, choosing("dishearten"));
  for (const me of disheartened) falter(table, me);
  for (const me of choosing("focus")) if (!disheartened.includes(me)) focus(table, me);
  if (drawn) {
    theDraw(table, answers);
    return;
  }
  countDown(table, pathfinderCombat, () => true);
  table.state.round += 1;
}
