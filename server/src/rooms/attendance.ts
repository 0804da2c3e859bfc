import type { Presence } from "@standoff/shared/protocol";
import type { Screens } from "./screens.ts";
import type { Member, Services } from "./services.ts";

/** Arrivals within this time make one message, or a crowd's would grow with its square. */
const GATHER_MS = 100;

/** Nodes repeat their presence every few seconds, so one that is silent for this long has died. */
export const SILENCE_MS = 10_000;

/** Who is connected to one room, on any node. It is never a step, and never stored. */
export class Attendance {
  readonly #code: string;
  readonly #screens: Screens;
  readonly #services: Services;
  readonly #elsewhere = new Map<string, { presence: Presence; heardAt: number }>();
  #told = "";
  #announce = false;
  #cancel: (() => void) | undefined;

  constructor(code: string, screens: Screens, services: Services) {
    this.#code = code;
    this.#screens = screens;
    this.#services = services;
  }

  get total(): Presence {
    const all = [this.#screens.presence(), ...[...this.#elsewhere.values()].map(({ presence }) => presence)];
    return {
      gm: all.some(({ gm }) => gm),
      seats: [...new Set(all.flatMap(({ seats }) => seats))].sort(),
      spectators: all.reduce((sum, { spectators }) => sum + spectators, 0),
    };
  }

  greet(member: Member): void {
    this.#services.transport.send([member], "presence", this.total);
    // What the newcomer holds may differ from what the others were last told.
    if (JSON.stringify(this.total) !== this.#told) this.#told = "";
    this.changedHere();
  }

  changedHere(): void {
    this.#announce = true;
    this.#tellSoon();
  }

  /** Tells at once: seats change hands too seldom to need gathering. */
  seatsChanged(): void {
    this.#cancel?.();
    this.#announce = true;
    this.#tell();
  }

  hear(node: string, presence: Presence): void {
    // A node that is new to the room has not heard who is here.
    if (!this.#elsewhere.has(node)) this.#announce = true;
    this.#elsewhere.set(node, { presence, heardAt: this.#services.clock.now() });
    this.#tellSoon();
  }

  forgetSilentNodes(): void {
    for (const [node, { heardAt }] of this.#elsewhere) {
      if (this.#services.clock.now() - heardAt < SILENCE_MS) continue;
      this.#elsewhere.delete(node);
      this.#tellSoon();
    }
  }

  stop(): void {
    this.#cancel?.();
  }

  #tellSoon(): void {
    this.#cancel ??= this.#services.clock.after(GATHER_MS, () => this.#tell());
  }

  #tell(): void {
    const { transport } = this.#services;
    const total = this.total;
    if (this.#announce) transport.announcePresence([[this.#code, this.#screens.presence()]]);
    if (JSON.stringify(total) !== this.#told) transport.send(this.#screens.members(), "presence", total);
    this.#told = JSON.stringify(total);
    this.#announce = false;
    this.#cancel = undefined;
  }
}
