import type { CharacterId } from "@standoff/shared/engine/character";
import type { Part } from "@standoff/shared/words/narrate";
import type { StoryFacts } from "./facts.ts";
import { inWords, kindOf, named, oneOf, say } from "./prose.ts";

const MOST_NAMED = 2;
/** In attacks. */
const LONG_FIGHT = 5;

/** Short enough for a headline: a name or two, a whole group, or a gang by its foremost. */
function subject(facts: StoryFacts, ids: CharacterId[], one: string, several: string): Part[] {
  const [first = ""] = ids;
  const kind = kindOf(facts, first);
  if (kind && ids.every((id) => kind.kin.includes(id))) return say`${named(facts, kind.kin)} ${several}`;
  const persons = ids.filter((id) => !kindOf(facts, id));
  if (ids.length <= MOST_NAMED && persons.length === ids.length)
    return say`${named(facts, ids)} ${ids.length === 1 ? one : several}`;
  const kills = (id: CharacterId): number => facts.falls.filter(({ blow }) => blow?.by === id).length;
  const [foremost = first] = persons.toSorted(
    (a, b) => Number(b === facts.leader) - Number(a === facts.leader) || kills(b) - kills(a),
  );
  const isNpc = facts.fighters.some(({ id, npc }) => id === foremost && npc);
  return [{ who: foremost }, isNpc ? `’s gang ${one}` : ` and company ${several}`];
}

function isLongDuel({ fighters, attacks, decider }: StoryFacts): boolean {
  return fighters.length === 2 && decider !== undefined && attacks.length >= LONG_FIGHT;
}

function victory(facts: StoryFacts): Part[] {
  const { outcome, survivors, falls, fighters, leader, sparring } = facts;
  const { fled = [], surrendered = [], winners = [] } = outcome ?? {};
  if (fled.length > 0) return subject(facts, fled, "turns tail", "turn tail");
  if (surrendered.length > 0) return subject(facts, surrendered, "surrenders", "surrender");
  const slayer = falls.find(({ who }) => who === leader && !winners.includes(who))?.blow?.by;
  if (leader && slayer && !kindOf(facts, slayer))
    return say`${[{ who: slayer }]} brings down ${[{ who: leader }]}`;
  if (sparring) return subject(facts, winners, "takes the bout", "take the bout");
  if (survivors.length > MOST_NAMED || survivors.length === 0)
    return subject(facts, survivors.length > 0 ? survivors : winners, "takes the day", "take the day");
  const [winner = ""] = survivors;
  const stem = survivors.length === 1 && kindOf(facts, winner)?.stem;
  if (stem) return [`A lone ${stem} walks away`];
  if (facts.decider && isLongDuel(facts)) return [{ who: winner }, " outlasts ", { who: facts.decider.who }];
  if (!falls.some(({ state }) => state === "dead" || state === "dying"))
    return subject(facts, survivors, "stands tall", "stand tall");
  return subject(
    facts,
    survivors,
    fighters.length > 2 && survivors.length === 1 ? "alone walks away" : "walks away",
    "walk away",
  );
}

function unfinished(facts: StoryFacts, place: string): Part[] {
  const { falls, attacks } = facts;
  const [fall] = falls;
  if (falls.length > 1) return say`${inWords(falls.length)} fall ${place}`;
  if (fall)
    return say`${named(facts, [fall.who])} ${fall.state === "dead" ? "slain" : "struck down"} ${place}`;
  const first = attacks.find(({ wounded }) => wounded);
  if (first) return subject(facts, [first.by], "draws first blood", "draw first blood");
  return say`${oneOf(facts, "Fighting breaks out", "Uproar", "Trouble erupts")} ${place}`;
}

export function headlineOf(facts: StoryFacts, place: string): Part[] {
  const { outcome, falls, fighters } = facts;
  if (outcome?.ending === "victory") return victory(facts);
  if (outcome?.blamed) return subject(facts, [outcome.blamed], "turns it deadly", "turn it deadly");
  if (falls.length === fighters.length) return ["Nobody walks away"];
  if (outcome?.ending === "averted") return [`Bloodshed averted ${place}`];
  if (outcome?.ending === "draw") return [`Stalemate ${place}`];
  if (outcome?.ending === "calledOff" && falls.length === 0) return [`Standoff broken up ${place}`];
  return unfinished(facts, place);
}

/** Where the headline is about those who ran or gave in, nothing else at the top of the page says to whom. */
function overThoseWhoQuit(facts: StoryFacts): Part[] | undefined {
  const { outcome, falls, attacks } = facts;
  const { fled = [], surrendered = [], winners = [] } = outcome ?? {};
  if (winners.length === 0 || fled.length + surrendered.length === 0) return undefined;
  const victory = subject(facts, winners, "takes the day", "take the day");
  if (falls.length > 0)
    return say`${victory} after ${inWords(falls.length)} ${falls.length > 1 ? "fall" : "falls"}`;
  return say`${victory}${attacks.length > 0 ? ", and nobody falls" : " without a blow"}`;
}

/** The line under the headline: the toll, unless the headline has had it. */
export function deckOf(facts: StoryFacts, place: string): Part[] {
  const { outcome, falls, fighters, sparring, attacks } = facts;
  const overQuitters = overThoseWhoQuit(facts);
  if (overQuitters) return overQuitters;
  const goesOn = outcome?.ending === "handedBack";
  if (falls.length === 0) {
    if (goesOn) return ["Nobody has fallen yet, but the fight goes on"];
    return [attacks.length > 0 ? "Everyone lives to tell the tale" : "Not a blow is struck"];
  }
  if (isLongDuel(facts)) return [`A long, hard fight ${place}`];
  const fallen = falls.map(({ who }) => who);
  const everyone = fallen.length === fighters.length;
  if (!outcome?.blamed && !everyone && (goesOn || outcome?.ending === "calledOff")) {
    const upright = fighters.filter(({ id, posture }) => !fallen.includes(id) && posture !== "gone");
    return say`${inWords(upright.length)} still standing, and ${goesOn ? "no end in sight" : "nothing settled"}`;
  }
  const victims = fallen.length > MOST_NAMED ? inWords(fallen.length) : named(facts, fallen, true);
  return say`${victims} ${sparring ? "bested" : "laid low"} ${place}`;
}
