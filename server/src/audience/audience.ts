import { setImmediate } from "node:timers/promises";
import { hasAudience } from "@standoff/shared/audience/calls";
import { Evening, type Occasion } from "@standoff/shared/audience/evening";
import type { AudienceRequest, Noise, Scorer } from "@standoff/shared/audience/messages";
import { scorersAmong, tallyOf } from "@standoff/shared/audience/tally";
import { refuse } from "@standoff/shared/engine/refusal";
import type { Room } from "@standoff/shared/room/room";
import { viewerOf } from "@standoff/shared/room/viewer";
import { hashToken } from "../chance.ts";
import type { Member, Services } from "../rooms/services.ts";
import { Unavailable } from "../store/store.ts";
import { KeptEvening } from "./kept-evening.ts";

/** The least time between two gatherings, and what each screen that must be told adds to it. */
export const GATHER_MS = 250;
const MS_A_SCREEN = 0.5;

/** How long a gathering that failed waits before it is tried again. */
const RETRY_MS = 3000;

/** How many screens are written to at a stretch. A step that arrives meanwhile waits for no more than these. */
const SLICE = 25;

const GMS_OWN: AudienceRequest["type"][] = ["listNames", "dropName", "newEvening"];

/** A screen that attends, and the JSON that it last had of the audience and of itself. */
interface Listener {
  member: Member;
  caller: string | undefined;
  view?: string;
  own?: string;
}

/** A request that waits for the next gathering. */
interface Waiting {
  run(occasion: Occasion): unknown;
  resolve(answer: unknown): void;
  reject(error: unknown): void;
}

async function inSlices<T>(items: T[], each: (slice: T[]) => void): Promise<void> {
  for (let from = 0; from < items.length; from += SLICE) {
    each(items.slice(from, from + SLICE));
    await setImmediate();
  }
}

/**
 * One room's audience, on this node. Nothing here is a step or waits in the room's queue: requests are gathered,
 * stored together and answered, and then the screens that attend are told what has changed.
 */
export class Audience {
  readonly #live: { readonly room: Room };
  readonly #services: Services;
  readonly #kept: KeptEvening;
  readonly #listeners = new Map<Member, Listener>();
  /** People are counted, and not taps. */
  readonly #sounds = new Map<string, "cheer" | "gasp">();
  #elsewhere: Noise = { cheers: 0, gasps: 0 };
  #waiting: Waiting[] = [];
  /** The store may have more than this node has read. */
  #behind = true;
  /** More than noise has happened since the screens were told. */
  #changed = false;
  #gathering: Promise<void> | undefined;
  #stopped = false;
  #cancel: (() => void) | undefined;
  #cancelAlarm: (() => void) | undefined;

  constructor(live: { readonly room: Room }, services: Services) {
    this.#live = live;
    this.#services = services;
    this.#kept = new KeptEvening(live.room.code, services.store);
  }

