// `URL CODE end|whole|ledger COUNT`: that many spectators connect at once. It exits with 0 once all are served.
import { io } from "socket.io-client";
import { newAddress } from "./standoff-room.ts";

const [url, code, kind, count] = process.argv.slice(2);

function omitted(log) {
  return log[0].beats[0].omitted ?? 0;
}

async function comeBack() {
  const auth = { protocol: 1, code, ...(kind !== "whole" && { log: "end" }) };
  const options = { auth, transports: ["websocket"], forceNew: true, timeout: 120_000 };
  const socket = io(url, { ...options, ...newAddress() });
  // One that is cut off for reading too slowly tries again, as a screen does. A refusal is final.
  socket.on("connect_error", (error) => {
    if (error.data) throw error;
  });
  let { log } = await new Promise((resolve) => socket.once("welcome", resolve));
  if ((omitted(log) === 0) !== (kind === "whole")) throw new Error("The log is not the kind asked for.");
  while (kind === "ledger" && omitted(log) > 0)
    ({ log } = await socket.emitWithAck("earlier", { duel: log[0].duel, step: log[0].step }));
}

process.send("ready");
await Promise.all(Array.from({ length: Number(count) }, comeBack));
process.exit(0);
