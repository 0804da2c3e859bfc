import { signed } from "../../dice/notation.ts";
import { type Choice, open, type Prompt, pickOf } from "../../engine/prompt.ts";
import { barred, firstAnswer, SOMETHING_ELSE, targetField } from "../../games/combat/choices.ts";
import { withPowers } from "../../games/combat/powers/choices.ts";
import { END, LAST_IDLE_ROUND } from "../../games/combat/showdown/prequel.ts";
import { edgeOf, roundsLeft } from "../../games/combat/showdown/state.ts";
import { alliesOf, foesOf } from "../../games/combat/sides.ts";
import { attackChoice, DODGE, dashChoices, dnd5eCombat } from "../../games/dnd5e/combat.ts";
import { dnd5e } from "../../games/dnd5e/game.ts";
import type { Dnd5eFighter } from "../../games/dnd5e/sheet.ts";
import { AIM_DIE, aimDiceOf, MOST_AIM, type Standing } from "./state.ts";

const END_SHOWDOWN: Choice = {
  id: END,
  label: "End Showdown",
  line: "Everyone strikes after this round, and your foes may then lose a turn to surprise.",
  verb: "ends the Showdown",
  icon: "blade",
  fields: [],
  grave: true,
};

export function prequelPrompt(position: Standing, me: Dnd5eFighter): Prompt {
  const { state, fighters } = position;
  const foes = foesOf(dnd5e, fighters, me).map((foe) => ({ foe, ...edgeOf(state, me.id, foe.id) }));
  const anyFoe = targetField(foes.map(({ foe, dice }) => pickOf(foe, undefined, dice)));
  // These carry no stake, so that a gang that is all on one foe can still be told to spread its aim.
  const aimedAt = foes.map(({ foe, dice }) => ({
    ...pickOf(foe, dice > 0 ? `${dice} aim already` : undefined),
    ...(dice >= MOST_AIM && { unavailable: "Your aim can get no better." }),
  }));
  const aim: Choice = {
    id: "aim",
    label: "Take Aim",
    line: `If your first attack hits, it deals ${aimDiceOf(me.sheet)}d${AIM_DIE} more. Up to ${MOST_AIM} times.`,
    verb: "takes aim at",
    icon: "target",
    fields: [targetField(aimedAt)],
  };
  const canAim = open(aimedAt).length > 0;
  const friends = [me, ...alliesOf(dnd5e, fighters, me)].map((each) => pickOf(each));
  const isAlone = friends.length === 1;
  const choices: Choice[] = [
    barred(aim, !canAim && "Your aim can get no better."),
    {
      id: "menace",
      label: "Menace",
      line: `Intimidation ${signed(me.sheet.intimidation)}: a frightened foe has disadvantage on attacks and checks.`,
      verb: "menaces",
      icon: "glare",
      fields: [anyFoe],
    },
    {
      id: "feint",
      label: "Feint",
      line: `Deception ${signed(me.sheet.deception)}: you have advantage on a fooled foe in the draw.`,
      verb: "feints at",
      icon: "bluff",
      fields: [anyFoe],
    },
    {
      id: "steady",
      label: "Steady",
      line: `${isAlone ? "You shake" : "You or a friend shake"} off fear, and have advantage on initiative.`,
      verb: isAlone ? "stands firm" : "steadies",
      icon: "shield",
      fields: isAlone ? [] : [{ id: "ally", label: "Who", kind: "one", picks: friends }],
    },
    END_SHOWDOWN,
  ];
  return {
    who: me.id,
    kind: "prequel",
    title: roundsLeft(position) === 1 ? "One last move before daybreak" : "Make your move",
    rule: "DS-2",
    sealed: true,
    choices,
    fallback: firstAnswer(canAim && state.round < LAST_IDLE_ROUND ? aim : END_SHOWDOWN),
  };
}

export function drawPrompt({ state, fighters }: Standing, me: Dnd5eFighter): Prompt {
  const { distance } = state.combat;
  const foes = foesOf(dnd5e, fighters, me)
    .map((foe) => {
      const { dice, feint } = edgeOf(state, me.id, foe.id);
      const notes = [dice > 0 && `${dice} aim`, feint && "fooled"];
      return pickOf(foe, notes.filter(Boolean).join(", "), dice + (feint ? 0.5 : 0));
    })
    .sort((a, b) => (b.stake ?? 0) - (a.stake ?? 0));
  const line = "Every attack of your action. Your aim on that foe rides on the first.";
  const own = [attackChoice(me, foes, distance, line), ...dashChoices(me, distance), DODGE];
  return {
    who: me.id,
    kind: "draw",
    title: "Strike!",
    rule: "DS-9",
    sealed: true,
    choices: [...withPowers(dnd5eCombat, fighters, state.combat, me, own), SOMETHING_ELSE],
    fallback: firstAnswer(open(own)[0] ?? DODGE),
  };
}
