// boardgame.io playing Standoff's own Quickdraw, set up as `boardgame.mjs` is. It imports TypeScript, so it is bundled.
// It stores nothing on disk and keeps no log of beats or undo snapshots, which all count in its favour.
import { createRequire } from "node:module";
import { commandSchema } from "@standoff/shared/room/command";
import { passageFor, viewFor } from "@standoff/shared/room/present";
import { makeRoom } from "@standoff/shared/room/room";
import { step } from "@standoff/shared/room/step";
import { viewerOf } from "@standoff/shared/room/viewer";
import { announce, GM, readFlags } from "./common.mjs";

const require = createRequire(import.meta.url);
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const { Origins, Server } = require("boardgame.io/server");
const { original } = require("immer");

function take(room, playerID, command, random) {
  return step(room, { tokenHash: playerID }, commandSchema.parse(command), {
    now: Date.now(),
    dice: (sides) => random.Die(sides),
    random: () => random.Number(),
    newId: () => `id${random.Die(2 ** 30)}`,
  });
}

function setup({ random }) {
  let room = makeRoom("ACDEFG", GM, "quickdraw");
  for (const seat of [0, 1]) {
    const { offers, billing } = viewFor(room, viewerOf(room, undefined));
    const source = { from: "readyMade", game: billing.game, id: offers[seat].id };
    room = take(room, String(seat), { type: "join", name: `Player ${seat + 1}`, source }, random).room;
  }
  return { room };
}

/** The rules read the state itself, not Immer's draft of it, whose proxies would slow them several times over. */
function command({ G, playerID, random }, sent) {
  try {
    const { room, passage } = take(original(G).room, playerID, sent, random);
    return { room, passage };
  } catch {
    return INVALID_MOVE;
  }
}

/** It is sent whole with every move, so it holds only what a screen needs to play on, and the latest beats. */
function playerView({ G: { room, passage }, playerID }) {
  const viewer = viewerOf(room, playerID ?? undefined);
  const { duel, round, prompts, answers, statuses, gmPlay } = viewFor(room, viewer);
  return {
    step: room.step,
    changes: { duel, round, prompts, answers, statuses, gmPlay },
    passage: passage && passageFor(room, passage, viewer),
  };
}

const quickdraw = {
  name: "duel",
  setup,
  turn: { activePlayers: ActivePlayers.ALL },
  moves: { command: { move: command, client: false, redact: true, ignoreStaleStateID: true } },
  playerView,
  disableUndo: true,
};

const { host, port } = readFlags();
const { appServer } = await Server({ games: [quickdraw], origins: [Origins.LOCALHOST] }).run({
  port: { host, port },
});
announce(appServer);
