import { dirname, join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { seeded } from "@standoff/shared/dice/seeded";
import { diceFrom } from "@standoff/shared/dice/source";
import { createApp } from "../../server/src/app.ts";
import { readConfig } from "../../server/src/config.ts";
import { connect, makeToken } from "../../server/src/testing/client.ts";
import { removeFolder, scratchFolder, startServer } from "../../server/src/testing/process.ts";
import { LAN_NAME } from "./chromium.ts";
import { startRelay } from "./relay.ts";

export { expectAccessible } from "./axe.ts";
export { expect };

const DEVICES = {
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
  laptop: { viewport: { width: 1440, height: 900 } },
  tv: { viewport: { width: 1920, height: 1080 } },
};

export function lanUrl(port) {
  return `http://${LAN_NAME}:${port}`;
}

function replaceWorkers() {
  window.Worker = class extends EventTarget {
    postMessage() {}
    terminate() {}
  };
}

export const test = base.extend({
  /** More of `createApp`'s parts: `test.use({ parts: { interfaces } })`. */
  parts: [{}, { option: true }],
  host: ["127.0.0.1", { option: true }],
  /** For tests that look at neither the stage's canvas nor the forecast, which are the workers' jobs. */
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
    const { port, close } = await createApp(
      readConfig({ host, port: "0", dataDir }, { LOG_LEVEL: "error" }),
      {
        clientDir: join(dirname(process.env.STANDOFF_CLI), "client"),
        chance: { dice: (...roll) => app.dice(...roll), random: seeded(2) },
        ...parts,
      },
    );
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
    const contexts = [];
    const faults = [];
    await use(async (kind, options = {}) => {
      const context = await browser.newContext({ ...DEVICES[kind], ...options });
      contexts.push(context);
      if (idleWorkers) await context.addInitScript(replaceWorkers);
      if (canvasScale !== 1) await context.addInitScript(`devicePixelRatio *= ${canvasScale}`);
      context.on("weberror", (fault) => faults.push(fault.error().stack));
      context.on("console", (message) => {
        if (message.text().includes("Content Security Policy")) faults.push(message.text());
      });
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});
