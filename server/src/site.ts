import { EventEmitter } from "node:events";
import type { IncomingMessage } from "node:http";
import type { Reach } from "@standoff/shared/protocol";
import { type Address, addressesOf, type Interfaces, isLocalName, publicAddress } from "./addresses.ts";
import type { Clock } from "./clock.ts";
import type { Config } from "./config.ts";
import { hostOf } from "./http/headers.ts";

/** A laptop can change networks, so its addresses are trusted only this long. */
export const ADDRESSES_MS = 5000;

/** How the tunnel stands. A `notice` is for the GM, and says what is wrong and what to do. */
export interface Sharing {
  url?: string;
  notice?: string;
}

/** Where this server can be reached, and by which of those ways a request came. */
export class Site extends EventEmitter<{ change: [] }> {
  #port: number;
  readonly #config: Config;
  readonly #clock: Clock;
  readonly #interfaces: () => Interfaces;
  #sharing: Sharing = {};
  #found: { at: number; addresses: Address[] } | undefined;

  constructor(config: Config, clock: Clock, interfaces: () => Interfaces) {
    super();
    this.#port = config.port;
    this.#config = config;
    this.#clock = clock;
    this.#interfaces = interfaces;
  }

  get publicUrl(): string | undefined {
    return this.#config.publicUrl ?? this.#sharing.url;
  }

  /** It has a public address, or is getting one, and a table may sit at its own network too. */
  get twoWays(): boolean {
    const { share, publicUrl, databaseUrl } = this.#config;
    return share || (publicUrl !== undefined && !publicAddress(publicUrl).local && !databaseUrl);
  }

  listensOn(port: number): void {
    this.#port = port;
    this.#found = undefined;
  }

  share(sharing: Sharing): void {
    this.#sharing = sharing;
    this.emit("change");
  }

  /** What anyone may be told. A host that has a public address has no need to tell strangers the private ones. */
  addresses(): Address[] {
    return this.publicUrl ? [publicAddress(this.publicUrl)] : this.#own();
  }

  /** What the host and the screens on its own network are told. */
  reach(): Reach {
    const { publicUrl } = this;
    const both = [...this.addresses(), ...(publicUrl && this.twoWays ? this.#own() : [])];
    // A tunnel can die, and its address changes with every run, so the table itself is better off on the Wi-Fi.
    const addresses = this.#sharing.url ? [...both.slice(1), ...both.slice(0, 1)] : both;
    return { addresses, publicUrl: publicUrl ?? null, notice: this.#sharing.notice ?? null };
  }

  /** From this computer or its network. A proxy or a tunnel connects from there too, so that alone proves nothing. */
  isNearby(request: IncomingMessage): boolean {
    const { origin, forwarded, "x-forwarded-for": visitor, "x-forwarded-proto": scheme } = request.headers;
    const page = `http://${hostOf(request)}`;
    if (forwarded || visitor || scheme || (origin ?? page) !== page) return false;
    if (this.#own().some(({ url, local }) => url === page && !local)) return true;
    const names = [hostOf(request)?.replace(/:\d+$/, ""), request.socket.remoteAddress];
    return names.every((name) => name !== undefined && isLocalName(name));
  }

  /** The scheme is believed from any sender, since a false one spoils only the sender's own page. */
  isSecure(request: IncomingMessage): boolean {
    const scheme = request.headers["x-forwarded-proto"];
    if (scheme) return /^https\b/i.test(String(scheme));
    return `https://${hostOf(request)?.toLowerCase().replace(/:443$/, "")}` === this.publicUrl;
  }

  /** The origin that the sender knows this server by. A proxy may have rewritten `Host`. */
  originOf(request: IncomingMessage): string {
    const asked = `${this.isSecure(request) ? "https" : "http"}://${hostOf(request) ?? "localhost"}`;
    const direct = this.twoWays && this.#own().some(({ url }) => url === asked);
    return direct ? asked : (this.#config.publicUrl ?? asked);
  }

  #own(): Address[] {
    const now = this.#clock.now();
    if (!this.#found || now - this.#found.at >= ADDRESSES_MS)
      this.#found = { at: now, addresses: addressesOf(this.#interfaces(), this.#config.host, this.#port) };
    return this.#found.addresses;
  }
}
