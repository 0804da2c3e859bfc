import { signed } from "../dice/notation.ts";
import type { Note, SheetChange } from "../engine/beat.ts";
import { APPLIES_TO, lasting } from "./modifiers.ts";
import type { Line, Part } from "./narrate.ts";

export const CAUSES_OF_DEFAULTS: Partial<Record<Note["act"], string>> = {
  forced: "The GM forces the reveal, and ",
  timedOut: "Time runs out, and ",
};

function valuePart(value: number | string): Part {
  return typeof value === "string" ? { quote: value } : String(value).replace("-", "−");
}

function changeParts({ label, from, to }: SheetChange, place: number): Part[] {
  const named = `${place === 0 ? ":" : ","} ${label}`;
  if (from === undefined || to === undefined) return [named];
  return [`${named} from `, valuePart(from), " to ", valuePart(to)];
}

function editParts({ who, player, edits }: Note): Part[] {
  // The first format recorded neither who nor what.
  if (!edits) return [{ who }, "’s sheet is edited"];
  const editor: Part[] = player === undefined ? ["The GM"] : ["The player ", { quote: player }];
  return [...editor, " edits ", { who }, "’s sheet", ...edits.flatMap(changeParts)];
}

function noteParts(note: Note): Part[] {
  const { act, who, label, value, replaces, changes } = note;
  const player = { quote: note.player ?? "" };
  const applied = changes ? `, on ${APPLIES_TO[changes]}` : "";
  switch (act) {
    case "meter":
      return value === undefined
        ? ["The GM changes ", { who }, `’s ${label}`]
        : ["The GM sets ", { who }, `’s ${label} to ${value}`];
    case "damage":
      return ["The GM deals damage to ", { who }];
    case "healing":
      return ["The GM heals ", { who }];
    case "powerKept":
      return ["The GM makes ", { quote: label ?? "" }, " one of ", { who }, "’s powers"];
    case "conditionOn":
      return ["The GM marks ", { who }, `: ${label}${lasting(note.rounds)}`];
    case "conditionOff":
      return ["The GM clears ", { who }, `’s condition: ${label}`];
    case "modifierOn":
      return [
        "The GM gives ",
        { who },
        value === undefined ? " a modifier for " : ` ${signed(value)} for `,
        { quote: label ?? "" },
        applied + lasting(note.rounds) + (replaces === undefined ? "" : `, in place of ${signed(replaces)}`),
      ];
    case "modifierOff":
      return ["The GM takes ", { quote: label ?? "" }, " away from ", { who }, applied];
    case "removed":
      return ["The GM takes ", { who }, " out of the duel"];
    case "joined":
      return [{ who }, " joins the fight"];
    case "edited":
      return editParts(note);
    case "answeredFor":
      return ["The GM answers for ", { who }];
    case "forced":
    case "timedOut":
      return [CAUSES_OF_DEFAULTS[act] as string, { who }, ` takes the default: ${label}`];
    case "handedToGm":
      return ["The GM takes over ", { who }];
    case "handedToPlayer":
      return [{ who }, " passes to the player ", player];
    case "handedToBot":
      return ["A bot takes over ", { who }];
    case "handedToDevice":
      return [{ who }, " passes to another device, which has claimed the seat ", player];
    case "lastWords":
      return [{ who }, "’s last words: ", { quote: note.words ?? "" }];
    case "headline":
      return note.words
        ? ["The GM rewrites the headline: ", { quote: note.words }]
        : ["The GM restores the headline"];
  }
}

function stampOf({ act, player }: Note): string {
  if (act === "timedOut") return "Time";
  if (act.startsWith("handedTo")) return "New hands";
  return player === undefined ? "GM" : "Edit";
}

export function noteLine(note: Note): Line {
  if (note.act === "lastWords") return { parts: noteParts(note), stamp: "Last words", icon: "words" };
  return { parts: noteParts(note), stamp: stampOf(note), icon: "law" };
}
