import { deepStrictEqual } from "node:assert";
import { connect, openRoom } from "../../../server/src/testing/client.ts";
import { LAN_NAME } from "../../support/chromium.ts";
import { PHONE, withSlowPage } from "../browser.ts";
import { standoff, withServers } from "../contenders.ts";
import { atMost, figure, median, printTable, spread } from "../figures.ts";
import { interleave, RUNS } from "../load.ts";
import { startSlowLink } from "../slow-link.ts";

/** What Lighthouse gives DevTools for the same link: a flat delay on each request, in bytes a second. */
const DEVTOOLS = { offline: false, latency: 562.5, downloadThroughput: 188_744, uploadThroughput: 86_400 };

/** Types and taps just after the first frame that has the form, and notes when that was and when the seat shows. */
function joinAtOnce() {
  const shown = (selector) =>
    new Promise((resolve) => {
      const check = () =>
        document.querySelector(selector)?.checkVisibility()
          ? setTimeout(resolve)
          : requestAnimationFrame(check);
      check();
    });
  window.joined = shown(".join-form [type=submit]").then(async () => {
    document.querySelector(".join-form input").focus();
    document.execCommand("insertText", false, "Doc");
    document.querySelector(".join-form [type=submit]").click();
    const tapped = performance.now();
    await shown(".lobby");
    return { tapped, lobby: performance.now(), origin: performance.timeOrigin };
  });
}

async function visit({ url, port, conditions }) {
  const { code, gmToken } = await openRoom(url, "high-noon");
  const gm = await connect(url, code, gmToken);
  let seatedAt;
  gm.socket.on("update", ({ changes }) => {
    if (changes.seats) seatedAt ??= Date.now();
  });
  return withSlowPage(PHONE, async (page, devtools) => {
    await devtools.send("Network.enable");
    if (conditions) await devtools.send("Network.emulateNetworkConditions", conditions);
    // tsx names functions with a helper that the page lacks.
    await page.addInitScript(`const __name = (it) => it; (${joinAtOnce})();`);
    await page.goto(`http://${LAN_NAME}:${port}/r/${code}`, { waitUntil: "commit" });
    const { tapped, lobby, origin } = await (
      await page.waitForFunction("window.joined", null, { timeout: 120_000 })
    ).jsonValue();
    deepStrictEqual(
      gm.view.seats.map(({ name }) => name),
      ["Doc"],
      "One tap must give one seat.",
    );
    return { tapped: tapped / 1000, seated: (seatedAt - origin) / 1000, lobby: lobby / 1000 };
  }).finally(() => gm.close());
}

/** All the script that the page itself names, in gzipped kB. */
async function firstScript(url) {
  const paths = (await (await fetch(url)).text()).match(/\/assets\/[^"]+\.js/g);
  const headers = { "accept-encoding": "gzip" };
  const files = await Promise.all(paths.map((path) => fetch(url + path, { method: "HEAD", headers })));
  return files.reduce((sum, file) => sum + Number(file.headers.get("content-length")), 0) / 1000;
}

export function phone({ cli, quick, other }) {
  const builds = [
    { ...standoff(cli), name: "This" },
    ...(other ? [{ ...standoff(other), name: "Other" }] : []),
  ];
  return withServers(builds, async (servers) => {
    const ways = [];
    for (const { name: build, urls } of servers) {
      const [url] = urls;
      const port = Number(new URL(url).port);
      const common = { build, url, script: await firstScript(url) };
      ways.push(
        { ...common, name: "Packets delayed: 150 ms round trip, 1.6 Mbit/s", ...(await startSlowLink(port)) },
        { ...common, name: "DevTools' stand-in: 562.5 ms a request, 1.5 Mbit/s", port, conditions: DEVTOOLS },
      );
    }
    const runs = await interleave(ways, quick ? 1 : RUNS, visit).finally(() => {
      for (const way of ways) way.close?.();
    });
    printTable("A cold phone", [
      [
        "Slow 4G",
        "Build",
        "Types and taps, s",
        "The GM sees its seat, s",
        "Its lobby shows, s",
        "First script, kB",
      ],
      ...ways.map(({ name, build, script }, index) => [
        name,
        build,
        ...["tapped", "seated", "lobby"].map((key) => spread(runs[index], key)),
        figure(script),
      ]),
    ]);
    const [packets, devtools, otherPackets, otherDevtools] = runs.map((each) => median(each, "tapped"));
    return [
      atMost("A cold phone can type and tap Join, on a slow 4G link", packets, 2.5, " s"),
      atMost("The same, with DevTools' stand-in for that link", devtools, 2.5, " s"),
      ...(other
        ? [
            atMost("Time to type and tap Join, against the other build", packets / otherPackets, 0.6, "×"),
            atMost("The same, with DevTools' stand-in", devtools / otherDevtools, 0.6, "×"),
          ]
        : []),
      atMost("The phone's first script, gzipped", ways[0].script, 96, " kB"),
    ];
  });
}
