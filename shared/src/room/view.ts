import type { Fame, Outcome } from "../engine/beat.ts";
import type { CharacterId, Status, Temperament } from "../engine/character.ts";
import type { Arms, Backdrop, Form, Look } from "../engine/look.ts";
import type { Order } from "../engine/order.ts";
import type { Action, Answer, Prompt } from "../engine/prompt.ts";
import type { Need } from "../engine/run.ts";
import type { GameId } from "../games/draft.ts";
import type { OwnRule } from "../own-rule/model.ts";
import type { SystemId } from "../systems/catalogue.ts";
import type { Entry, Photo, Scene, SeatId, Settings, Setup } from "./room.ts";
import type { Felling } from "./toll.ts";
import type { Viewer } from "./viewer.ts";

export interface SeatView {
  id: SeatId;
  name: string;
  realDice: boolean;
}

/** Only the GM is told of NPCs here. Others meet them in a duel's display. */
export interface CharacterView extends Fame {
  id: CharacterId;
  name: string;
  game: GameId;
  look: Look;
  form: Form;
  arms: Arms;
  title: string | null;
  /** The id of the offer that it was made from, where that is known. */
  readyMade?: string;
  npc: boolean;
  seat: SeatId | null;
  hidden: boolean;
  bot: Temperament | null;
}

export interface SheetView {
  sheet: unknown;
  estimates: string[];
  original?: string;
}

/** How a player's character stands outside a duel. */
export interface RestingView {
  /** Its wounds, conditions, Merit and the like, in words. */
  marks: string[];
  /** It could start a duel as it is. */
  fit: boolean;
  /** This seat brought it, so replacing it deletes it. */
  brought: boolean;
  /** It has no place in the next duel, which already holds this many. */
  fullAt?: number;
}

/** A ready-made character that a player can pick. */
export interface Offer {
  id: string;
  title: string;
  line: string;
  look: Look;
  form: Form;
  arms: Arms;
}

/** All that the join page says of the system, so that it need load no listing. */
export interface Billing {
  name: string;
  game: GameId;
  backdrop: Backdrop;
}

export interface DuelView {
  number: number;
  system: SystemId;
  sparring: boolean;
  over: boolean;
  skippedThrough: number;
}

export interface RoundView {
  /** Names this round, for `reveal` and `act`. */
  ask: string;
  /** Everyone asked, `GM` included, and whether they have locked in. */
  asked: { who: CharacterId; locked: boolean }[];
  /** What a paused move waits for; `roll` and `ruled` name their keys. */
  needs: Need[];
  /** All have locked in, and the reveal waits for the GM. */
  awaitsCue: boolean;
  deadline: number | null;
  held: boolean;
}

export interface PromptView extends Prompt {
  id: string;
  /** False in the GM's copy of a player's prompt, which is there to answer for them. */
  mine: boolean;
  /** Its answer may have `says`. */
  takesWords?: true;
}

export interface GmView {
  realDice: boolean;
  setup: Setup;
  /** Why the set-up cannot start. */
  problem: string | null;
  warnings: string[];
  scenes: Scene[];
  /** Those kept with the room. */
  ownRules: OwnRule[];
  /** How many devices may not ask for a seat again. */
  refusals: number;
  /** For `claimSeat`, while any device is barred from asking. */
  pass?: string;
  /** Between duels, for `rosterAction`. */
  rosterActions: Action[];
}

export interface GmPlayView {
  /** For `act`. */
  actions: Action[];
  undo: { ask: string; depth: number; label: string } | null;
  /** A latecomer can join. */
  admits: boolean;
  orders: Record<CharacterId, Record<string, Order>>;
}

/**
 * All that one viewer knows of a room, apart from the duel's log. An update replaces whole sections, so what
 * changes often is kept apart from what is large.
 */
export interface RoomView {
  code: string;
  /** The room's, if the GM has given it one. */
  name?: string | null;
  you: Viewer;
  settings: Settings;
  /** The system chosen for the next duel, or of the one in play. */
  system: SystemId;
  billing: Billing;
  /** The rule that it plays, where that is the GM's own. */
  ownRule?: OwnRule | null;
  seats: SeatView[];
  /** A claim's `word` is for the GM and the device that asked. */
  claims: { id: string; seat: SeatId; word?: string }[];
  roster: CharacterView[];
  /** Those that this viewer may fetch. `met` and `departed` are for the GM. */
  photos?: Photo[];
  /** These two hold the viewer's own characters, or for the GM everyone. */
  sheets: Record<CharacterId, SheetView>;
  /** While a duel runs, its fighters are left out: the display has them. */
  statuses: Record<CharacterId, Status>;
  /** A player's own characters for the chosen game, but for those who are fighting. */
  resting: Record<CharacterId, RestingView>;
  offers: Offer[];
  /** The players' places in the next duel. */
  entries: Entry[];
  duel: DuelView | null;
  /** Null unless a duel is running. */
  round: RoundView | null;
  prompts: PromptView[];
  /** The viewer's own sealed answers, by character. */
  answers: Record<CharacterId, Answer>;
  /** The viewer's own characters that have fallen, and may still say something. */
  lastWords: CharacterId[];
  nudges: Record<CharacterId, number>;
  /** What a player can ask the GM for, and who has. */
  askable: { id: string; label: string; line: string }[];
  requests: { action: string; seat: SeatId }[];
  gm: GmView | null;
  gmPlay: GmPlayView | null;
}

/** One line of the room's list of past duels. */
export interface DuelSummary {
  number: number;
  system: SystemId;
  /** Where the GM's own rule was played. */
  ruleName?: string;
  endedAt: number;
  fighters: { id: CharacterId; name: string; side: number; npc?: true }[];
  outcome: Outcome;
  /** It was sparring or practice. */
  friendly?: true;
  /** A duel that began in format 1 lacks these. */
  fellings?: Felling[];
}

/** `id` is absent where several copies of an NPC are counted together. */
export interface Foe {
  id?: CharacterId;
  name: string;
  times: number;
}

/** Each list has only the foremost `foes`, so a record never grows. */
export interface CharacterRecord {
  fought: number;
  won: number;
  felled: { total: number; foes: Foe[] };
  felledBy: { total: number; foes: Foe[] };
}

export interface PosterView
  extends Fame,
    Pick<CharacterView, "id" | "name" | "look" | "form" | "arms" | "title" | "npc"> {
  /** Absent until it has fought. */
  record?: CharacterRecord;
}

/** What anyone who knows the code may fetch. */
export interface RoomSummary {
  code: string;
  name?: string;
  system: SystemId;
  locked: boolean;
  seats: number;
  playing: boolean;
}
