import { execFile, execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chownSync, existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { freePort, removeFolder, scratchFolder } from "./process.ts";
import { needProgram } from "./programs.ts";

/** PostgreSQL refuses to run as root. */
const NOBODY = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;

const INITDB = ["-U", "standoff", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"];

const execute = promisify(execFile);

/** The URL of a new, empty database on the server at `url`. */
async function newDatabase(url) {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  const client = new pg.Client(url);
  await client.connect();
  await client.query(`create database ${name}`).finally(() => client.end());
  return new URL(name, url).href;
}

/** For tests that never stop the server. A whole run starts one, and names it in `STANDOFF_POSTGRES`. */
export async function sharedPostgres() {
  const url = process.env.STANDOFF_POSTGRES;
  return url ? { newDatabase: () => newDatabase(url), stop() {} } : startPostgres();
}

/**
 * A throwaway PostgreSQL on loopback, with its normal durable settings. It starts from a copy of `blank`, a
 * folder as `initdb` left it. A whole run makes one, and names it in `STANDOFF_POSTGRES_BLANK`.
 */
export async function startPostgres() {
  const bin = dirname(needProgram("initdb", "postgresql"));
  const folder = scratchFolder();
  if (NOBODY) chownSync(folder, NOBODY.uid, NOBODY.gid);
  const data = join(folder, "data");
  const blank = process.env.STANDOFF_POSTGRES_BLANK ?? join(folder, "blank");
  const port = await freePort();
  const options = { ...NOBODY, cwd: folder };
  const run = (program, ...args) => execute(join(bin, program), ["-D", data, ...args], options);
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`;
  const url = `postgres://standoff@127.0.0.1:${port}/postgres`;
  let running = false;

  function orphan() {
    if (running) execFileSync(join(bin, "pg_ctl"), ["-D", data, "-m", "immediate", "stop"], options);
  }

  const postgres = {
    url,
    blank,
    newDatabase: () => newDatabase(url),
    async start() {
      await run("pg_ctl", "-o", settings, "-l", join(folder, "log"), "-t", "120", "start");
      running = true;
    },
    /** A crash: the next `start` has to recover. */
    async kill() {
      if (running) await run("pg_ctl", "-m", "immediate", "stop");
      running = false;
    },
    async stop() {
      await postgres.kill();
      process.off("exit", orphan);
      removeFolder(folder);
    },
  };
  if (!existsSync(blank)) await execute(join(bin, "initdb"), ["-D", blank, ...INITDB], options);
  // As the owner, whom PostgreSQL insists on.
  await execute("cp", ["-pR", blank, data], options);
  process.once("exit", orphan);
  await postgres.start();
  return postgres;
}
