import type { Beat, Card, Hit, Outcome, Roll } from "../engine/beat.ts";
import { type CharacterId, GM } from "../engine/character.ts";
import type { ConditionWords } from "../engine/game.ts";
import type { IconName } from "../engine/look.ts";
import { CONDITION_WORDS, PHRASES } from "../systems/phrases.ts";
import { arithmetic, hitArithmetic } from "./arithmetic.ts";
import { CONDITIONS_BY_LABEL } from "./format-1.ts";
import { joiner } from "./joiner.ts";
import { lasting } from "./modifiers.ts";
import { noteLine } from "./notes.ts";

export type Part = string | { who: CharacterId } | { quote: string };

/** One sentence about a beat. Names and people's words stay apart, so that each page can keep them text. */
export interface Line {
  parts: Part[];
  /** The same without its instruction to the table, where it has one. */
  news?: Part[];
  sum?: string;
  stamp?: string;
  icon?: IconName;
}

export interface Named {
  id: CharacterId;
  name: string;
}

export function listed(ids: CharacterId[]): Part[] {
  return ids.flatMap((who, index) => (index === 0 ? [{ who }] : [joiner(index, ids.length), { who }]));
}

export function rounds(count: number): string {
  return `${count} ${count === 1 ? "round" : "rounds"}`;
}

function cardLine({ who, verb, targets, details, words, says, icon }: Card): Line {
  const parts: Part[] = [{ who }, ` ${verb}`];
  if (targets.length > 0) parts.push(" ", ...listed(targets));
  if (details.length > 0) parts.push(` (${details.join(", ")})`);
  if (words) parts.push(": ", { quote: words });
  if (says) parts.push(", saying ", { quote: says });
  return { parts, icon };
}

/** What follows "rolls". */
export function rollWords({ purpose, label }: Roll): string {
  switch (purpose) {
    case "attack":
      return "to hit";
    case "targeting":
      return "a targeting die";
    case "confirm":
      return `again (${label.toLowerCase()})`;
    case "save":
      return `a ${label}`;
    case "other":
      return `a ${label.toLowerCase()}`;
    case "damage":
    case "healing":
    case "skill":
    case "initiative":
      return label;
  }
}

function rollParts(roll: Roll): Part[] {
  const { who, purpose, label, target } = roll;
  const at = (word: string): Part[] => (target ? [word, { who: target }] : []);
  // A label's own bracket would otherwise sit inside this one.
  if (purpose === "attack")
    return [{ who }, " attacks", ...at(" "), ` (${label.replace(/ \(([^()]*)\)/g, ", $1")})`];
  const rolls: Part[] = [{ who }, ` rolls ${rollWords(roll)}`];
  if (purpose === "confirm" || purpose === "damage" || purpose === "healing") return rolls;
  return [...rolls, ...at(purpose === "targeting" ? " on " : " against ")];
}

function rollLine(roll: Roll): Line {
  const plainly = roll.success === undefined ? undefined : roll.success ? "Success" : "Failed";
  return { parts: rollParts(roll), sum: arithmetic(roll), stamp: roll.verdict ?? plainly, icon: "dice" };
}

/** DM-5: this viewer knows that the blow was blunted, and not by how much. */
export function isVeiled({ blunted, defences }: Hit): boolean {
  return blunted === true && defences === undefined;
}

export function hitStamp(hit: Hit): string {
  if (isVeiled(hit)) return "Blunted";
  return hit.amount === 0 ? "Stopped" : `−${hit.amount}`;
}

function hitLine(hit: Hit): Line {
  const { who, by, amount, kind, critical } = hit;
  const damage = amount === 0 ? "no damage" : `${amount}${kind ? ` ${kind}` : ""} damage`;
  const source = (word: string): Part[] => (by ? [word, { who: by }] : []);
  const parts: Part[] = isVeiled(hit)
    ? [{ who }, ` is dealt ${damage}`, ...source(" by "), ", but it is blunted"]
    : [{ who }, ` takes ${damage}`, ...source(" from ")];
  const sum = hitArithmetic(hit);
  return {
    parts,
    ...(sum && { sum }),
    stamp: `${critical ? "Critical " : ""}${hitStamp(hit)}`,
    icon: "wound",
  };
}

