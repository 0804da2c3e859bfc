import type { OwnRule } from "../own-rule/model.ts";
import type { CharacterId, ModifierKind } from "./character.ts";
import type { Display, DisplayChange } from "./display.ts";
import type { IconName } from "./look.ts";
import type { Options } from "./setting.ts";

export interface Modifier {
  name: string;
  value: number;
  /** Whose stat it gives away, when that is not the roller's: a foe's level, say. */
  of?: CharacterId;
}

/** A modifier as a viewer gets it: a hidden character's value is left out. */
export type ShownModifier = Omit<Modifier, "value"> & { value?: number };

/** `attack` is a shot or a blow, which the stage acts out; `targeting` and `confirm` follow one. */
export type Purpose =
  "attack" | "targeting" | "confirm" | "damage" | "healing" | "skill" | "save" | "initiative" | "other";

export interface Roll {
  type: "roll";
  who: CharacterId;
  purpose: Purpose;
  /** What is rolled, such as "Intimidate" or a weapon's name. For `save` and `other` it follows "rolls a", and for `damage` and `healing`, "rolls". */
  label: string;
  target?: CharacterId;
  /** The sides of each die, and the face that each showed. */
  dice: number[];
  faces: number[];
  /** Places in `faces`: the dice that did not count, and those that the die before exploded into. */
  dropped?: number[];
  extra?: number[];
  /** Each face that counts is this or more, and is one success. */
  successOn?: number;
  /** These two are absent where the stats are hidden. */
  modifiers?: ShownModifier[];
  total?: number;
  /** The number to meet. `value` includes `modifiers`; both are absent where `of` is hidden. */
  against?: {
    label: string;
    of?: CharacterId;
    value?: number;
    modifiers?: Modifier[];
    goal?: true;
    under?: true;
  };
  success?: boolean;
  /** A word or two: "Hit", "Critical", "Saved". */
  verdict?: string;
  /** The verdict says what became of the target, and not of the roller: "Fooled". */
  ofTarget?: true;
  /** Rolled with real dice and typed in. */
  typed?: true;
  /** Rolled at the same moment as the roll before it. */
  together?: true;
}

export interface Hit {
  type: "hit";
  who: CharacterId;
  by?: CharacterId;
  /** What got past the defences of `who`. Where its stats are hidden, the damage before them. */
  amount: number;
  kind?: string;
  critical?: true;
  /** A defence stopped some of it, or all. */
  blunted?: true;
  /** The damage before defences, and what each made of it. Absent where none counted, or the stats are hidden. */
  rolled?: number;
  defences?: Modifier[];
  /** The damage before a save halved it. Absent where the stats of `by` are hidden. */
  halvedFrom?: number;
}

/** One face-up answer. It reads "{who} {verb} {targets}". */
export interface Card {
  who: CharacterId;
  choice: string;
  label: string;
  verb: string;
  icon: IconName;
  targets: CharacterId[];
  /** The labels of its other picks: a weapon, a stance. */
  details: string[];
  /** What a person typed. */
  words?: string;
  /** Spoken as the card turns. */
  says?: string;
}

/**
 * `victory` names winners; `handedBack` leaves a live fight to the table; `averted` is a fight that never
 * began; `calledOff` is the GM's doing.
 */
export type Ending = "victory" | "draw" | "handedBack" | "averted" | "calledOff";

export interface Outcome {
  ending: Ending;
  winners: CharacterId[];
  /** Whom the law wants (BR-14). */
  blamed?: CharacterId;
  /** Losers who were still on their feet when the GM ended it. */
  fled?: CharacterId[];
  surrendered?: CharacterId[];
}

/** What the GM has made of a duel. Nobody else learns of it before the duel begins. */
export interface Premise {
  title?: string;
  stakes?: string;
  leader?: CharacterId;
}

/** What the GM has put on a character's poster. */
export interface Fame {
  epithet?: string;
  /** In the GM's own words, since each game has its money. */
  bounty?: string;
}

/** Two fighters with a past: how often they have met before, and how often each has beaten the other. */
export interface Rivalry {
  between: [CharacterId, CharacterId];
  met: number;
  wins: [number, number];
}

/** What the campaign brings to a duel's opening. */
export interface Past {
  rivalry?: Rivalry;
  leaderFame?: Fame;
}

/** One thing that an edit changed. `from` and `to` are absent for all but numbers and words, and where the stats are hidden. */
export interface SheetChange {
  label: string;
  from?: number | string;
  to?: number | string;
}

/** The GM's hand, an edit, a change of hands or last words, which the log always shows. */
export interface Note {
  type: "note";
  act:
    | "meter"
    | "damage"
    | "healing"
    | "powerKept"
    | "conditionOn"
    | "conditionOff"
    | "modifierOn"
    | "modifierOff"
    | "removed"
    | "joined"
    | "edited"
    | "answeredFor"
    | "forced"
    | "timedOut"
    | "handedToGm"
    | "handedToPlayer"
    | "handedToBot"
    | "handedToDevice"
    | "lastWords"
    | "headline";
  who: CharacterId;
  /** The meter, condition, modifier or power; for `forced` and `timedOut`, the prompt's stated default. */
  label?: string;
  /** These two are absent where the stats are hidden. `replaces` is the value that a modifier had before. */
  value?: number;
  replaces?: number;
  /** What a modifier applies to. */
  changes?: ModifierKind;
  /** How long a condition or a modifier lasts. */
  rounds?: number;
  /** The name of the player who made the edit, or who runs the character from here on. */
  player?: string;
  edits?: SheetChange[];
  /** The last words, or the headline; a blank headline gives the paper its own back. */
  words?: string;
}

export type Fact =
  | ({
      type: "begin";
      system: string;
      options: Options;
      sparring: boolean;
      display: Display;
      ownRule?: OwnRule;
      /** Only in a stand-in (`abridge.ts`): how many beats after this one are left out. It is never stored. */
      omitted?: number;
      /** Likewise: the draw is among them. */
      drawn?: true;
    } & Premise &
      Past)
  | { type: "phase"; label: string; round: number; turn?: CharacterId }
  /** `final` marks the draw, which gets the long reveal; `open` a turn, which was never secret. */
  | { type: "reveal"; cards: Card[]; final?: true; open?: true }
  | Roll
  | Hit
  /** `condition` is its id, which beats of format 1 lack. */
  | {
      type: "condition";
      who: CharacterId;
      condition?: string;
      label: string;
      icon: IconName;
      on: boolean;
      rounds?: number;
      /** It is a named modifier, whose values are left to the display. */
      modifier?: true;
    }
  | { type: "fall"; who: CharacterId; by?: CharacterId; state: "dead" | "dying" | "unconscious" | "beaten" }
  /** Anything particular to one system or game: `event` is a key of its phrase book. */
  | {
      type: "event";
      event: string;
      who?: CharacterId;
      target?: CharacterId;
      value?: number;
      words?: string;
      label?: string;
    }
  | Note
  /** Voids every beat whose `move` is above `to`. `reopened` is the engine's own doing. */
  | { type: "undo"; to: number; label: string; reopened?: true; display: Display }
  | ({ type: "outcome" } & Outcome);

/** The rule id of beats that come from the GM's hand and no rule book. */
export const GM_RULE = "GM";

/** What rules code tells the table. */
export type Telling = Fact & { rule: string };

export type Beat = Telling & {
  /** Which of the duel's undoable moves it belongs to; 0 is the opening. */
  move: number;
  after?: DisplayChange;
};
