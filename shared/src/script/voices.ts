// The moments that hold people's own words: a title, an entrance, and whatever the cards say.
import type { Card } from "../engine/beat.ts";
import type { Sentence } from "../words/groups.ts";
import { rivalryWords } from "../words/rivalry.ts";
import type { Exchange, PlannedMoment } from "./plan.ts";
import { readingTime } from "./reading.ts";
import { only, type Placed } from "./threads.ts";

/** Beyond the time to read it. */
const TITLE_MS = 1500;
const ENTRANCE_MS = 2400;
const FAME_MS = 1000;
const FINDING_THE_SPEAKER_MS = 400;
/** With more speakers than this, several are shown at once. */
const MOST_SPEECHES = 4;

export function prologueOf(bout: Placed[]): Exchange[] {
  const tells = only(bout, "begin");
  const { title, stakes, leader, rivalry, leaderFame } = tells[0] ?? {};
  const rivals = rivalry ? Object.values(rivalryWords(rivalry)).flat() : [];
  const lines = [...[title, stakes].flatMap((line) => line ?? []), ...rivals];
  const exchanges: Exchange[] = [];
  if (lines.length > 0)
    exchanges.push({ opening: [], moments: [{ act: "title", ms: TITLE_MS + readingTime(lines), tells }] });
  if (leader) {
    const entrance: PlannedMoment = {
      act: "entrance",
      ms: ENTRANCE_MS + (leaderFame ? FAME_MS : 0),
      tells: lines.length > 0 ? [] : tells,
    };
    exchanges.push({ opening: [{ who: leader }, " steps forward"], moments: [entrance] });
  }
  return exchanges;
}

export function spokenBy({ who, says = "" }: Card): Sentence {
  return [{ who }, ": ", { quote: says }];
}

function speechesOf(all: Card[]): PlannedMoment[] {
  const cards = all.filter(({ says }) => says);
  const together = Math.ceil(cards.length / MOST_SPEECHES);
  const speeches: PlannedMoment[] = [];
  while (cards.length > 0) {
    const some = cards.splice(0, together);
    const ms = some.length * FINDING_THE_SPEAKER_MS + readingTime(some.flatMap(spokenBy));
    speeches.push({ act: "speech", ms, tells: [], speakers: some.map(({ who }) => who) });
  }
  return speeches;
}

export function speakingTime(cards: Card[]): number {
  return speechesOf(cards).reduce((sum, { ms }) => sum + ms, 0);
}

/** Words that there is no time to read are left to the recap and the ledger. */
function heardIn({ act, tells }: PlannedMoment, ms: number): Card[] {
  const heard: Card[] = [];
  for (const card of act === "flip" ? only(tells, "reveal").flatMap(({ cards }) => cards) : [])
    if (speakingTime([...heard, card]) <= ms) heard.push(card);
  return heard;
}

/** Straight after the cards turn: any sooner, the wait would give away that someone speaks; any later, the dead would. */
export function withSpeeches(exchange: Exchange, ms: number): Exchange {
  const moments = exchange.moments.flatMap((moment) => [moment, ...speechesOf(heardIn(moment, ms))]);
  return { ...exchange, moments };
}
