import { execFileSync } from "node:child_process";
import { on } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { seeded } from "@standoff/shared/dice/seeded";
import { CATALOGUE } from "@standoff/shared/systems/catalogue";
import { buildSync } from "esbuild";
import { startServer } from "../../server/src/testing/process.ts";
import { openPeerRoom } from "./peer-room.ts";
import { openStandoffRoom, playAt } from "./standoff-room.ts";

const PEERS = join(import.meta.dirname, "peers");
const PROBE = ["--expose-gc", "--import", new URL("probe.mjs", import.meta.url).href];

/** How many rooms are being opened at any moment. */
const DOORS = 20;

function manifestIn(folder) {
  const file = join(folder, "package.json");
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
}

function installPeers() {
  const wanted = Object.entries(manifestIn(PEERS).dependencies);
  if (wanted.every(([name, version]) => manifestIn(join(PEERS, "node_modules", name)).version === version))
    return;
  console.error("Installing the peers...");
  const flags = ["--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  execFileSync("npm", ["install", ...flags], { cwd: PEERS, stdio: ["ignore", 2, 2] });
}

export function standoff(cli, system = "quickdraw", { nodes = 1, env = {}, name = "" } = {}) {
  return {
    name: `Standoff, ${name || CATALOGUE[system].name}`,
    program: cli,
    nodes,
    env: { TRUST_PROXY: "loopback", ...env },
    openRoom: (urls, options) => openStandoffRoom(urls, { system, ...options }),
  };
}

function peer(id, name) {
  installPeers();
  return {
    name,
    program: join(PEERS, `${id}.mjs`),
    nodes: 1,
    env: {},
    openRoom: ([url], options) => openPeerRoom(id, url, options),
  };
}

export const relay = () => peer("relay", "Durable relay");
export const boardgameIo = () => peer("boardgame", "boardgame.io, in memory");
export const colyseus = () => peer("colyseus", "Colyseus, in memory");

export function sameRules() {
  const contender = peer("same-rules", "boardgame.io, Standoff's Quickdraw");
  const program = join(PEERS, "node_modules", "same-rules.mjs");
  buildSync({
    entryPoints: [contender.program],
    outfile: program,
    bundle: true,
    platform: "node",
    format: "esm",
    // The bundled CommonJS packages still call `require` for Node's own modules.
    banner: { js: 'import { createRequire as r } from "node:module"; const require = r(import.meta.url);' },
  });
  async function openRoom([url], { random }) {
    const table = await (await import("./peers/screens.mjs")).sameRules(url);
    return playAt(table, { system: "quickdraw", random });
  }
  return { ...contender, program, openRoom };
}

async function ask({ child }, question) {
  child.stdin.write(`${question}\n`);
  for await (const [text] of on(child.stdout, "data", { signal: AbortSignal.timeout(30_000) })) {
    const [answer] = /(?<=^probe ).*/m.exec(text) ?? [];
    if (answer) return JSON.parse(answer);
  }
}

async function start({ name, program, nodes, env, openRoom }) {
  const nodeArgs = [
    ...PROBE,
    ...(process.env.PROFILE_DIR ? ["--cpu-prof", "--cpu-prof-dir", process.env.PROFILE_DIR] : []),
  ];
  const servers = [];
  while (servers.length < nodes)
    servers.push(await startServer(program, { nodeArgs, env: { NODE_ENV: "production", ...env } }));
  const urls = servers.map(({ url }) => url);
  const rooms = [];
  let seed = 0;
  return {
    name,
    urls,
    rooms,
    /** Opens this many more rooms, and gives them. */
    async open(count, options = {}) {
      const from = rooms.length;
      let left = count;
      async function door() {
        // With two nodes, the players are on one and the watchers on the other, turn about.
        while (left-- > 0)
          rooms.push(
            await openRoom(left % 2 ? urls : urls.toReversed(), { random: seeded(++seed), ...options }),
          );
      }
      await Promise.all(Array.from({ length: DOORS }, door));
      return rooms.slice(from);
    },
    /** Seconds of user and system time so far, on all of its threads. */
    async cpu() {
      const answers = await Promise.all(servers.map((server) => ask(server, "cpu")));
      return answers.reduce((sum, { cpu }) => sum + cpu, 0);
    },
    memory: () => ask(servers[0], "memory"),
    async stop() {
      for (const room of rooms) room.close();
      for (const server of servers) {
        // A profile is written only on a clean exit.
        if (process.env.PROFILE_DIR) await server.kill("SIGTERM");
        await server.stop();
      }
    },
  };
}

/** Starts each contender's servers on loopback, for as long as `task` takes. */
export async function withServers(contenders, task) {
  const started = [];
  try {
    for (const contender of contenders) started.push(await start(contender));
    return await task(started);
  } finally {
    for (const each of started) await each.stop();
  }
}
