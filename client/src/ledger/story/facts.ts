import type { Beat, Outcome } from "@standoff/shared/engine/beat";
import type { CharacterId } from "@standoff/shared/engine/character";
import { changed, type Display, type FighterDisplay, isFallen } from "@standoff/shared/engine/display";
import type { Arms } from "@standoff/shared/engine/look";
import { CATALOGUE, GAME_CATALOGUE } from "@standoff/shared/systems/catalogue";
import { PHRASES } from "@standoff/shared/systems/phrases";
import { openingOf, outcomeIn } from "../standing.ts";

/** `at` is a place among the beats. */
export interface ReportedAttack {
  by: CharacterId;
  target: CharacterId;
  /** Absent where the rules name no weapon. */
  arms?: Arms;
  at: number;
  wounded: boolean;
}

export interface Fall {
  who: CharacterId;
  /** Absent where the GM struck them down. */
  blow?: ReportedAttack;
  state: Extract<Beat, { type: "fall" }>["state"];
  at: number;
  move: number;
}

export interface Quotation {
  who: CharacterId;
  words: string;
  last: boolean;
}

/** What a reporter would have noted, from beats that the whole table saw. */
export interface StoryFacts {
  beats: Beat[];
  fighters: FighterDisplay[];
  leader: CharacterId | undefined;
  sparring: boolean;
  outcome: Outcome | undefined;
  attacks: ReportedAttack[];
  /** Of those who stayed down, in order. Whoever died and rose again fell all the same. */
  falls: Fall[];
  /** The fall that won the duel, if one did. */
  decider: Fall | undefined;
  /** The winners who neither fell nor gave up. */
  survivors: CharacterId[];
  /** The same for every viewer, and unmoved by words added afterwards. It varies the wording. */
  seed: number;
}

function woundIn(beat: Beat): { who?: CharacterId; by?: CharacterId } | undefined {
  if (beat.type === "hit" || beat.type === "fall") return beat;
  const wounds = beat.type === "event" && PHRASES[beat.event]?.cue === "wound";
  return wounds ? { who: beat.who, by: beat.target } : undefined;
}

/** The attack that dealt a wound. Damage comes with its attack, but a fall or a graze may come moves later. */
function blowBehind(attacks: ReportedAttack[], beats: Beat[], at: number): ReportedAttack | undefined {
  const beat = beats[at] as Beat;
  const { who, by } = woundIn(beat) ?? {};
  if (!who || !by || by === who) return undefined;
  const rolled = attacks.findLast(
    (each) =>
      each.by === by && each.target === who && (beat.type !== "hit" || beats[each.at]?.move === beat.move),
  );
  // A fireball or a taunt takes no attack roll, and is somebody's doing all the same.
  return rolled ?? { by, target: who, at, wounded: true };
}

function armsOf(who: CharacterId, display: Display, earlier: Beat[]): Arms {
  const cards = earlier.findLast((beat) => beat.type === "reveal")?.cards ?? [];
  if (cards.some((card) => card.who === who && card.icon === "spell")) return "power";
  return display.fighters.find(({ id }) => id === who)?.arms ?? "fists";
}

/** In a game of the table's own, what a figure holds is costume, unless the rule chose it. */
function namesWeapons(beats: Beat[]): boolean {
  const { generic } = GAME_CATALOGUE[CATALOGUE[openingOf(beats).system].game];
  return !generic || beats.some((beat) => beat.type === "begin" && beat.ownRule?.arms);
}

function follow(beats: Beat[], sparring: boolean): Pick<StoryFacts, "attacks" | "falls"> {
  const attacks: ReportedAttack[] = [];
  const falls = new Map<CharacterId, Fall>();
  const armed = namesWeapons(beats);
  let display: Display | undefined;
  for (const [at, beat] of beats.entries()) {
    if (beat.type === "begin") display = beat.display;
    if (!display) continue;
    if (beat.after) display = changed(display, beat.after);
    if (beat.type === "roll" && beat.purpose === "attack" && beat.target) {
      const arms = armed ? armsOf(beat.who, display, beats.slice(0, at)) : undefined;
      attacks.push({ by: beat.who, target: beat.target, arms, at, wounded: false });
    }
    const blow = blowBehind(attacks, beats, at);
    if (blow) blow.wounded = true;
    if (blow?.at === at) attacks.push(blow);
    for (const [who, { posture }] of Object.entries(beat.after?.fighters ?? {})) {
      if (!posture || posture === "gone") continue;
      const earlier = falls.get(who);
      const state = sparring ? "beaten" : posture === "dead" ? "dead" : "unconscious";
      if (isFallen(posture)) falls.set(who, { who, at, move: beat.move, ...earlier, state });
      else if (earlier?.state !== "dead" || beat.type === "note") falls.delete(who);
    }
    const fall = beat.type === "fall" && falls.get(beat.who);
    if (fall) Object.assign(fall, { state: beat.state, blow: blow ?? fall.blow });
  }
  return { attacks, falls: [...falls.values()].sort((a, b) => a.at - b.at) };
}

/** `beats` are those that no undo took back. */
export function factsOf({ fighters }: Display, beats: Beat[]): StoryFacts {
  const { sparring, leader } = openingOf(beats);
  const outcome = outcomeIn(beats);
  const { attacks, falls } = follow(beats, sparring);
  const winners = outcome?.winners ?? [];
  const lastMove = beats.findLast(({ type }) => type === "outcome")?.move;
  const standing = fighters.filter(
    ({ id, posture }) => posture !== "yielded" && !falls.some(({ who }) => who === id),
  );
  return {
    beats,
    fighters,
    leader,
    sparring,
    outcome,
    attacks,
    falls,
    decider: falls.findLast(
      ({ who, move, blow }) => blow && winners.length > 0 && !winners.includes(who) && move === lastMove,
    ),
    survivors: standing.map(({ id }) => id).filter((id) => winners.includes(id)),
    seed: beats.reduce((sum, beat) => sum + (beat.type === "roll" ? (beat.faces[0] ?? 0) : 0), 0),
  };
}

/** Last words come first, and of several speakers the one who `mattered` most. */
export function quotationOf({ beats }: StoryFacts, mattered: CharacterId[]): Quotation | undefined {
  const said = beats.flatMap((beat): Quotation[] => {
    if (beat.type === "reveal")
      return beat.cards.flatMap(({ who, says }) => (says ? { who, words: says, last: false } : []));
    const { act, who, words } = beat.type === "note" ? beat : { act: undefined, who: "", words: "" };
    return act === "lastWords" && words ? [{ who, words, last: true }] : [];
  });
  const parting = said.filter(({ last }) => last);
  const best = parting.length > 0 ? parting : said;
  const speaker = mattered.find((id) => best.some(({ who }) => who === id));
  return best.findLast(({ who }) => speaker === undefined || who === speaker);
}
