// What an exchange is made of, and the plain ones that any bout may have.
import type { Card } from "../engine/beat.ts";
import type { CharacterId } from "../engine/character.ts";
import type { Sentence } from "../words/groups.ts";
import { cardsIn, cardsSentence, checksSentences, newsSentence } from "./sentences.ts";
import { only, type Placed, type Thread } from "./threads.ts";

/** An `aside` takes no time: a new phase, the GM's note, bookkeeping. */
export type Act =
  | "title"
  | "entrance"
  | "hush"
  | "closeUp"
  | "flip"
  | "speech"
  | "dice"
  | "draw"
  | "shot"
  | "attack"
  | "consequence"
  | "fall"
  | "outcome"
  | "aside";

export interface PlannedMoment {
  act: Act;
  /** The least that it takes at the slowest pace. */
  ms: number;
  tells: Placed[];
  /** What the sentence gains as these beats land. */
  adds?: Sentence;
  /** Told ahead of its turn, so the beats before it are still to come. */
  early?: true;
  speakers?: CharacterId[];
}

/** All that happens under one sentence, which may grow but is never replaced. */
export interface Exchange {
  opening: Sentence;
  moments: PlannedMoment[];
  /** Whom the camera is on. */
  focus?: CharacterId[];
  /** The long shot. */
  deciding?: boolean;
}

/** From saying everything to saying least. Whoever falls, and to whom, is always told. */
export const DETAILS = ["full", "brief", "paired", "falls", "rout"] as const;
export type Detail = (typeof DETAILS)[number];

export const TEMPOS = {
  deciding: { draw: 300, shot: 700, attack: 1700, dice: 800, consequence: 900, fall: 1800 },
  full: { draw: 160, shot: 300, attack: 900, dice: 500, consequence: 450, fall: 900 },
  brief: { draw: 120, shot: 180, attack: 500, dice: 0, consequence: 300, fall: 700 },
};
export type Tempo = (typeof TEMPOS)["full"];

const FLIP = { open: 400, sealed: 600, final: 900, eachCard: 70 };
export const CHECKS_MS = 800;
export const STAMP_MS = 350;

export function stamps(threads: Thread[]): PlannedMoment {
  return { act: "consequence", ms: STAMP_MS, tells: threads.flatMap(({ beats }) => beats) };
}

export function dice(threads: Thread[]): PlannedMoment {
  return { act: "dice", ms: CHECKS_MS, tells: threads.flatMap(({ beats }) => beats) };
}

export function ofCards(thread: Thread): Exchange {
  const cards = cardsIn([thread]);
  const { open, final } = only(thread.beats, "reveal")[0] ?? {};
  const ms = final ? FLIP.final : open ? FLIP.open : FLIP.sealed;
  const flip: PlannedMoment = { act: "flip", ms: ms + cards.length * FLIP.eachCard, tells: thread.beats };
  return { opening: cardsSentence(cards), moments: [flip] };
}

export function ofChecks(thread: Thread): Exchange {
  const [opening, adds] = checksSentences(thread);
  return { opening, moments: [{ ...dice([thread]), adds }] };
}

export function ofNews(thread: Thread, cards: Card[], deciding: boolean): Exchange {
  const [{ who, target } = {}, another] = only(thread.beats, "event");
  const facing = target ?? cards.find((card) => card.who === who)?.targets[0];
  const moment = {
    ...stamps([thread]),
    ...(deciding && { ms: TEMPOS.deciding.attack + TEMPOS.deciding.dice }),
  };
  const focus = who && facing && !another ? [who, facing] : undefined;
  return { opening: newsSentence(thread), moments: [moment], focus, deciding };
}
