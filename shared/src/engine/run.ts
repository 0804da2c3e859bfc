import { klona } from "klona/json";
import { type Chain, type Counted, type Counting, chainsOf, count, explodes } from "../dice/counting.ts";
import { sum } from "../dice/notation.ts";
import type { DiceSource } from "../dice/source.ts";
import { cardOf } from "./answer.ts";
import type { Beat, Outcome, Telling } from "./beat.ts";
import { type CharacterId, copyOf, type Fighter } from "./character.ts";
import { applyOverrule, type Overrule } from "./overrule.ts";
import { Shown } from "./picture.ts";
import type { Prompt } from "./prompt.ts";
import { meets, reckon } from "./reckon.ts";
import type { Answers, Position, System } from "./system.ts";
import type { RollResult, RollSpec, Ruled, RulingSpec, Table } from "./table.ts";

export type Move = { type: "start" } | { type: "round"; answers: Answers } | Overrule;

/** What a person must supply before a move can go on. */
export type Need = { key: string; who: CharacterId; rule: string } & (
  | { kind: "dice"; why: string; label: string; dice: number[]; target?: CharacterId; counting?: Counting }
  | { kind: "ruling"; words: string }
);

/** All that has entered a move from outside, keyed by who and why. */
export interface Inputs {
  faces: Record<string, { faces: number[]; typed?: true }>;
  rulings: string[];
  /** For those of the rulings that were given as a power. */
  powers?: Record<string, Ruled>;
  /** Under the key of the roll or ruling at which the move stood when they were made. */
  overrules: Record<string, Overrule[]>;
}

export interface DiceContext {
  dice: DiceSource;
  /** Whether a person rolls this character's dice. */
  rollsOwn(who: CharacterId): boolean;
  /** With no GM to enter them, rulings have no effect. */
  noGm?: boolean;
  /** For playouts that nobody watches: no beats are kept. */
  quiet?: boolean;
}

export interface Stop {
  at: string;
  needs: Need[];
}

/** A roll's first faces. `chains` is only for dice that are not simply added up. */
interface Thrown {
  spec: RollSpec;
  faces: number[];
  typed?: true;
  chains: Chain[];
}

/** Thrown to leave rules code, for a pause or the duel's end. Not an Error, which would cost a stack trace. */
const HALT = Symbol("halt");

/** One attempt at a move, on a copy of the position. */
export class Run implements Table {
  state: unknown;
  readonly fighters: Fighter[];
  readonly options: Position["options"];
  readonly sparring: boolean;
  readonly ownRule: Position["ownRule"];
  readonly backdrop: Position["backdrop"];
  readonly beats: Beat[] = [];
  stop?: Stop;
  outcome?: Outcome;
  voided = false;
  private shown?: Shown;
  private readonly uses = new Map<string, number>();

  constructor(
    private readonly system: System,
    position: Position,
    private readonly prompts: Prompt[],
    private readonly number: number,
    readonly inputs: Inputs,
    private readonly diceContext: DiceContext,
  ) {
    this.state = klona(position.state);
    this.fighters = position.fighters.map(copyOf);
    this.options = position.options;
    this.sparring = position.sparring;
    this.ownRule = position.ownRule;
    this.backdrop = position.backdrop;
    if (!diceContext.quiet) this.shown = Shown.of(system, position);
  }

  play(move: Move): void {
    try {
      if (move.type === "start") this.system.start?.(this);
      else if (move.type === "round") this.system.resolve(this, move.answers);
      else applyOverrule(this.system, this, move);
      this.system.settle(this);
      // A round always closes with a beat, so that its presence says nothing of what changed in secret.
      if (move.type === "start" || move.type === "round" || this.hasUntold()) this.announce();
    } catch (thrown) {
      if (thrown !== HALT) throw thrown;
    }
  }

  fighter(id: CharacterId): Fighter {
    const fighter = this.fighters.find((each) => each.id === id);
    if (!fighter) throw new Error(`${id} is not in the duel`);
    return fighter;
  }

  emit(telling: Telling): void {
    if (!this.shown) return;
    this.shown = this.shown.next(this);
    // A spread that gains a key would give every beat a shape of its own, which slows all that reads it.
    const beat: Beat = Object.assign({}, telling, { move: this.number });
    if (this.sparring && beat.type === "fall" && beat.state !== "unconscious") beat.state = "beaten";
    if (this.shown.change) beat.after = this.shown.change;
    this.beats.push(beat);
  }

  announce(): void {
    if (!this.shown) return;
    const { phase, round, turn } = this.system.view(this);
    this.emit({ type: "phase", rule: phase.rule, label: phase.label, round, ...(turn && { turn }) });
  }

  reveal(rule: string, answers: Answers, { final = false, secrets = false } = {}): void {
    if (!this.shown) return;
    const cards = this.prompts.flatMap((prompt) => {
      const answer = answers[prompt.who];
      return answer ? [cardOf(prompt, answer, secrets)] : [];
    });
    const open = this.prompts.every((prompt) => !prompt.sealed);
    this.emit({ type: "reveal", rule, cards, ...(final && { final }), ...(open && { open }) });
  }

  roll(spec: RollSpec): RollResult {
    return this.rollAll([spec])[0] as RollResult;
  }

