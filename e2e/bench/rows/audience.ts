import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { standoff, withServers } from "../contenders.ts";
import { atMost, median, percentile, printTable, spread } from "../figures.ts";
import { interleave, RUNS } from "../load.ts";

const FULL = { spectators: 1000, rounds: 20, runs: RUNS };
const QUICK = { spectators: 50, rounds: 12, runs: 1 };

/** A duel's first round, so that calls are open until its reveal. The waits differ, so as to meet every part of a gathering. */
async function reveals(room, rounds) {
  const times = [];
  for (let round = 0; round < rounds; round++) {
    await room.end();
    await room.move();
    await sleep(300 + 37 * round);
    times.push(await room.round());
  }
  return { p50: percentile(times, 50), p95: percentile(times, 95) };
}

/** The spectators have a process of their own, so that their work is not counted as the table's wait. */
export function audience({ cli, quick }) {
  const { spectators, rounds, runs } = quick ? QUICK : FULL;
  const count = spectators.toLocaleString("en");
  return withServers([standoff(cli)], async ([server]) => {
    const [room] = await server.open(1);
    const hall = fork(new URL("../hall.ts", import.meta.url), [
      server.urls[0],
      room.code,
      String(spectators),
    ]);
    const failed = once(hall, "exit").then(() => Promise.reject(new Error("The spectators' process ended.")));
    const reply = () => Promise.race([once(hall, "message"), failed]).then(([message]) => message);
    try {
      await reply();
      const [idle, busy] = await interleave(["idle", "busy"], runs, async (mood) => {
        hall.send(mood);
        await reply();
        const times = await reveals(room, rounds);
        hall.send("idle");
        return { ...times, ...(await reply()) };
      });
      if (median(busy, "calls") < spectators) throw new Error("Lost: the spectators' calls were not taken.");
      printTable(`An audience of ${count}`, [
        ["Spectators", "Reveal at the table, p50, ms", "p95, ms", "Calls taken", "Cheers taken"],
        ...Object.entries({ Idle: idle, "All calling and cheering": busy }).map(([name, results]) => [
          name,
          ...["p50", "p95", "calls", "cheers"].map((key) => spread(results, key)),
        ]),
      ]);
      const added = median(busy, "p50") - median(idle, "p50");
      return [atMost(`What ${count} calling and cheering add to a reveal`, added, 5, " ms")];
    } finally {
      hall.kill();
    }
  });
}
