import type { AddressInfo, Server, Socket } from "node:net";
import { networkInterfaces } from "node:os";
import { setImmediate } from "node:timers/promises";
import type { Logger } from "pino";
import type { Address, Interfaces } from "./addresses.ts";
import { type Chance, realChance } from "./chance.ts";
import { type Clock, systemClock } from "./clock.ts";
import { CLIENT_DIR, type Config } from "./config.ts";
import { makeHttp } from "./http/http.ts";
import { readClient } from "./http/pages.ts";
import { SERVER_LIMITS, type ServerLimits } from "./limits.ts";
import { makeLogger } from "./log.ts";
import { makeMetrics } from "./metrics.ts";
import type { Parts } from "./parts.ts";
import { messageOf, Problem } from "./problem.ts";
import { makeDoor } from "./rooms/door.ts";
import { Rooms } from "./rooms/rooms.ts";
import { Site } from "./site.ts";
import { admit } from "./sockets/admit.ts";
import { limitBacklogs } from "./sockets/backlog.ts";
import { attach, makeIo, makeTransport } from "./sockets/io.ts";
import { tellReach } from "./sockets/reach.ts";
import { serve } from "./sockets/serve.ts";
import { type OpenDatabase, openDatabase } from "./store/open.ts";
import { Store } from "./store/store.ts";
import { MB } from "./store/usage.ts";
import { makeThrottles } from "./throttle.ts";

/** What a test may put in place of the real thing. No flag, variable or route reaches these. */
export interface Surroundings {
  clock?: Clock;
  chance?: Partial<Chance>;
  limits?: Partial<ServerLimits>;
  interfaces?: () => Interfaces;
  log?: Logger;
  clientDir?: string;
  database?: OpenDatabase;
}

export interface App {
  port: number;
  site: Site;
  addresses(): Address[];
  /** Answers the commands in hand, then drops every connection in a way that lets it reconnect. */
  close(): Promise<void>;
}

/** How long a stop waits for a download, or for a sleeping phone to say goodbye. */
const LINGER_MS = 1000;

/** Returns a function that cuts every connection. Node's own leaves out WebSockets. */
function trackLinks(server: Server): () => void {
  const links = new Set<Socket>();
  server.on("connection", (link) => links.add(link.on("close", () => links.delete(link))));
  return () => {
    for (const link of links) link.destroy();
  };
}

function listenProblem(error: unknown, { host, port }: Config): Problem {
  return new Problem(
    (error as NodeJS.ErrnoException).code === "EADDRINUSE"
      ? `Port ${port} is in use. Stop the other program, or choose another with --port.`
      : `Cannot listen on ${host}, port ${port} (${messageOf(error)}). Check --host and --port.`,
  );
}

/** Opens the store and starts serving. */
export async function createApp(config: Config, surroundings: Surroundings = {}): Promise<App> {
  const {
    clock = systemClock,
    log = makeLogger(config.logLevel),
    interfaces = networkInterfaces,
  } = surroundings;
  const limits = { ...SERVER_LIMITS, ...surroundings.limits };
  const client = readClient(surroundings.clientDir ?? CLIENT_DIR);
  const { db, pool } = surroundings.database ?? (await openDatabase(config));
  const store = new Store(db, { room: config.roomLimitMb * MB, server: config.storageLimitMb * MB });
  await store.recount();
  const io = makeIo(limits.messageBytes, config.publicUrl, pool);

  const site = new Site(config, clock, interfaces);
  const rooms = new Rooms(
    {
      store,
      clock,
      log,
      transport: makeTransport(io, pool !== undefined),
      chance: { ...realChance, ...surroundings.chance },
      site: () => ({ addresses: site.addresses(), build: client?.build ?? null }),
    },
    config.retentionDays,
  );
  const throttles = makeThrottles(limits, config.trustProxy);
  const gauges = {
    rooms: () => rooms.size,
    sockets: () => io.sockets.sockets.size,
    storeUp: () => Number(store.working),
  };
  const stop = new AbortController();
  const parts: Parts = {
    config,
    limits,
    clock,
    log,
    site,
    store,
    rooms,
    throttles,
    door: makeDoor(rooms, throttles.wrongCodes),
    metrics: config.metricsToken ? makeMetrics(gauges) : undefined,
    stopping: stop.signal,
  };

  store.on("down", (cause) => {
    log.error({ cause: messageOf(cause) }, "Moves cannot be stored, and are refused until they can");
    io.local.emit("trouble", store.trouble);
  });
  store.on("up", () => {
    log.warn("Moves can be stored again");
    io.local.emit("trouble", null);
  });
  if (site.twoWays) tellReach(io, parts);
  io.use(admit(parts));
  io.on("connection", (socket) => serve(parts, socket));
  io.on("step", (code, step) => rooms.hearStep(code, step));
  io.on("presence", (node, present) => rooms.hearPresence(node, present));
  io.on("audience", (code, noise, stored) => rooms.hearAudience(code, noise, stored));

  const http = await makeHttp(parts, client);
  attach(io, http.server);
  limitBacklogs(io, limits, log);
  const cutLinks = trackLinks(http.server);
  http.addHook("preClose", async () => {
    stop.abort();
    await rooms.stop();
    // The last acknowledgements leave their buffers on the next turn.
    await setImmediate();
    const linger = setTimeout(cutLinks, LINGER_MS);
    await io.close();
    clearTimeout(linger);
  });
  http.addHook("onClose", () => store.close());

  try {
    await http.listen({ host: config.host, port: config.port });
  } catch (error) {
    await http.close();
    throw listenProblem(error, config);
  }
  const { port } = http.server.address() as AddressInfo;
  site.listensOn(port);
  log.debug({ host: config.host, port }, "Listening");
  return { port, site, addresses: () => site.addresses(), close: () => http.close() };
}
