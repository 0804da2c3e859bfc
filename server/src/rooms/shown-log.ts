import { endOf, standIn } from "@standoff/shared/engine/abridge";
import type { Passage } from "@standoff/shared/engine/log";

/** The most passages in a page. In a fight of twelve they come to about 100 kB. */
export const PAGE = 100;

/** A duel's log as one viewer may see it, in each of the forms that are sent. */
export class ShownLog {
  readonly passages: Passage[] = [];
  /** The stand-ins for one page, two pages and so on, so that no other is made from more than a page. */
  readonly #marks: Passage[] = [];
  #json = "";
  #written = 0;

  add(passage: Passage): void {
    const count = this.passages.push(passage);
    if (count % PAGE === 0) this.#marks.push(this.#standIn(count));
  }

  /** As JSON text. `coming` is a last passage that may yet fail to be stored, and is not kept. */
  whole(coming?: Passage): string {
    for (; this.#written < this.passages.length; this.#written++)
      this.#json += `${this.#json && ","}${JSON.stringify(this.passages[this.#written])}`;
    return `[${this.#json}${coming ? `${this.#json && ","}${JSON.stringify(coming)}` : ""}]`;
  }

  /** The same, of only what a screen needs to show the duel now. */
  end(coming?: Passage): string {
    const log = coming ? [...this.passages, coming] : this.passages;
    const from = endOf(log);
    return JSON.stringify(from > 0 ? [this.#standIn(from), ...log.slice(from)] : log);
  }

  /** The last passages up to that step, behind a stand-in for any others. */
  page(step: number, most = PAGE): Passage[] {
    const to = this.passages.findLastIndex((passage) => passage.step <= step) + 1;
    const from = to - Math.min(most, PAGE);
    // A stand-in for the opening alone could not be told from it.
    return from > 1 ? [this.#standIn(from), ...this.passages.slice(from, to)] : this.passages.slice(0, to);
  }

  #standIn(count: number): Passage {
    const pages = Math.min(this.#marks.length, Math.floor(count / PAGE));
    const since = [...this.#marks.slice(0, pages).slice(-1), ...this.passages.slice(pages * PAGE, count)];
    return standIn(since, since.length);
  }
}
