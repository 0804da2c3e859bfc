import { klona } from "klona/json";
import { checkAnswer } from "./answer.ts";
import { type Beat, GM_RULE } from "./beat.ts";
import { GM } from "./character.ts";
import { type Duel, isByHand, type Progress, promptsAt, type Sealed, type Snapshot } from "./duel.ts";
import type { Overrule } from "./overrule.ts";
import { displayOf } from "./picture.ts";
import { type Answer, open, type Prompt } from "./prompt.ts";
import { refuse } from "./refusal.ts";
import { type DiceContext, type Inputs, type Move, Run } from "./run.ts";
import type { Answers, LineUp, Position, System } from "./system.ts";

const OVERRULE_LABELS: Record<Overrule["type"], string> = {
  meter: "The last correction",
  shift: "The last correction",
  condition: "The change of condition",
  addModifier: "The new modifier",
  dropModifier: "The dropped modifier",
  remove: "The removal",
  edit: "The sheet's edit",
  join: "The latecomer",
  action: "The GM's move",
  end: "Ending the duel",
};

function labelOf(system: System, position: Position, move: Move): string {
  if (move.type !== "round" && move.type !== "start") return OVERRULE_LABELS[move.type];
  if (move.type === "round" && Object.keys(move.answers).join() === GM) return "The GM's call";
  const { phase, round, turn } = system.view(position);
  const actor = position.fighters.find(({ id }) => id === turn);
  if (actor) return `${actor.name}'s turn`;
  return round > 0 ? `${phase.label}, round ${round}` : phase.label;
}

/** What may be answered, without the wording. */
function shapeOf({ kind, choices }: Prompt): string {
  const legal = open(choices).map(({ id, fields }) => [
    id,
    fields.map((field) => {
      if (field.kind === "number") return [field.id, field.min, field.max];
      return "picks" in field ? open(field.picks).map((pick) => pick.id) : field.id;
    }),
  ]);
  return JSON.stringify([kind, legal]);
}

function answersWhere(duel: Duel, test: (who: string, sealed: Sealed) => boolean): Duel["answers"] {
  return Object.fromEntries(Object.entries(duel.answers).filter(([who, sealed]) => test(who, sealed)));
}

/**
 * The answers that still stand once an overrule, or its undo, has led to `position`; undefined if that moved
 * the duel on. An answer goes whenever its prompt changed, whatever the answer was: keeping only the legal
 * ones would show who had aimed at whom.
 */
function answersAt(system: System, duel: Duel, position: Position): Duel["answers"] | undefined {
  const [was, is] = [system.view(duel.position), system.view(position)];
  if (was.phase.id !== is.phase.id || was.round !== is.round || was.turn !== is.turn) return undefined;
  const shapes = new Map(promptsAt(system, duel.position).map((prompt) => [prompt.who, shapeOf(prompt)]));
  const kept = promptsAt(system, position).filter((prompt) => shapes.get(prompt.who) === shapeOf(prompt));
  return answersWhere(duel, (who) => kept.some((prompt) => prompt.who === who));
}

function attempt(system: System, duel: Duel, move: Move, inputs: Inputs, diceContext: DiceContext): Progress {
  const prompts = move.type === "round" ? promptsAt(system, duel.position) : [];
  const run = new Run(system, duel.position, prompts, duel.depth, inputs, diceContext);
  run.play(move);
  const { beats, stop, outcome, state, fighters } = run;
  if (stop) return { duel: { ...duel, pause: { ...stop, move, inputs, shown: beats } }, beats };

  const position = { ...duel.position, state, fighters };
  const closed = move.type === "round" || move.type === "start" || outcome || run.voided;
  const answers = closed ? undefined : answersAt(system, duel, position);
  const round = answers ? { answers } : { ask: duel.ask + 1, opened: undefined, answers: {} };
  return { duel: { ...duel, ...round, position, pause: undefined, outcome }, beats };
}

function noInputs(): Inputs {
  return { faces: {}, rulings: [], overrules: {} };
}

function begin(system: System, duel: Duel, move: Move, diceContext: DiceContext): Required<Progress> {
  const { depth, position, lastMove, keepers } = duel;
  const next = {
    ...duel,
    depth: depth + 1,
    lastMove: diceContext.quiet ? "" : labelOf(system, position, move),
  };
  const snapshot = { depth, position, lastMove, keepers };
  return { ...attempt(system, next, move, noInputs(), diceContext), snapshot };
}

export function startDuel(
  system: System,
  lineUp: LineUp,
  number: number,
  diceContext: DiceContext,
): Progress {
  const { fighters, options, sparring, ownRule, backdrop } = lineUp;
  const position = {
    state: system.initial(lineUp),
    fighters,
    options,
    sparring,
    ...(ownRule && { ownRule }),
    ...(backdrop && { backdrop }),
  };
  const fresh: Duel = { number, system: system.id, position, ask: 0, depth: 0, lastMove: "", answers: {} };
  const { duel, beats } = attempt(system, fresh, { type: "start" }, noInputs(), diceContext);
  if (diceContext.quiet) return { duel, beats };
  const display = displayOf(system, position);
  const first: Beat = {
    type: "begin",
    rule: display.phase.rule,
    move: 0,
    system: system.id,
    options,
    sparring,
    display,
    ...(ownRule && { ownRule }),
  };
  return { duel, beats: [first, ...beats] };
}

