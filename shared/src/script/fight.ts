import type { Card } from "../engine/beat.ts";
import type { CharacterId } from "../engine/character.ts";
import { doing, type Sentence, sentences } from "../words/groups.ts";
import {
  DETAILS,
  type Detail,
  dice,
  type Exchange,
  ofCards,
  ofChecks,
  ofNews,
  type PlannedMoment,
  stamps,
  TEMPOS,
  type Tempo,
} from "./plan.ts";
import {
  blowInBrief,
  blowOpening,
  cardsIn,
  clauseOf,
  endingSentence,
  fallInBrief,
  missesSentence,
} from "./sentences.ts";
import {
  attackIn,
  fells,
  isAttack,
  isCued,
  isLead,
  isPlainMiss,
  only,
  type Placed,
  rankOf,
  type Thread,
} from "./threads.ts";

const VOLLEY = { draw: 250, shot: 700, misses: 500 };
/** In a rout, so many falls share an exchange. */
const MOST_FALLS = 3;

function castOf(threads: Thread[]): CharacterId[] {
  return [...new Set(threads.flatMap(({ by, target }) => [by, target]).filter((id) => id !== undefined))];
}

function actOf(beat: Placed): keyof Tempo {
  if (beat.type === "roll") return isAttack(beat) ? "attack" : "dice";
  return beat.type === "fall" ? "fall" : "consequence";
}

function blowMoments(blow: Thread, tempo: Tempo): PlannedMoment[] {
  const moments: PlannedMoment[] = [];
  for (const beat of blow.beats) {
    // With no time to tumble, dice land with what they do.
    const act = tempo[actOf(beat)] === 0 ? "consequence" : actOf(beat);
    const [last, adds] = [moments.at(-1), clauseOf(beat, blow)];
    // Targeting dice land before the damage that they add is thrown.
    const [thrown, next] = only([...(last?.tells.slice(-1) ?? []), beat], "roll");
    if (last?.act !== act || (act === "dice" && thrown?.purpose !== next?.purpose))
      moments.push({ act, ms: tempo[act], tells: [beat], adds });
    else Object.assign(last, { tells: [...last.tells, beat], adds: sentences(last.adds ?? [], adds) });
  }
  return moments;
}

function blowsSentence(blows: Thread[], detail: Detail): Sentence {
  const falls = blows.filter(fells);
  if (detail === "rout" && falls.length > 0) return sentences(...falls.map(fallInBrief));
  const struck = blows.flatMap(({ target }) => target ?? []);
  const counted = (detail === "falls" || detail === "rout") && falls.length === 0;
  return counted ? doing(struck, " is hit") : sentences(...blows.map(blowInBrief));
}

/** Several blows at one stroke: a power with many targets, or hits that there is no time for singly. */
function ofBlows(blows: Thread[], detail: Detail): Exchange {
  const beats = blows.flatMap((blow) => blow.beats);
  const parts: [keyof Tempo, Placed[]][] = [
    ["attack", beats.filter(isAttack)],
    ["consequence", beats.filter((beat) => !isAttack(beat) && !isLead(beat) && beat.type !== "fall")],
    ["fall", only(beats, "fall")],
  ];
  return {
    opening: blowsSentence(blows, detail),
    moments: parts.flatMap(([act, tells]) => (tells.length > 0 ? { act, ms: TEMPOS.brief[act], tells } : [])),
    focus: castOf(blows),
  };
}

/** The last to fell anyone who was standing, or else the hardest. */
function decidingOf(threads: Thread[]): Thread | undefined {
  const ends = threads.some(({ kind }) => kind === "ending");
  if (!ends && !threads.some(({ beats }) => only(beats, "reveal")[0]?.final)) return undefined;
  const blows = threads.filter(({ kind }) => kind === "blow");
  const harm = ({ beats }: Thread): number => only(beats, "hit").reduce((sum, { amount }) => sum + amount, 0);
  const landed = blows.filter((blow) => attackIn(blow)?.success !== false).sort((a, b) => harm(b) - harm(a));
  const falls = blows.filter(fells);
  const isFirstFall = (blow: Thread): boolean => falls.find(({ target }) => target === blow.target) === blow;
  const blow = falls.findLast(isFirstFall) ?? landed[0];
  if (blow || !ends) return blow;
  return blows.at(-1) ?? threads.findLast(({ beats }) => beats[0].type === "event");
}

/** Builds the exchanges of a bout in which something is at stake, a thread at a time. */
export class Fight {
  readonly exchanges: Exchange[] = [];
  private readonly cards: Card[];
  private readonly blows: Thread[];
  private readonly deciding: Thread | undefined;
  /** So many attack that they all fire at once, and the misses are told there and then. */
  private readonly volley: boolean;
  /** The exchange of the cards, for as long as it is the latest. */
  private opened: Exchange | undefined;
  private fired = false;

