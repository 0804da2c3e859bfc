// Spectators who share one address. Told "busy" or "idle", it answers with what the server took since it was last told.
import { io } from "socket.io-client";
import { makeToken } from "../../server/src/testing/client.ts";
import { newAddress } from "./standoff-room.ts";

const [url, code, count] = process.argv.slice(2);

/** Each cheers as often as a phone lets them, and calls as often while calls are open. */
const EVERY_MS = 2500;

const options = { ...newAddress(), auth: { protocol: 1, code }, transports: ["websocket"], forceNew: true };
let busy = false;
let taken = { calls: 0, cheers: 0 };

async function spectate(index) {
  const socket = io(url, { ...options, reconnection: false }).on("disconnect", () => process.exit(1));
  let duel;
  const follow = (view) => {
    duel = view.duel?.number ?? duel;
  };
  socket.on("welcome", ({ view }) => follow(view)).on("update", ({ changes }) => follow(changes));
  await socket.emitWithAck("audience", { type: "attend", token: makeToken() });
  socket.emit("audience", { type: "name", name: `Spectator ${index}` }, () => {});
  const send = (kind, request) =>
    socket.emit("audience", request, ({ ok }) => {
      taken[kind] += Number(ok);
    });
  function act() {
    if (!busy) return;
    send("cheers", { type: "cheer" });
    if (duel) send("calls", { type: "call", duel, side: Math.round(Math.random()) });
  }
  setTimeout(() => setInterval(act, EVERY_MS), Math.random() * EVERY_MS);
}

for (let index = 0; index < Number(count); index++) await spectate(index);
process.on("message", (mood) => {
  busy = mood === "busy";
  process.send(taken);
  taken = { calls: 0, cheers: 0 };
});
process.send("ready");