export function seal(duel: Duel, prompt: Prompt, answer: Answer, by: string, keeper?: string): Duel {
  const sealed = { answer: checkAnswer(prompt.choices, answer), by, keeper };
  return { ...duel, answers: { ...duel.answers, [prompt.who]: sealed } };
}

function isSecret({ choices }: Prompt, { choice }: Answer): boolean {
  return choices.some(({ id, fields }) => id === choice && fields.some(({ secret }) => secret));
}

/** The answers reach the rules in the prompts' order, whatever order they arrived in. */
export function resolveRound(system: System, duel: Duel, diceContext: DiceContext): Progress {
  const answers: Answers = {};
  let { keepers } = duel;
  for (const prompt of promptsAt(system, duel.position)) {
    const { answer, keeper } = duel.answers[prompt.who] ?? refuse("Not everyone has locked in.");
    answers[prompt.who] = answer;
    if (keeper && isSecret(prompt, answer)) keepers = { ...keepers, [prompt.who]: keeper };
  }
  const progress = begin(system, { ...duel, answers: {} }, { type: "round", answers }, diceContext);
  return keepers === duel.keepers ? progress : { ...progress, duel: { ...progress.duel, keepers } };
}

/** Answers to unchanged prompts stay, and those that an overrule threw away return unless given afresh since. */
export function undo(system: System, duel: Duel, snapshot: Snapshot): Progress {
  const { depth, position, lastMove, keepers, unsealed } = snapshot;
  const kept = duel.outcome ? undefined : answersAt(system, duel, position);
  const restored = Object.entries(unsealed ?? {}).filter(([who]) => !duel.answers[who]);
  const display = displayOf(system, position);
  return {
    duel: {
      number: duel.number,
      system: duel.system,
      position,
      ask: duel.ask + 1,
      // A tap that is on its way while a correction is undone still means what it meant.
      opened: kept && unsealed ? (duel.opened ?? duel.ask) : undefined,
      depth,
      lastMove,
      answers: { ...Object.fromEntries(restored), ...kept },
      keepers,
    },
    beats: [{ type: "undo", rule: GM_RULE, move: depth, to: depth, label: duel.lastMove, display }],
  };
}

/** The rules have changed under a paused move, and would now contradict what the table has seen. */
function reopen(system: System, duel: Duel, move: Move, diceContext: DiceContext): Progress {
  const snapshot = {
    depth: Math.max(0, duel.depth - 1),
    position: duel.position,
    lastMove: "The move before",
    keepers: duel.keepers,
  };
  const undone = undo(system, duel, snapshot);
  const beats = undone.beats.map((beat) => ({ ...beat, reopened: true as const }));
  if (move.type !== "start") return { duel: undone.duel, beats };
  const again = attempt(system, undone.duel, move, noInputs(), diceContext);
  return { duel: again.duel, beats: [...beats, ...again.beats] };
}

/** What happened is the same in other words, so rewording these reopens nothing. */
const WORDING = ["label", "health", "verb", "next"];

/** Whether all that was shown still holds. A later version may tell more of the same beat. */
function bearsOut(now: unknown, shown: unknown): boolean {
  if (typeof shown !== "object" || typeof now !== "object" || !shown || !now) {
    return shown === undefined || shown === now;
  }
  if (Array.isArray(shown) && shown.length !== (now as unknown[]).length) return false;
  return Object.entries(shown).every(
    ([key, value]) => WORDING.includes(key) || bearsOut(now[key as keyof object], value),
  );
}

/** Runs a paused move again, once `supply` has added to its inputs, and gives only the beats not yet shown. */
export function resume(
  system: System,
  duel: Duel,
  diceContext: DiceContext,
  supply: (inputs: Inputs) => void,
): Progress {
  const { move, shown, inputs: stored } = duel.pause ?? refuse("Nothing is waiting for that.");
  const inputs = klona(stored);
  supply(inputs);
  const progress = attempt(system, duel, move, inputs, diceContext);
  if (!bearsOut(progress.beats.slice(0, shown.length), shown)) return reopen(system, duel, move, diceContext);
  return { duel: progress.duel, beats: progress.beats.slice(shown.length) };
}

export function overrule(system: System, duel: Duel, change: Overrule, diceContext: DiceContext): Progress {
  if (duel.outcome) refuse("The duel is over.");
  const { pause } = duel;
  if (!pause) {
    const progress = begin(system, duel, change, diceContext);
    const unsealed = answersWhere(duel, (who, sealed) => isByHand(sealed) && !progress.duel.answers[who]);
    return { ...progress, snapshot: { ...progress.snapshot, unsealed } };
  }
  const fits =
    change.type === "action"
      ? system
          .actions?.(duel.position)
          .some(({ id, duringPause }) => id === change.answer.choice && duringPause)
      : change.type !== "join";
  if (!fits) refuse("Finish the roll or the ruling first.");
  return resume(system, duel, diceContext, (inputs) => {
    inputs.overrules[pause.at] = [...(inputs.overrules[pause.at] ?? []), change];
  });
}
