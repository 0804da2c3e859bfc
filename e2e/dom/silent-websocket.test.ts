import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { io } from "socket.io-client";
import { expect, onTestFinished, test } from "vitest";
import { pollAfterSilence, TRANSPORTS } from "../../client/src/connection/transports.ts";
import { testApp } from "../../server/src/testing/app.ts";
import { openRoom } from "../../server/src/testing/client.ts";

/** `portFor` picks the server of each plain request. An upgrade goes to `upgradeTo()`, or is left unanswered. */
async function startProxy({ portFor, upgradeTo }) {
  const held = [];
  const proxy = createServer((asked, answer) => {
    const { url: path, method, headers } = asked;
    const onward = request({ host: "127.0.0.1", port: portFor(path), path, method, headers }, (given) =>
      given.pipe(answer.writeHead(given.statusCode, given.headers)),
    );
    asked.pipe(onward.on("error", () => answer.destroy()));
  });
  proxy.on("upgrade", ({ url, headers }, near) => {
    held.push(near.on("error", () => {}));
    const port = upgradeTo();
    if (!port) return;
    const far = connect(port, "127.0.0.1").on("error", () => {});
    held.push(far);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    far.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    near.pipe(far).pipe(near);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    for (const socket of held) socket.destroy();
    proxy.close().closeAllConnections();
  });
  return `http://127.0.0.1:${proxy.address().port}`;
}

async function openTable() {
  const { port, url } = await testApp();
  window.happyDOM.setURL(url);
  return { port, code: (await openRoom(url)).code };
}

/** Connects as a page does, but with less patience. */
async function welcomedAt(url, code) {
  const auth = { protocol: 1, code };
  const socket = io(url, { ...TRANSPORTS, auth, forceNew: true, timeout: 100, reconnectionDelay: 1 });
  pollAfterSilence(socket.io);
  onTestFinished(() => void socket.close());
  const { view } = await new Promise((welcomed) => socket.once("welcome", welcomed));
  return { code: view.code, transport: socket.io.engine.transport.name };
}

test("a page whose WebSocket is never answered gets in by polling", async () => {
  const { port, code } = await openTable();
  const proxy = await startProxy({ portFor: () => port, upgradeTo: () => undefined });

  expect(await welcomedAt(proxy, code)).toEqual({ code, transport: "polling" });
});

test("where polling breaks for want of sticky sessions, a page goes back to the WebSocket that was once silent", async () => {
  const [home, other] = [await openTable(), await testApp()];
  const { code } = home;
  let polled = false;
  const proxy = await startProxy({
    portFor(path) {
      polled = true;
      return path.includes("sid=") ? home.port : other.port;
    },
    upgradeTo: () => (polled ? home.port : undefined),
  });

  expect(await welcomedAt(proxy, code)).toEqual({ code, transport: "websocket" });
});
