import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { openDatabase } from "../store/open.ts";
import { Store } from "../store/store.ts";
import { testApp, testFolder } from "../testing/app.ts";
import { makeToken } from "../testing/client.ts";
import { manualClock } from "../testing/clock.ts";
import { sharedPostgres } from "../testing/postgres.ts";
import { GATHER_MS } from "./audience.ts";

let postgres;
beforeAll(async () => {
  postgres = await sharedPostgres();
}, 600_000);
afterAll(() => postgres?.stop());

/** Two players in a duel that has just begun, on a clock that moves only for `gather`. */
async function hall({ pace = "instant", ...surroundings } = {}) {
  const clock = manualClock();
  const app = await testApp({ clock, ...surroundings });
  const table = await app.table({ start: false });
  const { gm, code } = table;
  await gm.must({ type: "changeSettings", settings: { pace } });
  await gm.must({ type: "start" });
  const screens = new Set([gm]);
  onTestFinished(() => screens.clear());
  const flush = () => Promise.all([...screens].filter(({ online }) => online).map((each) => each.flush()));

  async function gather(ms = GATHER_MS) {
    await flush();
    await clock.advance(ms);
    await flush();
  }

  async function ask(screen, request) {
    const reply = screen.socket.emitWithAck("audience", request);
    await gather();
    return reply;
  }

  /** A screen that attends, and keeps the latest of each thing that it is told. A TV has no token. */
  async function attend(token?, node = app) {
    const screen = await node.connect(code, undefined, { reconnection: false });
    screens.add(screen);
    for (const event of ["audience", "caller", "noise"])
      screen.socket.on(event, (told) => Object.assign(screen, { [event]: told }).emit("change"));
    await ask(screen, { type: "attend", token });
    return Object.assign(screen, { callerToken: token });
  }

  const call = (screen, side) => ask(screen, { type: "call", duel: gm.view.duel.number, side });
  async function caller(name, side, node = app) {
    const screen = await attend(makeToken(), node);
    expect([await call(screen, side), await ask(screen, { type: "name", name })]).toEqual([
      { ok: true },
      { ok: true },
    ]);
    return screen;
  }

  async function step(command) {
    await gm.must(command);
    await gather();
  }
  const [left, right] = gm.log[0].beats[0].display.fighters.map(({ side }) => side);
  const end = (winner?) => step({ type: "overrule", change: { type: "end", winner } });
  return { ...table, app, clock, left, right, gather, ask, attend, call, caller, step, end };
}

test("TB-14: the TV has the split, then who called it, and a score that follows undo and the next duel", async () => {
  const { gm, left, right, attend, caller, call, step, end } = await hall();
  const tv = await attend();
  const [ann, bo] = [await caller("Ann", left), await caller("Bo", right)];
  await call(await attend(makeToken()), left);
  expect(tv.audience).toMatchObject({
    duel: 1,
    split: [
      { side: left, calls: 2 },
      { side: right, calls: 1 },
    ],
    result: null,
  });

  await end(left);
  expect(tv.audience.result).toEqual({ sides: [left], right: 2, names: ["Ann"] });
  expect([ann.caller.score, bo.caller.score]).toEqual([1, 0]);

  await step({ type: "undo", ...gm.view.gmPlay.undo });
  expect(tv.audience).toMatchObject({ result: null, leaders: [] });
  expect((await call(bo, left)).reason).toMatch("Too late");
  await end(right);
  await step({ type: "start", fresh: true });
  expect(tv.audience).toMatchObject({ duel: 1, leaders: [{ name: "Bo", score: 1 }] });

  for (const each of [ann, bo]) await call(each, left);
  await end(left);
  expect(tv.audience.leaders).toEqual([
    { name: "Bo", score: 2 },
    { name: "Ann", score: 1 },
  ]);

  await step({ type: "start", fresh: true });
  await call(ann, left);
  await end();
  expect([tv.audience.result, ann.caller.score]).toEqual([{ sides: [], right: 0, names: [] }, 1]);
});

