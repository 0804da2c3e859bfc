import type { Creature } from "../engine/look.ts";

type Words = [words: RegExp, drawnAs: Creature][];

/** A game's words for those who are not drawn as humans. In each list the first match wins. */
export interface Species {
  /** Peoples, whose name means the same wherever it stands: "Vesk soldier". */
  peoples: Words;
  /** Monsters beyond the animals of every game. A person may be nicknamed after one. */
  monsters: Words;
  /** Types of creature, for a monster whose own name says nothing. */
  types: Words;
}

/** Who somebody is, as far as a source says. */
export interface Identity {
  name: string;
  npc: boolean;
  /** Its race, type and subtypes, in the source's own words. */
  species?: string;
}

const ANIMALS: Words = [
  [/\b(?:wolf|wolves|dog|hound|mastiff|jackal|hyena|fox|coyote)\b/i, "wolf"],
  [/\b(?:bear|boar|badger|wolverine|ape|gorilla)\b/i, "bear"],
  [/\b(?:panther|lion|tiger|leopard|cougar|jaguar|cheetah|lynx|cat)\b/i, "panther"],
  [/\b(?:rats?|weasel)\b/i, "vermin"],
  [/\b(?:spiders?|scorpion|crab)\b/i, "spider"],
  [/\b(?:beetles?|ants?|centipedes?|cockroach|insects?)\b/i, "beetle"],
  [/\b(?:mantis|wasps?)\b/i, "mantis"],
  [/\b(?:dragon|drake|wyrm|wyrmling|wyvern)\b/i, "dragon"],
  [/\b(?:crocodile|alligator|lizard)\b/i, "reptile"],
];

const PERSON = /\b(?:humanoid|human|elf|dwarf|gnome|halfling|orc|goblin)\b/i;

function found(words: Words, text: string): Creature | undefined {
  return words.find(([pattern]) => pattern.test(text))?.[1];
}

/** Undefined for a human, and for anyone whom no drawing suits better. */
export function creatureOf({ name, npc, species = "" }: Identity, words: Species): Creature | undefined {
  const people =
    found(words.peoples, species) ?? (/\bhuman\b/i.test(species) ? undefined : found(words.peoples, name));
  if (people || !npc || PERSON.test(species)) return people;
  const monsters = [...words.monsters, ...ANIMALS];
  // With only a name to go by, "Dire wolf 2" is one and "Mad Dog Tannen" is not.
  if (!species) return found(monsters, /(\p{L}+)\P{L}*$/u.exec(name)?.[1] ?? "");
  const type = found(words.types, species);
  // An iron cobra or a clockwork hound is a machine first.
  if (type === "golem" || type === "robot") return type;
  return found(monsters, name) ?? found(monsters, species) ?? type;
}