  constructor(
    private readonly threads: Thread[],
    private readonly detail: Detail,
  ) {
    this.cards = cardsIn(threads);
    this.blows = threads.filter(({ kind }) => kind === "blow");
    this.deciding = decidingOf(threads);
    this.volley = this.blows.filter(attackIn).length > 2 && castOf(this.blows).length > 2;
    let run: Thread[] = [];
    for (const thread of threads) {
      if (this.volley && attackIn(thread) && !this.fired) {
        this.strike(run.splice(0));
        this.fire();
      }
      if (this.isPassedOver(thread)) continue;
      if (!this.joins(thread, run)) {
        this.strike(run);
        run = [];
      }
      if (thread.kind === "blow") run.push(thread);
      else this.tell(thread);
    }
    this.strike(run);
  }

  private get terse(): boolean {
    return DETAILS.indexOf(this.detail) >= DETAILS.indexOf("paired");
  }

  private isToldInWords(thread: Thread): boolean {
    // Who goes first is plain from what follows, tie-breakers and all.
    const settlesOrder = only(thread.beats, "roll").every(
      ({ purpose }) =>
        purpose === "initiative" || (purpose === "other" && this.blows.length > 0 && !this.fired),
    );
    if (thread.kind === "checks") return !this.terse && !settlesOrder;
    return thread.kind !== "news" || this.blows.length === 0 || rankOf(thread) >= (this.terse ? 2 : 1);
  }

  private isPassedOver(thread: Thread): boolean {
    if (thread === this.deciding) return false;
    // It would lead up to a shot that has been told already.
    const [{ who } = {}] = only(thread.beats, "event");
    const own = this.blows.filter(({ by }) => by === who);
    if (this.volley && isCued(thread.beats[0], "cross") && own.every(isPlainMiss)) return true;
    return (this.volley && isPlainMiss(thread)) || (this.fired && !this.isToldInWords(thread));
  }

  private joins(next: Thread, run: Thread[]): boolean {
    const all = [...run, next];
    if (next.kind !== "blow" || all.includes(this.deciding as Thread)) return false;
    if (all.every((blow) => !attackIn(blow) && blow.by === next.by)) return true;
    if (this.detail === "rout" && this.fired) return all.filter(fells).length <= MOST_FALLS;
    if (!this.terse || !this.fired || all.some(fells)) return false;
    return this.detail === "falls" || all.length <= 2;
  }

  private add(exchange: Exchange): void {
    this.exchanges.push(exchange);
    this.opened = undefined;
  }

  private tell(thread: Thread): void {
    if (thread.kind === "cards") {
      this.add(ofCards(thread));
      this.opened = this.exchanges.at(-1);
    } else if (thread.kind === "ending") {
      this.add({
        opening: endingSentence(thread),
        moments: [{ act: "outcome", ms: 0, tells: thread.beats }],
      });
    } else if (!this.isToldInWords(thread) && this.exchanges.length > 0) {
      this.exchanges.at(-1)?.moments.push((thread.kind === "checks" ? dice : stamps)([thread]));
    } else if (thread.kind === "checks") this.add(ofChecks(thread));
    else this.add(ofNews(thread, this.cards, thread === this.deciding));
  }

  private draw({ draw, shot }: Pick<Tempo, "draw" | "shot">): PlannedMoment[] {
    this.fired = true;
    return [
      { act: "draw", ms: draw, tells: [] },
      { act: "shot", ms: shot, tells: [] },
    ];
  }

  private fire(): void {
    const attacks = this.blows.filter(attackIn);
    const misses = attacks.filter(isPlainMiss).flatMap((miss) => attackIn(miss) ?? []);
    const attackers = attacks.flatMap(({ by }) => by ?? []);
    const inVain = misses.length === attacks.length && new Set(attackers).size > 1;
    const adds = inVain ? [" and miss"] : missesSentence(attacks);
    const moments = this.draw(VOLLEY);
    if (misses.length > 0)
      moments.push({
        act: "attack",
        ms: VOLLEY.misses,
        tells: misses,
        adds,
        early: true,
      });
    this.add({ opening: doing(attackers, " attacks"), moments });
  }

  private strike(run: Thread[]): void {
    const [blow] = run;
    if (!blow) return;
    if (run.length > 1) {
      this.add(ofBlows(run, this.detail));
      return;
    }
    const deciding = blow === this.deciding;
    const tempo = deciding ? TEMPOS.deciding : this.detail === "full" ? TEMPOS.full : TEMPOS.brief;
    const moments = blowMoments(blow, tempo);
    if (attackIn(blow) && !this.fired) moments.splice(Number(isLead(blow.beats[0])), 0, ...this.draw(tempo));
    const exchange = { opening: blowOpening(blow, this.cards), moments, focus: castOf([blow]), deciding };
    // A turn's card has already begun the sentence.
    const isTurn = only(this.threads[0]?.beats ?? [], "reveal")[0]?.open && this.cards.length === 1;
    const { who, targets = [], words } = this.cards[0] ?? {};
    if (
      this.opened &&
      isTurn &&
      attackIn(blow) &&
      who === blow.by &&
      targets.join() === blow.target &&
      !words
    )
      moments.unshift(...(this.exchanges.pop()?.moments ?? []));
    this.add(exchange);
  }
}
