import { readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { DatabaseSync } from "@photostructure/sqlite";
import { seeded } from "@standoff/shared/dice/seeded";
import { diceFrom } from "@standoff/shared/dice/source";
import { systemOf } from "@standoff/shared/room/lookup";
import { databaseFile } from "../store/sqlite.ts";
import { NO_LIMIT, testApp, testFolder } from "./app.ts";
import { nextMove, playMove, playOut, tableOf } from "./play.ts";
import { greyPng } from "./png.ts";

export const SEALED_WORDS = "Nobody has heard this yet";

/** A server that a test may play on at full speed. */
export function fastApp({ limits = {}, ...rest } = {}) {
  return testApp({
    limits: { messagesBySender: NO_LIMIT, messagesByAddress: NO_LIMIT, roomFiles: NO_LIMIT, ...limits },
    chance: { dice: diceFrom(seeded(1)) },
    ...rest,
  });
}

/** Finished duels of Quickdraw, and one more with a move to undo and an answer sealed by the first player. */
export async function playCampaign(app, finished = 5) {
  const table = await app.table({ start: false });
  const { gm, players } = table;
  const random = seeded(1);
  await gm.must({ type: "nameRoom", name: "The Road to Perdition" });
  await gm.must({
    type: "addCharacter",
    source: { from: "readyMade", game: "d6", id: gm.view.offers[2].id },
  });
  const ids = gm.view.roster.map(({ id }) => id);
  await gm.must({ type: "setFame", character: ids[2], epithet: "The Undertaker", bounty: "$500" });
  for (const [grey, id] of ids.entries())
    await gm.must({ type: "setPhoto", characters: [id], photo: greyPng(grey).toString("base64") });
  await gm.must({ type: "saveScene", name: "At the depot" });
  await gm.must({ type: "chooseSystem", system: "homebrew" });
  await gm.must({ type: "chooseRule", ownRule: { ...systemOf("homebrew").usualRule, name: "Our own" } });
  await gm.must({ type: "chooseSystem", system: "quickdraw" });
  for (let duel = 0; duel <= finished; duel++) {
    await gm.must({ type: "start", fresh: true });
    await table.settle();
    if (duel < finished) await playOut(table, random);
  }
  await gm.must({ type: "overrule", change: { type: "addModifier", who: ids[0], modifier: COVER } });
  await table.settle();
  while (!players[0].view.prompts.some(({ sealed, takesWords }) => sealed && takesWords))
    await playMove(table, random);
  const move = nextMove(players[0].view, random);
  await players[0].must({ ...move, answer: { ...move.answer, says: SEALED_WORDS } });
  await table.settle();
  return table;
}

const COVER = { name: "Cover", value: 2, changes: "all" };

/** The same people, at the same room on another server. */
export async function rejoin(app, code, tokens) {
  const [gm, ...players] = await Promise.all(tokens.map((token) => app.connect(code, token)));
  return tableOf(code, gm, players, await app.connect(code));
}

/** All that a viewer can learn of a room's finished duels and faces. */
export async function memoryOf(app, client) {
  const { code, photos } = client.view;
  const { duels } = await client.socket.emitWithAck("history");
  const headers = client.token ? { authorization: `Bearer ${client.token}` } : {};
  const photo = async ({ id }) =>
    (await fetch(`${app.url}/api/rooms/${code}/photos/${id}`, { headers })).arrayBuffer();
  return {
    duels,
    posters: (await client.socket.emitWithAck("posters", { through: duels[0]?.number ?? 0 })).posters,
    replays: await Promise.all(
      duels.map(async ({ number }) => (await client.socket.emitWithAck("replay", { duel: number })).log),
    ),
    photos: (await Promise.all(photos.map(photo))).map((bytes) => Buffer.from(bytes).toString("base64")),
  };
}

/** A data folder as the first release left it, with what is in it. */
export function firstRelease() {
  const fixture = (name) =>
    readFileSync(new URL(`../store/fixtures/format-1/${name}`, import.meta.url), "utf8");
  const DATA_DIR = testFolder();
  const file = new DatabaseSync(databaseFile(DATA_DIR));
  file.exec(`begin; ${fixture("database.sql")} commit;`);
  file.close();
  return { env: { DATA_DIR }, ...JSON.parse(fixture("rooms.json")) };
}

export function linesOf(file) {
  return gunzipSync(file)
    .toString()
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** The file after `edit` has changed its lines in place. It is also given a way to the first value of a name. */
export function edited(file, edit) {
  const lines = linesOf(file);
  edit(lines, (name) => lines.find((line) => line[0] === name)[1]);
  return gzipSync(lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
}

/** Takes out the first line of this name. */
export function without(name) {
  return (lines) =>
    lines.splice(
      lines.findIndex((line) => line[0] === name),
      1,
    );
}

/** Adds a copy of the first line of this name. */
export function repeating(name) {
  return (lines, first) => lines.push([name, first(name)]);
}
