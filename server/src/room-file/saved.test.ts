import { gunzipSync, gzipSync } from "node:zlib";
import { seeded } from "@standoff/shared/dice/seeded";
import { afterAll, beforeAll, expect, test } from "vitest";
import { hashToken } from "../chance.ts";
import { SERVER_LIMITS } from "../limits.ts";
import { Store } from "../store/store.ts";
import {
  edited,
  fastApp,
  firstRelease,
  linesOf,
  memoryOf,
  playCampaign,
  rejoin,
  repeating,
  SEALED_WORDS,
  without,
} from "../testing/campaign.ts";
import { makeToken } from "../testing/client.ts";
import { playOut } from "../testing/play.ts";
import { greyPng } from "../testing/png.ts";
import { sharedPostgres } from "../testing/postgres.ts";
import { packExport } from "./export.ts";

let postgres;
beforeAll(async () => {
  postgres = await sharedPostgres();
}, 600_000);
afterAll(() => postgres?.stop());

async function post(url, type, body) {
  const response = await fetch(url, { method: "POST", headers: { "content-type": type }, body });
  const bytes = Buffer.from(await response.arrayBuffer());
  return response.status === 200 ? bytes : { status: response.status, ...JSON.parse(bytes.toString()) };
}

const save = (app, code, token) =>
  post(`${app.url}/api/rooms/${code}/file`, "application/json", JSON.stringify({ token }));
const open = (app, file) => post(`${app.url}/api/room-files`, "application/octet-stream", file);

function secretsIn(log) {
  const found = [];
  JSON.stringify(log, (key, value) => {
    if (key === "secrets") found.push(...value);
    return value;
  });
  return found;
}

/** One campaign's files, for the tests that only open them. */
let files;
async function campaignFiles() {
  if (files) return files;
  const app = await fastApp();
  const { code, gm } = await playCampaign(app, 1);
  files = {
    saved: await save(app, code, gm.token),
    exported: await packExport(await new Store(app.db).whole(code)),
  };
  return files;
}

test.each(["SQLite", "PostgreSQL"])(
  "TB-10, TB-11: a room of five duels saved on %s opens on the other database, and its players come back",
  async (source) => {
    const envs = [{}, { DATABASE_URL: await postgres.newDatabase() }];
    const [from, to] = await Promise.all(
      (source === "SQLite" ? envs : envs.reverse()).map((env) => fastApp({ env })),
    );
    const old = await playCampaign(from);
    const remembered = await memoryOf(from, old.gm);
    expect([remembered.replays.length, new Set(remembered.photos).size]).toEqual([5, 3]);

    const { status, code, gmToken } = await open(to, await save(from, old.code, old.gm.token));

    expect([status, code === old.code]).toEqual([201, false]);
    const { gm, players, spectator } = await rejoin(to, code, [gmToken, ...old.players.map((p) => p.token)]);
    expect(await memoryOf(to, gm)).toEqual(remembered);
    expect(await memoryOf(to, spectator)).toEqual(await memoryOf(from, old.spectator));
    const kept = ({ name, settings, seats, roster, sheets, gm: { setup, scenes, ownRules } }) => ({
      name,
      settings,
      seats,
      roster,
      sheets,
      setup,
      scenes,
      ownRules,
    });
    expect(kept(gm.view)).toEqual(kept(old.gm.view));
    expect(gm.view.duel).toBeNull();
    expect((await to.connect(code, old.gm.token)).view.you.role).toBe("spectator");

    for (const [index, player] of players.entries()) {
      expect(player.view.you.role).toBe("spectator");
      await player.must({ type: "claimSeat", seat: gm.view.seats[index].id });
      await gm.must({ type: "answerClaim", claim: player.view.you.claim, approve: true });
      await player.until(({ view }) => view.you.role === "player");
      expect(player.view.sheets).toEqual(old.players[index].view.sheets);
    }
    await gm.must({ type: "start", fresh: true });
    const table = await rejoin(to, code, [gmToken, ...players.map(({ token }) => token)]);
    await playOut(table, seeded(2));
    const { duels, posters } = await memoryOf(to, table.gm);
    expect(duels.map(({ number }) => number)).toEqual([6, 5, 4, 3, 2, 1]);
    expect(posters[0].record.fought).toBe(remembered.posters[0].record.fought + 1);
    while (table.gm.view.gmPlay.undo) await table.gm.must({ type: "undo", ...table.gm.view.gmPlay.undo });
    expect((await memoryOf(to, table.gm)).posters).toEqual(remembered.posters);
  },
);

