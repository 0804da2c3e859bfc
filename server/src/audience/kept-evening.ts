import { winningSides } from "@standoff/shared/audience/calls";
import { Evening } from "@standoff/shared/audience/evening";
import type { Outcome } from "@standoff/shared/engine/beat";
import { isTheDraw } from "@standoff/shared/engine/the-draw";
import type { Room } from "@standoff/shared/room/room";
import { UNREAD } from "../store/callers.ts";
import type { Store } from "../store/store.ts";

/** This node's copy of a room's evening, whose home is the store. */
export class KeptEvening {
  evening = new Evening();
  readonly #code: string;
  readonly #store: Store;
  #read = UNREAD;
  #past: { duel: number; won: number[] } | undefined;
  /** Last words make a passage too, which must not take a result back. */
  #played: Outcome | undefined;
  /** How far a duel's log has been searched for its draw. */
  #searched = { duel: 0, through: 0, drawn: false };

  constructor(code: string, store: Store) {
    this.#code = code;
    this.#store = store;
  }

  async catchUp(): Promise<void> {
    const news = await this.#store.callers(this.#code, this.#read);
    if (!news) return;
    this.evening.apply(news[0]);
    this.#read = news[1];
  }

  /** Unless it is `saved`, what was changed here is forgotten, and must be caught up with and done again. */
  async save(): Promise<"saved" | "unchanged" | "overtaken"> {
    const change = this.evening.takeChange();
    if (!change) return "unchanged";
    const written = await this.#store.putCallers(this.#code, this.#read, change);
    if (written) this.#read = written;
    else this.forget();
    return written ? "saved" : "overtaken";
  }

  forget(): void {
    this.evening = new Evening();
    this.#read = UNREAD;
  }

  /** TB-13: read from the log when somebody asks, so that no step has to note it. */
  async drawn({ code, duels: duel, step, play }: Room): Promise<boolean> {
    if (!play) return false;
    if (this.#searched.duel !== duel) this.#searched = { duel, through: 0, drawn: false };
    if (!this.#searched.drawn && this.#searched.through < step) {
      const log = await this.#store.log(code, duel, step, this.#searched.through);
      this.#searched = { duel, through: step, drawn: log.some(({ beats }) => beats.some(isTheDraw)) };
    }
    return this.#searched.drawn;
  }

  /** The sides that won the evening's latest duel. TB-14: nothing, until its end has played on the screens. */
  async won({ play, duels }: Room, now: number): Promise<number[] | undefined> {
    const { duel } = this.evening.head;
    if (duel === 0 || duel > duels) return undefined;
    if (play?.duel.number === duel) {
      const { outcome, position } = play.duel;
      if (!outcome || (outcome !== this.#played && now < play.quietAt)) return undefined;
      this.#played = outcome;
      return winningSides(position.fighters, outcome);
    }
    if (this.#past?.duel !== duel) {
      const summary = await this.#store.summary(this.#code, duel);
      this.#past = { duel, won: summary ? winningSides(summary.fighters, summary.outcome) : [] };
    }
    return this.#past.won;
  }
}
