import type { Noise } from "@standoff/shared/audience/messages";
import type { Presence } from "@standoff/shared/protocol";
import { makeRoom } from "@standoff/shared/room/room";
import type { SystemId } from "@standoff/shared/systems/catalogue";
import { hashToken, newCode, newToken } from "../chance.ts";
import { every } from "../clock.ts";
import { Unavailable } from "../store/store.ts";
import { LiveRoom } from "./live-room.ts";
import type { Services } from "./services.ts";

/** How often a node checks the store, in case it missed another node's word. */
export const PULSE_MS = 3000;

/** How long a room stays in memory with nobody connected. */
const IDLE_MS = 60_000;

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;

/** How long a practice room is kept after its last move. No page lists it, so nobody would ever delete it. */
export const PRACTICE_MS = 7 * DAY_MS;

/** The rooms in this node's memory. The store is their home: any of them can be dropped and loaded again. */
export class Rooms {
  readonly #services: Services;
  readonly #live = new Map<string, LiveRoom>();
  readonly #stops: (() => void)[];

  constructor(services: Services, retentionDays: number | undefined) {
    this.#services = services;
    const chore = (task: () => Promise<void>) => (): Promise<void> => task().catch(this.#report);
    const { clock, store } = services;
    const expire = chore(() => this.#expire(retentionDays));
    const pulse = chore(() => this.#pulse());
    const recount = chore(() => this.#recount());
    this.#stops = [
      every(clock, PULSE_MS, pulse),
      clock.after(0, expire),
      every(clock, HOUR_MS, expire),
      every(clock, MINUTE_MS, recount),
    ];
    const resume = (): void => {
      for (const live of this.#live.values()) live.schedule();
    };
    store.on("up", resume).on("freed", resume);
  }

  get size(): number {
    return this.#live.size;
  }

  async create(system: SystemId | undefined): Promise<{ code: string; gmToken: string }> {
    const { store, clock, log } = this.#services;
    const gmToken = newToken();
    const room = makeRoom(newCode(), hashToken(gmToken), system);
    if (!(await store.create(room, clock.now()))) return this.create(system);
    log.info({ room: room.code }, "Room opened");
    return { code: room.code, gmToken };
  }

  /** The room as it now stands in the store. */
  async open(code: string): Promise<LiveRoom | undefined> {
    let live = this.#live.get(code);
    if (live) {
      live.usedAt = this.#services.clock.now();
      await live.open();
      return live.deleted ? undefined : live;
    }
    const room = await this.#services.store.load(code);
    if (!room) return undefined;
    // Another caller may have loaded it meanwhile.
    live = this.#live.get(code) ?? new LiveRoom(room, this.#services);
    this.#live.set(code, live);
    return live;
  }

  hearStep(code: string, step: number): void {
    this.#live.get(code)?.refresh(step).catch(this.#report);
  }

  hearPresence(node: string, rooms: [string, Presence][]): void {
    for (const [code, presence] of rooms) this.#live.get(code)?.attendance.hear(node, presence);
  }

  hearAudience(code: string, noise: Noise, stored: boolean): void {
    this.#live.get(code)?.audience?.hear(noise, stored);
  }

  /** Resolves once every command in hand has been answered. */
  async stop(): Promise<void> {
    for (const stop of this.#stops) stop();
    await Promise.all([...this.#live.values()].map((live) => live.stop()));
  }

  /** The store reports its own failures, once. */
  readonly #report = (error: unknown): void => {
    if (!(error instanceof Unavailable))
      this.#services.log.error({ err: error }, "Keeping rooms up to date failed");
  };

  async #pulse(): Promise<void> {
    const { store, clock, transport } = this.#services;
    for (const [code, live] of this.#live) {
      live.attendance.forgetSilentNodes();
      live.screens.logs.forgetIfIdle();
      if (live.deleted || (live.screens.empty && clock.now() - live.usedAt >= IDLE_MS)) {
        this.#live.delete(code);
        void live.stop();
      }
    }
    const watched = [...this.#live.values()].filter((live) => !live.screens.empty);
    await store.check();
    const steps = await store.stepsOf(watched.map((live) => live.room.code));
    transport.announcePresence(watched.map((live) => [live.room.code, live.screens.presence()]));
    for (const live of watched) void live.keepTime();
    for (const { room } of watched) {
      const step = steps.get(room.code) ?? Number.POSITIVE_INFINITY;
      if (step > room.step) this.hearStep(room.code, step);
    }
  }

  async #expire(days: number | undefined): Promise<void> {
    const { store, clock, log } = this.#services;
    let count = await store.expire(clock.now() - PRACTICE_MS, "practice");
    if (days) count += await store.expire(clock.now() - days * DAY_MS);
    if (count > 0) log.info({ count }, "Deleted rooms past their retention");
  }

  async #recount(): Promise<void> {
    const { store, log } = this.#services;
    await store.recount();
    if (store.crowded)
      log.warn(
        "Storage is nearly full, so new rooms are refused. Raise STORAGE_LIMIT_MB, or set RETENTION_DAYS",
      );
  }
}
