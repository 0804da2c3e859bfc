import { conditionOf } from "../../engine/character.ts";
import { type Answer, textOf } from "../../engine/prompt.ts";
import type { Answers } from "../../engine/system.ts";
import { putOn, takeOff } from "../../games/combat/conditions.ts";
import { type Ploy, playPloys } from "../../games/combat/showdown/prequel.ts";
import { addEdge, edgeOf } from "../../games/combat/showdown/state.ts";
import { skillCheck } from "../../games/dnd5e/d20.ts";
import { isImmune } from "../../games/dnd5e/defences.ts";
import { dnd5e } from "../../games/dnd5e/game.ts";
import type { Dnd5eFighter } from "../../games/dnd5e/sheet.ts";
import { herald, tell } from "./phrases.ts";
import { MOST_AIM, nerveOf, passiveInsightOf, type ShowdownTable } from "./state.ts";

type Play = (
  table: ShowdownTable,
  me: Dnd5eFighter,
  target: Dnd5eFighter,
  answers: Answers,
) => Omit<Ploy, "between">;

/** DS-4: the draw is the first, and there is one more for each 5 by which the check succeeds. */
function frightenedRounds(margin: number): number {
  return 1 + Math.floor(margin / 5);
}

function targetOf(who: string, answer: Answer): string {
  return textOf(answer, "target") || textOf(answer, "ally") || who;
}

function isSteadied(answers: Answers, id: string): boolean {
  return Object.entries(answers).some(
    ([who, each]) => each.choice === "steady" && targetOf(who, each) === id,
  );
}

const PLAYS: Record<string, Play> = {
  aim: (table, me, foe) => ({
    apply() {
      const dice = Math.min(MOST_AIM, edgeOf(table.state, me.id, foe.id).dice + 1);
      addEdge(table.state, me.id, foe.id, { dice });
      tell(table, "ds.aims", { who: me.id, target: foe.id, value: dice });
    },
  }),
  menace: (table, me, foe, answers) => ({
    roll: skillCheck(
      me,
      "intimidation",
      {
        rule: "DS-4",
        target: foe.id,
        against: () => ({ label: "DC", base: nerveOf(foe.sheet), of: foe.id }),
      },
      [{ verdict: "Daunting" }, { verdict: "Unmoved", ofTarget: true }],
    ),
    apply(result) {
      if (!result?.success) return;
      const rounds = frightenedRounds(result.total - result.needed);
      const earlier = conditionOf(foe, "frightened");
      if (isImmune(foe.sheet, "frightened") || isSteadied(answers, foe.id))
        tell(table, "ds.fearless", { who: foe.id });
      else if (!earlier || (earlier.rounds ?? rounds) < rounds)
        putOn(table, dnd5e, foe, "frightened", "DS-4", rounds);
    },
  }),
  feint: (table, me, foe) => ({
    roll: skillCheck(
      me,
      "deception",
      {
        rule: "DS-5",
        target: foe.id,
        against: () => ({ label: "Insight", base: passiveInsightOf(foe.sheet), of: foe.id }),
      },
      [
        { verdict: "Fooled", ofTarget: true },
        { verdict: "Not fooled", ofTarget: true },
      ],
    ),
    apply(result) {
      if (!result?.success) return;
      addEdge(table.state, me.id, foe.id, { feint: true });
      tell(table, "ds.feint", { who: me.id, target: foe.id });
    },
  }),
  steady: (table, _me, friend) => ({
    apply() {
      takeOff(table, dnd5e, friend, "frightened", "DS-6");
      if (table.state.steady.includes(friend.id)) return;
      table.state.steady.push(friend.id);
      tell(table, "ds.steady", { who: friend.id });
    },
  }),
};

export function resolvePrequel(table: ShowdownTable, answers: Answers): void {
  table.reveal("DS-2", answers);
  const ploys = Object.entries(answers).flatMap(([who, answer]): Ploy[] => {
    const play = PLAYS[answer.choice];
    const [me, target] = [table.fighter(who), table.fighter(targetOf(who, answer))];
    return play ? [{ between: [me, target], ...play(table, me, target, answers) }] : [];
  });
  playPloys(table, herald, answers, ploys);
}
