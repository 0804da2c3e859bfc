import { setTimeout as sleep } from "node:timers/promises";
import { CHECKPOINT_STEPS } from "../../../server/src/store/writes.ts";
import { keptForCorrections } from "../../../server/src/testing/kept.ts";
import { startServer } from "../../../server/src/testing/process.ts";
import { atMost, figure, printTable } from "../figures.ts";
import { FASTEST_MS } from "../load.ts";

export async function kept({ cli, quick }) {
  const count = (quick ? 1 : 5) * CHECKPOINT_STEPS;
  const server = await startServer(cli);
  try {
    const { fighters, bytes } = await keptForCorrections(server, count, () => sleep(FASTEST_MS / 2));
    printTable("Kept for a change of one number", [
      ["Fighters", "Changes", "Growth of the database, kB each"],
      [fighters, count, figure(bytes / 1000)],
    ]);
    return [atMost("Kept for a change of one number, twelve fighters", bytes / 1000, 2, " kB")];
  } finally {
    await server.stop();
  }
}
