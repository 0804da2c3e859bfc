import type { IncomingMessage } from "node:http";
import proxyAddr from "@fastify/proxy-addr";
import { Refusal } from "@standoff/shared/engine/refusal";
import ipaddr from "ipaddr.js";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Rate, ServerLimits } from "./limits.ts";

/** Past a limit. The same request will work later. */
export class Busy extends Refusal {}

export class Throttle {
  readonly #limiter: RateLimiterMemory;
  readonly #reason: string;

  constructor(rate: Rate, reason: string) {
    this.#limiter = new RateLimiterMemory({ ...rate, keyPrefix: "" });
    this.#reason = reason;
  }

  /** Throws `Busy` once `key` has spent its share. */
  async spend(key: string): Promise<void> {
    try {
      await this.#limiter.consume(key);
    } catch {
      throw new Busy(this.#reason);
    }
  }

  /** Throws `Busy` if `key` has nothing left, but spends nothing. */
  async check(key: string): Promise<void> {
    if ((await this.#limiter.get(key))?.remainingPoints === 0) throw new Busy(this.#reason);
  }
}

export type Throttles = Record<
  "messagesBySender" | "messagesByAddress" | "connections" | "newRooms" | "roomFiles" | "wrongCodes",
  Throttle
> & { addressOf(request: IncomingMessage): string };

/** One IPv6 subscriber holds a whole /64, so that counts as one address. */
function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return "unknown";
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(":") : parsed.toString();
}

export function makeThrottles(limits: ServerLimits, trustProxy: string[]): Throttles {
  const trust = proxyAddr.compile(trustProxy);
  return {
    messagesBySender: new Throttle(limits.messagesBySender, "Too many moves at once. Wait a few seconds."),
    messagesByAddress: new Throttle(
      limits.messagesByAddress,
      "Too many moves from your network. Wait a few seconds.",
    ),
    connections: new Throttle(limits.connections, "Too many connections from your network. Wait a minute."),
    newRooms: new Throttle(
      limits.newRooms,
      "Too many rooms were opened from your network. Try again within the hour.",
    ),
    roomFiles: new Throttle(
      limits.roomFiles,
      "Too many rooms were saved or opened as files from your network. Wait ten minutes.",
    ),
    wrongCodes: new Throttle(
      limits.wrongCodes,
      "Too many wrong codes came from your network. Wait ten minutes.",
    ),
    addressOf: (request) => networkOf(proxyAddr(request, trust) ?? ""),
  };
}
