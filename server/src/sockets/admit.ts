import { LIMITS } from "@standoff/shared/limits";
import { handshakeSchema, type ProtocolVersion, type Rejection } from "@standoff/shared/protocol";
import { viewerOf } from "@standoff/shared/room/viewer";
import { hashToken } from "../chance.ts";
import { checked } from "../explain.ts";
import { failureOf, Outdated } from "../failure.ts";
import type { Parts } from "../parts.ts";
import { Busy, type Throttles } from "../throttle.ts";
import type { Connection, Visit } from "./io.ts";

const PROTOCOL: ProtocolVersion = 1;

/** By link, since one link may knock more than once. */
const addresses = new WeakMap<Connection["conn"], string>();

/** Reads the opening request and lets go of it. Socket.IO would keep it, token and all, as long as the socket. */
function takeRequest(
  socket: Connection,
  throttles: Throttles,
): { address: string; auth: Record<string, unknown> } {
  const { conn, handshake } = socket;
  const address = addresses.get(conn) ?? throttles.addressOf(socket.request);
  addresses.set(conn, address);
  Object.assign(conn, { request: undefined });
  Object.assign(socket, { handshake: undefined });
  return { address, auth: handshake.auth };
}

async function visitOf(socket: Connection, { throttles, door, limits }: Parts): Promise<Visit> {
  const { address, auth } = takeRequest(socket, throttles);
  // Those who only watch are counted apart, so that a hall cannot keep the players at its address out.
  await throttles.connections.spend(auth.token ? address : `watching ${address}`);
  if (typeof auth.protocol === "number" && auth.protocol !== PROTOCOL) {
    throw new Outdated("This page is from another version of Standoff. Reload it.");
  }
  const { code, token, log } = checked(handshakeSchema, auth, "handshake");
  const tokenHash = token && hashToken(token);
  const live = await door(code, address, tokenHash);
  // Whoever comes with a token may be about to take a seat.
  const most = limits.spectators + (tokenHash ? LIMITS.seats : 0);
  if (viewerOf(live.room, tokenHash).role === "spectator" && live.attendance.total.spectators >= most) {
    throw new Busy(`This room already has ${limits.spectators} spectators, which is the most it can take.`);
  }
  return { id: socket.id, tokenHash, abridged: log === "end", live, address };
}

/** Socket.IO middleware: a connection goes on only with a room to visit. */
export function admit(parts: Parts): (socket: Connection, next: (error?: Error) => void) => void {
  return (socket, next) => {
    visitOf(socket, parts).then(
      (visit) => {
        socket.data = visit;
        next();
      },
      (error) => {
        const { cause, reason } = failureOf(error, parts.log);
        next(Object.assign(new Error(reason), { data: { cause } satisfies Rejection }));
      },
    );
  };
}
