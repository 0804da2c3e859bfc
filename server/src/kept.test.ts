import { expect, test } from "vitest";
import { CHECKPOINT_STEPS } from "./store/writes.ts";
import { NO_LIMIT, testApp, testFolder } from "./testing/app.ts";
import { keptForCorrections } from "./testing/kept.ts";

test("a change of one number among twelve fighters grows the database by at most 2 kB, checkpoints and all", async () => {
  const app = await testApp({ limits: { messagesBySender: NO_LIMIT, messagesByAddress: NO_LIMIT } });

  const { fighters, bytes } = await keptForCorrections({ ...app, ...app.config }, CHECKPOINT_STEPS);

  expect(fighters).toBe(12);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(2000);
});

test("a damaged room says so, logs which it is, and is left untouched while others play", async () => {
  const env = { DATA_DIR: testFolder() };
  const first = await testApp({ env });
  const { code, gm } = await first.table();
  await first.db.updateTable("steps").set({ change: "the hidden NPC has" }).where("step", "=", 2).execute();
  await first.close();
  const app = await testApp({ env });
  const before = await app.dump();

  await expect(app.connect(code, gm.token)).rejects.toThrow(
    /^Part of .* this room is damaged.*restore a backup\.$/,
  );
  expect((await fetch(`${app.url}/api/rooms/${code}`)).status).toBe(500);

  expect(app.logged.filter(({ msg }) => msg.includes("damaged"))).toMatchObject([
    { room: code },
    { room: code },
  ]);
  expect(await app.dump()).toBe(before);
  expect((await app.table()).gm.view.duel.over).toBe(false);
});
