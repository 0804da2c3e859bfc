import { omittedFrom } from "@standoff/shared/engine/abridge";
import type { Beat } from "@standoff/shared/engine/beat";
import { changed, type Display } from "@standoff/shared/engine/display";
import { undoneBeats } from "@standoff/shared/engine/log";
import { PHRASES } from "@standoff/shared/systems/phrases";
import { type Line, narrate, type Part } from "@standoff/shared/words/narrate";
import { dequal } from "dequal";

export interface LedgerEntry extends Line {
  key: string;
  rule: string;
  undone: boolean;
  /** It tells of a card, and nothing has come of that yet. */
  card: boolean;
}

/** One round or turn of the log. */
export interface Chapter {
  key: number;
  heading: Part[];
  entries: LedgerEntry[];
}

function headingOf(label: string, round: number, turn: string | null | undefined): Part[] {
  const when = round > 0 ? `${label}, round ${round}` : label;
  return turn ? [`${when} · `, { who: turn }] : [when];
}

function wording({ parts }: Line): string {
  return parts.map((part) => (typeof part === "string" ? part : JSON.stringify(part))).join("");
}

/** Nothing is told twice: what only confirms or repeats a card shares the card's line. */
function enter(entries: LedgerEntry[], entry: LedgerEntry, beat: Beat): void {
  const confirmer = beat.type === "event" && PHRASES[beat.event]?.confirms ? beat.who : undefined;
  const played = entries.findLast(
    ({ card, undone, parts: [first] }) =>
      card &&
      undone === entry.undone &&
      typeof first === "object" &&
      "who" in first &&
      first.who === confirmer,
  );
  const last = entries.at(-1);
  if (played) Object.assign(played, { stamp: entry.stamp, rule: entry.rule, card: false });
  else if (last?.card && wording(last) === wording(entry)) entries.splice(-1, 1, entry);
  else entries.push(entry);
}

/** In the order of play. A round in which nothing has happened yet has no chapter, nor has one that is here in part. */
export function chaptersOf(beats: Beat[]): Chapter[] {
  const undone = undoneBeats([{ beats }]);
  const omitted = omittedFrom(beats);
  const chapters: Chapter[] = [];
  function begin(index: number, heading: Part[], anew = false): void {
    const key = omitted + index;
    if (anew || !dequal(heading, chapters.at(-1)?.heading)) chapters.push({ key, heading, entries: [] });
  }
  let display: Display | undefined;
  for (const [index, beat] of beats.entries()) {
    const { rule } = beat;
    const entries = narrate(beat).map((line, part) => ({
      ...line,
      key: `${omitted + index}.${part}`,
      rule,
      undone: undone.has(beat),
      card: beat.type === "reveal",
    }));
    const open = chapters.at(-1);
    if (open) for (const entry of entries) enter(open.entries, entry, beat);
    if ("display" in beat) display = beat.display;
    else if (display && beat.after) display = changed(display, beat.after);
    // A GM's action can change the phase with no beat to announce it.
    const movesOn = "display" in beat || beats[index + 1]?.move !== beat.move;
    if (beat.type === "phase") begin(index, headingOf(beat.label, beat.round, beat.turn));
    else if (display && movesOn)
      begin(index, headingOf(display.phase.label, display.round, display.turn), beat.type === "undo");
  }
  return chapters.slice(omitted > 0 ? 1 : 0).filter(({ entries }) => entries.length > 0);
}
