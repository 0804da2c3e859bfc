import { refuse } from "@standoff/shared/engine/refusal";
import { LIMITS } from "@standoff/shared/limits";
import { fitRoster } from "@standoff/shared/room/own-rule";
import { FORMAT, makeRoom, type Room } from "@standoff/shared/room/room";
import { z } from "zod";
import { hashToken, newCode, newToken } from "../chance.ts";
import { isOversized } from "../explain.ts";
import type { Parts } from "../parts.ts";
import { photoFileOf } from "../photo-file.ts";
import { noRows, type RoomRows } from "../store/whole-room.ts";
import { checkRoom, LogCheck } from "./coherence.ts";
import { type FileLimits, read, unpackFile } from "./container.ts";
import { passageSchema, summarySchema } from "./log-schema.ts";
import { addTo, SavedParts } from "./saved-parts.ts";

/** Working fellings out from a log of any length would stall the server whenever the room was loaded. */
const completeSummary = summarySchema.refine(({ fellings }) => fellings, "has no “fellings”");

/** TB-11: nobody has the tokens of its seats, so each waits for its player to ask for it. */
function roomOf(parts: SavedParts, gmTokenHash: string, step: number): Room {
  const { gm, seats, settings, roster, ...rest } = parts.whole();
  const blank = makeRoom("", gmTokenHash);
  return {
    ...blank,
    ...rest,
    step,
    gm: { ...blank.gm, ...gm },
    seats: seats.map((seat) => ({ ...seat, tokenHash: hashToken(newToken()) })),
    settings: { ...blank.settings, ...settings },
    roster: fitRoster(rest.setup, roster),
  };
}

/** The room, which has no code yet, and all its rows but a checkpoint. */
async function readSaved(file: Buffer, limits: FileLimits, gmTokenHash: string): Promise<[Room, RoomRows]> {
  const [parts, log, rows] = [new SavedParts(), new LogCheck(), noRows()];
  await unpackFile(file, "saved", limits, (name, value) => {
    if (isOversized(value)) refuse("It holds too many values.");
    if (name === "photo")
      addTo(rows.photos, photoFileOf(read(z.string(), value, name)), LIMITS.photos, "photos");
    else if (name === "duel") {
      const summary = read(completeSummary, value, name);
      rows.duels.push({ duel: summary.number, format: FORMAT, summary: JSON.stringify(summary) });
    } else if (name === "passage") {
      const passage = read(passageSchema, value, name);
      const { duel, step } = passage;
      if (duel !== rows.duels.at(-1)?.duel) refuse(`It does not follow the line of its duel, ${duel}.`);
      log.add(passage);
      rows.steps.push({
        duel,
        step,
        command_id: `opened/${step}`,
        format: FORMAT,
        resync: 0,
        command: '{"type":"opened"}',
        faces: "[]",
        passage: JSON.stringify(passage),
        change: null,
        undo_depth: null,
        undo: null,
      });
    } else parts.take(name, value);
  });
  const room = roomOf(parts, gmTokenHash, log.step);
  log.end(
    room,
    rows.duels.map(({ duel }) => duel),
  );
  checkRoom(
    room,
    rows.photos.map(({ id }) => id),
  );
  return [room, rows];
}

/** Makes a new room of the GM's file, or throws with nothing stored. */
export async function openSavedRoom(
  { store, clock, limits, log }: Parts,
  file: Buffer,
): Promise<{ code: string; gmToken: string }> {
  const gmToken = newToken();
  const [room, rows] = await readSaved(file, limits.savedRoom, hashToken(gmToken));
  const { step, duels: duel } = room;
  for (;;) {
    const code = newCode();
    const checkpoints = [{ step, duel, format: FORMAT, state: JSON.stringify({ ...room, code }) }];
    const head = { code, step, format: FORMAT, practice: 0 };
    if (!(await store.restore({ head, rows: { ...rows, checkpoints } }, clock.now()))) continue;
    log.info({ room: code }, "Room opened from a file");
    return { code, gmToken };
  }
}
