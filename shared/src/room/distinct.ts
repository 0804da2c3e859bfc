import { LOOKS, type Look } from "../engine/look.ts";
import { LIMITS } from "../limits.ts";
import { likenessKeys } from "./likeness.ts";

/** "Doc", then "Doc 2" for any name that looks like it. With `first` the numbering starts at once: "Bandit 1". */
export function distinctName(wanted: string, others: { name: string }[], first?: number): string {
  const taken = new Set(others.flatMap(({ name }) => likenessKeys(name)));
  const isFree = (name: string): boolean => !likenessKeys(name).some((key) => taken.has(key));
  if (first === undefined && isFree(wanted)) return wanted;
  for (let number = first ?? 2; ; number++) {
    const suffix = ` ${number}`;
    // Cutting by code unit can split an emoji, so a half left behind is dropped.
    const stem = wanted.slice(0, LIMITS.name - suffix.length).replace(/\p{Surrogate}$/u, "");
    const name = stem.trimEnd() + suffix;
    if (isFree(name)) return name;
  }
}

/** The wanted look, with any part that someone else has moved on to the next free one. */
export function distinctLook(wanted: Look, others: { look: Look }[]): Look {
  const free = (part: Exclude<keyof Look, "creature">): number => {
    const turns = Array.from({ length: LOOKS }, (_, offset) => (wanted[part] + offset) % LOOKS);
    return turns.find((index) => others.every(({ look }) => look[part] !== index)) ?? wanted[part];
  };
  return { ...wanted, figure: free("figure"), face: free("face"), colour: free("colour") };
}
