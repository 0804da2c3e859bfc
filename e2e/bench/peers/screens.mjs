// Each of these opens a room on one peer, and gives a function that connects a screen to a seat (null to watch).
// A screen can `lock` a choice and `close`, and tells `hear` of each "locked" and "reveal".
import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import { Client } from "@colyseus/sdk";
import { io } from "socket.io-client";
import { GM } from "./common.mjs";

const OPTIONS = { transports: ["websocket"], forceNew: true, reconnection: false };

function hearing(socket, event) {
  return new Promise((resolve, reject) => socket.once(event, resolve).once("connect_error", reject));
}

export function relay(url) {
  const code = randomUUID();
  return async (seat, hear) => {
    const socket = io(url, { ...OPTIONS, auth: { code, seat } });
    socket.on("locked", () => hear("locked")).on("reveal", (reveal) => hear("reveal", reveal));
    await hearing(socket, "connect");
    return { lock: (choice) => socket.emit("lock", choice, () => {}), close: () => socket.disconnect() };
  };
}

async function post(url, body) {
  const headers = { "content-type": "application/json" };
  return (await fetch(url, { method: "POST", headers, body: JSON.stringify(body) })).json();
}

/** This speaks its client's messages directly. The client itself would add its own work to the latency. */
async function openMatch(url, numPlayers) {
  const { matchID } = await post(`${url}/games/duel/create`, { numPlayers });
  return async (playerID, hear) => {
    const { playerCredentials: credentials } = playerID
      ? await post(`${url}/games/duel/${matchID}/join`, { playerID, playerName: `Player ${playerID}` })
      : {};
    const socket = io(`${url}/duel`, OPTIONS);
    let stateID = 0;
    socket.on("update", (_, { G, _stateID }) => {
      stateID = _stateID;
      hear(G);
    });
    socket.emit("sync", matchID, playerID, credentials, numPlayers);
    const { state } = await new Promise((resolve) => socket.once("sync", (_, info) => resolve(info)));
    function move(type, argument) {
      const action = { type: "MAKE_MOVE", payload: { type, args: [argument], playerID, credentials } };
      socket.emit("update", action, stateID, matchID, playerID);
    }
    return { first: state.G, move, close: () => socket.disconnect() };
  };
}

export async function boardgame(url) {
  const connect = await openMatch(url, 2);
  return async (seat, hear) => {
    const { move, close } = await connect(seat === null ? null : String(seat), ({ locked, reveal }) =>
      locked.includes(true) ? hear("locked") : hear("reveal", reveal),
    );
    return { lock: (choice) => move("lock", choice), close };
  };
}

/** A table of screens that look like Standoff's own, on boardgame.io. It never replies, so a refusal shows as a loss. */
export async function sameRules(url) {
  const connect = await openMatch(url, 3);
  const everyone = [];
  for (const playerID of [GM, "0", "1", null]) {
    const screen = { socket: new EventEmitter() };
    const show = ({ step, changes }) => Object.assign(screen, { step, view: changes });
    const { first, move, close } = await connect(playerID, (update) => {
      show(update);
      screen.socket.emit("update", update);
    });
    async function send(command) {
      move("command", command);
      return { ok: true };
    }
    everyone.push(Object.assign(show(first), { send, close }));
  }
  function close() {
    for (const screen of everyone) screen.close();
  }
  return { gm: everyone[0], everyone, close };
}

export function colyseus(url) {
  const client = new Client(url);
  let roomId;
  return async (seat, hear) => {
    const room = await (roomId ? client.joinById(roomId, { seat }) : client.create("duel", { seat }));
    roomId = room.roomId;
    room.reconnection.enabled = false;
    room.onMessage("locked", () => hear("locked"));
    room.onMessage("reveal", (reveal) => hear("reveal", reveal));
    return { lock: (choice) => room.send("lock", choice), close: () => room.connection.close() };
  };
}
