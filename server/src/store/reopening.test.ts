import { seeded } from "@standoff/shared/dice/seeded";
import { Refusal } from "@standoff/shared/engine/refusal";
import { oneOf } from "@standoff/shared/engine/testing/random-play";
import { answerOne, overruleOne, randomTable, supplyOne } from "@standoff/shared/room/testing/random-table";
import { SYSTEMS } from "@standoff/shared/systems/list";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { testFolder } from "../testing/app.ts";
import { correct, keeperOf, twelveFighters } from "../testing/kept.ts";
import { sharedPostgres } from "../testing/postgres.ts";
import { Damaged, UPGRADES } from "./format.ts";
import { openDatabase } from "./open.ts";
import { Store } from "./store.ts";
import { bytesOf } from "./usage.ts";
import { CHECKPOINT_STEPS } from "./writes.ts";

let postgres;
beforeAll(async () => {
  postgres = await sharedPostgres();
}, 600_000);
afterAll(() => postgres?.stop());

const text = JSON.stringify;

function anyStep(system, t, random) {
  const { play, roster } = t.room;
  const roll = random();
  if (!play) return t.gm({ type: "start", fresh: true });
  if (roll < 0.12 && t.view("gm").gmPlay.undo) return t.undo();
  if (play.duel.outcome) return t.gm({ type: "start", fresh: true });
  if (roll < 0.3) return overruleOne(system, t, random);
  if (roll < 0.35) {
    const { id, game, look, sheet } = oneOf(roster, random);
    const name = oneOf(["__proto__", "José 🤠", "null"], random);
    return t.gm({ type: "editCharacter", character: id, draft: { game, name, look, sheet } });
  }
  return play.duel.pause ? supplyOne(t) : answerOne(t, random);
}

