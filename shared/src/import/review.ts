import type { Draft } from "../games/draft.ts";
import { shorten, tidy } from "../games/tidy.ts";
import { LIMITS } from "../limits.ts";
import type { Ledger } from "./fill.ts";
import { importerOf } from "./importers.ts";
import { lookFor } from "./look.ts";
import { originalOf } from "./original.ts";
import type { Mark, Reading } from "./reading.ts";

export interface Review extends Ledger {
  /** Always valid: whatever is missing has an estimate for the character's level. */
  draft: Draft;
  /** What the source names and the sheet does not hold. */
  unused: string[];
  /** The character's own part of a text, to keep with an NPC. */
  original?: string;
}

const MOST_ESTIMATES = 64;

export function toReview(reading: Reading): Review {
  const ledger: Ledger = { marks: {}, notes: [...reading.notes] };
  const { game } = reading;
  const sheet = importerOf(game).sheet(reading, ledger);
  const marked = (mark: Mark): string[] =>
    Object.keys(ledger.marks).filter((path) => ledger.marks[path] === mark);
  const estimates = [...marked("missing"), ...marked("guessed")].slice(0, MOST_ESTIMATES);

  const whole = tidy(reading.read.name ?? "");
  const name = shorten(whole, LIMITS.name);
  ledger.marks.name =
    name === "" ? "missing" : name === whole && !reading.doubtful.includes("name") ? "read" : "guessed";
  const look = lookFor({ name, npc: reading.npc, species: reading.species }, importerOf(game).species);
  return {
    draft: { game, sheet, name: name || "Stranger", look, estimates } as Draft,
    ...ledger,
    unused: reading.unused ?? [],
    original: originalOf(reading),
  };
}