  /** Only `listNames` has anything to give. */
  async ask(member: Member, request: AudienceRequest): Promise<Scorer[] | undefined> {
    const kept = this.#kept;
    if (GMS_OWN.includes(request.type) && viewerOf(this.#live.room, member.tokenHash).role !== "gm")
      refuse("Only the GM can do that.");
    if (request.type === "listNames")
      return this.#inGathering(({ won }) => scorersAmong(kept.evening.callers.values(), won));
    if (request.type === "attend") this.#attend(member, request.token);
    else if (request.type === "dropName") await this.#inGathering(() => kept.evening.drop(request.name));
    else if (request.type === "newEvening") await this.#inGathering(() => kept.evening.end());
    else {
      if (!hasAudience(this.#live.room)) refuse("The audience is switched off in this room.");
      const id = this.#listeners.get(member)?.caller ?? refuse("Attend with a token first.");
      if (request.type === "call") await this.#inGathering((at) => kept.evening.call(id, request, at));
      else if (request.type === "name")
        await this.#inGathering((at) => kept.evening.name(id, request.name, at));
      else {
        this.#sounds.set(id, request.type);
        this.#gatherSoon();
      }
    }
    return undefined;
  }

  leave(member: Member): void {
    this.#listeners.delete(member);
  }

  /** Until somebody has called, no step can change what the screens were told. */
  roomChanged(): void {
    if (this.#kept.evening.callers.size === 0 && !this.#gathering) return;
    // The result must be right even if another node's word was lost.
    this.#noteChange(this.#live.room.play?.duel.outcome !== undefined);
  }

  /** From another node. */
  hear(noise: Noise, stored: boolean): void {
    if (this.#listeners.size === 0) return;
    const { cheers, gasps } = this.#elsewhere;
    this.#elsewhere = { cheers: cheers + noise.cheers, gasps: gasps + noise.gasps };
    if (stored) this.#noteChange(true);
    else this.#gatherSoon();
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    this.#cancel?.();
    await this.#gathering;
    this.#cancelAlarm?.();
  }

  #attend(member: Member, token: string | undefined): void {
    // A socket keeps the first caller that it had, so that one connection is one call.
    const caller = this.#listeners.get(member)?.caller ?? member.tokenHash ?? (token && hashToken(token));
    this.#listeners.set(member, { member, caller });
    this.#noteChange(true);
  }

  #inGathering<T>(run: (occasion: Occasion) => T): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ run, resolve, reject });
      this.#noteChange(true);
    });
  }

  #noteChange(behind: boolean): void {
    this.#behind ||= behind;
    this.#changed = true;
    this.#gatherSoon();
  }

  #gatherSoon(ms = GATHER_MS + MS_A_SCREEN * Math.max(0, this.#listeners.size - SLICE)): void {
    if (this.#gathering || this.#stopped || this.#listeners.size + this.#waiting.length === 0) return;
    this.#cancel ??= this.#services.clock.after(ms, () => {
      this.#gathering = this.#gather().then((pause) => {
        this.#gathering = undefined;
        const { cheers, gasps } = this.#elsewhere;
        if (this.#changed || this.#sounds.size + cheers + gasps > 0) this.#gatherSoon(pause);
      });
      return this.#gathering;
    });
  }

  /** After a failure, it gives how long to wait. */
  async #gather(): Promise<number | undefined> {
    const { transport, log } = this.#services;
    const { code } = this.#live.room;
    const [waiting, changed, behind] = [this.#waiting, this.#changed, this.#behind];
    const sounds = [...this.#sounds.values()];
    const cheers = sounds.filter((sound) => sound === "cheer").length;
    const here = { cheers, gasps: sounds.length - cheers };
    const noise = { cheers: cheers + this.#elsewhere.cheers, gasps: here.gasps + this.#elsewhere.gasps };
    this.#sounds.clear();
    this.#elsewhere = { cheers: 0, gasps: 0 };
    this.#waiting = [];
    this.#changed = this.#behind = false;
    this.#cancel = undefined;
    try {
      const { replies, stored } = changed
        ? await this.#carryOut(waiting, behind)
        : { replies: [], stored: false };
      if (stored || sounds.length > 0) transport.announceAudience(code, here, stored);
      if (changed) await this.#tell();
      await inSlices(replies, (slice) => {
        for (const reply of slice) reply();
      });
      if (noise.cheers + noise.gasps > 0)
        await inSlices([...this.#listeners.keys()], (slice) => transport.send(slice, "noise", noise));
      return undefined;
    } catch (error) {
      for (const { reject } of waiting) reject(error);
      if (!(error instanceof Unavailable) && !this.#stopped)
        log.error({ err: error, room: code }, "The audience failed");
      this.#kept.forget();
      this.#changed = this.#behind = true;
      return RETRY_MS;
    }
  }

  async #carryOut(
    waiting: Waiting[],
    behind: boolean,
  ): Promise<{ replies: (() => void)[]; stored: boolean }> {
    const { store, clock } = this.#services;
    if (behind) await this.#kept.catchUp();
    // TB-13: asked of the store, since another node may have committed the draw and not yet said so.
    const room = waiting.length > 0 ? await store.latest(this.#live.room) : this.#live.room;
    if (!room) throw new Unavailable(undefined, "This room has been deleted.");
    const now = clock.now();
    this.#kept.evening.follow(room, now);
    const won = (await this.#kept.won(room, now)) ?? [];
    const drawn = waiting.length > 0 && (await this.#kept.drawn(room));
    const replies: (() => void)[] = [];
    await inSlices(waiting, (slice) => {
      for (const { run, resolve, reject } of slice) {
        try {
          const answer = run({ room, drawn, won, now });
          replies.push(() => resolve(answer));
        } catch (error) {
          replies.push(() => reject(error));
        }
      }
    });
    const saved = await this.#kept.save();
    return saved === "overtaken" ? this.#carryOut(waiting, true) : { replies, stored: saved === "saved" };
  }

  async #tell(): Promise<void> {
    const { transport, clock } = this.#services;
    const { room } = this.#live;
    const won = await this.#kept.won(room, clock.now());
    this.#cancelAlarm?.();
    if (!won && room.play?.duel.outcome && room.play.duel.number === this.#kept.evening.head.duel)
      this.#cancelAlarm = clock.after(Math.max(0, room.play.quietAt - clock.now()), () =>
        this.#noteChange(true),
      );

    const tally = hasAudience(room) ? tallyOf(this.#kept.evening, won) : tallyOf(new Evening(), undefined);
    const view = JSON.stringify(tally.view);
    await inSlices([...this.#listeners.values()], (slice) => {
      const untold: Member[] = [];
      for (const listener of slice) {
        const own = listener.caller && JSON.stringify(tally.callerView(listener.caller));
        if (own && own !== listener.own) transport.sendJson([listener.member], "caller", own);
        if (view !== listener.view) untold.push(listener.member);
        Object.assign(listener, { view, own });
      }
      transport.sendJson(untold, "audience", view);
    });
  }
}