test("TB-14: nobody learns the result or a new score until the end has played", async () => {
  const { gm, clock, left, attend, caller, gather, end } = await hall({ pace: "cinematic" });
  const ann = await caller("Ann", left);

  await end(left);
  const { startsAt, lasts } = gm.log.at(-1);
  const reloaded = await attend(ann.callerToken);
  await gather(startsAt + lasts - clock.now() - 1);
  for (const screen of [ann, reloaded]) {
    expect(screen.audience).toMatchObject({ result: null, leaders: [] });
    expect(screen.caller).toMatchObject({ name: "Ann", side: left, score: 0 });
  }

  await gather(1);
  await gather();
  expect([ann.audience.result.names, reloaded.caller.score]).toEqual([["Ann"], 1]);
});

test("until somebody calls, a step costs the audience no query and no message", async () => {
  const { gm, left, attend, step, end } = await hall();
  const events = new Set();
  for (const { socket } of [await attend(), await attend(makeToken())])
    socket.onAny((event) => events.add(event));
  const read = vi.spyOn(Store.prototype, "callers");
  onTestFinished(() => read.mockRestore());

  await end(left);
  await step({ type: "start", fresh: true });

  expect([gm.view.duel.number, [...events].filter((event) => event !== "presence")]).toEqual([2, ["update"]]);
  expect(read).not.toHaveBeenCalled();
});

test("calls and cheers make no step, and reach no screen that has not asked", async () => {
  const { gm, everyone, left, attend, caller, gather } = await hall();
  const { step } = gm;
  const events = new Set();
  for (const { socket } of everyone) socket.onAny((event) => events.add(event));
  const tv = await attend();
  const [ann, bo, cy] = [await caller("Ann", left), await caller("Bo", left), await caller("Cy", left)];

  for (const each of [ann, ann, ann, bo]) await each.socket.emitWithAck("audience", { type: "cheer" });
  await cy.socket.emitWithAck("audience", { type: "gasp" });
  await gather();

  expect(tv.noise).toEqual({ cheers: 2, gasps: 1 });
  await Promise.all(everyone.map((each) => each.flush()));
  expect([gm.step, [...events].filter((event) => event !== "presence")]).toEqual([step, []]);
});

test("TB-12: a fighter cannot call from the watching page either", async () => {
  const { players, left, attend, call } = await hall();
  const fighter = await attend(players[0].token);

  expect((await call(fighter, left)).reason).toMatch("You have a part in this duel");
});

test("TB-16: only the GM lists names, drops one, ends the evening or switches it all off", async () => {
  const { gm, left, attend, caller, ask, step, end } = await hall();
  const tv = await attend();
  const [ann] = [await caller("Ann", left), await caller("Rude", left)];
  await end(left);
  for (const type of ["listNames", "dropName", "newEvening"])
    expect(await ask(ann, { type, name: "Rude" })).toEqual({ ok: false, reason: "Only the GM can do that." });

  await ask(gm, { type: "dropName", name: "Rude" });
  expect((await ask(gm, { type: "listNames" })).names).toEqual([{ name: "Ann", score: 1 }]);
  expect(tv.audience).toMatchObject({ result: { right: 2, names: ["Ann"] }, leaders: [{ name: "Ann" }] });

  await step({ type: "changeSettings", settings: { audience: false } });
  expect(tv.audience).toMatchObject({ callers: 0, split: [], result: null, leaders: [] });
  expect((await ask(ann, { type: "cheer" })).reason).toMatch("switched off");

  await step({ type: "changeSettings", settings: { audience: true } });
  expect(ann.caller).toMatchObject({ name: "Ann", score: 1 });
  await ask(gm, { type: "newEvening" });
  expect([tv.audience.callers, ann.caller.name, ann.caller.score]).toEqual([0, null, 0]);
});

test.each([
  [{ type: "name", name: " \u200b " }, /name.*blank/i],
  [{ type: "name", name: "x".repeat(33) }, /at most 32/],
  [{ type: "call", duel: 7, side: 0 }, /not being fought/],
  [{ type: "shout", words: "Boo" }, /shout|type/i],
])("%j is refused with the reason", async (request, reason) => {
  const { attend, ask } = await hall();

  expect(await ask(await attend(makeToken()), request)).toEqual({
    ok: false,
    reason: expect.stringMatching(reason),
  });
});

