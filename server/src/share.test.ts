import { EventEmitter, once } from "node:events";
import proxyAddr from "@fastify/proxy-addr";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { readConfig } from "./config.ts";
import { testApp, testFolder } from "./testing/app.ts";
import { Client, openRoom } from "./testing/client.ts";
import { manualClock } from "./testing/clock.ts";
import { PRINTS, standIn, TUNNEL_URL } from "./testing/cloudflared.ts";
import { build, startServer } from "./testing/process.ts";
import { request } from "./testing/request.ts";
import { NOTICES, openTunnel, PATIENCE_MS } from "./tunnel.ts";

let built;
beforeAll(async () => {
  built = await build();
});
afterAll(() => built?.remove());

/** `standoff --share`, with a GM's screen open on it. */
async function share(env) {
  const server = await startServer(built.cli, { args: ["--share"], env });
  onTestFinished(() => server.stop());
  const { code, gmToken } = await openRoom(server.url);
  const gm = new Client(server.url, code, gmToken);
  onTestFinished(() => gm.close());
  gm.socket.on("reach", (reach) => Object.assign(gm, { reach }).emit("change"));
  await gm.until(({ online }) => online);
  async function printed(text) {
    while (!server.output.includes(text)) await once(server.child.stdout, "data");
  }
  return { server, gm, printed };
}

test("an open GM screen gets the tunnel's address, is told when it dies, and plays on", async () => {
  const { PATH, started } = await standIn();
  const { server, gm, printed } = await share({ PATH, TUNNEL_NAME: "another" });
  const cloudflared = await started;
  expect(cloudflared.args).toEqual([
    "tunnel",
    "--config",
    "",
    "--no-autoupdate",
    "--protocol",
    "http2",
    "--url",
    server.url,
  ]);
  expect(cloudflared.variables).not.toContain("TUNNEL_NAME");
  expect(gm.reach).toEqual({ addresses: [], publicUrl: null, notice: NOTICES.opening });

  cloudflared.print(PRINTS.asking, PRINTS.address, PRINTS.connected);
  await gm.until(({ reach }) => reach.publicUrl);
  expect(gm.reach).toMatchObject({ addresses: [{ url: TUNNEL_URL, local: false }], notice: null });
  await printed(`Players elsewhere can join at ${TUNNEL_URL}`);
  const { headers } = await request(`${server.url}/healthz`, { host: new URL(TUNNEL_URL).host });
  expect(headers).toHaveProperty("strict-transport-security");

  cloudflared.exit();
  await gm.until(({ reach }) => reach.notice);
  expect(gm.reach).toEqual({ addresses: [], publicUrl: null, notice: NOTICES.died });
  await printed("cloudflared has ended");
  await gm.must({ type: "changeSettings", settings: { locked: true } });
});

test.each(["SIGINT", "SIGKILL"])("cloudflared ends with Standoff on %s", async (signal) => {
  const { PATH, started } = await standIn();
  const { server } = await share({ PATH });
  const { ended } = await started;

  const [code] = await Promise.all([server.kill(signal), ended]);

  expect(code).toBe(signal === "SIGINT" ? 0 : null);
  expect(server.output).not.toContain("because cloudflared");
});

function tunnel(PATH) {
  const clock = manualClock();
  const reports = new EventEmitter();
  const heard = [];
  const report = (news) => reports.emit("news", heard.push(news));
  onTestFinished(openTunnel("http://127.0.0.1:1", report, clock, { PATH }));
  expect(heard.splice(0)).toEqual([{ notice: NOTICES.opening }]);
  async function next() {
    if (heard.length === 0) await once(reports, "news");
    return heard.shift();
  }
  return { clock, next };
}

test("a missing cloudflared is named, with where to get it", async () => {
  expect(await tunnel(testFolder()).next()).toEqual({ notice: NOTICES.missing });
});

test("the address in cloudflared's error is not taken for the tunnel's", async () => {
  const { PATH, started } = await standIn();
  const { next } = tunnel(PATH);
  const cloudflared = await started;

  cloudflared.print(PRINTS.asking, PRINTS.offline);
  cloudflared.exit();

  expect(await next()).toEqual({ notice: NOTICES.failed, said: PRINTS.offline[0] });
});

test("a tunnel that is slow or cut off is reported, and taken up when it connects", async () => {
  const { PATH, started } = await standIn();
  const { clock, next } = tunnel(PATH);
  const cloudflared = await started;

  await clock.advance(PATIENCE_MS);
  expect(await next()).toEqual({ notice: NOTICES.silent });
  cloudflared.print(PRINTS.address, PRINTS.retrying, PRINTS.retrying, PRINTS.connected);

  expect([await next(), await next(), await next()]).toEqual([
    { url: TUNNEL_URL },
    { url: TUNNEL_URL, notice: NOTICES.cutOff, said: PRINTS.retrying[0] },
    { url: TUNNEL_URL },
  ]);
});

test("limits count the visitor that the tunnel names last, whatever they put before it", async () => {
  const app = await testApp({ flags: { share: true }, limits: { newRooms: { points: 1, duration: 3600 } } });
  const open = (visitor) => openRoom(app.url, undefined, { "x-forwarded-for": visitor });

  await open("192.0.2.1");
  await open("192.0.2.2");

  await expect(open("192.0.2.3,192.0.2.1")).rejects.toThrow("Too many rooms");
});

test.each(["0.0.0.0", "::", "192.168.1.23"])(
  "on %s, a phone on the Wi-Fi cannot name another address",
  (HOST) => {
    const { trustProxy } = readConfig({ share: true }, { HOST });
    const from = (remoteAddress) =>
      proxyAddr({ socket: { remoteAddress }, headers: { "x-forwarded-for": "192.0.2.1" } }, trustProxy);

    expect(from("192.168.1.40")).toBe("192.168.1.40");
    expect(from(HOST === "192.168.1.23" ? HOST : "::ffff:127.0.0.1")).toBe("192.0.2.1");
  },
);

test("only the flag shares, and not beside a public address", () => {
  expect(readConfig({}, { SHARE: "1", STANDOFF_SHARE: "true" })).toMatchObject({
    share: false,
    trustProxy: [],
  });
  expect(() => readConfig({ share: true }, { PUBLIC_URL: "https://saloon.test" })).toThrow(
    "Leave out either",
  );
});