test("TB-10: the file holds no sealed answer, player's secret or token, and only the GM gets it", async () => {
  const app = await fastApp();
  const { code, gm, players } = await playCampaign(app, 1);
  const asker = await app.connect(code, makeToken());
  await asker.must({ type: "claimSeat", seat: gm.view.seats[0].id });

  const file = await save(app, code, gm.token);

  const [stored, text] = [await app.dump(), gunzipSync(file).toString()];
  const hashes = [gm, asker, ...players].map(({ token }) => hashToken(token).slice(0, 16));
  for (const secret of [SEALED_WORDS, "keepers", ...hashes]) {
    expect(stored).toContain(secret);
    expect(text).not.toContain(secret);
  }
  const secretsOf = async (client) => secretsIn((await memoryOf(app, client)).replays);
  expect(await secretsOf(players[0])).not.toEqual([]);
  expect(secretsIn(linesOf(file))).toEqual(await secretsOf(gm));
  for (const { token } of [asker, players[0]])
    expect(await save(app, code, token)).toMatchObject({
      status: 400,
      message: expect.stringContaining("GM link"),
    });
});

test("TB-10: the file is the same, whatever a player has sealed", async () => {
  const app = await fastApp();
  const { code, gm, players } = await playCampaign(app, 1);
  const sealed = await save(app, code, gm.token);

  await players[0].must({ type: "unseal", prompt: players[0].view.prompts[0].id });

  expect(linesOf(await save(app, code, gm.token))).toEqual(linesOf(sealed));
});

test("TB-11: the GM's own secrets stay theirs when the character changes hands in the new room", async () => {
  const app = await fastApp();
  const { code, gmToken } = await open(app, (await campaignFiles()).saved);
  const { gm, players } = await rejoin(app, code, [gmToken, makeToken()]);
  const [player] = players;
  expect(secretsIn((await memoryOf(app, gm)).replays)).not.toEqual([]);
  await player.must({ type: "join", name: "Newcomer" });

  await gm.must({ type: "assignCharacter", character: gm.view.roster[2].id, seat: player.view.you.seat });

  expect(secretsIn((await memoryOf(app, player)).replays)).toEqual([]);
});

test("rooms that the first release stored are saved and opened, with their records and replays", async () => {
  const { env, rooms, tokens } = firstRelease();
  const [from, to] = await Promise.all([fastApp({ env }), fastApp()]);
  for (const room of rooms) {
    const { code, gmToken } = await open(to, await save(from, room.code, tokens[0]));
    const [was, is] = [await from.connect(room.code, tokens[0]), await to.connect(code, gmToken)];

    const { duels, ...rest } = await memoryOf(from, was);
    expect(await memoryOf(to, is)).toEqual({
      duels: duels.map((duel) => expect.objectContaining(duel)),
      ...rest,
    });
    expect([duels.length, is.view.sheets]).toEqual([room.duel - 1, was.view.sheets]);
    await is.must({ type: "start", fresh: true });
  }
});

