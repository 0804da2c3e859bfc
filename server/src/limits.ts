import { LIMITS } from "@standoff/shared/limits";
import { RULE_LIMITS } from "@standoff/shared/own-rule/model";

export interface Rate {
  points: number;
  /** In seconds. */
  duration: number;
}

/** Each node counts for itself. A whole hall can share one address, so those limits are generous. */
export const SERVER_LIMITS = {
  /** A whole roster, and its envelope. */
  messageBytes: LIMITS.importBytes + 100_000,
  messageValues: 50_000,
  /** A practice room may be opened with a rule. */
  bodyBytes: RULE_LIMITS.fileBytes,
  /** What may wait to be read: by one socket, beyond its largest message, and by all of them. */
  socketBacklogBytes: 4_000_000,
  nodeBacklogBytes: 200_000_000,
  /** The GM's file, unpacked. */
  savedRoom: { bytes: 50_000_000, lines: 50_000, lineBytes: 2_000_000 },
  roomFilesAtOnce: 2,
  spectators: 2000,
  pastDuels: 1000,
  messagesBySender: { points: 200, duration: 5 },
  messagesByAddress: { points: 5000, duration: 5 },
  connections: { points: 3000, duration: 60 },
  newRooms: { points: 600, duration: 3600 },
  roomFiles: { points: 30, duration: 600 },
  wrongCodes: { points: 300, duration: 600 },
};

export type ServerLimits = typeof SERVER_LIMITS;
