import { parseDocument } from "yaml";
import { at } from "../../../import/json.ts";
import { asOriginal } from "../../../import/original.ts";
import type { Reading } from "../../../import/reading.ts";
import { LIMITS } from "../../../limits.ts";
import { fromOpen5e, speciesIn } from "./bestiaries.ts";
import { toCreature } from "./block.ts";
import { toReading } from "./creature.ts";

const YAML = /^(?:`{3,}|~{3,})statblock\s([\s\S]*?)^(?:`{3,}|~{3,})|^---\s+?(\w+:[\s\S]*?)^---/gim;
const SIGNS = /^(?:skillsaves|damage_\w+):|\bpassive perception|\bweapon attack|\battack roll/im;

/** The creatures of an Obsidian note's Fantasy Statblocks, in fences or as front matter. */
export function readNote(note: string): Reading[] {
  return [...note.matchAll(YAML)].slice(0, LIMITS.characters).flatMap(([, fenced, front]) => {
    const yaml = fenced ?? front ?? "";
    const fields = SIGNS.test(yaml) ? fieldsOf(yaml) : undefined;
    if (["ac", "hp", "stats"].some((key) => at(fields, key) === undefined)) return [];
    return {
      ...toReading(toCreature(fromOpen5e(fields)), "stat block"),
      species: speciesIn(fields),
      original: asOriginal(yaml.trim()),
    };
  });
}

function fieldsOf(yaml: string): unknown {
  try {
    const document = parseDocument(yaml, { schema: "failsafe", uniqueKeys: false, logLevel: "silent" });
    return document.errors.length === 0 ? document.toJS() : undefined;
  } catch {
    // Too deep, or too many aliases.
    return undefined;
  }
}
