import { z } from "zod";
import type { Parsed } from "../dice/notation.ts";
import { parseWith } from "../faults/fault.ts";
import { draftSchema, key } from "../games/draft.ts";
import { fame } from "../games/fields.ts";
import { LIMITS } from "../limits.ts";
import { at, findJson, stringAt, TOO_LARGE } from "./json.ts";

const APP = "standoff";
const FORMAT = 1;

const filedSchema = z.intersection(
  draftSchema,
  z.object({
    /** Its id in the room it came from, which other characters' bite marks refer to. */
    id: key.optional(),
    npc: z.boolean().optional(),
    hidden: z.boolean().optional(),
    ...fame,
  }),
);

const charactersSchema = z
  .array(z.unknown(), "has no list of characters")
  .min(1, "holds no characters")
  .max(LIMITS.characters, `holds more than ${LIMITS.characters} characters`);

/** A character as Standoff's own file holds it. */
export type Filed = z.infer<typeof filedSchema>;

/** One character is a roster of one. Only the fields of the format are written, whatever else is passed. */
export function makeFile(characters: Filed[]): string {
  const filed = characters.map(
    ({ id, game, name, npc, hidden, look, sheet, estimates, original, status, epithet, bounty }) => ({
      id,
      game,
      name,
      npc,
      hidden,
      look,
      sheet,
      estimates,
      original,
      status,
      epithet,
      bounty,
    }),
  );
  return `${JSON.stringify({ app: APP, format: FORMAT, characters: filed }, null, 2)}\n`;
}

export function isOwnFile(text: string): boolean {
  const json = text.length > LIMITS.importBytes ? null : findJson(text);
  return json?.ok === true && at(json.value, "app") === APP;
}

/** All of the file's characters or none, so that a roster never arrives with someone quietly missing. */
export function parseFile(text: string): Parsed<Filed[]> {
  if (text.length > LIMITS.importBytes) return { ok: false, error: TOO_LARGE };
  const json = findJson(text);
  if (json && !json.ok) return json;
  if (at(json?.value, "app") !== APP) return { ok: false, error: "This is not a file saved by Standoff." };
  const format = at(json?.value, "format");
  if (typeof format === "number" && format > FORMAT) {
    return {
      ok: false,
      error: `This file is from a newer Standoff (format ${format}; this one reads format ${FORMAT}). Update Standoff to open it.`,
    };
  }
  if (format !== FORMAT) return { ok: false, error: "This Standoff file has no valid format number." };
  const list = charactersSchema.safeParse(at(json?.value, "characters"));
  if (!list.success) return { ok: false, error: `This Standoff file ${list.error.issues[0]?.message}.` };

  const characters: Filed[] = [];
  for (const [index, entry] of list.data.entries()) {
    const parsed = parseWith(filedSchema, entry, "entry");
    if (!parsed.ok) {
      const who = stringAt(entry, "name") ?? `Character ${index + 1}`;
      return { ok: false, error: `${who} cannot be read. ${parsed.error}` };
    }
    characters.push(parsed.value);
  }
  return { ok: true, value: characters };
}
