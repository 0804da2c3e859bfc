import { execFile } from "node:child_process";
import { copyFileSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { seeded } from "@standoff/shared/dice/seeded";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { version } from "../../package.json";
import { testFolder } from "./testing/app.ts";
import { connect } from "./testing/client.ts";
import { nextMove, playMove, seatTable } from "./testing/play.ts";
import { build, cleanEnv, freePort, ROOT, startServer } from "./testing/process.ts";

let built;
beforeAll(async () => {
  built = await build();
});
afterAll(() => built?.remove());

function run(args, env = {}, cli = built.cli) {
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      [cli, ...args],
      { env: cleanEnv({ HOST: "127.0.0.1", ...env }) },
      (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

async function serve(options?) {
  const server = await startServer(built.cli, options);
  onTestFinished(() => server.stop());
  return server;
}

async function tableAt(server) {
  const table = await seatTable([server.url], { system: "high-noon" });
  onTestFinished(() => table.close());
  return table;
}

function oneLine(words) {
  return { code: 1, stdout: "", stderr: expect.stringMatching(new RegExp(`^.*${words}.*\\n$`)) };
}

test.each(["SIGKILL", "SIGTERM"])(
  "after %s with an answer sealed, every screen comes back and the round completes with it",
  async (signal) => {
    const server = await serve();
    const table = await tableAt(server);
    const [doc, ringo] = table.players;
    const sealed = nextMove(doc.view, seeded(5));
    await doc.must(sealed);
    const { view } = doc;

    await server.kill(signal);
    await Promise.all(table.everyone.map((client) => client.until(({ online }) => !online)));
    await server.start();
    await table.settle();
    expect(doc.view).toEqual(view);
    await ringo.must(nextMove(ringo.view, seeded(6)));
    await table.settle();

    const { cards } = table.spectator.log.flatMap(({ beats }) => beats).find(({ type }) => type === "reveal");
    expect(cards.find(({ who }) => who === view.prompts[0].who).choice).toBe(sealed.answer.choice);
    for (const { token } of [table.gm, doc, ringo]) expect(server.output).not.toContain(token);
  },
);

test("a backup of a live server restores to the same room", async () => {
  const server = await serve();
  const table = await tableAt(server);
  await playMove(table, seeded(1));
  const file = join(testFolder(), "backup.db");
  const backup = ["backup", file, "--data-dir", server.dataDir];

  expect(await run(backup)).toMatchObject({ code: 0 });
  expect(await run(backup)).toEqual(oneLine("exists already"));
  const dataDir = testFolder();
  copyFileSync(file, join(dataDir, "standoff.db"));
  const [doc] = table.players;
  const restored = await connect((await serve({ dataDir })).url, table.code, doc.token);
  restored.close();

  expect([restored.step, restored.view, restored.log]).toEqual([doc.step, doc.view, doc.log]);
  expect(Object.keys(restored.view.answers)).toHaveLength(1);
});

test("whatever the host can put right gets one plain line", async () => {
  const { port } = await serve();
  const folder = testFolder();
  writeFileSync(join(folder, "standoff.db"), "These are not the rooms that you are looking for.");
  const DATABASE_URL = `postgres://doc:huckleberry@127.0.0.1:${await freePort()}/standoff`;

  expect(await run(["--port", String(port), "--data-dir", testFolder()])).toEqual(
    oneLine(`Port ${port} is in use`),
  );
  expect(await run(["--data-dir", join(folder, "standoff.db", "inside")])).toEqual(
    oneLine("Cannot keep rooms in"),
  );
  expect(await run(["--data-dir", folder])).toEqual(oneLine("not a database"));
  expect(await run(["gmlink", "GJAK7G"])).toEqual(oneLine("“gmlink” is not one of the commands: .*gm-link"));
  expect(await run(["--port", "noon"])).toEqual(oneLine("PORT.* must be a whole number"));
  expect(await run(["--public-url", "saloon.test"])).toEqual(oneLine("PUBLIC_URL"));
  expect(await run([], { TRUST_PROXY: "true" })).toEqual(oneLine("TRUST_PROXY must list"));
  expect(await run(["backup", join(folder, "b.db"), "--data-dir", testFolder()])).toEqual(
    oneLine("There are no rooms"),
  );
  expect(await run(["backup", join(folder, "usb", "b.db"), "--data-dir", folder])).toEqual(
    oneLine("There is no folder .*usb"),
  );
  const refused = await run([], { DATABASE_URL });
  expect(refused).toEqual(oneLine("DATABASE_URL.*ECONNREFUSED"));
  expect(refused.stderr).not.toContain("huckleberry");
});

test("--version and --help work, with no home folder too, and only a checkout keeps its data beside the code", async () => {
  const home = testFolder();
  const installed = join(testFolder(), "standoff");
  mkdirSync(join(installed, "dist"), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(installed, "node_modules"), "junction");
  const cli = join(installed, "dist", "cli.mjs");
  copyFileSync(built.cli, cli);

  expect((await run(["--version"])).stdout).toBe(`${version}\n`);
  expect((await run(["help"])).stdout).toContain(join(ROOT, "data"));
  expect(
    (await run(["--help"], { HOME: home, XDG_DATA_HOME: home, LOCALAPPDATA: home }, cli)).stdout,
  ).toContain(home);

  // What Node does for an account with no HOME and no entry in the user database.
  const homeless = join(home, "homeless.cjs");
  writeFileSync(
    homeless,
    'require("node:os").homedir = () => { throw new Error("uv_os_homedir returned ENOENT"); };',
  );
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(homeless)}` };
  expect((await run(["--version"], env, cli)).stdout).toBe(`${version}\n`);
  expect(await run([], env, cli)).toEqual(oneLine("no home folder.*--data-dir"));
  const server = await startServer(cli, { env });
  onTestFinished(() => server.stop());
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
});
