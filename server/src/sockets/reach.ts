import { isDeepStrictEqual } from "node:util";
import type { Reach } from "@standoff/shared/protocol";
import { every } from "../clock.ts";
import type { Parts } from "../parts.ts";
import { ADDRESSES_MS } from "../site.ts";
import type { Connection, Io } from "./io.ts";

/** Keeps every screen's invitation up to date. Call it before `admit`, which lets go of the opening request. */
export function tellReach(io: Io, { site, clock, stopping }: Parts): void {
  const nearby = new WeakSet<Connection["conn"]>();
  let told: Reach | undefined;

  function tell(socket: Connection, reach: Reach): void {
    socket.emit("reach", nearby.has(socket.conn) ? reach : { ...reach, addresses: site.addresses() });
  }

  function tellChanges(): void {
    const reach = site.reach();
    if (isDeepStrictEqual(reach, told)) return;
    told = reach;
    for (const socket of io.sockets.sockets.values()) tell(socket, reach);
  }

  io.use((socket, next) => {
    if (socket.request && site.isNearby(socket.request)) nearby.add(socket.conn);
    next();
  });
  io.on("connection", (socket) => tell(socket, site.reach()));
  site.on("change", tellChanges);
  stopping.addEventListener(
    "abort",
    every(clock, ADDRESSES_MS, async () => tellChanges()),
  );
}
