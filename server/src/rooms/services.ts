import type { Noise } from "@standoff/shared/audience/messages";
import type { Presence, ServerEvents, Welcome } from "@standoff/shared/protocol";
import type { Logger } from "pino";
import type { Chance } from "../chance.ts";
import type { Clock } from "../clock.ts";
import type { Store } from "../store/store.ts";

/** One connected screen. */
export interface Member {
  id: string;
  tokenHash: string | undefined;
  /** It takes only the end of a long log in its welcomes. */
  abridged?: boolean;
}

/** The rooms' way to the screens and to the other nodes. */
export interface Transport {
  /** Encodes the event once, however many members there are. */
  send<Event extends keyof ServerEvents>(
    members: Iterable<Member>,
    event: Event,
    ...payload: Parameters<ServerEvents[Event]>
  ): void;
  /** For a payload that is JSON text already. */
  sendJson(members: Iterable<Member>, event: keyof ServerEvents, json: string): void;
  announceStep(code: string, step: number): void;
  announcePresence(rooms: [code: string, presence: Presence][]): void;
  /** `stored` says that the evening has changed in the store. */
  announceAudience(code: string, noise: Noise, stored: boolean): void;
}

/** All that a room needs from outside. */
export interface Services {
  store: Store;
  transport: Transport;
  clock: Clock;
  chance: Chance;
  log: Logger;
  site(): Pick<Welcome, "addresses" | "build">;
}
