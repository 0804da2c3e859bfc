import { type ChildProcess, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Clock } from "./clock.ts";
import type { Sharing } from "./site.ts";

/** `said` is cloudflared's own last complaint, for the terminal alone. */
export interface TunnelNews extends Sharing {
  said?: string;
}

/** Twice as long as cloudflared itself waits for an address. */
export const PATIENCE_MS = 30_000;

const RESTART = "Stop Standoff and start it again with --share: the game carries on where it was.";
export const NOTICES = {
  opening: "Getting a link for players elsewhere…",
  missing: `Players elsewhere have no link, because cloudflared is not on the PATH. Install it from https://github.com/cloudflare/cloudflared/releases. ${RESTART}`,
  failed: `Players elsewhere have no link, because cloudflared could not open a tunnel. Check this computer’s internet connection. ${RESTART}`,
  silent: `Players elsewhere have no link, because cloudflared has given no address. Check this computer’s internet connection. ${RESTART}`,
  cutOff:
    "The internet link is down while cloudflared tries to connect. Check this computer’s internet connection, and that its firewall lets TCP port 7844 out.",
  died: `The internet link has stopped working, because cloudflared has ended. ${RESTART} Then send the new link.`,
};

/** The address has a line of a box to itself. Other lines name Cloudflare's terms and its API. */
const ADDRESS = /\| +(https:\/\/[a-z\d.-]+) +\|/;
const CONNECTED = /Registered tunnel connection|Connection \S+ registered/;
const RETRYING = /Retrying connection in/;
/** Its log's lines start with a time and a level. The error that ends it has neither. */
const CHATTER = /^\S+ (DBG|INF|WRN) /;

/** Windows ends a program's children with it. Elsewhere cloudflared leads a group, which takes in any wrapper script. */
const GROUPS = process.platform !== "win32";

/** No handler runs on SIGKILL, but the pipe to this small program closes however Standoff ends. */
function endWithUs(group: number): ChildProcess {
  const script = `process.stdin.on("close", () => process.kill(-${group}, "SIGKILL")).resume()`;
  return spawn(process.execPath, ["-e", script], {
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
    env: {},
  });
}

function startCloudflared(origin: string, env: NodeJS.ProcessEnv): ChildProcess {
  const flags = [
    // The rules in the host's own config file would win over --url, and publish their other services.
    ["--config", ""],
    // An update would restart it under another address.
    ["--no-autoupdate"],
    // Left to itself it uses UDP alone, which many networks block.
    ["--protocol", "http2"],
    ["--url", origin],
  ];
  return spawn("cloudflared", ["tunnel", ...flags.flat()], {
    stdio: ["ignore", "ignore", "pipe"],
    detached: GROUPS,
    // These would name another tunnel, or change what it prints.
    env: Object.fromEntries(Object.entries(env).filter(([name]) => !name.startsWith("TUNNEL_"))),
  });
}

/** Opens one of Cloudflare's quick tunnels to `origin`. Returns a function that ends it. */
export function openTunnel(
  origin: string,
  report: (news: TunnelNews) => void,
  clock: Clock,
  env: NodeJS.ProcessEnv,
): () => Promise<void> {
  let url: string | undefined;
  let said: string | undefined;
  let last: TunnelNews = {};
  let over = false;
  function tell(news: TunnelNews): void {
    if (over || (news.url === last.url && news.notice === last.notice)) return;
    last = news;
    report(news);
  }

  tell({ notice: NOTICES.opening });
  const child = startCloudflared(origin, env);
  const watchdog = GROUPS && child.pid ? endWithUs(child.pid) : undefined;
  const stopWaiting = clock.after(PATIENCE_MS, () =>
    tell({ url, notice: url ? NOTICES.cutOff : NOTICES.silent, said }),
  );
  function end(notice: string): void {
    stopWaiting();
    // Once stopping, it has the rest of the group to end.
    if (!over) watchdog?.kill();
    tell({ notice, said });
    over = true;
  }

  if (child.stderr) {
    createInterface(child.stderr).on("line", (line) => {
      if (line.trim() && !CHATTER.test(line)) said = line.trim();
      url ??= ADDRESS.exec(line)?.[1];
      if (!url) return;
      if (RETRYING.test(line)) tell({ url, notice: NOTICES.cutOff, said });
      else if (CONNECTED.test(line)) {
        stopWaiting();
        said = undefined;
        tell({ url });
      } else if (!last.url) tell({ url });
    });
  }
  child.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "ENOENT") said = error.message;
    end(error.code === "ENOENT" ? NOTICES.missing : NOTICES.failed);
  });
  const closed = new Promise((resolve) => child.on("close", resolve));
  child.on("close", () => end(url ? NOTICES.died : NOTICES.failed));

  return async () => {
    if (over) return;
    over = true;
    // On a gentler signal it would wait 30 seconds for its connections, and it has nothing to save.
    watchdog?.stdin?.end();
    child.kill("SIGKILL");
    await closed;
  };
}
