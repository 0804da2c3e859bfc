// Runs every check side by side, the tests on one build, so that each uses the cores while another waits.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { pack } from "../server/src/testing/pack.ts";
import { startPostgres } from "../server/src/testing/postgres.ts";
import { buildFolder, removeFolder } from "../server/src/testing/process.ts";
import { NODE_FLAGS } from "./node-flags.ts";

/** Each has a browser to warm up, and Vitest takes the core of one that waits. */
const WORKERS = Math.min(availableParallelism(), 6);

/** Its workers inherit the flags. */
const PLAYWRIGHT = `node ${NODE_FLAGS.join(" ")} node_modules/@playwright/test/cli.js`;

/** The cores are busy anyway, and each further thread of the compiler works the same types out again. */
const TYPES = ["shared", "server", "client"].map((name) => `tsc -p ${name} --singleThreaded`).join(" && ");

const failed: { name: string; report: string }[] = [];

/** Unless it is `live`, its report comes whole as it ends, or the reports would be shuffled together. */
async function run(name: string, command: string, { live = false } = {}): Promise<void> {
  const child = spawn(`(${command}) 2>&1`, { shell: true, stdio: ["ignore", "pipe", "inherit"] });
  let report = "";
  child.stdout.setEncoding("utf8").on("data", (part: string) => {
    report += part;
    if (live) process.stdout.write(part);
  });
  const [code] = await once(child, "close");
  if (code !== 0) failed.push({ name, report });
  else if (!live) console.log(report);
}

const checks = [run("lint", "biome check ."), run("types", TYPES)];

const [packed, postgres] = await Promise.all([pack(), startPostgres()]);
const built = buildFolder();
cpSync(join(packed.clone, "dist"), built, { recursive: true });
process.once("exit", packed.remove).once("exit", () => removeFolder(built));
Object.assign(process.env, {
  STANDOFF_PACKED: packed.folder,
  STANDOFF_CLI: join(built, "cli.js"),
  STANDOFF_POSTGRES: postgres.url,
  STANDOFF_POSTGRES_BLANK: postgres.blank,
});

await Promise.all([
  run("test:unit", "vitest run --project node"),
  // A second worker would spend more on loading the app again than it saved.
  run("test:unit in the DOM and alone", "vitest run --project dom --project isolated --maxWorkers 1"),
  run("test:e2e", `${PLAYWRIGHT} test -c e2e --workers ${WORKERS}`, { live: true }),
]);
await Promise.all([postgres.stop(), ...checks]);

// Failures come last, since the end of a log is what is kept and read.
for (const { report } of failed) console.log(report);
if (failed.length > 0) {
  console.error(`Failed: ${failed.map(({ name }) => name).join(", ")}`);
  process.exitCode = 1;
}
