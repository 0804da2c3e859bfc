import { subjectOf } from "../../faults/fault.ts";
import { IMPORTERS } from "../importers.ts";
import type { Facts, Reading } from "../reading.ts";
import { readResistances } from "../resistances.ts";
import { readTalents, withoutMentions } from "../talents.ts";
import { readArms } from "./arms.ts";
import { doubtPassingAttacks, notYetTaken, unreadSkills } from "./doubts.ts";
import { countGrenades, MAGIC, readCounters, readUnused, titlesIn } from "./extras.ts";
import type { Header } from "./header.ts";
import { merged, readAbilities, readCommon, readSkills, type Sightings } from "./numbers.ts";
import { secondReadings } from "./second-readings.ts";
import { type Section, splitSections, textOf } from "./sections.ts";
import { unreadWeapons } from "./unread-weapons.ts";

/** A player's sheet may leave out what the class always gives, so its silence proves nothing. */
const CLASS_GIVES: [RegExp, (keyof Facts)[]][] = [
  [/\boperative\b/i, ["trickAttack", "evasion"]],
  [/\b(?:rogue|monk|ninja)\b/i, ["evasion"]],
  [/\benvoy\b/i, ["envoyAbilities"]],
];
/** Conflicts in these are not worth a note, as no sheet holds them. */
const UNSEEN: (keyof Facts)[] = ["wisdom", "stealth", "trickSkill"];

/** One creature, from its header and the texts that hold its numbers, the most trusted first. */
export function readCreature(header: Header, texts: string[]): Reading | null {
  const { published } = header;
  const sections = texts.flatMap((text) => splitSections(text, published));
  const stats = textOf(sections, "stats", "talents", "other");
  const [claim] = IMPORTERS.flatMap((importer) => {
    const defences = importer.statBlock.defences(stats);
    return defences ? { importer, defences } : [];
  });
  if (!claim) return null;
  const { importer } = claim;

  const totals = textOf(sections, "stats");
  const common = readCommon(totals);
  const skills = merged(
    ...sections.filter(({ kind }) => kind === "skills").map(({ text }) => readSkills(text.trim())),
  );
  // A publisher's line at the top includes bonuses that the list of skills may leave out.
  if (published && common.perception?.length) skills.perception = [];
  const strays = published ? {} : { ...readSkills(totals), perception: [] };
  const firm = merged(
    { level: header.levels },
    importer.statBlock.defences(totals) ?? {},
    common,
    skills,
    strays,
    readAbilities(totals, importer.statBlock.bareModifiers),
  );
  const { read, doubtful, notes } = settle(
    merged(firm, secondReadings(textOf(sections, "stats", "skills"), firm, published)),
    { ...claim.defences, ...readCommon(stats) },
    published,
  );

  const hasFeats = sections.some(({ kind }) => kind === "feats");
  const complete =
    hasFeats ||
    sections.some(({ kind, label }) => kind === "skills" || kind === "gear" || /languages/i.test(label));
  const talents = readTalents(talentText(sections), complete);
  const resistances = readResistances(
    textOf(
      sections.filter(({ label }) => !MAGIC.test(label)),
      "stats",
      "talents",
      "other",
    ),
  );
  Object.assign(read, talents, {
    name: header.name,
    cr: header.cr,
    xp: header.xp,
    defences: resistances.defences.length > 0 ? resistances.defences : undefined,
    counters: readCounters(sections),
  });
  if (header.name && !header.named) doubtful.push("name");
  if (header.levelIsGuess) doubtful.push("level");
  if (!published) {
    doubtful.push(...unproved(talents, header.particulars, hasFeats));
    doubtful.push(...notYetTaken(textOf(sections, "feats"), read.level));
    notes.push(...unreadSkills(textOf(sections, "stats", "skills"), read));
  }
  if (!complete)
    notes.push("The text ends before its feats and skills. Paste the whole stat block to read them.");

  const { attacks, unused } = readArms(sections, importer, published);
  notes.push(...doubtPassingAttacks(attacks, sections));
  countGrenades(attacks, textOf(sections, "gear"));
  return {
    game: importer.game,
    source: "stat block",
    npc: read.stamina === undefined && (read.cr !== undefined || read.level === undefined),
    species: header.species,
    read,
    guessed: /\boperative\b/i.test(header.particulars) && !published ? { trickAttack: true } : {},
    doubtful: [...new Set(doubtful)],
    attacks: attacks.length > 0 ? attacks : null,
    notes,
    unused: [
      ...unreadWeapons(sections, attacks, published),
      ...readUnused(sections, published),
      ...unused,
      ...resistances.unused,
    ],
  };
}

/**
 * The first sighting of each fact counts, and it is doubtful if another differs. `weak` are those under labels
 * such as Special Attacks, which count only for want of better.
 */
function settle(
  firm: Sightings,
  weak: Sightings,
  published: boolean,
): Pick<Reading, "read" | "doubtful" | "notes"> {
  const settled: Pick<Reading, "read" | "doubtful" | "notes"> = { read: {}, doubtful: [], notes: [] };
  for (const key of Object.keys({ ...firm, ...weak }) as (keyof Sightings)[]) {
    const isFirm = Boolean(firm[key]?.length);
    const values = [...new Set(isFirm ? firm[key] : weak[key])];
    if (values.length === 0) continue;
    settled.read[key] = values[0];
    if (values.length > 1 || (!isFirm && !published)) settled.doubtful.push(key);
    if (values.length > 1 && !UNSEEN.includes(key))
      settled.notes.push(
        `The ${subjectOf([key], "value")} could be ${values.slice(0, 3).join(" or ")}. Check it.`,
      );
  }
  return settled;
}

function talentText(sections: Section[]): string {
  return withoutMentions(
    [textOf(sections, "stats", "feats", "talents", "other"), ...titlesIn(sections)].join("\n"),
  );
}

/** The talents that a player's sheet does not name, though the character may well have them. */
function unproved(talents: Facts, particulars: string, hasFeats: boolean): (keyof Facts)[] {
  const given = CLASS_GIVES.flatMap(([name, keys]) => (name.test(particulars) ? keys : []));
  const feats = hasFeats ? [] : (["quickDraw", "improvedUnarmedStrike"] as const);
  return [...given, ...feats].filter((key) => {
    const value = talents[key];
    return value === false || (Array.isArray(value) && value.length === 0);
  });
}
