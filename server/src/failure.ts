import { Refusal } from "@standoff/shared/engine/refusal";
import type { Rejection } from "@standoff/shared/protocol";
import type { Logger } from "pino";
import { NoRoom } from "./rooms/door.ts";
import { Damaged, NewerData } from "./store/format.ts";
import { Full, Unavailable } from "./store/store.ts";
import { Busy } from "./throttle.ts";

export class Outdated extends Refusal {}

export interface Failure extends Rejection {
  /** Fit to show. */
  reason: string;
  status: number;
}

const KINDS = [
  [NoRoom, "noRoom", 404],
  [Busy, "busy", 429],
  [Outdated, "outdated", 400],
  [Refusal, "invalid", 400],
  [NewerData, "newerData", 409],
  [Full, "unavailable", 507],
  [Unavailable, "unavailable", 503],
] as const;

export const BUG =
  "Standoff went wrong there, and nothing has changed. Try something else, or ask the GM to undo.";

/** What to tell the sender. A bug's own message could hold a secret, so it goes only to the log. */
export function failureOf(error: unknown, log: Logger, about: object = {}): Failure {
  for (const [kind, cause, status] of KINDS) {
    if (error instanceof kind) return { cause, status, reason: error.message };
  }
  if (error instanceof Damaged) {
    log.error(
      { err: error.cause, ...about, room: error.room },
      "A room’s stored data is damaged. Restore a backup",
    );
    return { cause: "unavailable", status: 500, reason: error.message };
  }
  log.error({ err: error, ...about }, "Unexpected error");
  return { cause: "unavailable", status: 500, reason: BUG };
}
