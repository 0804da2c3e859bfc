import { sql } from "kysely";

/** In bytes of stored text. */
export interface Quota {
  room: number;
  server: number;
}

export const NO_QUOTA: Quota = { room: Number.MAX_SAFE_INTEGER, server: Number.MAX_SAFE_INTEGER };

export const MB = 1_000_000;

/** New rooms are refused at this share of the server's quota, which leaves the rest to those in play. */
export const NEW_ROOMS_SHARE = 0.9;

/** What a row costs beyond its text, with its keys and their indexes. */
export const ROW_BYTES = 200;

/** All that a row of `rooms` is charged for. */
export const USED = sql<number>`state_bytes + log_bytes`;

/** SQL for what a row of `rooms` has in `state_bytes`. */
export const STATE_BYTES = Object.entries({ checkpoints: "state", snapshots: "state", photos: "data" })
  .map(
    ([table, column]) =>
      `(select coalesce(sum(${ROW_BYTES} + octet_length(${column})), 0) from ${table} where room = code)`,
  )
  .join(" + ");

export function bytesOf(...texts: (string | null | undefined)[]): number {
  return texts.reduce((sum, text) => sum + Buffer.byteLength(text ?? ""), ROW_BYTES);
}

export const SERVER_FULL =
  "This server has stored all that its host allows. Ask them to make space; deleting a room you have finished with helps too.";

export function roomFull({ room }: Quota): string {
  return `This room has stored ${room / MB} MB, which is the most it can. Its duels still replay. The GM can export the roster and open a new room.`;
}
