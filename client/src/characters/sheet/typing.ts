import { type Parsed, parseFormula, parseInteger, signed } from "@standoff/shared/dice/notation";
import { DAMAGE_TYPES } from "@standoff/shared/games/damage-types";
import type { EditorField, Typed } from "@standoff/shared/games/editor";
import { makeLevel, parseLevel } from "@standoff/shared/games/level";
import { LIMITS } from "@standoff/shared/limits";

function parseBonuses(text: string): Parsed<number[]> {
  const written = text.replace(/([+\-−–])\s+/g, "$1");
  const parts = written.split(/[\s/,;]+/).filter(Boolean);
  if (parts.length === 0) return { ok: false, error: "Enter a bonus, or several such as +9/+4." };
  if (parts.length > LIMITS.attacks) return { ok: false, error: `The most is ${LIMITS.attacks} attacks.` };
  const bonuses = parts.map(parseInteger);
  const value = bonuses.flatMap((each) => (each.ok ? [each.value] : [])).sort((a, b) => b - a);
  return bonuses.find((each) => !each.ok) ?? { ok: true, value };
}

/** "1d6 fire, 1d4 acid", or as a stat block has it: "plus 1d6 fire plus 1d4 acid". */
function parseTypedDice(text: string, types: readonly string[] = DAMAGE_TYPES): Parsed<unknown> {
  const value: { damage: string; type: string }[] = [];
  const parts = text.toLowerCase().split(/[,;&]|\b(?:and|plus)\b|(?<=[a-z]{2})\s*\+/);
  for (const part of parts.map((each) => each.trim()).filter(Boolean)) {
    const [, damage = "", word] = /^(.*?)\s*([a-z]{2,})(?: damage)?$/.exec(part) ?? [];
    const type = types.find((each) => each === word);
    if (!type) return { ok: false, error: `“${part}” must end in a type: ${types.join(", ")}.` };
    const parsed = parseFormula(damage);
    if (!parsed.ok) return parsed;
    value.push({ damage, type });
  }
  return { ok: true, value };
}

/** The sheet's schema tidies the text and respells the dice. */
const PARSERS: Record<
  Typed,
  (text: string, field: Extract<EditorField, { type: Typed }>) => Parsed<unknown>
> = {
  text: (text) => ({ ok: true, value: text }),
  count: (text) => parseInteger(text),
  bonus: (text) => parseInteger(text),
  bonuses: parseBonuses,
  level: (text, { belowOne }) => parseLevel(text, belowOne),
  typedDice: (text, { types }) => parseTypedDice(text, types),
  dice: (text) => {
    const parsed = parseFormula(text);
    return parsed.ok ? { ok: true, value: text } : parsed;
  },
};

/** What a box shows: the text as it was typed, or an untouched value as a sheet would print it. */
export function makeText({ type }: EditorField, value: unknown): string {
  if (Array.isArray(value) && type === "typedDice")
    return value.map((each) => `${each.damage} ${each.type}`).join(", ");
  if (Array.isArray(value)) return value.map(signed).join("/");
  if (typeof value !== "number") return String(value ?? "");
  if (type === "level") return makeLevel(value);
  return type === "bonus" ? signed(value) : String(value);
}

export function parseValue(field: EditorField, value: unknown): Parsed<unknown> {
  switch (field.type) {
    case "flag":
    case "part":
      return { ok: true, value };
    case "one":
      if (Object.keys(field.options).length === 0) return { ok: false, error: "The sheet has none yet." };
      // The list shows its first option in place of a value that it lacks.
      return {
        ok: true,
        value: Object.hasOwn(field.options, String(value)) ? value : Object.keys(field.options)[0],
      };
    case "some":
      return field.optional || (Array.isArray(value) && value.length > 0)
        ? { ok: true, value }
        : { ok: false, error: "Choose at least one." };
    default: {
      const text = makeText(field, value);
      if (!field.optional || text.trim() !== "") return PARSERS[field.type](text, field);
      return { ok: true, value: value === undefined ? value : null };
    }
  }
}

/** For a phone, whose number pad has no minus. */
export function flipSign(text: string): string {
  const digits = text.replace(/^\s*[+\-−–]?\s*/, "");
  return /^\s*[-−–]/.test(text) ? `+${digits}` : `−${digits}`;
}