test("an audience that uses up its own allowances leaves the players at its address theirs", async () => {
  const few = { points: 12, duration: 600 };
  const app = await testApp({ limits: { messagesByAddress: few, connections: few } });
  const { code, gm, players, spectator } = await app.table();
  await spectator.socket.emitWithAck("audience", { type: "attend", token: makeToken() });

  const cheer = () => spectator.socket.emitWithAck("audience", { type: "cheer" });
  const cheers = await Promise.all(Array.from({ length: few.points }, cheer));
  const arrivals = await Promise.allSettled(Array.from({ length: few.points }, () => app.connect(code)));

  expect(cheers.filter(({ ok }) => !ok)).toHaveLength(1);
  expect(arrivals.filter(({ status }) => status === "rejected")).toHaveLength(1);
  expect((await app.connect(code, players[0].token)).online).toBe(true);
  expect(await gm.send({ type: "skip" })).toEqual({ ok: true });
});

test("a room full of spectators still lets a new player join", async () => {
  const app = await testApp({ limits: { spectators: 20 } });
  const { code } = await app.table({ players: 0, start: false });
  await Promise.all(Array.from({ length: 19 }, () => app.connect(code)));

  await expect(app.connect(code)).rejects.toMatchObject({ data: { cause: "busy" } });
  expect(await (await app.connect(code, makeToken())).send({ type: "join", name: "Doc" })).toEqual({
    ok: true,
  });
});

test("TB-15: the evening's names and score outlive the server, and go with the room", async () => {
  const env = { DATA_DIR: testFolder() };
  const { app, clock, code, gm, left, attend, caller, step, end } = await hall({ env });
  const ann = await caller("Ann", left);
  await end(left);
  await step({ type: "closeDuel" });
  gm.close();
  ann.close();
  await app.close();

  const again = await testApp({ env, clock });
  const back = await attend(ann.callerToken, again);
  expect([back.caller.score, back.audience.leaders]).toEqual([1, [{ name: "Ann", score: 1 }]]);

  await (await again.connect(code, gm.token)).send({ type: "deleteRoom" });
  expect(await again.db.selectFrom("callers").selectAll().execute()).toEqual([]);
});

test("two nodes share one audience: its split, its names and its cheers", async () => {
  const env = { DATABASE_URL: await postgres.newDatabase() };
  const { clock, gm, left, right, attend, gather, ask } = await hall({ env });
  const other = await testApp({ env, clock });
  const tv = await attend();
  const phones = [await attend(makeToken()), await attend(makeToken(), other)];
  const together = async (requestOf) => {
    const replies = phones.map(({ socket }, index) => socket.emitWithAck("audience", requestOf(index)));
    await gather();
    return Promise.all(replies);
  };
  const until = async (holds) => {
    while (!holds()) await gather();
  };

  await together((index) => ({ type: "call", duel: 1, side: [left, right][index] }));
  const named = await together(() => ({ type: "name", name: "Ann" }));
  await ask(phones[1], { type: "cheer" });

  expect(named.map(({ ok }) => ok).sort()).toEqual([false, true]);
  await until(() => tv.noise);
  expect([tv.noise.cheers, tv.audience.named, tv.audience.split.length]).toEqual([1, 1, 2]);
  await ask(gm, { type: "newEvening" });
  await until(() => phones[1].caller.side === null);
  expect(phones[1].audience.callers).toBe(0);
});

test("TB-13: a node that has not heard of the draw takes no call after it", async () => {
  const env = { DATABASE_URL: await postgres.newDatabase() };
  const { clock, left, attend, call, end } = await hall({ env });
  const { db } = await openDatabase({ databaseUrl: env.DATABASE_URL });
  const late = await attend(makeToken(), await testApp({ env, clock, database: { db } }));

  await end(left);

  expect(late.view.duel.over).toBe(false);
  expect(await call(late, left)).toEqual({ ok: false, reason: "Too late: calls close at the draw." });
});
