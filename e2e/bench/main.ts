import { availableParallelism, cpus, loadavg } from "node:os";
import { resolve } from "node:path";
import { build } from "../../server/src/testing/process.ts";
import { figure, printTable } from "./figures.ts";
import { ageing } from "./rows/age.ts";
import { audience } from "./rows/audience.ts";
import { bytes } from "./rows/bytes.ts";
import { crowd } from "./rows/crowd.ts";
import { forecast } from "./rows/forecast.ts";
import { kept } from "./rows/kept.ts";
import { latency } from "./rows/latency.ts";
import { memory } from "./rows/memory.ts";
import { phone } from "./rows/phone.ts";
import { postgres } from "./rows/postgres.ts";
import { rejoin } from "./rows/rejoin.ts";
import { spectators } from "./rows/spectators.ts";
import { stage } from "./rows/stage.ts";
import { throughput } from "./rows/throughput.ts";

const ROWS = {
  throughput,
  latency,
  memory,
  crowd,
  spectators,
  audience,
  rejoin,
  age: ageing,
  bytes,
  kept,
  postgres,
  phone,
  stage,
  forecast,
};
const WITH_PAGES = ["phone", "stage"];

const args = process.argv.slice(2);
const quick = args.includes("--quick");
/** Another build's `cli.js`, which the rows that can will measure in the same run. */
const against = args.find((arg) => arg.startsWith("--against="));
const other = against && resolve(against.slice("--against=".length));
const asked = args.filter((arg) => arg !== "--quick" && arg !== against);
const unknown = asked.find((arg) => !Object.hasOwn(ROWS, arg));
if (unknown) {
  console.error(
    `There is no "${unknown}". Give --quick, --against=CLI, or any of these rows: ${Object.keys(ROWS).join(", ")}.`,
  );
  process.exit(2);
}
const names = asked.length > 0 ? asked : quick ? ["throughput"] : Object.keys(ROWS);

const machine = `${availableParallelism()} cores of ${cpus()[0].model.trim()}, Node ${process.versions.node}`;
console.log(`${machine}, load average ${figure(loadavg()[0])} at the start.\n`);
const { cli, remove } = await build({ pages: names.some((name) => WITH_PAGES.includes(name)) });
// Exiting also ends the servers.
process.once("exit", remove);
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

const targets = [];
for (const name of names) {
  const began = performance.now();
  try {
    targets.push(...(await ROWS[name]({ cli, quick, other })));
  } catch (error) {
    // The run fails, but the other rows are still worth having.
    console.error(`The ${name} row failed.`, error);
    process.exitCode = 1;
  }
  console.error(`(${name} took ${Math.round((performance.now() - began) / 1000)} s)\n`);
}
if (targets.length > 0) {
  printTable("Targets", [
    ["Figure", "Measured", "Target", "Result"],
    ...targets.map(({ name, value, unit, target, met }) => [
      name,
      figure(value) + unit,
      target,
      met === undefined ? "" : met ? "met" : "**missed**",
    ]),
  ]);
}
const ratios = targets.filter(({ key }) => key).map(({ key, value }) => [key, Number(value.toFixed(3))]);
if (ratios.length > 0) console.log(JSON.stringify(Object.fromEntries(ratios)));