export function outcomeParts(
  { ending, winners, fled = [], surrendered = [] }: Outcome,
  named = listed,
): Part[] {
  const doing = (ids: CharacterId[], one: string, many: string): Part[] => [
    ...named(ids),
    ids.length === 1 ? one : many,
  ];
  const win = (): Part[] => doing(winners, " wins", " win");
  if (fled.length > 0) return [...doing(fled, " flees", " flee"), ". ", ...win()];
  if (surrendered.length > 0) return [...doing(surrendered, " surrenders", " surrender"), ". ", ...win()];
  if (ending === "victory" && winners.length > 0) return win();
  if (ending === "handedBack") return ["The fight goes back to the table"];
  if (ending === "averted") return ["It never comes to a fight"];
  return [ending === "calledOff" ? "The GM calls it off" : "Nobody wins"];
}

function eventLine({ event, who, target, value, words, label }: Extract<Beat, { type: "event" }>): Line[] {
  const phrase = PHRASES[event];
  if (!phrase) return [];
  const fillings: Record<string, Part> = {
    "{who}": who ? { who } : "Someone",
    "{target}": target ? { who: target } : "someone",
    "{value}": String(value ?? ""),
    "{label}": label ?? "",
    "{words}": { quote: words ?? "" },
  };
  const pieces = phrase.line.replace(/\.$/, "").split(/(\{\w+\})/);
  const news = pieces.filter(Boolean).map((piece) => fillings[piece] ?? piece);
  const { chore, stamp, icon } = phrase;
  return [chore ? { parts: [...news, `. ${chore}`], news, stamp, icon } : { parts: news, stamp, icon }];
}

export const FALLS = {
  dead: { words: " falls dead", stamp: "Dead", icon: "skull" },
  dying: { words: " goes down, dying", stamp: "Dying", icon: "skull" },
  unconscious: { words: " is out cold", stamp: "Out cold", icon: "sleep" },
  beaten: { words: " is beaten", stamp: "Beaten", icon: "sleep" },
} as const;

export function conditionWords({
  condition,
  label,
  modifier,
}: Extract<Beat, { type: "condition" }>): ConditionWords {
  if (modifier) return { gained: ` is under ${label}`, lost: `’s ${label} ends`, lostStamp: `${label} ends` };
  const state = label.toLowerCase();
  return (
    CONDITION_WORDS.get(condition ?? CONDITIONS_BY_LABEL.get(label) ?? "") ?? {
      gained: ` is ${state}`,
      lost: ` is no longer ${state}`,
      lostStamp: `No longer ${state}`,
    }
  );
}

/** A beat that only opens the duel or a phase has no lines: pages make headings of those. */
export function narrate(beat: Beat): Line[] {
  switch (beat.type) {
    case "begin":
    case "phase":
      return [];
    case "reveal":
      return beat.cards.filter(({ who }) => who !== GM).map(cardLine);
    case "roll":
      return [rollLine(beat)];
    case "hit":
      return [hitLine(beat)];
    case "condition": {
      const span = lasting(beat.rounds);
      const { gained, lost } = conditionWords(beat);
      const state = beat.on ? gained + span : lost;
      return [
        { parts: [{ who: beat.who }, state], stamp: beat.on ? beat.label : undefined, icon: beat.icon },
      ];
    }
    case "fall": {
      const { words, stamp, icon } = FALLS[beat.state];
      return [{ parts: [{ who: beat.who }, words], stamp, icon }];
    }
    case "event":
      return eventLine(beat);
    case "note":
      return [noteLine(beat)];
    case "undo": {
      const words = beat.reopened
        ? "The rules changed in mid-roll, so this is played again"
        : "The GM undoes";
      return [{ parts: [`${words}: ${beat.label}`], stamp: "Undo", icon: "undo" }];
    }
    case "outcome": {
      const wanted: Line[] = beat.blamed
        ? [{ parts: ["The law wants ", { who: beat.blamed }], stamp: "Wanted", icon: "law" }]
        : [];
      return [{ parts: outcomeParts(beat), stamp: "The end", icon: "star" }, ...wanted];
    }
  }
}

/** The GM rolls only for someone who is not in the duel (SD-16). */
export function nameOf(fighters: Named[], id: CharacterId): string {
  return fighters.find((fighter) => fighter.id === id)?.name ?? (id === GM ? "An outsider" : "Someone");
}

export function plain({ parts }: Pick<Line, "parts">, fighters: Named[]): string {
  const text = (part: Part): string =>
    typeof part === "string" ? part : "who" in part ? nameOf(fighters, part.who) : `“${part.quote}”`;
  return parts.map(text).join("");
}
