import { refuse } from "../engine/refusal.ts";
import { likenessKeys } from "../room/likeness.ts";
import type { Room } from "../room/room.ts";
import { involvedIn, sidesIn } from "./calls.ts";

/** TB-15: an evening ends this long after its last call or name. */
export const EVENING_MS = 6 * 3_600_000;

/** More than can watch at once, since spectators come and go. */
export const MOST_CALLERS = 5000;

/** Kept under the hash of their token. */
export interface Caller {
  /** It stays when it is dropped, so that nobody else can take it up. */
  name?: string;
  dropped?: true;
  /** From the duels before the evening's `duel`. */
  score: number;
  side?: number;
}

export interface EveningHead {
  /** The latest duel to be called, which every `side` is about; 0 for none. */
  duel: number;
  activeAt: number;
}

/** What has changed since it was last stored or read. `afresh` drops every other caller. */
export interface EveningChange {
  head: EveningHead;
  afresh: boolean;
  callers: [id: string, caller: Caller][];
}

/** What a request is judged by. */
export interface Occasion {
  room: Room;
  /** The duel in play has come to its draw. */
  drawn: boolean;
  /** The sides that won the evening's `duel`, whose points are banked once a later one is called. */
  won: number[];
  now: number;
}

export function pointsOf({ score, side }: Caller, won: number[]): number {
  return score + Number(side !== undefined && won.includes(side));
}

export function shownName({ name, dropped }: Caller): string | undefined {
  return dropped ? undefined : name;
}

/** One room's callers, with their names, calls and scores. A method that refuses has changed nothing. */
export class Evening {
  head: EveningHead = { duel: 0, activeAt: 0 };
  readonly callers = new Map<string, Caller>();
  /** Callers' ids, by the likenesses of their names. */
  readonly #names = new Map<string, string>();
  readonly #changed = new Set<string>();
  #afresh = false;

  apply({ head, afresh, callers }: EveningChange): void {
    if (afresh) this.#clear();
    this.head = head;
    for (const [id, caller] of callers) this.#keep(id, caller);
  }

  takeChange(): EveningChange | undefined {
    if (this.#changed.size === 0 && !this.#afresh) return undefined;
    const callers = [...this.callers].filter(([id]) => this.#changed.has(id));
    const change = { head: this.head, afresh: this.#afresh, callers };
    this.#changed.clear();
    this.#afresh = false;
    return change;
  }

  /** Ends an evening that has lapsed, and takes back the call of anyone who has since joined the fight. */
  follow(room: Room, now: number): void {
    if (this.callers.size > 0 && now - this.head.activeAt >= EVENING_MS) this.end();
    if (room.play?.duel.number !== this.head.duel || room.play.duel.outcome) return;
    for (const id of involvedIn(room)) {
      const caller = this.callers.get(id);
      if (caller?.side !== undefined) this.#put(id, { ...caller, side: undefined });
    }
  }

  call(
    id: string,
    { duel, side }: { duel: number; side: number },
    { room, drawn, won, now }: Occasion,
  ): void {
    if (room.play?.duel.number !== duel || duel < this.head.duel) refuse("That duel is not being fought.");
    if (involvedIn(room).includes(id)) refuse("You have a part in this duel, so you cannot call it.");
    if (drawn) refuse("Too late: calls close at the draw.");
    const sides = sidesIn(room);
    if (!sides.includes(side)) refuse("Nobody is fighting on that side.");
    if (sides.length < 2) refuse("There is only one side to call.");
    this.#checkSpace(id);
    if (duel > this.head.duel) this.#bank(won);
    const caller = this.callers.get(id) ?? { score: 0 };
    const seated = room.seats.find(({ tokenHash }) => tokenHash === id)?.name;
    const name = caller.name ?? (seated && !this.#holderOf(seated) ? seated : undefined);
    this.head = { duel, activeAt: now };
    this.#put(id, { ...caller, name, side });
  }

  /** TB-16 */
  name(id: string, name: string, { room, now }: Occasion): void {
    const caller = this.callers.get(id) ?? { score: 0 };
    if (caller.dropped) refuse("The GM has dropped your name. You can still call without one.");
    if (caller.name === name) return;
    if (caller.name) refuse(`You are ${caller.name} for the rest of the evening.`);
    const keys = likenessKeys(name);
    const others = room.seats.filter(({ tokenHash }) => tokenHash !== id);
    if (
      this.#holderOf(name) ||
      others.some((seat) => likenessKeys(seat.name).some((key) => keys.includes(key)))
    )
      refuse("That name is taken. Add an initial, or try another.");
    this.#checkSpace(id);
    this.head = { ...this.head, activeAt: now };
    this.#put(id, { ...caller, name });
  }

  drop(name: string): void {
    const id = this.#holderOf(name) ?? "";
    const caller = this.callers.get(id) ?? refuse("Nobody in the audience has that name.");
    this.#put(id, { ...caller, dropped: true });
  }

  end(): void {
    this.#clear();
    this.head = { duel: 0, activeAt: 0 };
    this.#afresh = true;
  }

  #bank(won: number[]): void {
    for (const [id, caller] of this.callers) {
      if (caller.side !== undefined)
        this.#put(id, { ...caller, score: pointsOf(caller, won), side: undefined });
    }
  }

  #checkSpace(id: string): void {
    if (this.callers.size >= MOST_CALLERS && !this.callers.has(id))
      refuse(`${MOST_CALLERS} have called this evening, which is the most a room can take.`);
  }

  #holderOf(name: string): string | undefined {
    return likenessKeys(name)
      .map((key) => this.#names.get(key))
      .find(Boolean);
  }

  #put(id: string, caller: Caller): void {
    this.#keep(id, caller);
    this.#changed.add(id);
  }

  #keep(id: string, caller: Caller): void {
    if (caller.name && !this.callers.get(id)?.name)
      for (const key of likenessKeys(caller.name)) this.#names.set(key, id);
    this.callers.set(id, caller);
  }

  #clear(): void {
    this.callers.clear();
    this.#names.clear();
    this.#changed.clear();
  }
}
