import type { Fame, Premise } from "../engine/beat.ts";
import type { Character, CharacterId, Status, Temperament } from "../engine/character.ts";
import type { Duel } from "../engine/duel.ts";
import type { Pace } from "../engine/log.ts";
import type { Backdrop } from "../engine/look.ts";
import type { Order } from "../engine/order.ts";
import type { Options } from "../engine/setting.ts";
import type { GameId } from "../games/draft.ts";
import type { OwnRule } from "../own-rule/model.ts";
import { DEFAULT_SYSTEM, type SystemId } from "../systems/catalogue.ts";
import type { Toll } from "./toll.ts";

/** The version of everything stored: rooms, passages and snapshots. */
export const FORMAT = 2;

export type SeatId = string;

export interface Seat {
  id: SeatId;
  name: string;
  tokenHash: string;
  realDice: boolean;
}

/** Another device's request to take over a seat, until the GM answers it. */
export interface Claim {
  id: string;
  seat: SeatId;
  tokenHash: string;
  /** Shown on the device and to the GM, so that they can tell whose it is. Format 1 stored none. */
  word?: string;
}

export interface RosterCharacter extends Character, Fame {
  game: GameId;
  /** Null when the GM runs it. */
  seat: SeatId | null;
  /** The seat that brought it. Any other seat can let go of it, but not delete it. */
  broughtBy: SeatId | null;
  /** That of the command which added it. */
  pickId?: string;
  /** Who ran it until it first changed hands. Secrets that were stored with no keeper are theirs. */
  firstHolder?: string;
  /** Others see its dice and its health in words, never its numbers. */
  hidden: boolean;
  bot: Temperament | null;
  /** A ready-made character's, such as "The Bounty Hunter". */
  title: string | null;
  /** That character's id. Format 1 kept only the title. */
  readyMade?: string;
  estimates: string[];
  /** The text that an NPC was read from. It is as secret as the sheet. */
  original?: string;
}

/** A picture that a character has been given. Its bytes are stored apart, once for all who share them. */
export interface Photo {
  character: CharacterId;
  /** A hash of the bytes. */
  id: string;
  /** The table has met the character in a duel. */
  met?: true;
  /** The name under which the character left the roster. Past duels still show it. */
  departed?: string;
}

export interface Entry {
  character: CharacterId;
  side: number;
  roles: string[];
}

/** The next duel, as the GM has it so far. The entries' order is the turn order where the GM sets one. */
export interface Setup extends Premise {
  system: SystemId;
  entries: Entry[];
  options: Options;
  sparring: boolean;
  /** Until the GM has placed someone, the sides are dealt afresh with each newcomer. */
  arranged: boolean;
  /** The setting that the GM has chosen, in place of the system's own. */
  backdrop?: Backdrop;
  /** Read it with `ownRuleOf`. */
  ownRule?: OwnRule;
}

export interface Scene {
  id: string;
  name: string;
  setup: Setup;
  /** Each NPC's conditions, and the meters that were not fresh. Scenes of format 1 have none. */
  health?: Record<CharacterId, Status>;
}

/** A set-up put aside while the GM looks at another system. */
export interface Shelved {
  setup: Setup;
  /** The characters that had players then, to tell who has come or gone since. */
  seated: CharacterId[];
}

export interface Settings {
  pace: Pace;
  /** A locked round waits for the GM. */
  cue: boolean;
  /** Seconds for a round; 0 for no timer. */
  timer: number;
  /** Sound on every screen. */
  online: boolean;
  locked: boolean;
  showQr: boolean;
  /** Which of the server's addresses the QR code holds; null for its first. */
  address: string | null;
  /** Nobody sits as the GM: its prompts take their defaults, and players are coached. */
  practice: boolean;
  /** Cards and the fallen may speak, unless this is false. */
  words?: boolean;
  /** The audience may call and cheer, unless this is false. */
  audience?: boolean;
}

/** What the room keeps beside the duel in play. */
export interface Play {
  duel: Duel;
  /** When the latest passage ends. Deadlines and bots count from here. */
  quietAt: number;
  /** When `quietAt` was worked out. A clock that reads earlier than this has been set back. */
  scheduledAt?: number;
  deadline: number | null;
  /** Passages up to this step have been skipped. */
  skippedThrough: number;
  /** By character, then by prompt kind. */
  orders: Record<CharacterId, Record<string, Order>>;
  /** After an undo, bots, orders and the timer wait for a person, or they would redo the move at once. */
  held: boolean;
  /** When each character was last nudged. */
  nudges: Record<CharacterId, number>;
  requests: { action: string; seat: SeatId }[];
  /** The move in which each of the fallen went down, and whether they have had their last words. */
  falls?: Record<CharacterId, { move: number; spoke?: true }>;
  /** A duel that began in format 1 has none. */
  toll?: Toll;
}

export interface Room {
  format: typeof FORMAT;
  code: string;
  /** What the GM calls the campaign. Anyone who knows the code may read it. */
  name?: string;
  /** How many steps have been committed; 0 for a new room. */
  step: number;
  gm: { tokenHash: string; realDice: boolean };
  seats: Seat[];
  claims: Claim[];
  /** The token hashes of the devices whose claims the GM has refused. */
  refused?: string[];
  /** Those of the devices whose seats the GM has removed, the latest last. */
  removed?: string[];
  /** What the GM tells a barred device, so that it can ask for a seat. It works once. */
  pass?: string;
  roster: RosterCharacter[];
  /** At most one for each character, the latest last. */
  photos?: Photo[];
  setup: Setup;
  /** At most one for each system, the latest last. */
  shelf?: Shelved[];
  scenes: Scene[];
  /** The rules that the GM has made, each under a name of its own. */
  ownRules?: OwnRule[];
  settings: Settings;
  /** The number of the latest duel; 0 before the first. */
  duels: number;
  /** Null between duels. A finished duel stays until the GM moves on. */
  play: Play | null;
}

export function makeRoom(code: string, gmTokenHash: string, system: SystemId = DEFAULT_SYSTEM): Room {
  return {
    format: FORMAT,
    code,
    step: 0,
    gm: { tokenHash: gmTokenHash, realDice: false },
    seats: [],
    claims: [],
    roster: [],
    setup: { system, entries: [], options: {}, sparring: false, arranged: false },
    scenes: [],
    settings: {
      pace: "cinematic",
      cue: false,
      timer: 0,
      online: false,
      locked: false,
      showQr: true,
      address: null,
      practice: false,
    },
    duels: 0,
    play: null,
  };
}
