// Lays a passage out in time. It reads beats as the least trusted viewer gets them, so all screens keep one time.
import type { Beat } from "./engine/beat.ts";
import type { CharacterId } from "./engine/character.ts";
import type { Pace } from "./engine/log.ts";
import { exchangesOf } from "./script/exchanges.ts";
import { type Act, DETAILS, type Exchange, type PlannedMoment } from "./script/plan.ts";
import { readingTime } from "./script/reading.ts";
import { cardsIn } from "./script/sentences.ts";
import { boutsOf, type Placed, threadsOf } from "./script/threads.ts";
import { prologueOf, speakingTime, withSpeeches } from "./script/voices.ts";
import { type Sentence, sentences } from "./words/groups.ts";

export type { Act };

/** From a commit to the start of its reveal, so that slow links are ready. */
export const LEAD_MS = 400;

/** A stretch of a passage, in milliseconds from its start. The beats from `from` up to `to` take effect at `lands`. */
export interface Moment {
  act: Act;
  at: number;
  lands: number;
  until: number;
  from: number;
  to: number;
  /** The places of the beats that it acts out. */
  tells: number[];
  /** Moments of one exchange share this number, and one sentence. */
  exchange: number;
  /** That sentence, before and after it lands. */
  before: Sentence;
  after: Sentence;
  focus: CharacterId[];
  /** Whose words a `speech` shows. */
  speakers?: CharacterId[];
  deciding: boolean;
}

const SPEEDS: Record<Pace, number> = { cinematic: 1, brisk: 0.6, instant: 0 };

/** A bout that would run over this says less. It never goes faster. */
const BUDGET = { ms: 14_000, eachCard: 1500, most: 30_000 };

/** How much of that 30 s the fight gives up, if people have so much to say. */
const TALK_MS = 10_500;

/** From this many turns in one passage, each is told briefly. */
const LONG_CHAIN = 3;

/** The part of a roll's moment for which its dice are in the air. */
const TUMBLE = 0.45;

function tumbleOf({ act, ms }: PlannedMoment): number {
  return act === "dice" || act === "attack" ? ms * TUMBLE : 0;
}

/** It lasts until there has been time to read the whole sentence, and all that it gained from each point on. */
function durationOf({ opening, moments }: Exchange): number {
  let gained: Sentence = [];
  let left = 0;
  for (const planned of moments.toReversed()) {
    left += planned.ms;
    if (!planned.adds?.length) continue;
    gained = planned.adds.concat(gained);
    left = Math.max(left, tumbleOf(planned) + readingTime(gained));
  }
  return Math.max(left, readingTime(opening.concat(gained)));
}

function totalOf(exchanges: Exchange[]): number {
  return exchanges.reduce((sum, exchange) => sum + durationOf(exchange), 0);
}

function fitted(bout: Placed[], bouts: number): { exchanges: Exchange[]; ms: number } {
  const wordless = bout[0]?.type !== "reveal" && bouts > 1;
  const threads = threadsOf(bout);
  const cards = cardsIn(threads);
  const talk = Math.min(TALK_MS, speakingTime(cards));
  const budget = Math.min(BUDGET.most - talk, BUDGET.ms + cards.length * BUDGET.eachCard);
  let told: Exchange[] = [];
  let ms = 0;
  for (const detail of DETAILS.slice(Number(bouts >= LONG_CHAIN))) {
    told = exchangesOf(threads, detail, wordless);
    ms = totalOf(told);
    if (ms <= budget) break;
  }
  const prologue = prologueOf(bout);
  if (talk === 0 && prologue.length === 0) return { exchanges: told, ms };
  const exchanges = [...prologue, ...told.map((exchange) => withSpeeches(exchange, BUDGET.most - ms))];
  return { exchanges, ms: totalOf(exchanges) };
}

/** What no exchange has told lands in no time as its bout ends. */
function asideOf(bout: Placed[]): Exchange {
  const tells = bout.filter(({ type }) => type === "undo");
  return { opening: [], moments: [{ act: "aside", ms: 0, tells }] };
}

export function momentsOf(beats: Beat[], pace: Pace): Moment[] {
  const bouts = boutsOf(beats);
  const moments: Moment[] = [];
  const paced = (ms: number): number => Math.round(ms * SPEEDS[pace]);
  let [time, landed, number] = [0, 0, 0];

  function lay(exchange: Exchange, atLeast = 0): void {
    const { opening, moments: plan, focus = [], deciding = false } = exchange;
    const end = time + durationOf(exchange);
    let after = opening;
    plan.forEach((planned, index) => {
      const { act, ms, adds = [], early, speakers } = planned;
      const tells = planned.tells.map(({ place }) => place);
      const [at, from, before] = [time, landed, after];
      time = index === plan.length - 1 ? end : time + ms;
      if (!early) landed = Math.max(landed, atLeast, ...tells.map((place) => place + 1));
      after = sentences(before, adds);
      const times = { at: paced(at), lands: paced(at + tumbleOf(planned)), until: paced(time) };
      moments.push({
        act,
        ...times,
        from,
        to: landed,
        tells,
        exchange: number,
        before,
        after,
        focus,
        ...(speakers && { speakers }),
        deciding,
      });
    });
    number += 1;
  }

  for (const bout of bouts) {
    for (const exchange of fitted(bout, bouts.length).exchanges) lay(exchange);
    const end = (bout.at(-1)?.place ?? 0) + 1;
    if (landed < end) lay(asideOf(bout), end);
  }
  return moments;
}

/** How long a passage plays, in milliseconds. */
export function lengthOf(beats: Beat[], pace: Pace): number {
  if (pace === "instant") return 0;
  const bouts = boutsOf(beats);
  return Math.round(bouts.reduce((sum, bout) => sum + fitted(bout, bouts.length).ms, 0) * SPEEDS[pace]);
}
