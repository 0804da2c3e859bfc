import { type Manager, WebSocket as SocketTransport, XHR } from "socket.io-client";
import { takeEarlySocket } from "../first-paint/early-socket.ts";

const SOCKET_FIRST = ["websocket", "polling"];
const POLLING_FIRST = ["polling", "websocket"];
const OPEN_WITHIN_MS = 5000;
const SLOWEST_MS = 20_000;

class EarlyTransport extends SocketTransport {
  override createSocket(...args: Parameters<SocketTransport["createSocket"]>): WebSocket {
    return takeEarlySocket() ?? super.createSocket(...args);
  }
}

/** These fall back to polling when a WebSocket is refused. */
export const TRANSPORTS = {
  transports: "earlySocket" in globalThis ? [EarlyTransport, XHR] : SOCKET_FIRST,
  tryAllTransports: true,
  timeout: OPEN_WITHIN_MS,
};

/**
 * A proxy may leave a WebSocket unanswered instead, and then the next attempt polls. Only that one does: in a
 * cluster without sticky sessions polling opens and at once breaks, and a slow WebSocket needs another, longer try.
 */
export function pollAfterSilence(manager: Manager): void {
  let polling = false;
  function pollNext(wanted: boolean): void {
    polling = wanted;
    manager.opts.transports = wanted ? POLLING_FIRST : SOCKET_FIRST;
  }
  manager
    .on("error", ({ message }) => {
      const silent = message === "timeout";
      pollNext(silent && !polling);
      if (silent) manager.timeout(Math.min(SLOWEST_MS, 2 * Number(manager.timeout())));
    })
    .on("open", () => pollNext(false))
    // A link that has lasted until the server's first ping works.
    .on("ping", () => manager.timeout(OPEN_WITHIN_MS));
}
