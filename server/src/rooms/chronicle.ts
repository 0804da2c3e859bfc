import type { CharacterId } from "@standoff/shared/engine/character";
import { addDuel, type Career, type Careers, careersWith, completed } from "@standoff/shared/room/career";
import type { Room } from "@standoff/shared/room/room";
import type { DuelSummary } from "@standoff/shared/room/view";
import type { Store } from "../store/store.ts";

/** One room's careers. A duel that can no longer be undone is read once, and added to those before it. */
export class Chronicle {
  readonly #store: Store;
  readonly #settled = new Map<CharacterId, Career>();
  #through = 0;
  /** The duel that has ended but may still be undone, and the round at which it ended. */
  #latest: { ask: number; summary: DuelSummary } | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(store: Store) {
    this.#store = store;
  }

  /** The duel that is still on the table counts only if it is over, and numbered `through` or less. */
  careers(room: Room, through = room.duels): Promise<Careers> {
    const result = this.#queue.then(() => this.#read(room, through));
    this.#queue = result.catch(() => {});
    return result;
  }

  async #read(room: Room, through: number): Promise<Careers> {
    const { duels, play, settings } = room;
    // A practice duel of format 1 is not marked as one.
    if (settings.practice) return () => undefined;
    const settled = play ? duels - 1 : duels;
    const ended = play?.duel.outcome && duels <= through ? play.duel : undefined;
    const isKnown = (): boolean => this.#latest?.summary.number === duels && this.#latest.ask === ended?.ask;
    if (settled > this.#through || (ended && !isKnown())) {
      for (const stored of await this.#since(room.code, duels)) {
        if (stored.number > settled && (!ended || stored.number !== duels)) break;
        const summary = stored.fellings ? stored : await this.#complete(room, stored);
        if (ended && summary.number === duels) this.#latest = { ask: ended.ask, summary };
        else {
          addDuel(this.#settled, summary);
          this.#through = summary.number;
        }
      }
      this.#through = Math.max(this.#through, settled);
    }
    return careersWith(this.#settled, ended && isKnown() ? this.#latest?.summary : undefined);
  }

  /** Those not yet added, the oldest first. The store gives the newest, and another node may be past `duels`. */
  async #since(code: string, duels: number): Promise<DuelSummary[]> {
    const found = await this.#store.history(code, Math.max(0, duels - this.#through));
    const newest = found[0]?.number ?? 0;
    if (newest > duels) return this.#since(code, newest);
    return found.filter(({ number }) => number > this.#through).reverse();
  }

  async #complete({ code, step }: Room, summary: DuelSummary): Promise<DuelSummary> {
    const log = await this.#store.log(code, summary.number, step);
    return completed(
      summary,
      log.flatMap(({ beats }) => beats),
    );
  }
}