  rollAll(specs: RollSpec[]): RollResult[] {
    const keyed = specs.map((spec) => ({
      spec,
      key: this.keyFor(spec.who, `${spec.why}:${spec.dice.join()}`),
    }));
    const at = keyed[0]?.key;
    if (at === undefined) return [];
    this.takeOverrules(at);
    const due = keyed.filter(({ spec }) => !spec.unless?.());
    const needs = due.flatMap(({ spec, key }) => this.cast(spec, key) ?? []);
    if (needs.length > 0) this.halt({ at, needs });

    const lying = due.map(({ spec, key }): Thrown => {
      const { faces, typed } = this.inputs.faces[key] ?? { faces: [] };
      return { spec, typed, faces, chains: spec.counting ? chainsOf(spec.dice, faces) : [] };
    });
    this.explode(lying);
    const thrown = lying.map(({ spec, typed, faces, chains }) => {
      const { dice, counting } = spec;
      const counted: Counted = counting ? count(chains, counting) : { dice, faces, natural: sum(faces) };
      return { spec, typed, counted, rolled: reckon(this.system.game, spec, counted, this.fighters) };
    });
    const group = thrown.map(({ rolled }) => rolled);
    const results = thrown.map(({ spec, typed, counted, rolled }, index) => {
      const { faces, modifiers, total, against, needed } = rolled;
      const judgement = spec.judge?.(rolled, group) ?? meets(rolled);
      const { who, rule, purpose, label, target, counting } = spec;
      const { dice, dropped, extra } = counted;
      const { success, verdict, ofTarget } = judgement;
      const together = index > 0 || undefined;
      const told = { dice, faces, modifiers, total, against, success, verdict, typed, together };
      this.emit({
        type: "roll",
        rule,
        who,
        purpose,
        label,
        target,
        ...told,
        ...(ofTarget && { ofTarget }),
        ...(counting && { dropped, extra, successOn: counting.successOn }),
      });
      return { faces, natural: rolled.natural, total, needed, success, verdict };
    });
    return keyed.map((each) => results[due.indexOf(each)] ?? { faces: [], natural: 0, total: 0, needed: 0 });
  }

  ruling({ who, rule, words }: RulingSpec): Ruled | undefined {
    const key = this.keyFor(who, "ruling");
    this.takeOverrules(key);
    if (this.diceContext.noGm || this.inputs.rulings.includes(key)) return this.inputs.powers?.[key];
    this.halt({ at: key, needs: [{ kind: "ruling", key, who, rule, words }] });
  }

  voidAnswers(): void {
    this.voided = true;
  }

  end(rule: string, outcome: Outcome): never {
    this.system.close?.(this);
    const blamed = this.system.blamed?.(this);
    this.outcome = blamed ? { ...outcome, blamed } : outcome;
    this.emit({ type: "outcome", rule, ...this.outcome });
    throw HALT;
  }

  private halt(stop: Stop): never {
    this.stop = stop;
    throw HALT;
  }

  private hasUntold(): boolean {
    return this.shown?.next(this).change !== undefined;
  }

  /** The same character can roll for the same reason twice in a move, as in a full attack. */
  private keyFor(who: CharacterId, why: string): string {
    const key = `${who}:${why}`;
    const use = (this.uses.get(key) ?? 0) + 1;
    this.uses.set(key, use);
    return `${key}:${use}`;
  }

  private takeOverrules(key: string): void {
    for (const overrule of this.inputs.overrules[key] ?? []) applyOverrule(this.system, this, overrule);
  }

  /** Dice that explode are rolled again in waves, since a person cannot know of them before the first faces. */
  private explode(lying: Thrown[]): void {
    const waves = lying.flatMap(({ spec, chains }) => {
      const live = chains.filter((chain) => explodes(chain, spec.counting));
      if (live.length === 0) return [];
      const dice = live.map(({ sides }) => sides);
      const again = { ...spec, label: `${spec.label}, exploding`, dice, counting: { explode: true } };
      return [{ again, live, key: this.keyFor(spec.who, `${spec.why}!:${dice.join()}`) }];
    });
    const at = waves[0]?.key;
    if (at === undefined) return;
    this.takeOverrules(at);
    const needs = waves.flatMap(({ again, key }) => this.cast(again, key) ?? []);
    if (needs.length > 0) this.halt({ at, needs });
    for (const { live, key } of waves)
      for (const [place, face] of this.inputs.faces[key]?.faces.entries() ?? [])
        live[place]?.faces.push(face);
    this.explode(lying);
  }

  /** Records the faces, or says that a person must roll them. */
  private cast({ who, why, rule, label, dice, target, counting }: RollSpec, key: string): Need | undefined {
    if (this.inputs.faces[key]) return undefined;
    const removed = this.fighters.some((fighter) => fighter.id === who && fighter.removed);
    if (dice.length > 0 && !removed && this.diceContext.rollsOwn(who)) {
      return { kind: "dice", key, who, why, rule, label, dice, target, ...(counting && { counting }) };
    }
    this.inputs.faces[key] = { faces: dice.map((sides) => this.diceContext.dice(sides, who, why)) };
    return undefined;
  }
}
