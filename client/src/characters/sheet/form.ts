import type { Look } from "@standoff/shared/engine/look";
import { subjectOf } from "@standoff/shared/faults/fault";
import { type Draft, draftSchema, type GameId } from "@standoff/shared/games/draft";
import {
  capitalised,
  type EditorField,
  fieldsOf,
  type List,
  type Values,
} from "@standoff/shared/games/editor";
import { GAMES } from "@standoff/shared/games/list";
import { at } from "@standoff/shared/import/json";
import { dequal } from "dequal";
import { parseValue } from "./typing.ts";

/** Where a value came from. `asked` is a quick character's level, which has a box of its own. */
export type FieldStatus = "read" | "guessed" | "missing" | "estimate" | "asked" | "changed";

export const UNCONFIRMED: FieldStatus[] = ["guessed", "missing", "estimate"];
const MOST_ESTIMATES = 64;

/** A character while it is edited. It may hold anything that a person has typed. */
export interface CharacterForm {
  game: GameId;
  look: Look;
  /** The sheet, and `name` beside its keys. */
  values: Values;
  marks: Record<string, FieldStatus | undefined>;
}

/** A field at its place in one form. */
export interface Slot {
  path: string;
  field: EditorField;
  /** Its full name, such as "Weapon 2, Damage". */
  title: string;
}

export type Problems = Record<string, string | undefined>;

export const NAME: Slot = {
  path: "name",
  title: "Name",
  field: { key: "name", label: "Name", type: "text" },
};

export function itemsOf({ values }: CharacterForm, list: List): Values[] {
  return (values[list.key] ?? []) as Values[];
}

export function itemTitle({ noun }: List, index: number): string {
  return `${capitalised(noun)} ${index + 1}`;
}

/** A name that has left the sheet stays on the list, marked, so that it is not swapped for another unseen. */
function withOptions(field: EditorField, sheet: Values, owner: Values): EditorField {
  if (!field.among || field.type !== "one") return field;
  const options = Object.fromEntries(field.among(sheet).map((name) => [name, name]));
  const held = at(owner, field.key);
  if (typeof held === "string" && !Object.hasOwn(options, held)) options[held] = `${held} (not on the sheet)`;
  return { ...field, options };
}

export function slotsOf(form: CharacterForm, npc = false): Slot[] {
  const { editor } = GAMES[form.game];
  const slots = (all: EditorField[], owner: Values, path = "", title = ""): Slot[] =>
    all
      .filter(({ when }) => when?.(owner, npc) ?? true)
      .map((field) => ({
        field: withOptions(field, form.values, owner),
        path: path + field.key,
        title: title + field.label,
      }));
  const listed = editor.lists.flatMap((list) =>
    itemsOf(form, list).flatMap((item, index) =>
      slots(list.fields, item, `${list.key}.${index}.`, `${itemTitle(list, index)}, `),
    ),
  );
  return [NAME, ...slots(fieldsOf(editor, form.values), form.values), ...listed];
}

/** A value without a mark of its own takes that of its part or list. */
export function makeForm(draft: Draft, marks?: CharacterForm["marks"]): CharacterForm {
  const given =
    marks ?? Object.fromEntries((draft.estimates ?? []).map((path) => [path, "estimate" as const]));
  const form = {
    game: draft.game,
    look: draft.look,
    values: { ...draft.sheet, name: draft.name },
    marks: {},
  };
  const own = slotsOf(form)
    .filter(({ path, field }) => !field.fold || at(form.values, path) !== undefined)
    .map(({ path }) => [path, given[path] ?? given[path.replace(/\..*/, "")]]);
  return { ...form, marks: Object.fromEntries(own.filter(([, mark]) => mark)) };
}

function put(owner: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const copy = Array.isArray(owner) ? [...owner] : { ...(owner as Values) };
  return Object.assign(copy, { [key]: put(at(owner, key), rest, value) });
}

export function withValue(values: Values, path: string, value: unknown): Values {
  return put(values, path.split("."), value) as Values;
}

export function change(form: CharacterForm, path: string, value: unknown): CharacterForm {
  const marks = Object.entries(form.marks).map(([each, mark]) => [
    each,
    each === path || each.startsWith(`${path}.`) ? "changed" : mark,
  ]);
  return { ...form, values: withValue(form.values, path, value), marks: Object.fromEntries(marks) };
}

/** Keeps the items at these indices, in this order, each with its marks. An index past the end is a new item. */
export function arrange(form: CharacterForm, list: List, order: number[]): CharacterForm {
  const items = itemsOf(form, list);
  const marks = Object.entries(form.marks).flatMap(([path, mark]) => {
    const [key, index, field] = path.split(".");
    if (key !== list.key) return [[path, mark]];
    const to = order.indexOf(Number(index));
    return to < 0 ? [] : [[`${key}.${to}.${field}`, mark]];
  });
  const values = { ...form.values, [list.key]: order.map((index) => items[index] ?? list.blank) };
  return { ...form, values, marks: Object.fromEntries(marks) };
}

/** What `mine` changed in `base`, laid over `theirs`: a save must not undo a bite, or the GM's edit. */
export function rebase(base: CharacterForm, mine: CharacterForm, theirs: CharacterForm): CharacterForm {
  const merge = <T>(
    from: Record<string, T>,
    own: Record<string, T>,
    onto: Record<string, T>,
  ): typeof onto => {
    const changed = Object.keys({ ...from, ...own }).filter((key) => !dequal(from[key], own[key]));
    return { ...onto, ...Object.fromEntries(changed.map((key) => [key, own[key] as T])) };
  };
  return {
    game: theirs.game,
    look: dequal(base.look, mine.look) ? theirs.look : mine.look,
    values: merge(base.values, mine.values, theirs.values),
    marks: merge(base.marks, mine.marks, theirs.marks),
  };
}

/** The character, or every problem by the path of its field. */
export function parseForm(form: CharacterForm): { draft?: Draft; problems: Problems } {
  const slots = slotsOf(form);
  const problems: Problems = {};
  let { values } = form;
  for (const { path, field, title } of slots) {
    const parsed = parseValue(field, at(form.values, path));
    if (!parsed.ok) problems[path] = `${title}: ${parsed.error}`;
    else if (parsed.value !== undefined) values = withValue(values, path, parsed.value);
  }
  const estimates = slots
    .map(({ path }) => path)
    .filter((path) => path !== NAME.path && UNCONFIRMED.some((mark) => mark === form.marks[path]))
    .slice(0, MOST_ESTIMATES);
  const { game, look } = form;
  const checked = draftSchema.safeParse({ game, look, name: values.name, sheet: values, estimates });
  for (const issue of checked.error?.issues ?? []) {
    const where = issue.path.join(".").replace(/^sheet\./, "");
    const slot = slots.findLast(({ path }) => `${where}.`.startsWith(`${path}.`));
    problems[slot?.path ?? where] ??=
      `${slot?.title ?? `The ${subjectOf(issue.path, "character")}`} ${issue.message}.`;
  }
  return { draft: Object.keys(problems).length === 0 ? checked.data : undefined, problems };
}
