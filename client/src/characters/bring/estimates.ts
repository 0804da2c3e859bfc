import { type Parsed, parseInteger } from "@standoff/shared/dice/notation";
import type { Look } from "@standoff/shared/engine/look";
import type { GameId } from "@standoff/shared/games/draft";
import { parseLevel } from "@standoff/shared/games/level";
import { GAMES } from "@standoff/shared/games/list";
import { at } from "@standoff/shared/import/json";
import { creatureOf } from "@standoff/shared/import/species";
import { type CharacterForm, NAME, slotsOf, withValue } from "../sheet/form.ts";

/** A level, a CR or the like, within what the game can estimate. */
export function parseScale(game: GameId, npc: boolean, text: string): Parsed<number> {
  const scale = GAMES[game].editor.quick.scale?.(npc);
  if (!scale) return { ok: true, value: 1 };
  const parsed = scale.fractions
    ? parseLevel(text, scale.belowOne)
    : parseInteger(text.replace(/^\s*level/i, ""));
  if (!parsed.ok) return { ok: false, error: `${scale.label}: ${parsed.error}` };
  if ((scale.fractions || parsed.value > 0) && parsed.value <= scale.most) return parsed;
  return { ok: false, error: `${scale.label} must be from 1 to ${scale.most}.` };
}

export function quickForm(game: GameId, name: string, look: Look): CharacterForm {
  const { quick } = GAMES[game].editor;
  const form = { game, look, values: { ...quick.sheet(1, false), name }, marks: {} };
  const marks = slotsOf(form)
    .filter((slot) => slot !== NAME && !slot.field.fold)
    .map(({ path }) => [path, path === "level" ? "asked" : "estimate"]);
  return { ...form, marks: Object.fromEntries(marks) };
}

/** "Dire wolf" is drawn as one as its name is typed, unless somebody has chosen its kind. */
export function withKindByName(before: CharacterForm, after: CharacterForm, npc: boolean): CharacterForm {
  const words = GAMES[after.game].importer?.species;
  const [was, named] = [before, after].map(
    ({ values }) => words && creatureOf({ name: String(values.name), npc }, words),
  );
  const { creature, ...human } = after.look;
  return creature === was && named !== was
    ? { ...after, look: named ? { ...human, creature: named } : human }
    : after;
}

/** Every value that nobody has corrected follows the level. */
export function atLevel(form: CharacterForm, level: number, npc: boolean): CharacterForm {
  const sheet = GAMES[form.game].editor.quick.sheet(level, npc);
  let { values } = form;
  for (const [path, mark] of Object.entries(form.marks)) {
    // The estimated weapon is the first of its sheet, wherever it now stands in this one.
    if (mark !== "changed") values = withValue(values, path, at(sheet, path.replace(/\.\d+\./, ".0.")));
  }
  return { ...form, values };
}
