import { ownUrl } from "../addresses.ts";
import { createApp } from "../app.ts";
import { banner, tunnelNews } from "../banner.ts";
import { systemClock } from "../clock.ts";
import type { Config } from "../config.ts";
import { openTunnel, type TunnelNews } from "../tunnel.ts";

export async function serveCommand(config: Config): Promise<void> {
  const { site, port, close } = await createApp(config);
  let endTunnel: (() => Promise<void>) | undefined;
  // Ctrl+C can arrive twice, from the terminal and from a package manager, so a repeat must not cut the stop short.
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, async () => {
      // The tunnel goes last, since it carries the last answers.
      await close();
      await endTunnel?.();
      process.exit(0);
    });
  }
  const store = config.databaseUrl ? "PostgreSQL" : config.dataDir;
  console.log(banner(ownUrl(config.host, port), site.reach().addresses, store, process.stdout.isTTY));

  function report(news: TunnelNews): void {
    site.share(news);
    console.log(tunnelNews(news));
  }
  if (config.share)
    endTunnel = openTunnel(ownUrl(config.host, port, "127.0.0.1"), report, systemClock, process.env);
}
