import type { Character, ModifierKind, Status } from "./character.ts";
import type { MeterSpec, Posture } from "./display.ts";
import type { Harm, Healing, Witness } from "./harm.ts";
import type { HealthId } from "./health.ts";
import type { Arms, Form, IconName, Look } from "./look.ts";
import type { Action, Answer } from "./prompt.ts";

/** The first two follow the character's name. */
export interface ConditionWords {
  gained: string;
  lost: string;
  lostStamp: string;
}

export interface ConditionSpec {
  label: string;
  icon: IconName;
  /** For a label that nobody can be said to be. Games that share an id share its words. */
  words?: ConditionWords;
  /** It ends with the duel instead of carrying over. */
  passing?: true;
  /** Sparring shows it as "Beaten". */
  fatal?: true;
  /** What it adds to its holder's rolls or armour. `only` narrows one to the rolls with that `why`. */
  modifiers?: { value: number; changes: ModifierKind; only?: string }[];
}

export interface ReadyMade<Sheet = unknown> {
  id: string;
  /** Its name as an NPC. A player's takes the player's name. */
  name: string;
  /** "The Bounty Hunter". */
  title: string;
  /** What it is good at, in a line. */
  line: string;
  look: Look;
  sheet: Sheet;
  /** Made for the GM, and not offered to players. */
  npcOnly?: true;
}

/** A number from the sheet that the GM wants at a glance, such as KAC. */
export interface Stat {
  label: string;
  value: string;
  /** The GM's list shows it for an NPC, under this shorter label. */
  brief?: string;
}

/** What the engine and the room need to know of a base game, whichever system is played. */
export interface Game<Sheet = unknown> {
  id: string;
  conditions: Record<string, ConditionSpec>;
  /** At least eight for players, and one that is `npcOnly`. */
  readyMade: ReadyMade<Sheet>[];
  meters(sheet: Sheet): MeterSpec[];
  /** Rested and healed. `before` is given where there is a past, so that lasting marks can stay. */
  fresh(sheet: Sheet, before?: Status): Status;
  /** The sheet as an NPC would have it, where that differs (SF-10). */
  asNpc?(sheet: Sheet): Sheet;
  /** Brings conditions into line after the GM has set this meter: 0 Hit Points drops, healing revives. */
  reconcile(character: Character<Sheet>, meter: string): void;
  /** The one way that damage reaches a character. It tells of the hit and any fall, and returns what got through. */
  harm?(table: Witness, character: Character<Sheet>, harm: Harm): number;
  heal?(table: Witness, character: Character<Sheet>, healing: Healing): void;
  posture(character: Character<Sheet>): Posture;
  healthId(character: Character<Sheet>): HealthId;
  /** What play has written on the sheet itself, in words, such as a bite. */
  marks?(sheet: Sheet): string[];
  form?(sheet: Sheet): Form;
  arms(sheet: Sheet): Arms;
  stats(sheet: Sheet): Stat[];
  /** The sheet of someone outside the duel, after a move or an undo took the fighters from `before` to `after`. */
  bystander?(character: Character<Sheet>, before: Character<Sheet>[], after: Character<Sheet>[]): Sheet;
  /** What the GM can record on the roster between duels (ZB-1). `act` changes the characters it is given. */
  actions?(roster: Character<Sheet>[]): Action[];
  act?(roster: Character<Sheet>[], answer: Answer): void;
  /** Today's sheet, from one stored in an older `format`. */
  upgrade?(sheet: unknown, format: number): Sheet;
}
