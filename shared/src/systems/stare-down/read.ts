import type { Choice, Insight, Prompt } from "../../engine/prompt.ts";
import type { Answers } from "../../engine/system.ts";
import type { Judgement, Rolled } from "../../engine/table.ts";
import { firstAnswer } from "../../games/combat/choices.ts";
import { marginOf, named, skillCheck } from "../../games/pathfinder/checks.ts";
import type { PathfinderFighter } from "../../games/pathfinder/conditions.ts";
import { STANCES, starePrompt } from "./prompts.ts";
import { playRound } from "./stare.ts";
import {
  answerOf,
  duellistOf,
  endIfWon,
  foeOf,
  pairOf,
  type Standing,
  type StareDownTable,
  tell,
} from "./state.ts";

/** The default of a read. It keeps the earlier answer without naming it to the GM. */
const STAND: Choice = {
  id: "stand",
  label: "Stand by it",
  line: "Keep the choice that you locked in.",
  verb: "stands by it",
  icon: "accept",
  fields: [],
};

function judgeRead(roll: Rolled, group: Rolled[]): Judgement {
  if (marginOf(roll) <= 0) return { success: false, verdict: "Nothing" };
  const isBest = group.every((other) => other === roll || marginOf(other) < marginOf(roll));
  return { success: true, verdict: isBest ? "A tell" : "A glimpse" };
}

/** SD-6: who has the read, if anyone. Nothing here looks at an answer. */
function rollReads(table: StareDownTable): PathfinderFighter | undefined {
  const pair = pairOf(table);
  const bluffs = table.rollAll(pair.map((me) => skillCheck(me, "bluff", "SD-6")));
  endIfWon(table);
  const reads = table.rollAll(
    pair.map((me, index) => {
      const foe = foeOf(table, me.id).id;
      return {
        ...skillCheck(me, "senseMotive", "SD-6", named("Focus", duellistOf(table, me).focus)),
        target: foe,
        against: { label: "Bluff", base: bluffs[1 - index]?.total ?? 0, of: foe },
        judge: judgeRead,
      };
    }),
  );
  endIfWon(table);
  const [first = 0, second = 0] = reads.map((roll) => Math.max(0, marginOf(roll)));
  if (first !== second) return pair[first > second ? 0 : 1];
  if (first > 0) tell(table, "sd.readsCancel");
  return undefined;
}

/** Both have locked in. The round plays at once, unless one of them catches a tell. */
export function resolveStare(table: StareDownTable, answers: Answers): void {
  const reader = table.options.reading === "off" ? undefined : rollReads(table);
  if (!reader) {
    playRound(table, answers);
    return;
  }
  tell(table, "sd.reads", { who: reader.id, target: foeOf(table, reader.id).id });
  table.state.phase = "read";
  table.state.read = { reader: reader.id, held: answers };
}

function insightOf(held: Answers, me: PathfinderFighter, foe: PathfinderFighter): Insight {
  const { choice, values } = answerOf(held, foe);
  const draws = choice === "draw";
  const stance = values.stance === "dodge" ? "dodge" : "aim";
  return {
    about: foe.id,
    title: draws ? "The shoulder drops." : "The hand is still.",
    facts: [
      draws
        ? { id: "draws", icon: "bell", label: "Means to Draw" }
        : { id: "waits", icon: "wait", label: "Will not Draw" },
      { id: stance, icon: STANCES[stance].icon, label: `Set to ${STANCES[stance].label}` },
    ],
    answer: answerOf(held, me),
  };
}

export function readPrompts(position: Standing): Prompt[] {
  const { read } = position.state;
  const me = position.fighters.find(({ id }) => id === read?.reader);
  if (!read || !me) return [];
  const stare = starePrompt(position, me);
  return [
    {
      ...stare,
      kind: "read",
      title: "You caught a tell",
      rule: "SD-6",
      midMove: true,
      choices: [...stare.choices, STAND],
      fallback: firstAnswer(STAND),
      insight: insightOf(read.held, me, foeOf(position, me.id)),
    },
  ];
}

/** Nobody is told whether the reader changed its mind. */
export function resolveRead(table: StareDownTable, answers: Answers): void {
  const held = table.state.read?.held ?? {};
  const changes = Object.entries(answers).map(([who, answer]) => {
    const earlier = answerOf(held, table.fighter(who));
    const says = answer.says ?? earlier.says;
    return [who, { ...(answer.choice === STAND.id ? earlier : answer), says }];
  });
  table.state.read = null;
  table.state.phase = "stare";
  playRound(table, { ...held, ...Object.fromEntries(changes) });
}
