import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { seeded } from "@standoff/shared/dice/seeded";
import { expect, onTestFinished, test } from "vitest";
import { testFolder } from "./testing/app.ts";
import { pack, run } from "./testing/pack.ts";
import { playOut, seatTable } from "./testing/play.ts";
import { ROOT, startServer } from "./testing/process.ts";

/** Packing installs the workspace and builds the pages. */
const INSTALL_MS = 600_000;

test("the packed package installs outside the checkout with no script run, and serves a whole duel", {
  timeout: INSTALL_MS,
}, async () => {
  const home = testFolder();
  const { clone, tarball, remove } = await pack();
  onTestFinished(remove);
  // What packing installs has run no scripts, and could break a later `start`.
  expect(existsSync(join(clone, "node_modules"))).toBe(false);
  writeFileSync(join(home, "package.json"), "{}");
  await run("npm", ["install", "--ignore-scripts", "--no-audit", "--no-fund", tarball], home);

  const installed = join(home, "node_modules/standoff");
  const standoff = (...args) => run(join(home, "node_modules/.bin/standoff"), args, home);
  expect((await standoff("--version")).trim()).toBe(
    JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).version,
  );
  const [, dataDir] = /where rooms are kept \(default:\s+([^)]+)\)/.exec(await standoff("--help"));
  expect(dataDir).toMatch(/standoff/);
  expect([dataDir.includes(home), dataDir.includes(ROOT)]).toEqual([false, false]);

  const server = await startServer(join(installed, "dist/cli.js"));
  onTestFinished(() => server.stop());
  const table = await seatTable([server.url], { system: "high-noon" });
  onTestFinished(() => table.close());
  await playOut(table, seeded(1));
  expect(table.spectator.log.at(-1).beats.at(-1).type).toBe("outcome");

  const page = await (await fetch(`${server.url}/r/${table.code}`)).text();
  const linked = [...page.matchAll(/(?:src|href)="([^"]+)"/g)].map(([, path]) => path);
  const { icons } = await (await fetch(`${server.url}/manifest.webmanifest`)).json();
  expect(linked).toContain("/manifest.webmanifest");
  for (const path of [...linked, ...icons.map(({ src }) => src), "/preview.png"]) {
    expect([path, (await fetch(server.url + path)).status]).toEqual([path, 200]);
  }
  expect(existsSync(join(installed, "data"))).toBe(false);
});
