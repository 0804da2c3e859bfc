// What a clip shows, and when: who faces whom, the deciding reveal, and the result.
import type { Beat } from "@standoff/shared/engine/beat";
import { GM_RULE } from "@standoff/shared/engine/beat";
import type { Display, FighterDisplay } from "@standoff/shared/engine/display";
import { displayAfter, type Passage } from "@standoff/shared/engine/log";
import { readingTime } from "@standoff/shared/script/reading";
import { groupParts } from "@standoff/shared/words/groups";
import type { Part } from "@standoff/shared/words/narrate";
import { rivalryWords } from "@standoff/shared/words/rivalry";
import { openingOf, outcomeIn } from "../ledger/standing.ts";
import { grouped } from "../ledger/story/grouped.ts";
import { capitalised } from "../ledger/story/prose.ts";
import { type Story, storyOf } from "../ledger/story.ts";
import type { Photos } from "../photos/usePhotos.ts";
import { lineUp } from "../stage/placing.ts";
import { lengthIn, momentsIn } from "../stage/playhead.ts";

export interface Side {
  /** Whose eyes stand for it. */
  face: FighterDisplay;
  names: Part[];
}

export interface Opening {
  title: string;
  /** Above the title: the system, or which meeting of old rivals this is. */
  occasion?: string;
  stakes?: string;
  sides: Side[];
  display: Display;
}

/** Times are in milliseconds from its start. */
export interface Clip {
  opening: Opening;
  streetAt: number;
  /** The street as it stood, and then the deciding bout. */
  passages: [Passage, Passage];
  resultAt: number;
  result: Story & { display: Display };
  length: number;
  photos: Photos;
}

/** Beyond the time to read each card. */
const CARD_MS = 1200;
const STREET_MS = 900;
const HOLD_MS = 700;

/** Best first. A victory that the GM declares is the doing of no reveal. */
const DECIDERS: ((beat: Beat) => boolean)[] = [
  (beat) =>
    (beat.type === "fall" && beat.by !== undefined) ||
    (beat.type === "outcome" && beat.ending === "victory" && beat.rule !== GM_RULE),
  (beat) => beat.type === "reveal" && beat.final === true,
  (beat) => beat.type === "hit" && beat.by !== undefined,
  (beat) => beat.type === "reveal",
];

/** From the deciding reveal up to the next, however many passages real dice broke it into. */
function decidingBout(beats: Beat[]): { from: number; to: number } | undefined {
  const reveals = beats.flatMap(({ type }, place) => (type === "reveal" ? [place] : []));
  const bouts = reveals.map((from, index) => ({ from, to: reveals[index + 1] ?? beats.length }));
  return DECIDERS.map((decides) =>
    bouts.findLast(({ from, to }) => beats.slice(from, to).some(decides)),
  ).find(Boolean);
}

function openingFor(begin: Beat & { type: "begin" }, display: Display): Opening {
  const { name, title, stakes, leader } = openingOf([begin]);
  const sides = grouped(lineUp(display.fighters), ({ side }) => side).map((members): Side => {
    const ids = members.map(({ id }) => id);
    return {
      face: members.find(({ id }) => id === leader) ?? (members[0] as FighterDisplay),
      names: capitalised(groupParts(ids, display.fighters, ids.length)),
    };
  });
  const occasion = begin.rivalry ? rivalryWords(begin.rivalry).occasion : title && name;
  return { title: title ?? name, occasion, stakes, sides, display };
}

/** `log` has no undone beats. A duel with no reveal, or no end, makes no clip. */
export function clipOf(log: Passage[], photos: Photos = {}): Clip | undefined {
  const beats = log.flatMap((passage) => passage.beats);
  const [begin] = beats;
  const bout = decidingBout(beats);
  const [before, after] = [displayAfter(beats.slice(0, bout?.from)), displayAfter(beats)];
  if (begin?.type !== "begin" || !bout || !before || !after || !outcomeIn(beats)) return undefined;

  const opening = openingFor(begin, before);
  const names = opening.sides.flatMap((side) => side.names);
  const streetAt = CARD_MS + readingTime([opening.title, ...names, opening.stakes ?? ""]);
  const duel = log[0]?.duel ?? 0;
  const stood: Passage = {
    step: 1,
    duel,
    startsAt: 0,
    pace: "instant",
    beats: [{ ...begin, display: before }],
  };
  const told: Passage = {
    step: 2,
    duel,
    startsAt: streetAt + STREET_MS,
    pace: "cinematic",
    beats: beats.slice(bout.from, bout.to),
  };
  const resultAt = told.startsAt + lengthIn(told) + HOLD_MS;
  const result = { ...storyOf(after, beats), display: after };
  const read = readingTime([...result.headline, ...result.deck, result.quotation?.words ?? ""]);
  return {
    opening,
    streetAt,
    passages: [stood, told],
    resultAt,
    result,
    photos,
    length: resultAt + 2 * CARD_MS + read,
  };
}

/** Each instant at which the stage's picture changes, in order. */
export function changesIn({ passages: [, told] }: Clip): number[] {
  const changes = momentsIn(told).flatMap(({ at, lands }) => [at, lands]);
  return [...new Set(changes)].filter((at) => at < lengthIn(told)).map((at) => told.startsAt + at);
}
