import { readFile, stat } from "node:fs/promises";
import type { Parsed } from "@standoff/shared/dice/notation";
import { makeLevel } from "@standoff/shared/games/level";
import { type Filed, isOwnFile, makeFile, parseFile } from "@standoff/shared/import/file";
import { readHeroLab } from "@standoff/shared/import/hero-lab/open";
import type { Importer } from "@standoff/shared/import/importer";
import { importerOf } from "@standoff/shared/import/importers";
import { FILE_TOO_LARGE, TOO_LARGE } from "@standoff/shared/import/json";
import { type FoundCharacter, type OpenedFile, openText, toOpened } from "@standoff/shared/import/open";
import { firstOf, type Readings, readCharacters } from "@standoff/shared/import/read";
import type { Attack, Reading } from "@standoff/shared/import/reading";
import { asSaved, changesOnSaving } from "@standoff/shared/import/saving";
import { LIMITS } from "@standoff/shared/limits";
import { Problem } from "../problem.ts";

/** `standoff import FILE`: prints what the file holds, and `null` for the rest. */
export async function importCommand(
  file: string,
  { sheet = false }: { sheet?: boolean } = {},
): Promise<void> {
  const bytes = await readBytes(file);
  const text = bytes.toString();
  const heroLab = await readHeroLab(text, bytes);
  if (!heroLab && bytes.length > LIMITS.importBytes) throw new Problem(TOO_LARGE);
  if (sheet) {
    const opened = heroLab ? toOpened(orThrow(heroLab)) : orThrow(openText(text));
    return void process.stdout.write(makeFile(toFiled(opened)));
  }
  const result = isOwnFile(text)
    ? { source: "Standoff", characters: orThrow(parseFile(text)) }
    : summariseAll(orThrow(heroLab ?? readCharacters(text)));
  process.stdout.write(`${JSON.stringify(result, (_, value) => value ?? null, 2)}\n`);
}

/** What the review would save, untouched. Its notes go to standard error, so that the output is only the file. */
function toFiled(opened: OpenedFile): Filed[] {
  return opened.kind === "characters" ? opened.characters : (opened.several ?? [opened]).map(toFile);
}

function toFile({ review, npc }: FoundCharacter): Filed {
  const { draft, marks, notes, unused, original } = review;
  const changes = npc ? changesOnSaving(draft) : undefined;
  const told = [
    ...(marks.name === "read" ? [] : ["The name is a guess."]),
    ...notes,
    ...(changes ? [changes] : []),
    ...(unused.length > 0 ? [`Not used: ${unused.join(", ")}.`] : []),
  ];
  for (const note of told) process.stderr.write(`${draft.name}: ${note}\n`);
  return { ...asSaved(draft, npc, original), npc, hidden: npc };
}

async function readBytes(file: string): Promise<Buffer> {
  const unreadable = (error: NodeJS.ErrnoException): never => {
    throw new Problem(
      error.code === "ENOENT" ? `There is no file at ${file}.` : `Cannot read ${file} (${error.code}).`,
    );
  };
  const stats = await stat(file).catch(unreadable);
  if (!stats.isFile()) throw new Problem(`${file} is not a file.`);
  if (stats.size > LIMITS.portfolioBytes) throw new Problem(FILE_TOO_LARGE);
  return readFile(file).catch(unreadable);
}

function orThrow<T>(parsed: Parsed<T>): T {
  if (!parsed.ok) throw new Problem(parsed.error);
  return parsed.value;
}

/** The printed keys that differ from a reading's. */
const PRINTED: Record<string, string> = {
  fortitude: "fort",
  reflex: "ref",
  strength: "strengthMod",
  charisma: "charismaMod",
  touchAc: "touch",
  flatFootedAc: "flatFooted",
};

function summariseAll(readings: Readings): object {
  return { ...summarise(firstOf(readings)), others: readings.slice(1).map(summarise) };
}

function summarise(reading: Reading): object {
  const { game, source, read, doubtful, attacks, notes, unused } = reading;
  const { summary } = importerOf(game);
  return {
    name: read.name,
    system: summary.system,
    source,
    level: read.level,
    cr: read.cr === undefined ? null : makeLevel(read.cr),
    xp: read.xp,
    initiative: read.initiative,
    perception: read.perception,
    hp: read.hp,
    stamina: read.stamina,
    resolve: read.resolve,
    ...summary.defences(read),
    fort: read.fortitude,
    ref: read.reflex,
    will: read.will,
    speed: read.speed,
    bluff: read.bluff,
    intimidate: read.intimidate,
    diplomacy: read.diplomacy,
    senseMotive: read.senseMotive,
    strengthMod: read.strength,
    charismaMod: read.charisma,
    quickDraw: read.quickDraw,
    improvedUnarmedStrike: read.improvedUnarmedStrike,
    evasion: read.evasion,
    ...summary.extras(read),
    defences: read.defences ?? [],
    counters: read.counters ?? [],
    tempHp: read.tempHp,
    attacks: attacks
      ?.filter(({ onlyInFull }) => !onlyInFull)
      .map((attack) => summariseAttack(attack, summary)),
    multiattack: (attacks ?? []).flatMap(({ name, read }) =>
      read.multiattack ? { name, bonuses: read.multiattack, damage: read.damage } : [],
    ),
    doubtful: [
      ...doubtful.map((key) => PRINTED[key] ?? key),
      ...(attacks?.some((attack) => attack.doubtful) ? ["attacks"] : []),
    ],
    unused,
    notes,
    ...summary.own?.(reading),
  };
}

function summariseAttack({ name, read }: Attack, summary: Importer["summary"]): object {
  return {
    name,
    bonus: read.bonuses?.[0],
    damage: read.damage,
    kind: read.kind,
    extraDamage: read.extraDamage,
    types: read.types,
    range: read.range,
    extra: read.extra,
    materials: read.materials,
    critical: read.critical,
    dc: read.dc,
    capacity: read.capacity,
    usage: read.usage,
    ...summary.attack?.(read),
  };
}
