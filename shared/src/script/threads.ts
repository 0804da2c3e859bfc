// Sorts a passage's beats by what they are part of: one attack with its dice and its wound, or many of a kind.
import type { Beat } from "../engine/beat.ts";
import type { CharacterId } from "../engine/character.ts";
import type { Cue, Phrase } from "../engine/phrase.ts";
import { redactBeat } from "../engine/redact.ts";
import { PHRASES } from "../systems/phrases.ts";

/** A beat as a viewer who may see nothing secret gets it, and its place in the passage. */
export type Placed<Type extends Beat["type"] = Beat["type"]> = Beat & {
  type: Type;
  place: number;
  /** What got past the defences, where this viewer was told. It may change a word, and never a time. */
  taken?: number;
};

interface Parties {
  by?: CharacterId;
  target?: CharacterId;
}

/** A `blow` is all that one attack or power does to one target. `news` is anything else that befalls people. */
export interface Thread extends Parties {
  kind: "cards" | "checks" | "blow" | "news" | "ending";
  beats: [Placed, ...Placed[]];
  /** Bookkeeping, which is left to the recap and the log. */
  quiet?: boolean;
}

const BLIND = { stats: () => false, secrets: () => false };

/** A bout is one reveal and all that follows from it, or what a paused move has left of one. */
export function boutsOf(beats: Beat[]): Placed[][] {
  const bouts: Placed[][] = [];
  beats.forEach((beat, place) => {
    if (place === 0 || beat.type === "reveal") bouts.push([]);
    const placed: Placed = { place, ...redactBeat(beat, BLIND) };
    if (beat.type === "hit" && beat.defences) placed.taken = beat.amount;
    bouts.at(-1)?.push(placed);
  });
  return bouts;
}

export function only<Type extends Beat["type"]>(beats: Placed[], type: Type): Placed<Type>[] {
  return beats.filter((beat): beat is Placed<Type> => beat.type === type);
}

export function phraseOf(beat: Beat): Phrase | undefined {
  return beat.type === "event" ? PHRASES[beat.event] : undefined;
}

/** Whom an event is stamped on. */
export function markedBy(beat: Beat & { type: "event" }): CharacterId | undefined {
  return phraseOf(beat)?.marks === "target" ? beat.target : beat.who;
}

export function isCued(beat: Beat, ...cues: Cue[]): boolean {
  return cues.some((cue) => cue === phraseOf(beat)?.cue);
}

export function isAttack(beat: Beat): boolean {
  return beat.type === "roll" && beat.purpose === "attack";
}

export function attackIn({ beats }: Thread): Placed<"roll"> | undefined {
  return only(beats, "roll").find(isAttack);
}

/** A step or a weapon picked up on the way to an attack. */
export function isLead(beat: Beat): boolean {
  return isCued(beat, "move", "ready");
}

/** What came of a blow, beyond its dice. */
export function effectsOf({ beats }: Thread): Placed[] {
  return beats.filter((beat) => beat.type !== "roll" && !isLead(beat));
}

export function isPlainMiss(blow: Thread): boolean {
  return attackIn(blow)?.success === false && effectsOf(blow).length === 0;
}

export function fells({ beats }: Thread): boolean {
  return beats.some(({ type }) => type === "fall");
}

function partiesOf(beat: Beat): Parties | undefined {
  if (beat.type === "hit" || beat.type === "fall") return { by: beat.by, target: beat.who };
  if (beat.type === "roll") {
    const followsUp = ["targeting", "confirm", "damage"].includes(beat.purpose) && beat.target;
    return isAttack(beat) || followsUp ? { by: beat.who, target: beat.target } : undefined;
  }
  if (beat.type !== "event") return undefined;
  if (isCued(beat, "wound", "dodge")) return { by: beat.target, target: beat.who };
  return isCued(beat, "bite", "restrain") ? { by: beat.who, target: beat.target } : undefined;
}

/** Shots that are rolled together are all in the air before the first of them lands. */
function blowBetween({ by, target }: Parties, threads: Thread[]): Thread | undefined {
  const blows = threads.filter((each) => each.kind === "blow" && each.by === by && each.target === target);
  const inTheAir = (blow: Thread): boolean => !isPlainMiss(blow) && effectsOf(blow).length === 0;
  return blows.findLast(inTheAir) ?? blows.at(-1);
}

