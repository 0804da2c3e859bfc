import type { Options, Setting } from "../../engine/setting.ts";

export const SETTINGS: Setting[] = [
  {
    id: "begins",
    label: "Begins as",
    rule: "DR-1",
    line: "A gunfight goes in turns, in the line-up’s order, and Luck can turn a bullet aside.",
    kind: "pick",
    values: [
      { id: "quickdraw", label: "A Quickdraw" },
      { id: "gunfight", label: "A gunfight" },
    ],
  },
  {
    id: "naturalOne",
    label: "A natural 1 in a Quickdraw",
    rule: "QD-4",
    kind: "pick",
    values: [
      { id: "misses", label: "Always misses" },
      { id: "counts", label: "Counts like any face" },
    ],
  },
  {
    id: "lesser",
    label: "A Quickdraw shot under 6",
    rule: "QD-5",
    kind: "pick",
    values: [
      { id: "miss", label: "Misses" },
      { id: "harm", label: "Wounds or scars" },
    ],
  },
  {
    id: "jam",
    label: "A jam",
    rule: "QD-9",
    kind: "pick",
    values: [
      { id: "clears", label: "Clears after a round out" },
      { id: "lasts", label: "Lasts the duel" },
    ],
  },
  {
    id: "exploding",
    label: "Dice explode in a gunfight",
    rule: "DR-4",
    kind: "pick",
    values: [
      { id: "off", label: "Never" },
      { id: "six", label: "On a 6" },
      { id: "one", label: "On a 1" },
      { id: "above", label: "At or above the Die" },
      { id: "below", label: "At or below the Die" },
    ],
  },
];

export function oneMisses(options: Options): boolean {
  return options.naturalOne !== "counts";
}
