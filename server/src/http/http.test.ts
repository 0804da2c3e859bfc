import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { testApp } from "../testing/app.ts";
import { openRoom } from "../testing/client.ts";
import { build } from "../testing/process.ts";
import { loadJoinPage } from "./join-page.ts";
import { previewTags } from "./preview.ts";

let built;
let clientDir;
beforeAll(async () => {
  built = await build({ pages: true });
  clientDir = join(dirname(built.cli), "client");
});
afterAll(() => built?.remove());

test("a new room has a code, a GM token and a public summary", async () => {
  const app = await testApp();
  const created = await fetch(`${app.url}/api/rooms`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: "{}",
  });
  const { code, gmToken } = await created.json();

  const summary = await fetch(`${app.url}/api/rooms/${code.toLowerCase()}`);

  expect([created.status, created.headers.get("cache-control")]).toEqual([201, "no-store"]);
  expect(Buffer.from(gmToken, "base64url").length).toBeGreaterThanOrEqual(16);
  expect(await summary.json()).toEqual({
    code,
    system: "high-noon",
    locked: false,
    seats: 0,
    playing: false,
  });
  await expect(openRoom(app.url, "poker")).rejects.toThrow("The system must be one of: high-noon,");
});

test("every page of a room loads, with a link preview", async () => {
  const app = await testApp({ clientDir });
  const { code } = await openRoom(app.url, "quickdraw");

  for (const path of ["", "/gm", "/watch", "/duels/3"]) {
    const response = await fetch(`${app.url}/r/${code}${path}`);
    const html = await response.text();
    expect([response.status, response.headers.get("cache-control")]).toEqual([200, "no-cache"]);
    expect(html).toContain(`<meta property="og:title" content="Quickdraw: room ${code}">`);
    expect(html).toContain(`content="${app.url}/preview.png"`);
  }
  expect(await (await fetch(`${app.url}/r/"><b>`)).text()).toContain('og:title" content="Standoff"');
  expect(previewTags('http://"><b>', undefined)).not.toContain("<b>");
});

test("the entry script that a welcome names is served precompressed, for ever", async () => {
  const app = await testApp({ clientDir });
  const { build: script } = (await app.connect((await openRoom(app.url)).code)).welcome;

  expect(await (await fetch(app.url)).text()).toContain(`src="${script}"`);
  for (const encoding of ["br", "gzip", "identity"]) {
    const response = await fetch(app.url + script, { headers: { "accept-encoding": encoding } });
    expect(response.headers.get("content-encoding") ?? "identity").toBe(encoding);
    expect(response.headers.get("cache-control")).toContain("immutable");
    expect(response.headers.get("content-type")).toContain("javascript");
    expect(await response.text()).toBe(readFileSync(join(clientDir, script), "utf8"));
  }
  const font = readdirSync(join(clientDir, "assets")).find((name) => name.endsWith(".woff2"));
  expect((await fetch(`${app.url}/assets/${font}`)).status).toBe(200);
});

test.each([
  "/assets/gone.js",
  "/assets/",
  "/.vite/manifest.json",
  "/assets/..%2f..%2fcli.js",
  "/%00",
  "/%zz",
  "/api/nothing",
  "/metrics",
])("%s is not served", async (path) => {
  const app = await testApp({ clientDir });

  const response = await fetch(app.url + path);

  expect([400, 403, 404]).toContain(response.status);
  expect(await response.json()).toMatchObject({ message: expect.any(String) });
});

test("metrics need their token, and count commands by result", async () => {
  const app = await testApp({ env: { METRICS_TOKEN: "secret" } });
  const { spectator } = await app.table();
  await spectator.send({ type: "deleteRoom" });
  const scrape = (token) => fetch(`${app.url}/metrics`, { headers: { authorization: `Bearer ${token}` } });

  expect((await scrape("guess")).status).toBe(401);
  expect((await (await scrape("secret")).text()).split("\n")).toEqual(
    expect.arrayContaining([
      'standoff_commands_total{result="accepted"} 3',
      'standoff_commands_total{result="refused"} 1',
      "standoff_rooms 1",
      "standoff_sockets 4",
      "standoff_store_up 1",
    ]),
  );
});

test("an open room's page brings its join form, under a policy that names each inline part", async () => {
  const app = await testApp({ clientDir });
  const { code, gmToken } = await openRoom(app.url, "quickdraw");
  const response = await fetch(`${app.url}/r/${code}`);
  const html = await response.text();
  const policy = response.headers.get("content-security-policy");

  expect(html).toMatch(new RegExp(`<b>${code}</b>.*Quickdraw.*<form class="join-form">`));
  expect(response.headers.get("content-encoding")).toBe("gzip");
  expect(policy).toContain("default-src 'self'");
  expect(policy).not.toContain("unsafe");
  expect(html).not.toContain(" style=");
  for (const tag of ["script", "style"]) {
    const [, text] = new RegExp(`<${tag}>(.*?)</${tag}>`, "s").exec(html);
    expect(policy).toContain(
      `${tag}-src 'self' 'sha256-${createHash("sha256").update(text).digest("base64")}'`,
    );
  }

  const hasForm = async (path) => (await (await fetch(`${app.url}/r/${path}`)).text()).includes("<form");
  expect([await hasForm(`${code}/watch`), await hasForm("ZZZZZZ")]).toEqual([false, false]);
  await (await app.connect(code, gmToken)).must({ type: "changeSettings", settings: { locked: true } });
  expect(await hasForm(code)).toBe(false);
});

test("a GM's words in the join page stay text", async () => {
  const page = await loadJoinPage(clientDir, readFileSync(join(clientDir, "index.html"), "utf8"));
  const name = `"><img src=x>$&`;
  const billing = { name, game: "d6", backdrop: "street" };

  const html = page.html({ code: "ABCDEF", name, billing, hasSeats: false });

  expect(html).not.toContain("<img");
  expect(html).toContain("&quot;&gt;&lt;img src=x&gt;$&amp;</bdi>");
});
