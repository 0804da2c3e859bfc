import type { Beat } from "@standoff/shared/engine/beat";
import type { Display, FighterDisplay } from "@standoff/shared/engine/display";
import type { Listing, Newspaper } from "@standoff/shared/engine/listing";
import { CATALOGUE } from "@standoff/shared/systems/catalogue";
import type { Part } from "@standoff/shared/words/narrate";
import { SETS } from "../art/sets.ts";
import { openingOf, standingBeats } from "./standing.ts";
import { factsOf, type Quotation, quotationOf, type StoryFacts } from "./story/facts.ts";
import { grouped } from "./story/grouped.ts";
import { deckOf, headlineOf } from "./story/headline.ts";
import { capitalised, kindOf } from "./story/prose.ts";
import { reportOf } from "./story/report.ts";

/** A duel as a newspaper would have it. It holds only what the whole table saw. */
export interface Story {
  paper: string;
  title: string | undefined;
  headline: Part[];
  deck: Part[];
  pictured: (FighterDisplay & { fell: boolean })[];
  report: Part[];
  quotation: Quotation | undefined;
  tally: { label: string; value: number }[];
}

const MOST_PICTURED = 3;

/** Most first, and one of each group. */
function whoMattered(facts: StoryFacts, { news }: Newspaper, headline: Part[]): FighterDisplay[] {
  const { decider, leader, outcome, falls, attacks, survivors, fighters, beats } = facts;
  const killers = grouped(
    falls.flatMap(({ blow }) => blow?.by ?? []),
    (id) => id,
  );
  const [deadliest] = killers.sort((a, b) => b.length - a.length);
  const wounding = attacks.find(({ wounded }) => wounded) ?? attacks[0];
  const ids = [
    ...headline.map((part) => (typeof part === "object" && "who" in part ? part.who : undefined)),
    survivors.length === 1 ? survivors[0] : undefined,
    decider?.blow?.by,
    outcome?.blamed,
    leader,
    deadliest?.[0],
    decider?.who ?? falls.at(-1)?.who,
    wounding?.by,
    wounding?.target,
    ...beats.flatMap((beat) => (beat.type === "event" && news[beat.event] ? [beat.who, beat.target] : [])),
    ...grouped(fighters, ({ side }) => side).map(([first]) => first?.id),
    ...fighters.map(({ id }) => id),
  ];
  const people = ids.flatMap((id) => fighters.find((each) => each.id === id) ?? []);
  const groups = grouped(people, ({ id }) => kindOf(facts, id)?.kin[0] ?? id);
  return groups.flatMap((group) => group.slice(0, 1));
}

function newspaperOf({ newspaper, backdrop, backdropFor }: Listing, display: Display): Newspaper {
  const usual = [backdrop, backdropFor?.(display.fighters.map(({ arms }) => arms))];
  return usual.includes(display.backdrop) ? newspaper : { ...newspaper, ...SETS[display.backdrop].press };
}

export function storyOf(display: Display, log: Beat[]): Story {
  const beats = standingBeats(log);
  const { system, title, stakes } = openingOf(beats);
  const newspaper = newspaperOf(CATALOGUE[system], display);
  const facts = factsOf(display, beats);
  const { fighters, attacks, falls } = facts;
  const headline = capitalised(headlineOf(facts, newspaper.place));
  const rewritten = beats
    .filter((beat) => beat.type === "note")
    .findLast(({ act }) => act === "headline")?.words;
  const mattered = whoMattered(facts, newspaper, headline);
  return {
    paper: newspaper.paper,
    title,
    headline: rewritten ? [rewritten] : headline,
    deck: capitalised(deckOf(facts, newspaper.place)),
    pictured: mattered
      .slice(0, MOST_PICTURED)
      .map((each) => ({ ...each, fell: falls.some(({ who }) => who === each.id) })),
    report: reportOf(facts, newspaper, stakes),
    quotation: quotationOf(
      facts,
      mattered.map(({ id }) => id),
    ),
    tally: [
      { label: "Took part", value: fighters.length },
      { label: "Attacks", value: attacks.length },
      { label: "Found a mark", value: attacks.filter(({ wounded }) => wounded).length },
      { label: "Fell", value: falls.length },
    ],
  };
}
