import { LIMITS } from "../../limits.ts";
import { mask } from "./clean.ts";

/** One creature's place in the text. Its name lies between `floor` and `start`, and its numbers run to `end`. */
export interface BlockBounds {
  floor: number;
  start: number;
  end: number;
}

const LANDMARKS = new RegExp(
  [
    String.raw`(?<header>\bxp:?\s?\d|\bcr:?\s?[\d./]{1,5}$)`,
    String.raw`(?<init>(?<!improved\s)\binit(?:iative)?\b[.:]?\s?[+-]?\s?\d)`,
    String.raw`(?<ac>\b(?:eac|(?<!(?:touch|footed|ff)\s)ac|armou?r class)(?:\stotal)? ?[:=]{0,2}\s?\d)`,
    String.raw`(?<saves>\bfort(?:itude)?:?\s?[+-]\s?\d)`,
    String.raw`(?<hp>(?:^|(?<=defen[cs]e ))(?:[hs]p|hit points|stamina):?\s?\d)`,
  ].join("|"),
  "gim",
);

const BASE_STATISTICS =
  /\bbase\sstatistics\b[\s\S]{0,1200}?(?=\bstatistics\sstr\b|^str\s\S{1,4}\sdex\s\S{1,4}\scon\s\S{1,4}\sint\b|^xp \d|\bcr [\d/]{1,4}$|(?![\s\S]))/gim;

const MOST_BLOCKS = LIMITS.characters;
const LONGEST_HEADER = 6000;
const LONGEST_BODY = 20_000;

interface Landmark {
  kind: string;
  index: number;
}

/** A second set of numbers, for the creature without its spells or rage. */
export function withoutBaseStatistics(text: string): string {
  return text.replace(BASE_STATISTICS, "");
}

/** Cuts a cleaned text into creatures, so that one's gaps are never filled with the next one's numbers. */
export function splitBlocks(text: string): BlockBounds[] {
  const landmarks = [...mask(text).matchAll(LANDMARKS)].map(({ groups = {}, index }) => ({
    kind: Object.keys(groups).find((kind) => groups[kind]) ?? "",
    index,
  }));
  const blocks: BlockBounds[] = [];
  let floor = 0;
  const groups = groupLandmarks(landmarks);
  for (const [i, group] of groups.slice(0, MOST_BLOCKS).entries()) {
    const start = group.find(({ kind }) => kind !== "header")?.index;
    if (start === undefined) continue;
    const end = groups[i + 1]?.[0]?.index ?? text.length;
    blocks.push({
      floor: Math.max(floor, start - LONGEST_HEADER),
      start,
      end: Math.min(end, start + LONGEST_BODY),
    });
    const last = group.at(-1)?.index ?? start;
    floor = Math.min(end, text.indexOf("\n", last) + 1 || end);
  }
  return blocks;
}

function groupLandmarks(landmarks: Landmark[]): Landmark[][] {
  const last = new Map(landmarks.map(({ kind, index }) => [kind, index]));
  const groups: Landmark[][] = [[]];
  const seen = new Set<string>();
  for (const landmark of landmarks) {
    const follows = (kind: string): boolean => (last.get(kind) ?? -1) > landmark.index;
    if (beginsAnother(landmark.kind, seen, follows)) {
      groups.push([]);
      seen.clear();
    }
    groups.at(-1)?.push(landmark);
    seen.add(landmark.kind);
  }
  return groups;
}

/** Home-made sheets put things in any order, so a landmark out of place counts only if a creature follows. */
function beginsAnother(kind: string, seen: Set<string>, follows: (kind: string) => boolean): boolean {
  if (kind === "header") {
    const begun = [...seen].some((each) => each !== "header");
    return (begun && follows("init")) || (seen.has("ac") && follows("ac"));
  }
  if (kind === "init") return seen.has("init") || (seen.has("ac") && follows("ac"));
  if (kind === "saves") return false;
  return seen.has(kind) && seen.has("saves") && follows("saves");
}
