declare global {
  interface Window {
    /** Opened by the page while the app was on its way, and what the server has said on it since. */
    earlySocket?: { socket: WebSocket; heard: MessageEvent[] };
  }
}

/** Two of a connection's three round trips need no app. */
export function openEarlySocket(): void {
  const socket = new WebSocket(
    `${location.origin.replace("http", "ws")}/socket.io/?EIO=4&transport=websocket`,
  );
  const heard: MessageEvent[] = [];
  socket.onmessage = (event) => heard.push(event);
  window.earlySocket = { socket, heard };
}

/** Gives that socket once, unless it has closed. What it has heard is repeated to the handlers set next. */
export function takeEarlySocket(): WebSocket | undefined {
  const { socket, heard = [] } = window.earlySocket ?? {};
  window.earlySocket = undefined;
  if (!socket || socket.readyState > socket.OPEN) return undefined;
  if (socket.readyState === socket.OPEN) {
    queueMicrotask(() => {
      socket.dispatchEvent(new Event("open"));
      for (const event of heard) socket.onmessage?.(event);
    });
  }
  return socket;
}