/** Bringing in a latecomer takes two steps, so they are caught as the table makes them. */
function* randomSteps(system, t, random, count) {
  const made = [];
  for (const name of ["send", "tick"]) {
    const make = t[name];
    t[name] = (...args) => made.push(make(...args));
  }
  for (let tries = 0; tries < count; tries++) {
    try {
      anyStep(system, t, random);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    yield* made.splice(0).filter(Boolean);
  }
}

describe.each([
  ["SQLite", async () => ({ dataDir: testFolder() }), SYSTEMS],
  ["PostgreSQL", async () => ({ databaseUrl: await postgres.newDatabase() }), SYSTEMS.slice(0, 1)],
])("on %s", (_, newPlace, systems) => {
  async function stored(t) {
    const { db } = await openDatabase(await newPlace());
    onTestFinished(() => db.destroy());
    const store = new Store(db);
    return { db, store, other: new Store(db), code: t.room.code, keep: await keeperOf(store, t.room) };
  }

  test.each(systems.map((system, index) => [system.id, system, index + 1]))(
    "after any step of %s, a room reopens or is followed as it was, and undo gets the snapshot that was made",
    async (_id, system, seed) => {
      const { t } = randomTable(system, seed, { realDice: seed % 2 === 0 });
      t.room = { ...t.room, step: CHECKPOINT_STEPS - 30 };
      const { other, code, keep } = await stored(t);
      const random = seeded(seed);
      const snapshots = [];
      let followed = await other.load(code);
      let compared = 0;

      for (const step of randomSteps(system, t, random, 70)) {
        await keep(step);
        for (const snapshot of step.snapshots) snapshots[snapshot.depth] = text(snapshot);
        followed = await other.latest(followed);
        expect(text(followed)).toBe(text(step.room));
        expect(text(await other.load(code))).toBe(text(step.room));

        const { number: duel, depth: standing } = step.room.play?.duel ?? {};
        if (!standing) continue;
        const depth = Math.floor(random() * standing);
        expect(text(await other.snapshot(code, { duel, depth, system: system.id }))).toBe(snapshots[depth]);
        compared++;
      }
      expect(compared).toBeGreaterThan(20);
    },
  );

  test("checkpoints stay while an undo can need them, and a room is charged for just what it keeps", async () => {
    const t = twelveFighters();
    const { db, store, code, keep } = await stored(t);
    const rowsOf = (table) => db.selectFrom(table).selectAll().execute();
    const first = t.room.play.duel;
    const jump = async () => {
      t.room = { ...t.room, scenes: [String(t.room.step).repeat(20_000)] };
      await keep(correct(t));
    };

    await keep(correct(t));
    await jump();
    await jump();
    expect(await rowsOf("checkpoints")).toHaveLength(3);
    expect(await store.snapshot(code, { duel: 1, depth: 0 })).toEqual(
      expect.objectContaining({ position: first.position }),
    );

    t.room = { ...t.room, scenes: [] };
    await keep(t.gm({ type: "overrule", change: { type: "end" } }));
    await keep(t.gm({ type: "start", fresh: true }));
    await jump();

    const [checkpoints, steps, [{ summary }]] = await Promise.all(
      ["checkpoints", "steps", "duels"].map(rowsOf),
    );
    const sizes = [
      ...checkpoints.map(({ state }) => bytesOf(state)),
      ...steps.map((row) => bytesOf(row.command, row.faces, row.passage, row.change, row.undo)),
    ];
    expect(checkpoints.map(({ duel }) => duel)).toEqual([1, 2]);
    expect(await store.list()).toMatchObject([
      { code, bytes: sizes.reduce((sum, size) => sum + size, Buffer.byteLength(summary)) },
    ]);
  });

  test("a sheet is stored once, for the roster and the duel together", async () => {
    const t = twelveFighters();
    const { db, keep } = await stored(t);
    await keep(correct(t));

    const { state } = await db.selectFrom("checkpoints").select("state").executeTakeFirst();
    const { undo } = await db.selectFrom("steps").select("undo").executeTakeFirst();
    expect(state.match(/"sheet":\{/g)).toHaveLength(12);
    expect(undo).not.toContain("sheet");
  });

  test("an older format's changes are applied before its upgrade, and the next step starts afresh", async () => {
    const t = twelveFighters();
    const { db, store, other, code, keep } = await stored(t);
    for (let count = 0; count < 3; count++) await keep(correct(t));
    const { position, depth } = t.room.play.duel;
    await keep(correct(t));
    for (const table of ["rooms", "steps", "checkpoints"])
      await db.updateTable(table).set({ format: 1 }).execute();
    const [real] = UPGRADES;
    onTestFinished(() => void UPGRADES.splice(0, 1, real));
    UPGRADES[0] = {
      room: (old) => ({ ...old, upgradedAt: [...(old.upgradedAt ?? []), old.step] }),
      snapshot: (old) => ({ ...old, lastMove: "Upgraded" }),
    };

    const before = await store.load(code);
    t.room = before;
    const step = correct(t);
    await store.append({ before, step, commandId: "next", command: {}, faces: [], at: 0 });

    expect(before.upgradedAt).toEqual([before.step]);
    expect(text(await other.load(code))).toBe(text(step.room));
    const snapshotAt = (at) => other.snapshot(code, { duel: 1, depth: at, system: "high-noon" });
    expect(await snapshotAt(depth)).toMatchObject({
      position: JSON.parse(text(position)),
      lastMove: "Upgraded",
    });
    expect(text(await snapshotAt(depth + 1))).toBe(text(step.snapshots[0]));
  });

  test("a node that holds a step which the database lost cannot build on it", async () => {
    const t = twelveFighters();
    const { db, store, other, code, keep } = await stored(t);
    const start = t.room;
    const head = await db.selectFrom("rooms").selectAll().executeTakeFirst();
    await keep(correct(t));
    const lost = t.room;
    await db.deleteFrom("steps").execute();
    await db.updateTable("rooms").set(head).execute();
    const append = (writer, before, step, at) =>
      writer.append({ before, step, commandId: `c${at}`, command: {}, faces: [], at });
    const renamed = (room, name) => ({ room: { ...room, step: room.step + 1, name }, snapshots: [] });

    const [rival, later] = [renamed(start, "Rival"), renamed(renamed(start).room, "Later")];
    await append(other, await other.load(code), rival, 1000);
    expect(await append(store, lost, correct(t), 2000)).toBe(false);
    expect(text(await store.latest(lost))).toBe(text(rival.room));
    await append(other, rival.room, later, 3000);
    expect(text(await store.latest(lost))).toBe(text(later.room));
  });

  test.each([
    [
      "a change is cut short",
      (db, step) => db.updateTable("steps").set({ change: '["~",[[' }).where("step", "=", step),
    ],
    ["a step is missing", (db, step) => db.deleteFrom("steps").where("step", "=", step)],
    ["the checkpoint is something else", (db) => db.updateTable("checkpoints").set({ state: "null" })],
    ["the checkpoint is missing", (db) => db.deleteFrom("checkpoints")],
  ])("a room is refused as damaged when %s, and the store works on", async (_how, damage) => {
    const t = twelveFighters();
    const { db, store, code, keep } = await stored(t);
    for (let count = 0; count < 3; count++) await keep(correct(t));

    await damage(db, t.room.step - 1).execute();

    await expect(store.load(code)).rejects.toThrow(Damaged);
    await expect(store.snapshot(code, { duel: 1, depth: 2 })).rejects.toThrow(Damaged);
    expect(store.working).toBe(true);
  });
});
