import { tellerOf } from "../../engine/phrase.ts";
import { type Answer, numberOf, textOf } from "../../engine/prompt.ts";
import type { Answers } from "../../engine/system.ts";
import { type Ploy, playPloys } from "../../games/combat/showdown/prequel.ts";
import { abilityRoll, applyAbility } from "../../games/starfinder/abilities.ts";
import {
  dcOf,
  demoralizeDc,
  feintDc,
  shakenRounds,
  skillCheck,
  trickDc,
} from "../../games/starfinder/checks.ts";
import { prolong, type StarfinderFighter } from "../../games/starfinder/conditions.ts";
import { HIGH_NOON_PHRASES, herald } from "./phrases.ts";
import { addEdge, edgeOf, type ShowdownTable } from "./state.ts";

const tell = tellerOf(HIGH_NOON_PHRASES);

function demoralize(table: ShowdownTable, me: StarfinderFighter, foe: StarfinderFighter): Ploy {
  return {
    between: [me, foe],
    roll: skillCheck(me, "intimidate", {
      rule: "HN-3",
      target: foe.id,
      against: dcOf(foe, demoralizeDc),
      effects: table.state.combat.effects,
      verdicts: ["Rattled", "Unmoved"],
      ofTarget: true,
    }),
    apply(result) {
      if (result?.success) prolong(table, foe, "shaken", "HN-3", shakenRounds(result.total - result.needed));
    },
  };
}

function fakeOut(
  table: ShowdownTable,
  me: StarfinderFighter,
  foe: StarfinderFighter,
  isTrick: boolean,
): Ploy {
  return {
    between: [me, foe],
    roll: skillCheck(me, isTrick ? "trick" : "bluff", {
      rule: "HN-4",
      target: foe.id,
      against: dcOf(foe, isTrick ? trickDc : feintDc),
      effects: table.state.combat.effects,
      verdicts: ["Fooled", "Not fooled"],
      ofTarget: true,
    }),
    apply(result) {
      if (!result?.success) return;
      addEdge(table.state, me.id, foe.id, isTrick ? { trick: true } : { feint: true });
      tell(table, isTrick ? "hn.trick" : "hn.feint", { who: me.id, target: foe.id });
    },
  };
}

function targeting(table: ShowdownTable, me: StarfinderFighter, foe: StarfinderFighter): Ploy {
  return {
    between: [me, foe],
    apply() {
      const dice = edgeOf(table.state, me.id, foe.id).dice + 1;
      addEdge(table.state, me.id, foe.id, { dice });
      tell(table, "hn.targeting", { who: me.id, target: foe.id, value: dice });
    },
  };
}

function ployOf(table: ShowdownTable, me: StarfinderFighter, answer: Answer): Ploy | undefined {
  if (answer.choice === "end") return undefined;
  const target = table.fighter(textOf(answer, "target") || textOf(answer, "ally") || me.id);
  if (answer.choice === "targeting") return targeting(table, me, target);
  if (answer.choice === "demoralize") return demoralize(table, me, target);
  if (answer.choice === "fakeOut") return fakeOut(table, me, target, textOf(answer, "method") === "trick");

  const ability = me.sheet.abilities[numberOf(answer, "ability")];
  if (!ability) return undefined;
  const { effects } = table.state.combat;
  const use = { ability, user: me, target };
  return {
    between: [me, target],
    roll: abilityRoll(use, effects),
    apply: (result) => applyAbility(table, effects, use, result?.success ?? false),
  };
}

export function resolvePrequel(table: ShowdownTable, answers: Answers): void {
  table.reveal("HN-2", answers);
  const ploys = Object.entries(answers).flatMap(
    ([who, answer]) => ployOf(table, table.fighter(who), answer) ?? [],
  );
  playPloys(table, herald, answers, ploys);
}
