import { once } from "node:events";
import { connect } from "node:net";
import { expect, test } from "vitest";
import { testApp } from "../testing/app.ts";

const UPGRADE = [
  "GET /socket.io/?EIO=4&transport=websocket HTTP/1.1",
  "Host: localhost",
  "Connection: Upgrade",
  "Upgrade: websocket",
  "Sec-WebSocket-Version: 13",
  `Sec-WebSocket-Key: ${Buffer.alloc(16).toString("base64")}`,
  "\r\n",
].join("\r\n");

test("a crowd's links are taken up one at a time, and those that break while they wait do no harm", async () => {
  const app = await testApp();
  const table = await app.table();
  const links = Array.from({ length: 40 }, () => connect(new URL(app.url).port, "127.0.0.1"));
  await Promise.all(links.map((link) => once(link, "connect")));
  // By the time of this one's welcome, the server has accepted all that came before it.
  await app.connect(table.code);

  for (const link of links) link.write(UPGRADE);
  await Promise.race(links.map((link) => once(link, "data")));
  await new Promise(setImmediate);
  const waiting = links.filter(({ bytesRead }) => bytesRead === 0);
  for (const link of links) link.resetAndDestroy();

  expect(waiting.length).toBeGreaterThan(20);
  expect((await app.connect(table.code)).step).toBe(table.gm.step);
});
