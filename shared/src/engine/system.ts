import type { Random } from "../dice/source.ts";
import type { OwnRule } from "../own-rule/model.ts";
import type { CharacterId, Fighter, Temperament } from "./character.ts";
import type { Display, FighterView, Scenery } from "./display.ts";
import type { Game } from "./game.ts";
import type { HealthId } from "./health.ts";
import type { Backdrop } from "./look.ts";
import type { Action, Answer, Prompt } from "./prompt.ts";
import type { Options, Role, Setting } from "./setting.ts";
import type { Table } from "./table.ts";

/** Who is about to fight, in the GM's order, and under which options. */
export interface LineUp<Sheet = unknown> {
  fighters: Fighter<Sheet>[];
  options: Options;
  sparring: boolean;
  /** For a system that plays the GM's own rule. The duel keeps this copy, whatever is edited later. */
  ownRule?: OwnRule;
  /** The GM's choice of setting, which is shown in place of the one that the system's view names. */
  backdrop?: Backdrop;
}

/** A duel between two moves. All of it is JSON. */
export interface Position<State = unknown, Sheet = unknown> extends LineUp<Sheet> {
  state: State;
}

/** In the order of the round's prompts. */
export type Answers = Record<CharacterId, Answer>;

export interface SystemView extends Scenery {
  /** Whatever is left out takes its default: the sheet's arms, and nothing else. */
  fighters: Record<CharacterId, Partial<FighterView>>;
}

/** All that a bot may know: what its character's own player would see. */
export interface BotView<Sheet = unknown> {
  me: Fighter<Sheet>;
  /** The others whose stats are not hidden from it. */
  known: Fighter<Sheet>[];
  display: Display;
  /** What the display gives in words. */
  health: Record<CharacterId, HealthId>;
  options: Options;
  ownRule?: OwnRule;
  prompt: Prompt;
  temperament: Temperament;
  random: Random;
}

/**
 * One house rule, as plain functions over JSON state. Those that take a table change it; the engine has made them
 * a copy. Change a value, then emit the beat that tells of it, and keep other characters' numbers out of all wording.
 */
export interface System<State = unknown, Sheet = unknown> {
  id: string;
  game: Game<Sheet>;
  /** The most that can take part, where the rule sets a limit. */
  most?: number;
  /** How players are placed until the GM says otherwise. */
  sides: "groups" | "each";
  settings: Setting[];
  roles: Role[];
  /** It plays the GM's own rule, and this one until the set-up has another. */
  usualRule?: OwnRule;
  /** The sheet as the rule would have it, for a game whose stats are the rule's to name. */
  fit?(sheet: Sheet, ownRule: OwnRule | undefined): Sheet;
  /** The GM says what happens, so there are no odds to forecast. */
  isJudged?(ownRule: OwnRule | undefined): boolean;

  /** What the GM should know before starting (BR-10). */
  warnings?(lineUp: LineUp<Sheet>): string[];
  initial(lineUp: LineUp<Sheet>): State;
  /** Whatever happens before the first prompt, such as initiative. */
  start?(table: Table<State, Sheet>): void;
  /** Never empty until the duel has ended. */
  prompts(position: Position<State, Sheet>): Prompt[];
  resolve(table: Table<State, Sheet>, answers: Answers): void;
  /**
   * Runs after every move, the GM's overrules included: ends the duel if it is over, and passes over whoever
   * can no longer act. Run twice, it does nothing the second time.
   */
  settle(table: Table<State, Sheet>): void;
  /** Whatever waits for the duel's end, however it ends. It runs before the outcome is told, and rolls nothing. */
  close?(table: Table<State, Sheet>): void;
  /** Whom the outcome names as at fault, however the duel ends (BR-14). */
  blamed?(position: Position<State, Sheet>): CharacterId | undefined;
  /**
   * For a system that stops where combat begins, so that all there is to win is the jump: who has acted by the
   * end, and who has been hit.
   */
  jump?(position: Position<State, Sheet>): { acted: CharacterId[]; hit: CharacterId[] };
  /** Public, but for each fighter's `secrets` and `initiative`. It is called at every beat, so keep it light. */
  view(position: Position<State, Sheet>): SystemView;
  actions?(position: Position<State, Sheet>): Action[];
  act?(table: Table<State, Sheet>, answer: Answer): void;
  /** Whether a latecomer can join now. `join` finds it already among the table's fighters. */
  admits?(position: Position<State, Sheet>): boolean;
  join?(table: Table<State, Sheet>, fighter: Fighter<Sheet>): void;
  bot(view: BotView<Sheet>): Answer;
  /** Today's state, from one stored in an older `format`. */
  upgrade?(state: unknown, format: number): State;
}
