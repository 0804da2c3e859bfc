// Decides what a bout shows and says, and what it passes over. `timing.ts` gives that the time to be read.

import { Fight } from "./fight.ts";
import { CHECKS_MS, type Detail, dice, type Exchange, ofCards, ofChecks, STAMP_MS, stamps } from "./plan.ts";
import { newsSentence } from "./sentences.ts";
import { only, rankOf, type Thread } from "./threads.ts";

/** The same before every reveal, or its length would give the Draw away. */
const BUILD_UP: Exchange = {
  opening: [],
  moments: [
    { act: "hush", ms: 350, tells: [] },
    { act: "closeUp", ms: 500, tells: [] },
  ],
};

/** A round in which nobody is struck: its cards, its dice together, and the one piece of news that matters most. */
function ofQuietRound(threads: Thread[], wordless: boolean): Exchange[] {
  const [cards, checks, news] = (["cards", "checks", "news"] as const).map((kind) =>
    threads.filter((thread) => thread.kind === kind),
  ) as [Thread[], Thread[], Thread[]];
  // Small news is stamped on the faces, where there are any.
  const least = wordless ? 2 : cards.length > 0 ? 1 : 0;
  const [headline] = news.filter((each) => rankOf(each) >= least).sort((a, b) => rankOf(b) - rankOf(a));
  if (!cards[0] && !headline && !wordless && news.length === 0) return checks.map(ofChecks);
  const first = cards[0] ? ofCards(cards[0]) : { opening: [], moments: [] };
  if (checks.length > 0) first.moments.push(dice(checks));
  if (headline) return [first, { opening: newsSentence(headline), moments: [stamps(news)] }];
  if (news.length > 0) first.moments.push({ ...stamps(news), ms: wordless ? STAMP_MS : CHECKS_MS });
  return [first];
}

/** `wordless` is for dice that only lead up to a reveal. */
export function exchangesOf(all: Thread[], detail: Detail, wordless: boolean): Exchange[] {
  const threads = all.filter(({ quiet }) => !quiet);
  const [reveal] = only(threads[0]?.beats ?? [], "reveal");
  const atStake = reveal?.final || threads.some(({ kind }) => kind === "blow" || kind === "ending");
  const told = atStake ? new Fight(threads, detail).exchanges : ofQuietRound(threads, wordless);
  const secret = reveal && (!reveal.open || reveal.final);
  return [...(secret ? [BUILD_UP] : []), ...told].filter(({ moments }) => moments.length > 0);
}
