// Writes the current format's fixture: npx tsx server/src/testing/write-fixture.ts
// Once a format has been released, its fixture is never written again. Given a system's id, this writes a
// fixture of that system alone, so that a new one needs no new format.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { seeded } from "@standoff/shared/dice/seeded";
import { diceFrom } from "@standoff/shared/dice/source";
import { FORMAT } from "@standoff/shared/room/room";
import { SYSTEMS } from "@standoff/shared/systems/list";
import { createApp } from "../app.ts";
import { readConfig } from "../config.ts";
import { SERVER_LIMITS } from "../limits.ts";
import { packExport } from "../room-file/export.ts";
import { saveRoom } from "../room-file/save.ts";
import { openDatabase } from "../store/open.ts";
import { databaseFile } from "../store/sqlite.ts";
import { Store } from "../store/store.ts";
import { playCampaign } from "./campaign.ts";
import { playMove, seatTable } from "./play.ts";
import { removeFolder, scratchFolder } from "./process.ts";

const TOKENS = [
  "the-fixture-token-of-the-gm",
  "the-fixture-token-of-player-1",
  "the-fixture-token-of-player-2",
];

/** Several times what any system has needed. */
const MOST_MOVES = 100;

/** Dice have been rolled, a move can be undone, and an answer is sealed if this round has any. */
function inMidDuel({ view, log }) {
  const asked = view.round?.asked ?? [];
  const rolled = log.some(({ beats }) => beats.some(({ type }) => type === "roll"));
  return rolled && view.gmPlay.undo && (asked.length === 1 || asked.some(({ locked }) => locked));
}

async function playInto(url, system) {
  const table = await seatTable([url], { system, tokens: TOKENS.slice(1) });
  const random = seeded(1);
  // The first duel is left finished, for the history.
  await table.gm.must({ type: "overrule", change: { type: "end" } });
  for (let moves = 0; !inMidDuel(table.gm); moves++) {
    if (moves === MOST_MOVES)
      throw new Error(
        `A fixture needs a duel in progress with a roll in its log, and ${system} gave none in ${MOST_MOVES} moves. ` +
          "If it rolls no dice before its end, change inMidDuel in write-fixture.ts.",
      );
    if (table.gm.view.duel.over) await table.gm.must({ type: "start", fresh: true });
    await table.settle();
    await playMove(table, random);
  }
  const { step, view, log } = table.gm;
  await table.gm.must({ type: "replaceGmLink", token: TOKENS[0] });
  table.close();
  const beats = log.flatMap((passage) => passage.beats.map(({ type }) => type));
  return { system, code: table.code, step: step + 1, duel: view.duel.number, asked: view.round.asked, beats };
}

function sqlOf(dataDir) {
  const file = new DatabaseSync(databaseFile(dataDir));
  const literal = (value) => (typeof value === "string" ? `'${value.replaceAll("'", "''")}'` : String(value));
  const schema = file.prepare("select type, name, sql from sqlite_schema where sql is not null").all();
  const lines = schema.flatMap(({ type, name, sql }) => {
    const rows = type === "table" ? file.prepare(`select * from ${name}`).all().map(Object.values) : [];
    return [`${sql};`, ...rows.map((row) => `insert into ${name} values (${row.map(literal).join(", ")});`)];
  });
  file.close();
  return `${lines.join("\n")}\n`;
}

/** Runs `work` on a server of its own, and gives that server's settings. */
async function served(work) {
  const config = readConfig(
    { host: "127.0.0.1", port: "0", dataDir: scratchFolder() },
    { LOG_LEVEL: "error" },
  );
  const app = await createApp(config, { chance: { dice: diceFrom(seeded(1)) } });
  await work(`http://127.0.0.1:${app.port}`);
  await app.close();
  return config;
}

/** One campaign, as the GM saves it and as the host exports it. */
async function writeRoomFiles(folder) {
  let code;
  const config = await served(async (url) => {
    const app = { table: (options) => seatTable([url], { ...options, tokens: TOKENS.slice(1) }) };
    const table = await playCampaign(app, 2);
    await table.gm.must({ type: "replaceGmLink", token: TOKENS[0] });
    table.close();
    ({ code } = table);
  });
  const store = new Store((await openDatabase(config)).db);
  writeFileSync(join(folder, "room.standoff"), await saveRoom(store, code, SERVER_LIMITS));
  writeFileSync(join(folder, "room.export"), await packExport(await store.whole(code)));
  await store.close();
  removeFolder(config.dataDir);
}

const [only] = process.argv.slice(2);
const systems = SYSTEMS.filter(({ id }) => only === undefined || id === only);
if (systems.length === 0) throw new Error(`No system has the id ${only}.`);

const rooms = [];
const { dataDir } = await served(async (url) => {
  for (const { id } of systems) rooms.push(await playInto(url, id));
});

const folder = join(import.meta.dirname, `../store/fixtures/format-${FORMAT}${only ? `-${only}` : ""}`);
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, "database.sql"), sqlOf(dataDir));
writeFileSync(join(folder, "rooms.json"), `${JSON.stringify({ tokens: TOKENS, rooms }, null, 2)}\n`);
removeFolder(dataDir);
if (!only) await writeRoomFiles(folder);
console.log(`Wrote ${rooms.length} rooms to ${folder}.`);