test("a file that is not a whole saved room is refused with its cause, and leaves no row", async () => {
  const { saved, exported } = await campaignFiles();
  const app = await fastApp({
    limits: { savedRoom: { bytes: 3_000_000, lines: 1000, lineBytes: 1_000_000 } },
  });
  const empty = await app.dump();
  const edit = (change) => edited(saved, change);
  const set = (name, change) => edit((_, first) => Object.assign(first(name), change));
  const cases = [
    [Buffer.alloc(0), "This file is empty"],
    [Buffer.from('{"app":"standoff","format":1,"characters":[]}'), "This is not a saved room"],
    [gzipSync("A shopping list"), "This is not a saved room"],
    [exported, "opens it with “standoff restore”"],
    [saved.subarray(0, -1), "This file is cut short"],
    [saved.subarray(0, 500), "This file is cut short"],
    [Buffer.from(saved).fill(0, saved.length - 8, saved.length - 4), "This file is damaged"],
    [edit(([heading]) => Object.assign(heading, { format: 99 })), "from a newer Standoff (format 99"],
    [gzipSync(Buffer.alloc(3_000_001)), "unpacks to more than 3 MB"],
    [edit((lines) => lines.push(["scene", " ".repeat(1_000_000)])), "It is longer than 1 MB"],
    [edit((lines) => lines.push(["scene", Array(60_000).fill(0)])), "It holds too many values"],
    [
      edit((lines, first) => lines.push(...Array(1000).fill(["duel", first("duel")]))),
      "more than 1000 lines",
    ],
    [edit((lines) => lines.splice(2, 0, "text")), "Line 3 of this file cannot be read. It is not a name"],
    [edit((lines) => lines.push(["steps", {}])), "It is no part of a room"],
    [edit(without("room")), "the room itself is missing"],
    [edit(repeating("room")), "A file holds one room"],
    [edit(repeating("character")), "a character is there twice"],
    [edit((lines, first) => lines.push(...Array(98).fill(["character", first("character")]))), "at most 100"],
    [set("character", { sheet: {} }), "“character.sheet."],
    [set("character", { id: "constructor" }), "“character.id” cannot be used as an id"],
    [set("character", { seat: "nobody" }), "the seat that runs Player 1 is missing"],
    [set("character", { status: { meters: {}, conditions: [{ id: "smitten" }] } }), "a condition that"],
    [edit((_, first) => Object.assign(first("scene").setup, { system: "brawl" })), "for another game"],
    [set("rule", { cards: [] }), "“rule” cannot be played"],
    [edit(without("photo")), "a photo is missing"],
    [edit((lines) => lines.push(["photo", greyPng(9).toString("base64")])), "a photo is nobody’s"],
    [edit((lines) => lines.push(["photo", btoa("<svg/>")])), "must be a JPEG, PNG or WebP"],
    [edit(without("duel")), "does not follow the line of its duel"],
    [edit(repeating("duel")), "a duel is there twice"],
    [
      edit((lines, first) => lines.push(["duel", { ...first("duel"), number: 6 }])),
      "log of duel 6 is missing",
    ],
    [set("room", { duels: 0 }), "it has had 0 duels, and holds a later one"],
    [edit(without("passage")), "duel 1 has no beginning"],
    [edit((lines) => lines.push(lines.at(-1))), "is out of order"],
    [set("passage", { step: 2 ** 31 }), "“passage.step” must be at most"],
    [edit((_, first) => delete first("passage").beats[0].display), "“passage.beats.0.display” is missing"],
  ];

  for (const [file, cause] of cases)
    expect(await open(app, file)).toEqual({ status: 400, message: expect.stringContaining(cause) });

  expect(await app.dump()).toBe(empty);
  expect((await open(app, saved)).status).toBe(201);
});

test("a file gives nobody a token, a code or a practice room of its choosing", async () => {
  const app = await fastApp();
  const token = makeToken();
  const file = edited((await campaignFiles()).saved, (_, first) => {
    const room = Object.assign(first("room"), { code: "AAAAAA" });
    for (const holder of [room.gm, ...room.seats]) holder.tokenHash = hashToken(token);
    room.settings.practice = true;
  });

  const { code } = await open(app, file);

  const { view } = await app.connect(code, token);
  expect([code === "AAAAAA", view.you.role, view.settings.practice]).toEqual([false, "spectator", false]);
});

test("opening a file keeps to the limits on new rooms, on files and on storage", async () => {
  const { saved } = await campaignFiles();
  const once = { points: 1, duration: 3600 };
  for (const [limit, cause] of Object.entries({ newRooms: "rooms were opened", roomFiles: "as files" })) {
    const app = await fastApp({ limits: { [limit]: once } });
    expect((await open(app, saved)).status).toBe(201);
    expect(await open(app, saved)).toEqual({ status: 429, message: expect.stringContaining(cause) });
  }
  expect((await open(await fastApp({ limits: { roomFilesAtOnce: 0 } }), saved)).status).toBe(429);

  const large = edited(saved, (lines) => {
    const [, last] = lines.at(-1);
    const beats = [{ type: "phase", rule: "GM", move: 0, round: 1, label: "x".repeat(2000) }];
    for (let more = 1; more <= 500; more++)
      lines.push(["passage", { ...last, step: last.step + more, beats }]);
  });
  for (const [limit, cause] of Object.entries({
    ROOM_LIMIT_MB: "at most 1 MB",
    STORAGE_LIMIT_MB: "its host",
  })) {
    const app = await fastApp({ env: { [limit]: "1" } });
    const empty = await app.dump();
    expect(await open(app, large)).toEqual({ status: 507, message: expect.stringContaining(cause) });
    expect(await app.dump()).toBe(empty);
  }
});

test("a room that is too large to open again is not saved", async () => {
  const app = await fastApp({ limits: { savedRoom: { ...SERVER_LIMITS.savedRoom, bytes: 1000 } } });
  const { code, gm } = await app.table();

  expect((await save(app, code, gm.token)).message).toContain("can move it with “standoff export”");
});
