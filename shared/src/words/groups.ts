// Many people in one sentence: "Five Bandits take aim".
import type { Outcome } from "../engine/beat.ts";
import type { CharacterId } from "../engine/character.ts";
import { joiner } from "./joiner.ts";
import { type Named, nameOf, outcomeParts, type Part } from "./narrate.ts";

/** A group is named only on the screen, which knows the names. */
export type Said = Part | { group: CharacterId[] };
export type Sentence = Said[];

const MOST_NAMED = 3;
export const NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split(" ");
const IRREGULAR: Record<string, string> = { is: "are", has: "have", was: "were" };

function withoutS(verb: string): string {
  return IRREGULAR[verb] ?? verb.replace(/(?<=\w\w)ies$/, "y").replace(/(?<=ss|sh|ch|o|cus)es$|s$/, "");
}

/**
 * `deed` is worded for one, such as " takes aim", and is made to agree with however many there are. That goes by
 * grammar, since a GM types verbs too: a verb is the first word, or follows ", and" or ", but".
 */
export function doing(ids: CharacterId[], deed: string): Sentence {
  const group = [...new Set(ids)];
  return [
    { group },
    group.length === 1 ? deed : deed.replace(/(?<=(?:^|, and|, but) (?:never |still )?)\w+/g, withoutS),
  ];
}

/** One after another, with a full stop between. A clause that begins with a space carries on the one before. */
export function sentences(...all: Sentence[]): Sentence {
  const joined: Sentence = [];
  for (const next of all) {
    const carriesOn = typeof next[0] === "string" && next[0].startsWith(" ");
    if (joined.length > 0 && next.length > 0 && !carriesOn) joined.push(". ");
    joined.push(...next);
  }
  return joined;
}

/** Most names are a word or two. */
const NAME = 1.5;

export function wordsIn(sentence: Sentence): number {
  const count = (text: string): number => text.match(/[\p{L}\p{N}]\S*/gu)?.length ?? 0;
  return sentence.reduce((sum, part) => {
    if (typeof part === "string") return sum + count(part);
    if ("quote" in part) return sum + count(part.quote);
    const named = "who" in part ? 1 : part.group.length;
    return sum + (named > MOST_NAMED ? 2 * NAME : named * NAME + Number(named > 1));
  }, 0);
}

export function many(stem: string): string {
  if (!/[a-z]$/i.test(stem)) return `× ${stem}`;
  if (/(s|x|z|ch|sh)$/i.test(stem)) return `${stem}es`;
  return /(?<=[^aeiou])y$/.test(stem)
    ? `${stem.slice(0, -1)}ies`
    : `${stem}s`.replace(/(?<=\w{3})mans$/, "men");
}

/** Numbered namesakes as "five Bandits" and the rest by name, or if that makes more than `most`, as "seven fighters". */
export function groupParts(ids: CharacterId[], fighters: Named[], most = MOST_NAMED): Part[] {
  const counted = ({ length }: CharacterId[], noun: string): string => `${NUMBERS[length] ?? length} ${noun}`;
  const stemOf = (id: CharacterId): string => nameOf(fighters, id).replace(/ \d+$/, "");
  const kinds = [...new Set(ids.map(stemOf))].flatMap((stem): Part[] => {
    const kin = ids.filter((id) => stemOf(id) === stem);
    return ids.length > MOST_NAMED && kin.length > 1
      ? [counted(kin, many(stem))]
      : kin.map((who) => ({ who }));
  });
  if (kinds.length > most) return [counted(ids, "fighters")];
  return kinds.flatMap((kind, index) => (index === 0 ? [kind] : [joiner(index, kinds.length), kind]));
}

function withCapitals(parts: Part[]): Part[] {
  return parts.map((part, index) =>
    typeof part === "string" && (index === 0 || parts[index - 1] === ". ")
      ? part.charAt(0).toUpperCase() + part.slice(1)
      : part,
  );
}

/** How it ended, with a gang named as one and everyone else by name. */
export function outcomeHeading(outcome: Outcome, fighters: Named[]): Part[] {
  return withCapitals(outcomeParts(outcome, (ids) => groupParts(ids, fighters, ids.length)));
}

/** With its groups named, its capitals and its full stop. */
export function finished(sentence: Sentence, fighters: Named[]): Part[] {
  const parts = sentence.flatMap((part) =>
    typeof part === "object" && "group" in part ? groupParts(part.group, fighters) : [part],
  );
  const opened = withCapitals(parts);
  const last = parts.at(-1);
  return last === undefined || (typeof last === "object" && "quote" in last) ? opened : [...opened, "."];
}
