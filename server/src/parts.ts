import type { Logger } from "pino";
import type { Clock } from "./clock.ts";
import type { Config } from "./config.ts";
import type { ServerLimits } from "./limits.ts";
import type { Metrics } from "./metrics.ts";
import type { Door } from "./rooms/door.ts";
import type { Rooms } from "./rooms/rooms.ts";
import type { Site } from "./site.ts";
import type { Store } from "./store/store.ts";
import type { Throttles } from "./throttle.ts";

/** What the HTTP routes and the sockets share. */
export interface Parts {
  config: Config;
  limits: ServerLimits;
  clock: Clock;
  log: Logger;
  site: Site;
  store: Store;
  rooms: Rooms;
  door: Door;
  throttles: Throttles;
  metrics: Metrics | undefined;
  stopping: AbortSignal;
}
