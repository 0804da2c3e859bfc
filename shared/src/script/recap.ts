import type { Beat, Card } from "../engine/beat.ts";
import { GM } from "../engine/character.ts";
import { doing, type Sentence, sentences, wordsIn } from "../words/groups.ts";
import { narrate } from "../words/narrate.ts";
import { CAUSES_OF_DEFAULTS } from "../words/notes.ts";
import {
  alike,
  blowInBrief,
  cardsIn,
  checksSentences,
  endingSentence,
  missesSentence,
  newsSentence,
  playedAlike,
} from "./sentences.ts";
import {
  boutsOf,
  fells,
  isCued,
  isPlainMiss,
  only,
  phraseOf,
  rankOf,
  type Thread,
  threadsOf,
} from "./threads.ts";
import { spokenBy } from "./voices.ts";

/** From what is left out first, where there is no room, to what is left out last. */
export const WEIGHTS = ["bookkeeping", "plain", "harm", "fall"] as const;

export interface RecapLine {
  sentence: Sentence;
  weight: (typeof WEIGHTS)[number];
}

/** Each card with how its roll went. Those who did the same to the same effect share a line. */
function cardLines(threads: Thread[], fought: boolean): RecapLine[] {
  const rolls = threads.flatMap(({ kind, beats }) => (kind === "checks" ? only(beats, "roll") : []));
  const verdictOf = (card: Card): string | undefined => rolls.find(({ who }) => who === card.who)?.verdict;
  const cards = cardsIn(threads).filter(({ who, words }) => who !== GM && (words || !fought));
  return alike(cards, (card) => [card.verb, card.targets, card.words, verdictOf(card)].join()).map((same) => {
    const verdict = verdictOf(same[0]);
    return {
      sentence: [...playedAlike(same), ...(verdict ? [`: ${verdict.toLowerCase()}`] : [])],
      weight: "plain",
    };
  });
}

/** More misses than this share a line. */
const MOST_MISSES = 4;

function linesOf(thread: Thread, threads: Thread[]): RecapLine[] {
  const blows = threads.filter(({ kind }) => kind === "blow");
  const line = (sentence: Sentence, weight: RecapLine["weight"]): RecapLine[] => [{ sentence, weight }];
  switch (thread.kind) {
    case "cards":
      return [
        ...cardLines(
          threads,
          blows.some(({ by }) => by),
        ),
        ...cardsIn([thread]).flatMap((card) => (card.says ? line(spokenBy(card), "plain") : [])),
      ];
    case "checks": {
      const standsAlone = threads.every(({ kind }) => kind === "checks");
      return standsAlone ? line(sentences(...checksSentences(thread)), "bookkeeping") : [];
    }
    case "blow": {
      const misses = blows.filter(isPlainMiss);
      if (!misses.includes(thread)) return line(blowInBrief(thread), fells(thread) ? "fall" : "harm");
      if (misses.length <= MOST_MISSES) return line(blowInBrief(thread), "plain");
      return thread === misses.at(-1) ? line(missesSentence(blows), "plain") : [];
    }
    case "news": {
      const [beat] = thread.beats;
      if (phraseOf(beat)?.confirms || (beat.type === "condition" && !beat.on)) return [];
      const slight = thread.quiet || (blows.length > 0 && (rankOf(thread) === 0 || isCued(beat, "cross")));
      return line(newsSentence(thread, true), slight ? "bookkeeping" : "plain");
    }
    case "ending":
      return line(endingSentence(thread), "fall");
  }
}

/** The latest note or undo. Defaults are taken by several at once, and are told of them all. */
function latestWord(beats: Beat[]): Sentence[] {
  const word = beats.findLast(({ type }) => type === "note" || type === "undo");
  if (word?.type === "note") {
    const cause = CAUSES_OF_DEFAULTS[word.act];
    const late = beats.flatMap((beat) =>
      beat.type === "note" && beat.act === word.act && beat.move === word.move ? beat.who : [],
    );
    if (cause && late.length > 1) return [[cause, ...doing(late, " takes the default")]];
  }
  return (word ? narrate(word) : []).map(({ parts }) => parts);
}

/** Who did what to whom in these beats, and to what effect, with the GM's latest word after it. */
export function recapOf(beats: Beat[]): RecapLine[] {
  const undo = beats.findLastIndex(({ type }) => type === "undo");
  const standing = beats.slice(Math.max(0, undo));
  const lines = boutsOf(standing)
    .map(threadsOf)
    .flatMap((threads) => threads.flatMap((thread) => linesOf(thread, threads)));
  const isAside = ({ weight }: RecapLine): boolean => weight === "bookkeeping";
  const words = latestWord(standing).map((sentence): RecapLine => ({ sentence, weight: "plain" }));
  return [...lines.filter((line) => !isAside(line)), ...words, ...lines.filter(isAside)].filter(
    ({ sentence }) => sentence.length > 0,
  );
}

/** A line of more words than this takes a second row. */
const WORDS_IN_A_ROW = 12;

export function rowsOf(lines: RecapLine[]): number {
  return lines.reduce((rows, { sentence }) => rows + Math.ceil(wordsIn(sentence) / WORDS_IN_A_ROW), 0);
}

/** The weightiest that fit in so many rows, in their order. There is always one. */
export function weightiest(lines: RecapLine[], rows: number): RecapLine[] {
  const weightOf = ({ weight }: RecapLine): number => WEIGHTS.indexOf(weight);
  // The latest falls come first, or a recap could end on "dying" for someone who is dead.
  const lateness = (line: RecapLine): number => (line.weight === "fall" ? lines.indexOf(line) : 0);
  const ranked = lines.toSorted((a, b) => weightOf(b) - weightOf(a) || lateness(b) - lateness(a));
  const kept = ranked.filter((_, rank) => rank === 0 || rowsOf(ranked.slice(0, rank + 1)) <= rows);
  return lines.filter((line) => kept.includes(line));
}
