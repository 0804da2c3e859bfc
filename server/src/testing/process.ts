import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { promisify } from "node:util";

export const ROOT = resolve(import.meta.dirname, "../../..");

const SETTINGS =
  /^(PORT|HOST|DATA_DIR|PUBLIC_URL|DATABASE_URL|TRUST_PROXY|RETENTION_DAYS|\w+_LIMIT_MB|METRICS_TOKEN|LOG_LEVEL)$/;

/** The developer's own settings must never steer a test, least of all to their database. */
export function cleanEnv(env = {}) {
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !SETTINGS.test(name))),
    ...env,
  };
}

export function scratchFolder() {
  return mkdtempSync(join(tmpdir(), "standoff-"));
}

export function removeFolder(folder) {
  rmSync(folder, { recursive: true, force: true });
}

const MADE = [".git", ".tmp", "data", "dist", "node_modules", "test-results"];

/** As a fresh clone would be. */
export function copyCheckout(folder) {
  cpSync(ROOT, folder, {
    recursive: true,
    filter: (path) => path === ROOT || !MADE.includes(basename(path)),
  });
  return folder;
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await new Promise((done) => server.close(done));
  return port;
}

/** A new folder inside the checkout, where a bundle can find SQLite's driver. */
export function buildFolder() {
  mkdirSync(join(ROOT, ".tmp"), { recursive: true });
  return mkdtempSync(join(ROOT, ".tmp", "build-"));
}

export async function build({ pages = false } = {}) {
  // A whole run builds once, and names that build here.
  if (process.env.STANDOFF_CLI) return { cli: process.env.STANDOFF_CLI, remove() {} };
  const folder = buildFolder();
  const script = join(ROOT, "scripts/build.mjs");
  await promisify(execFile)(process.execPath, [script, folder, ...(pages ? [] : ["--server-only"])], {
    env: cleanEnv({ NODE_ENV: "production" }),
  });
  return { cli: join(folder, "cli.js"), remove: () => removeFolder(folder) };
}

/** Runs a built `cli.js` on loopback. Without a `dataDir` it gets one, which `stop` removes. */
export async function startServer(
  cli,
  { dataDir = undefined, port = 0, env = {}, args = [], nodeArgs = [] } = {},
) {
  const server = {
    port,
    url: "",
    dataDir: dataDir ?? scratchFolder(),
    child: undefined,
    /** All that it has printed and logged, across restarts. */
    output: "",
    /** After a `kill`, comes back on the same port with the same data. */
    start() {
      const flags = [
        "--host",
        "127.0.0.1",
        "--port",
        String(server.port),
        "--data-dir",
        server.dataDir,
        ...args,
      ];
      const child = spawn(process.execPath, [...nodeArgs, cli, ...flags], { env: cleanEnv(env) });
      server.child = child;
      const orphan = () => child.kill("SIGKILL");
      process.setMaxListeners(0).once("exit", orphan);
      return new Promise((ready, fail) => {
        for (const stream of [child.stdout, child.stderr]) {
          stream.setEncoding("utf8").on("data", (text) => {
            server.output += text;
            const [url, found] = /(?<=This computer +)http:\S+:(\d+)/.exec(text) ?? [];
            if (url) ready(Object.assign(server, { url, port: Number(found) }));
          });
        }
        child.once("close", () => {
          process.off("exit", orphan);
          fail(new Error(`The server ended before it was ready:\n${server.output}`));
        });
      });
    },
    /** Resolves with the exit code. */
    async kill(signal = "SIGKILL") {
      const { child } = server;
      if (child.exitCode === null && child.signalCode === null) {
        child.kill(signal);
        await once(child, "close");
      }
      return child.exitCode;
    },
    async restart() {
      await server.kill();
      await server.start();
    },
    async stop() {
      await server.kill();
      if (!dataDir) removeFolder(server.dataDir);
    },
  };
  await server.start();
  return server;
}
