import { dequal } from "dequal/lite";
import type { SheetChange } from "../engine/beat.ts";
import type { Edit } from "../engine/overrule.ts";
import { type Editor, type EditorField, fieldsOf, type List, type Values, valueAt } from "../games/editor.ts";
import { makeLevel } from "../games/level.ts";

function shown(field: EditorField, value: unknown): SheetChange["to"] {
  if (field.type === "one" && !field.among) return field.options[String(value)];
  if (field.type === "level" && !Number.isInteger(value)) return makeLevel(Number(value));
  return typeof value === "number" || typeof value === "string" ? value : undefined;
}

function fieldChanges(fields: EditorField[], before: unknown, after: unknown, owner = ""): SheetChange[] {
  return fields.flatMap((field): SheetChange[] => {
    // Fields that share a key take turns, and a blank box is the same as none.
    const isTwin = fields.some((each) => each !== field && each.key === field.key);
    if (isTwin && !field.when?.(after as Values, false)) return [];
    const [from, to] = [valueAt(before, field.key) ?? null, valueAt(after, field.key) ?? null];
    // A part's own fields tell of what changed within it.
    if (field.type === "part" || field.type === "flag" ? !from === !to : dequal(from, to)) return [];
    return [{ label: field.label + owner, from: shown(field, from), to: shown(field, to) }];
  });
}

function listChanges({ key, title, noun, fields }: List, before: unknown, after: unknown): SheetChange[] {
  const [was, is] = [valueAt(before, key) ?? [], valueAt(after, key) ?? []] as [Values[], Values[]];
  if (was.length !== is.length) return [{ label: title, from: was.length, to: is.length }];
  return is.flatMap((item, place) => fieldChanges(fields, was[place], item, ` (${noun} ${place + 1})`));
}

/** What an edit changes, in the editor's own words. */
export function sheetChanges(editor: Editor, before: Edit, after: Edit): SheetChange[] {
  return [
    ...(before.name === after.name ? [] : [{ label: "Name", from: before.name, to: after.name }]),
    ...(dequal(before.look, after.look) ? [] : [{ label: "Look" }]),
    ...fieldChanges(fieldsOf(editor, after.sheet as Values), before.sheet, after.sheet),
    ...editor.lists.flatMap((list) => listChanges(list, before.sheet, after.sheet)),
  ];
}
