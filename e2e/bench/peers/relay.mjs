// The least that Standoff's stack can do with every command on disk before anyone hears of it.
import { randomInt } from "node:crypto";
import { createServer } from "node:http";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { Server } from "socket.io";
import { announce, CHOICES, readFlags } from "./common.mjs";

const { host, port, dataDir } = readFlags();
const db = new DatabaseSync(join(dataDir, "relay.db"));
db.exec("pragma journal_mode = WAL; pragma synchronous = FULL");
db.exec("create table commands (room text, body text)");
const insert = db.prepare("insert into commands values (?, ?)");
const [begin, end] = [db.prepare("begin"), db.prepare("commit")];
// Statements do not keep their database from being collected, so this must.
process.once("exit", () => db.close());

function insertAll(group) {
  begin.run();
  for (const { code, body } of group) insert.run(code, JSON.stringify(body));
  end.run();
}

let waiting = [];

function flush() {
  const group = waiting;
  waiting = [];
  insertAll(group);
  for (const { done } of group) done();
}

function commit(code, body, done) {
  if (waiting.push({ code, body, done }) === 1) setImmediate(flush);
}

const rooms = new Map();
const http = createServer();
const io = new Server(http, { serveClient: false });

io.on("connection", (socket) => {
  const { code, seat } = socket.handshake.auth;
  const room = rooms.get(code) ?? { round: 1, choices: [null, null] };
  rooms.set(code, room);
  socket.join(code);
  socket.on("lock", (choice, acknowledge) => {
    if (room.choices[seat] !== null || !CHOICES.includes(choice)) return acknowledge(false);
    room.choices[seat] = choice;
    const reveal = room.choices.includes(null) ? undefined : { ...room, die: 1 + randomInt(6) };
    if (reveal) Object.assign(room, { round: room.round + 1, choices: [null, null] });
    commit(code, { seat, choice, reveal }, () => {
      acknowledge(true);
      if (reveal) io.to(code).emit("reveal", reveal);
      else io.to(code).emit("locked", seat);
    });
  });
});

http.listen(port, host, () => announce(http));
