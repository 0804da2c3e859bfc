import type { Snapshot } from "@standoff/shared/engine/duel";
import type { Room } from "@standoff/shared/room/room";
import { sql } from "kysely";
import { apply, type Change } from "./change.ts";
import { pack, undoBase, unpack } from "./packing.ts";
import type { Database, Tables } from "./schema.ts";

export type ChangeRow = Pick<Tables["steps"], "step" | "change">;

/** All that a room at some step is made from. The changes are of the checkpoint's format. */
export interface StoredSteps {
  checkpoint: Pick<Tables["checkpoints"], "step" | "format" | "state"> | undefined;
  changes: ChangeRow[];
}

export function changesAfter(
  db: Database,
  code: string,
  from: { duel: number; step: number },
  through: number,
): Promise<ChangeRow[]> {
  return db
    .selectFrom("steps")
    .select(["step", "change"])
    .where("room", "=", code)
    .where(sql<boolean>`(duel, step) > (${from.duel}, ${from.step})`)
    .orderBy("duel")
    .orderBy("step")
    .limit(through - from.step)
    .execute();
}

export async function trailTo(db: Database, code: string, step: number): Promise<StoredSteps> {
  const checkpoint = await db
    .selectFrom("checkpoints")
    .selectAll()
    .where("room", "=", code)
    .where("step", "<=", step)
    .orderBy("step", "desc")
    .limit(1)
    .executeTakeFirst();
  const behind = checkpoint && checkpoint.step < step;
  return { checkpoint, changes: behind ? await changesAfter(db, code, checkpoint, step) : [] };
}

function applyAll(packed: Room, changes: ChangeRow[], through: number): Room {
  let room = packed;
  for (const { step, change } of changes) {
    if (step !== room.step + 1 || !change) break;
    room = apply(room, JSON.parse(change)) as Room;
  }
  if (room.step !== through) throw new Error(`Step ${room.step + 1} is missing.`);
  return unpack(room);
}

/** The room at `step`, in the format that it was stored in. No rules run. */
export function rebuild({ checkpoint, changes }: StoredSteps, step: number): Room {
  if (!checkpoint) throw new Error(`There is no checkpoint by step ${step}.`);
  return applyAll(JSON.parse(checkpoint.state), changes, step);
}

export function advance(room: Room, changes: ChangeRow[], step: number): Room {
  return applyAll(pack(room), changes, step);
}

/** Of the snapshots in a step's `undo`, the last one made at this depth. */
export function snapshotIn(undo: string, depth: number, before: Room | undefined): Snapshot {
  const changes: Change[] = JSON.parse(undo);
  const found = changes
    .map((change) => apply(undoBase(before), change ?? undefined) as Snapshot)
    .findLast((snapshot) => snapshot.depth === depth);
  if (!found) throw new Error(`The snapshot at depth ${depth} is missing.`);
  return found;
}
