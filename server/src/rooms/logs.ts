import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Passage } from "@standoff/shared/engine/log";
import { refuse } from "@standoff/shared/engine/refusal";
import type { EarlierRequest } from "@standoff/shared/protocol";
import { passageFor } from "@standoff/shared/room/present";
import type { Room } from "@standoff/shared/room/room";
import { sightKey, type Viewer, viewerKey } from "@standoff/shared/room/viewer";
import { line } from "../line.ts";
import type { Services } from "./services.ts";
import { ShownLog } from "./shown-log.ts";

/** How long a log stays in memory after the last screen asked for it. */
export const KEEP_MS = 15_000;

/** How many passages are read or redacted before other rooms get a turn. */
const SLICE = 250;

interface Kept {
  duel: number;
  passages: Passage[];
  /** The step up to which the store has been read. */
  through: number;
  byViewer: Map<string, { sight: string; log: ShownLog }>;
}

/** One room's logs. Screens come back in crowds, so the duel in play is read and redacted once for them all. */
export class Logs {
  readonly #services: Services;
  readonly #reading = line();
  /** Pages queue here first, so that a welcome waits behind one of them at most. */
  readonly #paging = line();
  #kept: Kept | undefined;
  #askedAt = 0;

  constructor(services: Services) {
    this.#services = services;
  }

  /** The duel in play as this viewer may see it in `room`, up to step `stored` at least. */
  async for(room: Room, viewer: Viewer, stored = room.step): Promise<ShownLog> {
    const duel = room.play?.duel.number;
    if (!duel) return new ShownLog();
    return this.#reading(async () => {
      this.#askedAt = this.#services.clock.now();
      if (this.#kept?.duel !== duel) this.#kept = { duel, passages: [], through: 0, byViewer: new Map() };
      const kept = this.#kept;
      if (kept.through < stored) {
        kept.passages = kept.passages.concat(await this.#read(room.code, duel, stored, kept.through));
        kept.through = stored;
      }
      const sight = sightKey(room);
      const known = kept.byViewer.get(viewerKey(viewer));
      const log = known?.sight === sight ? known.log : new ShownLog();
      kept.byViewer.set(viewerKey(viewer), { sight, log });
      for (const [index, passage] of kept.passages.slice(log.passages.length).entries()) {
        if (index % SLICE === SLICE - 1) await letOthersRun();
        log.add(passageFor(room, passage, viewer));
      }
      return log;
    });
  }

  /** `current` gives the room and the viewer as they are when this request's turn comes. */
  earlier(current: () => [Room, Viewer], { duel, step, most }: EarlierRequest): Promise<Passage[]> {
    return this.#paging(async () => {
      const [room, viewer] = current();
      if (duel > room.duels) refuse(`This room has no duel ${duel}.`);
      if (duel !== room.play?.duel.number) refuse(`Duel ${duel} has been put away. Ask for its replay.`);
      return (await this.for(room, viewer)).page(step, most);
    });
  }

  async replay(room: Room, viewer: Viewer, duel: number): Promise<Passage[]> {
    const log = await this.#reading(() => this.#read(room.code, duel, room.step));
    if (log.length === 0) refuse(`This room has no duel ${duel}.`);
    await letOthersRun();
    return log.map((passage) => passageFor(room, passage, viewer));
  }

  forget(): void {
    this.#kept = undefined;
  }

  forgetIfIdle(): void {
    if (this.#services.clock.now() - this.#askedAt >= KEEP_MS) this.forget();
  }

  async #read(code: string, duel: number, through: number, after = 0): Promise<Passage[]> {
    const slice = await this.#services.store.log(code, duel, through, after, SLICE);
    const last = slice[SLICE - 1];
    if (!last) return slice;
    await letOthersRun();
    return slice.concat(await this.#read(code, duel, through, last.step));
  }
}
