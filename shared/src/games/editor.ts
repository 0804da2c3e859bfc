/** A sheet as it is being typed: any number in it may still be text. */
export type Values = Record<string, unknown>;

/** `count` is never negative; `bonuses` is a full attack, such as +9/+4; `typedDice` is "1d6 fire, 1d4 acid". */
export type Typed = "text" | "count" | "bonus" | "bonuses" | "level" | "dice" | "typedDice";

export type Input =
  /** `belowOne` and `types` are a game's own lowest levels and damage types, for `level` and `typedDice`. */
  | { type: Typed; optional?: boolean; belowOne?: readonly number[]; types?: readonly string[] }
  | { type: "flag" }
  /** A part of the sheet that is null until it is switched on. */
  | { type: "part"; start: Values }
  | { type: "one"; options: Record<string, string> }
  | { type: "some"; options: Record<string, string>; optional?: boolean };

export type EditorField = Input & {
  /** A path from the sheet, or from the item of a list. */
  key: string;
  label: string;
  hint?: string;
  /** Few characters need it, so it waits in the fold of this title, and is no estimate while it is blank. */
  fold?: string;
  /** For a `one` that picks among things on the sheet itself: their names, which stand in for `options`. */
  among?(sheet: Values): string[];
  when?(owner: Values, npc: boolean): boolean;
};

export interface List {
  key: string;
  title: string;
  /** One of them, in lower case. */
  noun: string;
  fields: EditorField[];
  blank: Values;
  least: number;
  most: number;
  /** The first is the one in hand. */
  ordered?: boolean;
  /** As for a field. */
  fold?: string;
  /** One of them in a few words, where its fields' values would not say it. */
  summary?(item: Values): string;
}

/** How one game's sheet is typed in, whole or as a quick character. */
export interface Editor {
  fields: EditorField[];
  /** Come before them, for a game whose sheets name their own stats. */
  fieldsFor?(sheet: Values): EditorField[];
  lists: List[];
  quick: {
    keys: readonly string[];
    /** What the estimates follow; absent where everyone starts alike. `noun` is its name in a sentence. */
    scale?(npc: boolean): {
      label: string;
      noun: string;
      hint?: string;
      most: number;
      fractions?: boolean;
      belowOne?: readonly number[];
    };
    sheet(level: number, npc: boolean): Values;
    note?(level: number, npc: boolean): string | null;
  };
}

export function fieldsOf({ fields, fieldsFor }: Editor, sheet: Values): EditorField[] {
  return fieldsFor ? [...fieldsFor(sheet), ...fields] : fields;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Options whose labels are their ids, capitalised. */
export function named(ids: readonly string[]): Record<string, string> {
  return Object.fromEntries(ids.map((id) => [id, capitalised(id)]));
}

export function valueAt(owner: unknown, path: string): unknown {
  return path.split(".").reduce((value, key) => (value as Values | null | undefined)?.[key], owner);
}
