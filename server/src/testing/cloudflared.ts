import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { testFolder } from "./app.ts";

export const TUNNEL_URL = "https://dusty-trail-lone-rider.trycloudflare.com";

const logged = (level, text) => `2026-08-20T10:37:18Z ${level} ${text}`;
const boxed = (text) => logged("INF", `|  ${text.padEnd(88)}  |`);
const BORDER = logged("INF", `+${"-".repeat(92)}+`);

/** The shape of what cloudflared prints to standard error, at each turn of a quick tunnel's life. */
export const PRINTS = {
  asking: [
    logged("INF", "Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)"),
    logged("INF", "Requesting new quick Tunnel on trycloudflare.com..."),
  ],
  address: [BORDER, boxed("Your quick Tunnel has been created! Visit it at:"), boxed(TUNNEL_URL), BORDER],
  connected: [logged("INF", "Registered tunnel connection connIndex=0 location=lhr01 protocol=http2")],
  retrying: [
    logged("ERR", 'Serve tunnel error error="dial tcp: i/o timeout" connIndex=0'),
    logged("INF", "Retrying connection in up to 2s connIndex=0"),
  ],
  offline: ['failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host'],
};

/**
 * A `cloudflared` that opens no tunnel. It calls the test back, prints and exits when told to, and like the real
 * one does not hurry on SIGTERM. `PATH` holds it and nothing else.
 */
export async function standIn() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close());
  const PATH = testFolder();
  const script = `#!${process.execPath}
    const test = require("node:net").connect(${server.address().port}, "127.0.0.1");
    test.write(JSON.stringify({ args: process.argv.slice(2), variables: Object.keys(process.env) }) + "\\n");
    test.on("data", (text) => require("node:fs").writeSync(2, text)).on("end", () => process.exit(1));
    process.on("SIGTERM", () => {});`;
  writeFileSync(join(PATH, "cloudflared"), script, { mode: 0o755 });

  const started = once(server, "connection").then(async ([link]) => {
    onTestFinished(() => link.destroy());
    const [line] = await once(createInterface(link), "line");
    return {
      ...JSON.parse(line),
      print: (...parts) => link.write(`${parts.flat().join("\n")}\n`),
      exit: () => link.end(),
      ended: once(link, "close"),
    };
  });
  return { PATH, started };
}
