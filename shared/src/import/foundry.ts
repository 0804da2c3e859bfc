import type { Parsed } from "../dice/notation.ts";
import { dataOf, itemsOf, levelsOf, speciesOf } from "./foundry-actor.ts";
import { anyOf, type GameImporter, IMPORTERS } from "./importers.ts";
import { at, namesOf, stringAt } from "./json.ts";
import { asOriginal } from "./original.ts";
import type { Facts, Reading } from "./reading.ts";
import { clean } from "./statblock/clean.ts";
import { isTalent, readTalents } from "./talents.ts";

const FRACTIONS = [1 / 8, 1 / 6, 1 / 4, 1 / 3, 1 / 2];
/** Foundry's own links, such as `@UUID[…]{staggered}`. */
const LINK = /@\w{1,20}\[[^\]]{0,200}\]\{([^}]{0,100})\}/g;
const LONGEST_RULES = 4000;

export function isFoundry(json: unknown): boolean {
  return stringAt(json, "type") !== undefined && typeof dataOf(json) === "object";
}

export function readFoundry(actor: unknown): Parsed<Reading> {
  const type = stringAt(actor, "type");
  if (type !== "character" && type !== "npc" && type !== "npc2") {
    return {
      ok: false,
      error: `This Foundry VTT file is of the type “${type}”. Export a character or an NPC.`,
    };
  }
  const importer = importerFor(actor);
  if (!importer) {
    return {
      ok: false,
      error: `This Foundry VTT actor is not for ${anyOf("edition")}. Enter it by hand.`,
    };
  }
  const data = dataOf(actor);
  const feats = namesOf(itemsOf(actor, "feat")).join("; ");
  const npc = type !== "character";
  const read: Facts = {
    name: stringAt(actor, "name"),
    level: levelsOf(actor, ["racial", "mythic"]),
    cr: npc ? readCr(at(data, "details.cr.base") ?? at(data, "details.cr")) : undefined,
    ...readTalents(feats, Array.isArray(at(actor, "items"))),
  };
  const reading: Reading = {
    game: importer.game,
    source: "Foundry VTT",
    npc,
    read,
    guessed: {},
    doubtful: [],
    attacks: null,
    notes: [],
    unused: [
      ...namesOf(itemsOf(actor, "feat")).filter((name) => !isTalent(name)),
      ...namesOf(itemsOf(actor, "spell")),
    ],
  };
  importer.foundry.read(reading, actor);
  return { ok: true, value: { ...reading, species: speciesOf(actor), original: abilitiesOf(actor) } };
}

/** Its abilities and spells, each with the rules text that the file gives it. */
function abilitiesOf(actor: unknown): string | undefined {
  const lines = [...itemsOf(actor, "feat"), ...itemsOf(actor, "spell")].map((item) => {
    const html = at(dataOf(item), "description.value");
    const rules = typeof html === "string" ? clean(html.slice(0, LONGEST_RULES).replace(LINK, "$1")) : "";
    return [stringAt(item, "name"), rules.replace(/\n/g, " ")].filter(Boolean).join(": ");
  });
  return asOriginal(lines.join("\n")) || undefined;
}

/** Export Data names the system; a compendium file shows it only by its shape. */
function importerFor(actor: unknown): GameImporter | undefined {
  const system = stringAt(actor, "_stats.systemId") ?? stringAt(actor, "flags.exportSource.system");
  const holds = (path: string): boolean => at(dataOf(actor), path) !== undefined;
  return IMPORTERS.find(({ foundry }) => (system ? system === foundry.systemId : foundry.signs.some(holds)));
}

/** A fraction is stored as a near decimal, such as 0.3375 for 1/3. */
function readCr(stored: unknown): number | undefined {
  if (typeof stored === "string") {
    const written = /^(?:1\/(\d)|(\d{1,2}(?:\.\d+)?))$/.exec(stored);
    return written ? readCr(written[1] ? 1 / Number(written[1]) : Number(written[2])) : undefined;
  }
  if (typeof stored !== "number" || stored < 0) return undefined;
  return Number.isInteger(stored) ? stored : FRACTIONS.find((each) => Math.abs(each - stored) < 0.02);
}
