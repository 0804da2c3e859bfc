import type { CharacterId } from "@standoff/shared/engine/character";
import { many, NUMBERS } from "@standoff/shared/words/groups";
import { joiner } from "@standoff/shared/words/joiner";
import type { Part } from "@standoff/shared/words/narrate";
import type { StoryFacts } from "./facts.ts";

const MOST_NAMED = 4;

/** A template whose names stay apart from its wording. */
export function say(wording: TemplateStringsArray, ...fillings: (Part[] | string)[]): Part[] {
  return wording.flatMap((text, index) => [text, fillings[index] ?? ""].flat()).filter(Boolean);
}

export function series(items: Part[][]): Part[] {
  return items.flatMap((item, index) => say`${joiner(index, items.length)}${item}`);
}

export function capitalised([first = "", ...rest]: Part[]): Part[] {
  return [typeof first === "string" ? first.charAt(0).toUpperCase() + first.slice(1) : first, ...rest];
}

export function inWords(count: number): string {
  return NUMBERS[count] ?? String(count);
}

export function oneOf<T>({ seed }: StoryFacts, ...wordings: [T, ...T[]]): T {
  return wordings[seed % wordings.length] as T;
}

/** "Bandit" for the NPC "Bandit 3", where there are others like it on its side. A leader is nobody's kin. */
export function kindOf(
  { fighters, leader }: StoryFacts,
  id: CharacterId,
): { stem: string; kin: CharacterId[] } | undefined {
  const side = fighters.find((each) => each.id === id)?.side;
  const stems = fighters
    .filter((each) => each.npc && each.side === side && each.id !== leader)
    .map((each) => ({ id: each.id, stem: each.name.replace(/ \d+$/, "") }));
  const stem = stems.find((each) => each.id === id)?.stem;
  const kin = stems.filter((each) => each.stem === stem).map((each) => each.id);
  return stem !== undefined && kin.length > 1 ? { stem, kin } : undefined;
}

/**
 * People as a paper names them: "Doc, Kate and two Bandits". A long list ends in "and three others".
 * At their `first` mention, a whole group is counted: "seven Bandits".
 */
export function named(facts: StoryFacts, ids: CharacterId[], first = false): Part[] {
  const people = [...new Set(ids)];
  const items = people.flatMap((who): { parts: Part[]; count: number }[] => {
    const kind = kindOf(facts, who);
    if (!kind) return [{ parts: [{ who }], count: 1 }];
    const some = people.filter((id) => kind.kin.includes(id));
    if (some[0] !== who) return [];
    const count = some.length;
    if (count === 1) return [{ parts: [`${/^[aeio]/i.test(kind.stem) ? "an" : "a"} ${kind.stem}`], count }];
    const howMany = count < kind.kin.length || first ? inWords(count) : "the";
    return [{ parts: [`${howMany} ${many(kind.stem)}`], count }];
  });
  const ordered = items.toSorted((a, b) => a.count - b.count);
  if (ordered.length <= MOST_NAMED) return series(ordered.map(({ parts }) => parts));
  const others = ordered.slice(MOST_NAMED - 1).reduce((sum, { count }) => sum + count, 0);
  return series([
    ...ordered.slice(0, MOST_NAMED - 1).map(({ parts }) => parts),
    [`${inWords(others)} others`],
  ]);
}
