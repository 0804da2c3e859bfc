import { sum } from "../dice/notation.ts";
import { at, integerAt, listAt, stringAt } from "./json.ts";

/** An actor's or an item's own values, which old files keep under `data`. */
export function dataOf(document: unknown): unknown {
  return at(document, "system") ?? at(document, "data") ?? undefined;
}

export function itemsOf(actor: unknown, type: string): unknown[] {
  return listAt(actor, "items").filter((item) => at(item, "type") === type);
}

/** Racial Hit Dice and mythic tiers are kept as kinds of class. */
export function levelsOf(actor: unknown, leftOut: string[]): number | undefined {
  const levels = itemsOf(actor, "class")
    .map(dataOf)
    .filter((each) => !leftOut.includes(stringAt(each, "subType") ?? stringAt(each, "classType") ?? ""))
    .map((each) => integerAt(each, "levels") ?? integerAt(each, "level") ?? 0);
  return sum(levels) || undefined;
}

export function equippedFirst<Item>(items: Item[]): Item[] {
  const stowed = (item: Item): number => Number(at(dataOf(item), "equipped") === false);
  return items.toSorted((a, b) => stowed(a) - stowed(b));
}

export function noTotals(who: string): string {
  return `This file stores no totals: Foundry VTT works them out afresh for ${who}, and a weapon’s damage is its dice alone. Copy them from the open sheet, or have the GM use Standoff’s Foundry macro, which brings them all.`;
}

/** Where one system or another keeps a race, a type or a subtype as text. */
const SPECIES_PATHS = ["race", "raceAndGrafts", "type", "subtype", "type.value", "type.subtype"];

export function speciesOf(actor: unknown): string {
  const races = itemsOf(actor, "race").flatMap((race) => [
    stringAt(race, "name"),
    stringAt(dataOf(race), "creatureType"),
  ]);
  const details = SPECIES_PATHS.map((path) => stringAt(dataOf(actor), `details.${path}`));
  return [...races, ...details].filter(Boolean).join(", ");
}
