import { dirname, join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { seeded } from "@standoff/shared/dice/seeded";
import { diceFrom } from "@standoff/shared/dice/source";
import { createApp } from "../../server/src/app.ts";
import { readConfig } from "../../server/src/config.ts";
import { connect, makeToken } from "../../server/src/testing/client.ts";
import { removeFolder, scratchFolder, startServer } from "../../server/src/testing/process.ts";
import { LAN_NAME } from "./chromium.ts";
import { borrow } from "./devices.ts";
import { startRelay } from "./relay.ts";

export { expectAccessible } from "./axe.ts";
export { expect };

export function lanUrl(port) {
  return `http://${LAN_NAME}:${port}`;
}

function replaceWorkers(named) {
  class Idle extends EventTarget {
    postMessage() {}
    terminate() {}
  }
  window.Worker = new Proxy(Worker, {
    construct: (Real, [url, options]) => (String(url).includes(named) ? new Idle() : new Real(url, options)),
  });
}

/** A browser's caches go by address, so each test's server takes the port of the last, unless another program has. */
let lastPort = 0;

export const test = base.extend({
  /** More of `createApp`'s parts: `test.use({ parts: { interfaces } })`. */
  parts: [{}, { option: true }],
  host: ["127.0.0.1", { option: true }],
  /** For tests that look at neither the stage's canvas nor the forecast, which are the workers' jobs. Or "painter", for that one alone. */
  idleWorkers: [false, { option: true }],
  /** The stage's pixels to each of the page's. The painter does the same work at any scale, but fills fewer. */
  canvasScale: [1, { option: true }],

  /**
   * The real server in this process, with the built pages. Its chance is seeded; set `app.dice` to
   * `(sides, who, why) => face` to script it. Browsers use `url`, and socket clients `direct`.
   */
  app: async ({ host, parts }, use) => {
    const dataDir = scratchFolder();
    const app = { dice: diceFrom(seeded(1)), port: 0, url: "", direct: "" };
    const listen = (port) =>
      createApp(readConfig({ host, port: String(port), dataDir }, { LOG_LEVEL: "error" }), {
        clientDir: join(dirname(process.env.STANDOFF_CLI), "client"),
        chance: { dice: (...roll) => app.dice(...roll), random: seeded(2) },
        ...parts,
      });
    const { port, close } = await listen(lastPort).catch(() => listen(0));
    lastPort = port;
    await use(Object.assign(app, { port, url: lanUrl(port), direct: `http://127.0.0.1:${port}` }));
    await close();
    removeFolder(dataDir);
  },

  /** Starts the built command as a process of its own, for tests that kill it. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  serve: async ({}, use) => {
    const servers = [];
    await use(async (options) => {
      servers.push(await startServer(process.env.STANDOFF_CLI, options));
      return servers.at(-1);
    });
    for (const server of servers) await server.stop();
  },

  /** Connects a socket client, for a seat whose screen is not the point. With no token, it gets a new one. */
  // biome-ignore lint/correctness/noEmptyPattern: as above
  socket: async ({}, use) => {
    const clients = [];
    await use(async (url, code, token = makeToken()) => {
      clients.push(await connect(url, code, token));
      return clients.at(-1);
    });
    for (const client of clients) client.close();
  },

  /** Starts a relay to a port. A device that uses its `url` can be cut off alone. */
  // biome-ignore lint/correctness/noEmptyPattern: as above
  relay: async ({}, use) => {
    const relays = [];
    await use(async (target) => {
      const relay = await startRelay(target);
      relays.push(relay);
      return Object.assign(relay, { url: lanUrl(relay.port) });
    });
    for (const relay of relays) relay.close();
  },

  /** Opens a page on a device of its own. A script error or a blocked resource on any of them fails the test. */
  device: async ({ browser, idleWorkers, canvasScale }, use) => {
    const [devices, faults, scripts] = [[], [], []];
    if (idleWorkers) scripts.push(`(${replaceWorkers})("${idleWorkers === true ? "" : idleWorkers}")`);
    if (canvasScale !== 1) scripts.push(`devicePixelRatio *= ${canvasScale}`);
    await use(async (kind, options = {}) => {
      const device = await borrow(browser, kind, {
        ...options,
        scripts,
        onFault: (fault) => faults.push(fault),
      });
      devices.push(device);
      return device.page;
    });
    for (const device of devices.reverse()) await device.giveBack();
    expect(faults).toEqual([]);
  },
});
