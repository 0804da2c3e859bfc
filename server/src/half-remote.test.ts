import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { banner } from "./banner.ts";
import { readConfig } from "./config.ts";
import { ADDRESSES_MS, Site } from "./site.ts";
import { testApp, testFolder } from "./testing/app.ts";
import { Client, openRoom } from "./testing/client.ts";
import { manualClock } from "./testing/clock.ts";
import { request } from "./testing/request.ts";

const PUBLIC_URL = "https://saloon.test";
const wifi = (address) => ({ wlan0: [{ address, family: "IPv4", internal: false }] });

/** The Wi-Fi address is only ever named in a header. Every request goes to loopback. */
async function laptop({ env = {}, ...surroundings } = {}) {
  const clientDir = testFolder();
  mkdirSync(join(clientDir, ".vite"));
  writeFileSync(join(clientDir, ".vite/manifest.json"), '{"index.html":{"file":"main.js"}}');
  writeFileSync(join(clientDir, "index.html"), "<!--preview-->");
  const interfaces = () => wifi("192.168.1.23");
  const app = await testApp({
    env: { HOST: "0.0.0.0", PUBLIC_URL, ...env },
    clientDir,
    interfaces,
    ...surroundings,
  });
  return { ...app, wifi: `192.168.1.23:${app.port}` };
}

async function pageAt(app, sent) {
  const { headers, body } = await request(app.url, sent);
  const policy = headers["content-security-policy"];
  expect(policy).toContain("default-src 'self'");
  expect(policy).not.toContain("unsafe");
  return {
    https: [
      policy.includes("upgrade-insecure-requests"),
      "strict-transport-security" in headers,
      "cross-origin-opener-policy" in headers,
    ],
    sockets: /connect-src ([^;]+)/.exec(policy)[1].split(" "),
    preview: /og:image" content="(.*?)\/preview/.exec(body)[1],
  };
}

function page(https, origin) {
  const sockets = expect.arrayContaining(["'self'", origin.replace("http", "ws")]);
  return { https: [https, https, https], sockets, preview: origin };
}

test.each(["", "loopback"])(
  "with TRUST_PROXY=%s, each request gets the headers and the preview of the way that it came",
  async (TRUST_PROXY) => {
    const app = await laptop({ env: { TRUST_PROXY } });

    expect(await pageAt(app, { host: app.wifi })).toEqual(page(false, `http://${app.wifi}`));
    expect(await pageAt(app, { host: "saloon.test" })).toEqual(page(true, PUBLIC_URL));
    expect(await pageAt(app, { host: "Saloon.test:443" })).toEqual(page(true, PUBLIC_URL));
    expect(await pageAt(app, { "x-forwarded-proto": "https" })).toEqual(page(true, PUBLIC_URL));
    expect(await pageAt(app, { host: "saloon.test", "x-forwarded-proto": "http" })).toEqual(
      page(false, PUBLIC_URL),
    );
    expect(await pageAt(app, { host: `saloon.test:${app.port}` })).toEqual(page(false, PUBLIC_URL));
  },
);

test("with no public address, only a proxy's word makes a request secure", async () => {
  const app = await laptop({ env: { PUBLIC_URL: "" } });
  const host = "saloon.test";

  expect(await pageAt(app, { host })).toEqual(page(false, "http://saloon.test"));
  expect(await pageAt(app, { host, "x-forwarded-proto": "https" })).toEqual(page(true, PUBLIC_URL));
});

/** The addresses in all that a new screen is sent. */
async function screenAt(app, extraHeaders) {
  const client = new Client(app.url, (await openRoom(app.url)).code, undefined, { extraHeaders });
  const told = [];
  client.socket.onAny((_event, payload) => {
    if (payload?.addresses) told.push(payload.addresses.map(({ url }) => url));
  });
  await client.until(({ online }) => online);
  return { client, told };
}

test("screens on the table's network are told both addresses, and those behind the proxy only the public one", async () => {
  const app = await laptop();
  const toldTo = async (headers) => {
    const { client, told } = await screenAt(app, headers);
    client.close();
    return [...new Set(told.flat())];
  };

  for (const nearby of [{}, { host: app.wifi, origin: `http://${app.wifi}` }])
    expect(await toldTo(nearby)).toEqual([PUBLIC_URL, `http://${app.wifi}`]);
  for (const remote of [{ host: "saloon.test" }, { origin: PUBLIC_URL }, { "x-forwarded-for": "192.0.2.1" }])
    expect(await toldTo(remote)).toEqual([PUBLIC_URL]);
  expect(banner(app.url, app.site.reach().addresses, "data", false)).toMatch(
    /saloon.test +https:\/\/saloon.test\n +Wi-Fi \(wlan0\) +http:\/\/192.168.1.23/,
  );
});

test("open screens follow the laptop to another network", async () => {
  const clock = manualClock();
  let address = "192.168.1.23";
  const app = await laptop({ clock, interfaces: () => wifi(address) });
  const { client, told } = await screenAt(app, {});

  address = "10.0.0.7";
  await clock.advance(ADDRESSES_MS);
  await client.flush();
  client.close();

  expect(told.at(-1)).toEqual([PUBLIC_URL, `http://10.0.0.7:${app.port}`]);
});

test.each([
  ["a VPS on loopback", { PUBLIC_URL, HOST: "127.0.0.1" }],
  ["a cluster's node", { PUBLIC_URL, DATABASE_URL: "postgres://db.test/standoff" }],
  ["a container that names its host's address", { PUBLIC_URL: "http://192.168.1.9:3000" }],
])("%s offers its public address alone, even to its host", (_, env) => {
  const site = new Site(readConfig({}, env), manualClock(), () => wifi("10.0.0.7"));

  expect(site.reach().addresses).toMatchObject([{ url: env.PUBLIC_URL }]);
});
