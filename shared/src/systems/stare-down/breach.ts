import {
  type Action,
  type Answer,
  type Choice,
  listOf,
  type Prompt,
  pickOf,
  textOf,
} from "../../engine/prompt.ts";
import type { Answers } from "../../engine/system.ts";
import { firstAnswer } from "../../games/combat/choices.ts";
import { rollInitiative } from "../../games/combat/initiative.ts";
import { askRuling } from "../../games/combat/powers/ruling.ts";
import { initiativeModifiers } from "../../games/pathfinder/checks.ts";
import type { PathfinderFighter } from "../../games/pathfinder/conditions.ts";
import { catchFlatFooted } from "../../games/pathfinder/strike.ts";
import { beginFight, drawInitiative, playBlows, takeStance } from "./draw.ts";
import { stanceFields } from "./prompts.ts";
import {
  actingAs,
  answerOf,
  duellistOf,
  endIfWon,
  foeOf,
  pairOf,
  type Standing,
  type StareDownTable,
  tell,
} from "./state.ts";

const LET_GO: Choice = {
  id: "letGo",
  label: "Let it go",
  line: "Give up your Focus and the first blow. An ordinary fight begins.",
  verb: "lets it go",
  icon: "decline",
  fields: [],
};

export function breakAction(position: Standing): Action {
  return {
    id: "break",
    rule: "SD-15",
    label: "Break the duel",
    line: "A duellist does something else, and forfeits its Focus. The foe may strike first.",
    verb: "breaks the duel",
    icon: "law",
    grave: true,
    askable: true,
    fields: [
      {
        id: "breakers",
        label: "Who breaks it",
        kind: "many",
        picks: pairOf(position).map((me) => pickOf(me)),
      },
      { id: "words", label: "What do they do?", kind: "words" },
    ],
  };
}

/** SD-15: nobody interrupts what the breakers do, so it comes before initiative. */
function ordinaryFight(table: StareDownTable, breakers: PathfinderFighter[], words: string): void {
  for (const me of breakers) askRuling(actingAs(table, me), "SD-15", words);
  endIfWon(table);
  const entrants = pairOf(table).map((me) => ({ who: me.id, modifiers: () => initiativeModifiers(me) }));
  Object.assign(table.state.combat, rollInitiative(table, entrants, "SD-15", "PF-3"));
  for (const id of table.state.combat.order.slice(1)) catchFlatFooted(table, table.fighter(id));
  beginFight(table);
}

/** SD-15. */
export function breakDuel(table: StareDownTable, answer: Answer): void {
  const breakers = listOf(answer, "breakers").map((id) => table.fighter(id));
  const [breaker, second] = breakers;
  const words = textOf(answer, "words");
  table.voidAnswers();
  table.state.read = null;
  for (const me of breakers) duellistOf(table, me).focus = 0;
  if (!breaker || second) {
    tell(table, "sd.bothBreak", { words });
    ordinaryFight(table, breakers, words);
    return;
  }
  tell(table, "sd.breaks", { who: breaker.id, words });
  table.state.phase = "broken";
  table.state.breach = { who: breaker.id, words };
}

function wrongedOf(position: Standing): PathfinderFighter {
  const { breach } = position.state;
  if (!breach) throw new Error("Nobody has broken the duel");
  return foeOf(position, breach.who);
}

export function breachPrompt(position: Standing): Prompt {
  const me = wrongedOf(position);
  const draw: Choice = {
    id: "draw",
    label: "Draw",
    line: "Strike first, with all your Focus.",
    verb: "draws",
    icon: "target",
    fields: stanceFields(position, me, "Stance"),
    grave: true,
  };
  const title = `${foeOf(position, me.id).name} has broken the duel`;
  const choices = [draw, LET_GO];
  return {
    who: me.id,
    kind: "broken",
    title,
    rule: "SD-15",
    sealed: true,
    choices,
    fallback: firstAnswer(draw),
  };
}

/** SD-15: the foe's blow comes first whatever the dice say, and then the breaker's action. */
export function resolveBreach(table: StareDownTable, answers: Answers): void {
  const me = wrongedOf(table);
  const breaker = foeOf(table, me.id);
  const answer = answerOf(answers, me);
  const draws = answer.choice !== LET_GO.id;
  table.reveal("SD-15", answers, { final: draws, secrets: true });
  if (!draws) {
    ordinaryFight(table, [breaker], table.state.breach?.words ?? "");
    return;
  }

  takeStance(table, me, answer);
  table.state.phase = "draw";
  table.announce();
  const entrants = [
    { who: me.id, modifiers: () => drawInitiative(table, me) },
    { who: breaker.id, modifiers: () => initiativeModifiers(breaker) },
  ];
  const { counts } = rollInitiative(table, entrants, "SD-15", "PF-3");
  Object.assign(table.state.combat, { counts, order: [me.id, breaker.id] });
  table.state.due = [me.id];
  playBlows(table);
}
