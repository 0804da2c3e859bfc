import { randomUUID } from "node:crypto";
import { type Server as HttpServer, type IncomingMessage, ServerResponse } from "node:http";
import { createAdapter } from "@socket.io/postgres-adapter";
import type { Noise } from "@standoff/shared/audience/messages";
import type { ClientEvents, Presence, ServerEvents } from "@standoff/shared/protocol";
import type pg from "pg";
import { Server, type Socket } from "socket.io";
import { Decoder, Encoder, type Packet } from "socket.io-parser";
import { line } from "../line.ts";
import type { LiveRoom } from "../rooms/live-room.ts";
import type { Member, Transport } from "../rooms/services.ts";
import { type Link, writeEvent } from "./links.ts";

/** All that nodes tell each other. Each builds the views for its own sockets. */
interface NodeEvents {
  step(code: string, step: number): void;
  presence(node: string, rooms: [code: string, presence: Presence][]): void;
  audience(code: string, noise: Noise, stored: boolean): void;
}

export interface Visit extends Member {
  live: LiveRoom;
  address: string;
  /** Settles when the last large answer that it asked for has been sent. */
  reading?: Promise<void>;
}

export type Io = Server<ClientEvents, ServerEvents, NodeEvents, Visit>;
export type Connection = Socket<ClientEvents, ServerEvents, NodeEvents, Visit>;

/** Few enough to fit in one PostgreSQL notification. */
const ROOMS_A_MESSAGE = 20;

function ignore(): void {}

/** CORS does not cover WebSockets. A request with no origin comes from no web page. */
function fromOurPage({ headers: { origin, host } }: IncomingMessage, publicUrl: string | undefined): boolean {
  return (
    origin === undefined ||
    origin === publicUrl ||
    origin === `http://${host}` ||
    origin === `https://${host}`
  );
}

/** Socket.IO would search every payload for binary data, of which the protocol has none. */
class PlainEncoder extends Encoder {
  override encode(packet: Packet): string[] {
    // biome-ignore lint/complexity/useLiteralKeys: the method is private, and the brackets let a subclass call it
    return [this["encodeAsString"](packet)];
  }
}

export function makeIo(messageBytes: number, publicUrl: string | undefined, pool: pg.Pool | undefined): Io {
  const handshakes = line();
  return new Server({
    serveClient: false,
    parser: { Encoder: PlainEncoder, Decoder },
    maxHttpBufferSize: messageBytes,
    // A dead link is noticed within 20 seconds, not 45.
    pingInterval: 10_000,
    pingTimeout: 10_000,
    connectTimeout: 15_000,
    allowRequest(request, answer) {
      if (!fromOurPage(request, publicUrl)) return answer("This page is not from this server.", false);
      // Nobody else listens to an upgrade's link while it waits, and an unheard error would end the process.
      request.socket.on("error", ignore);
      void handshakes(() => {
        answer(null, true);
        request.socket.off("error", ignore);
      });
    },
    ...(pool && { adapter: createAdapter(pool) }),
  });
}

export function attach(io: Io, server: HttpServer): void {
  io.attach(server);
  // Engine.IO's stand-in for a WebSocket's response lives as long as the link, and would keep the request alive.
  io.engine.use((_request: IncomingMessage, response: object, next: () => void) => {
    if (!(response instanceof ServerResponse)) Object.assign(response, { req: undefined });
    next();
  });
}

export function makeTransport(io: Io, clustered: boolean): Transport {
  const node = randomUUID();
  function sendJson(members: Iterable<Member>, event: keyof ServerEvents, json: string): void {
    const links: Link[] = [];
    for (const { id } of members) {
      const socket = io.sockets.sockets.get(id);
      if (socket) links.push(socket.conn);
    }
    if (links.length > 0) writeEvent(links, event, json);
  }
  return {
    send: (members, event, ...payload) => sendJson(members, event, JSON.stringify(payload).slice(1, -1)),
    sendJson,
    announceStep(code, step) {
      if (clustered) io.serverSideEmit("step", code, step);
    },
    announceAudience(code, noise, stored) {
      if (clustered) io.serverSideEmit("audience", code, noise, stored);
    },
    announcePresence(rooms) {
      for (let from = 0; clustered && from < rooms.length; from += ROOMS_A_MESSAGE) {
        io.serverSideEmit("presence", node, rooms.slice(from, from + ROOMS_A_MESSAGE));
      }
    },
  };
}