function followsFrom(beat: Beat, { by, target }: Thread): boolean {
  if (beat.type === "roll") return beat.who === target && ["save", "other"].includes(beat.purpose);
  if (beat.type === "condition") return beat.on && (beat.who === target || beat.who === by);
  return beat.type === "event" && beat.who === by && isCued(beat, "break", "jam");
}

function likenessOf(beat: Beat): string {
  if (beat.type === "roll") return ["initiative", "healing"].includes(beat.purpose) ? beat.purpose : "check";
  if (beat.type === "event") return beat.event;
  return beat.type === "condition" ? `${beat.on} ${beat.condition ?? beat.label}` : beat.type;
}

function homeOf(beat: Beat, threads: Thread[]): Thread | undefined {
  if (isAttack(beat)) return undefined;
  const last = threads.findLast(({ kind, quiet }) => !(quiet && kind === "news"));
  const current = last?.kind === "blow" ? last : undefined;
  const parties = partiesOf(beat);
  if (parties?.by) return blowBetween(parties, threads);
  if (parties) return current?.target === parties.target ? current : undefined;
  if (current && followsFrom(beat, current)) return current;
  const sinceBlow = threads.findLastIndex(({ kind }) => kind === "blow");
  return threads.find(
    ({ beats, quiet }, index) => (quiet || index > sinceBlow) && likenessOf(beats[0]) === likenessOf(beat),
  );
}

/** Once blows have been struck, checks and the tidying of conditions are no part of the story. */
function isBookkeeping(beat: Beat, threads: Thread[]): boolean {
  if (beat.type === "condition" && !beat.on) return true;
  if (!threads.some(({ kind }) => kind === "blow")) return false;
  if (beat.type === "roll") return beat.purpose === "skill";
  if (beat.type === "condition") return threads.some(({ kind, quiet }) => kind === "checks" && quiet);
  return isCued(beat, "none", "bell", "load") || (isCued(beat, "ready") && !phraseOf(beat)?.chore);
}

function kindOf(beat: Beat): Thread["kind"] | undefined {
  if (["begin", "phase", "note", "undo"].includes(beat.type)) return undefined;
  if (beat.type === "event" && !phraseOf(beat)) return undefined;
  if (beat.type === "reveal") return "cards";
  if (beat.type === "outcome") return "ending";
  if (partiesOf(beat)) return "blow";
  return beat.type === "roll" ? "checks" : "news";
}

/** When it is told: a blow waits for its effect. */
function turnOf(thread: Thread): number {
  return ((thread.kind === "blow" && effectsOf(thread)[0]) || thread.beats[0]).place;
}

export function threadsOf(bout: Placed[]): Thread[] {
  const threads: Thread[] = [];
  let lead: Placed | undefined;
  bout.forEach((beat, index) => {
    const kind = kindOf(beat);
    if (!kind) return;
    const next = bout[index + 1];
    if (isLead(beat) && next && isAttack(next)) {
      lead = beat;
      return;
    }
    // What someone takes on in order to attack is no effect of the blow that they have just had.
    const prepares =
      beat.type === "condition" && next?.type === "event" && isLead(next) && next.who === beat.who;
    const home = prepares ? undefined : homeOf(beat, threads);
    if (home) home.beats.push(beat);
    else {
      const beats: Thread["beats"] = lead ? [lead, beat] : [beat];
      const { by, target } = partiesOf(beat) ?? {};
      threads.push({ kind, beats, by, target, quiet: isBookkeeping(beat, threads) });
    }
    lead = undefined;
  });
  // Real dice can leave a blow's dice in a passage of their own.
  const isBare = (each: Thread): boolean => each.kind === "blow" && !attackIn(each) && !effectsOf(each)[0];
  return threads
    .map((thread): Thread => (isBare(thread) ? { ...thread, kind: "checks" } : thread))
    .sort((a, b) => turnOf(a) - turnOf(b));
}

/** How much a piece of news matters. 2 is never left out, and 0 has only its stamp when there is anything else to tell. */
export function rankOf({ beats: [beat] }: Thread): 0 | 1 | 2 {
  if (beat.type === "condition") return beat.after?.fighters?.[beat.who]?.posture ? 2 : 0;
  if (beat.type !== "event" || phraseOf(beat)?.chore || isCued(beat, "rise", "soul")) return 2;
  return isCued(beat, "none", "focus", "move", "load") ? 0 : 1;
}
