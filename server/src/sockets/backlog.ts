import type { ServerResponse } from "node:http";
import type { Logger } from "pino";
import type { ServerLimits } from "../limits.ts";
import type { Io } from "./io.ts";
import { type Link, outletsOf, type WriteOptions } from "./links.ts";

interface Packet {
  data?: string;
  options: WriteOptions;
}

/** Packets that leave together. `own` leaves out broadcasts, whose one copy serves every link. */
interface Batch {
  bytes: number;
  own: number;
  largest: number;
}

/** What keeping a packet costs beyond its text, so that a flood of tiny replies counts too. */
const PACKET_BYTES = 200;

/** How long a closed link's last words have to leave. */
const LINGER_MS = 1000;

function newBatch(): Batch {
  return { bytes: 0, own: 0, largest: 0 };
}

/** All that one link has been sent and the operating system has not yet taken. */
class Backlog {
  bytes = 0;
  own = 0;
  readonly #link: Link;
  readonly #node: { own: number };
  /** A WebSocket writes one batch at a time. */
  #writing = newBatch();
  readonly #responses = new Map<ServerResponse, Batch>();
  #waiting = newBatch();

  constructor(link: Link, node: { own: number }) {
    this.#link = link;
    this.#node = node;
  }

  /** A long duel's welcome must get through whatever its size, so the largest message is not held against it. */
  exceeds(most: number): boolean {
    if (this.bytes <= most) return false;
    const batches = [this.#waiting, this.#writing, ...this.#responses.values()];
    return this.bytes - Math.max(...batches.map(({ largest }) => largest)) > most;
  }

  add({ data, options }: Packet): void {
    const bytes = PACKET_BYTES + (data?.length ?? 0);
    const own = options.wsPreEncodedFrame && !options.own ? PACKET_BYTES : bytes;
    this.#waiting.bytes += bytes;
    this.#waiting.own += own;
    this.#waiting.largest = Math.max(this.#waiting.largest, bytes);
    this.#count(bytes, own);
  }

  flush(): void {
    const batch = this.#waiting;
    this.#waiting = newBatch();
    const { res } = outletsOf(this.#link);
    if (!res) {
      this.#writing = batch;
      return;
    }
    // Polling reports a drain as soon as it has queued its response, read or not.
    this.#responses.set(res, batch);
    res.once("close", () => {
      if (this.#responses.delete(res)) this.#count(-batch.bytes, -batch.own);
    });
  }

  /** The WebSocket has written its batch. */
  drain(): void {
    this.#count(-this.#writing.bytes, -this.#writing.own);
    this.#writing = newBatch();
  }

  /** A polite close would wait, with all that is queued, for a reader that never comes. */
  drop(): void {
    this.#link.close(true);
    if (this.#writing.bytes > 0) outletsOf(this.#link).socket?.terminate();
    for (const res of this.#responses.keys()) res.destroy();
    this.#responses.clear();
    this.#writing = newBatch();
    this.#waiting = newBatch();
    this.#count(-this.bytes, -this.own);
  }

  #count(bytes: number, own: number): void {
    this.bytes += bytes;
    this.own += own;
    this.#node.own += own;
  }
}

/** Cuts off a screen that does not read what it is sent. One that was only slow reconnects, and misses nothing. */
export function limitBacklogs(io: Io, limits: ServerLimits, log: Logger): void {
  const node = { own: 0 };
  const backlogs = new Set<Backlog>();

  function cut(backlog: Backlog): void {
    log.info({ bytes: backlog.bytes }, "Cut off a screen that was not reading");
    backlog.drop();
  }

  io.engine.on("connection", (link: Link) => {
    const backlog = new Backlog(link, node);
    backlogs.add(backlog);
    link.on("flush", () => backlog.flush());
    link.on("packetCreate", (packet: Packet) => {
      backlog.add(packet);
      if (backlog.exceeds(limits.socketBacklogBytes)) cut(backlog);
      if (node.own > limits.nodeBacklogBytes) cut([...backlogs].reduce((a, b) => (b.own > a.own ? b : a)));
    });
    link.once("close", () => {
      setTimeout(() => {
        backlog.drop();
        backlogs.delete(backlog);
      }, LINGER_MS).unref();
    });

    function watchWebSocket(): void {
      const { socket } = outletsOf(link);
      if (!socket) return;
      link.transport.on("drain", () => backlog.drain());
      // It answers its own pings, out of Engine.IO's sight.
      socket.on("ping", () => {
        if (socket.bufferedAmount - backlog.bytes > limits.socketBacklogBytes) socket.terminate();
      });
    }
    watchWebSocket();
    link.once("upgrade", watchWebSocket);
  });
}
