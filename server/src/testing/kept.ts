import { DatabaseSync } from "@photostructure/sqlite";
import { gameOf } from "@standoff/shared/room/lookup";
import { table } from "@standoff/shared/room/testing/table";
import { databaseFile } from "../store/sqlite.ts";
import { seatTable } from "./play.ts";

/** A High Noon duel of four players against eight NPCs, in memory. */
export function twelveFighters() {
  const t = table("high-noon");
  for (let index = 0; index < 4; index++) t.join(`player${index}`, index);
  for (let index = 0; index < 8; index++) t.npc(index);
  t.gm({ type: "start" });
  return t;
}

/** The GM sets one fighter's Hit Points to another number. */
function correction(ids, step) {
  return {
    type: "overrule",
    change: { type: "meter", who: ids[step % ids.length], meter: "hp", to: 1 + (step % 5) },
  };
}

export function correct(t) {
  const ids = t.room.roster.map(({ id }) => id);
  return t.gm(correction(ids, t.room.step));
}

/** Every page in use, of every table and index. */
function sizeOf(dataDir) {
  const file = new DatabaseSync(databaseFile(dataDir), { readOnly: true });
  const [{ bytes }] = file
    .prepare(
      `select (page_count - freelist_count) * page_size as bytes
        from pragma_page_count, pragma_freelist_count, pragma_page_size`,
    )
    .all();
  file.close();
  return bytes;
}

/** What a server's database grows by for each of `count` corrections, in a duel of four against eight. */
export async function keptForCorrections({ url, dataDir }, count, pause = async () => {}) {
  const { gm, close } = await seatTable([url], { system: "high-noon", players: 4, start: false });
  try {
    for (const { id } of gameOf("starfinder").readyMade.slice(0, 8))
      await gm.must({ type: "addCharacter", source: { from: "readyMade", game: "starfinder", id } });
    await gm.must({ type: "start" });
    const ids = gm.log[0].beats[0].display.fighters.map(({ id }) => id);
    const before = sizeOf(dataDir);
    for (let step = 0; step < count; step++) await Promise.all([gm.must(correction(ids, step)), pause()]);
    return { fighters: ids.length, bytes: (sizeOf(dataDir) - before) / count };
  } finally {
    close();
  }
}

/** Stores a room, and gives a function that stores each later step of it. */
export async function keeperOf(store, room) {
  let before = room;
  await store.create(room, 0);
  return async (step) => {
    const at = step.room.step;
    if (!(await store.append({ before, step, commandId: `c${at}`, command: {}, faces: [], at })))
      throw new Error(`Step ${at} was refused.`);
    before = step.room;
  };
}
