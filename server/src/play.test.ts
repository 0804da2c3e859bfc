import { seeded } from "@standoff/shared/dice/seeded";
import { diceFrom } from "@standoff/shared/dice/source";
import { SYSTEM_IDS } from "@standoff/shared/systems/catalogue";
import { expect, test } from "vitest";
import { GRACE_MS } from "./rooms/live-room.ts";
import { NO_LIMIT, testApp, testFolder } from "./testing/app.ts";
import { makeToken, openRoom } from "./testing/client.ts";
import { manualClock } from "./testing/clock.ts";
import { nextMove, playMove, playOut } from "./testing/play.ts";

const limits = { messagesBySender: NO_LIMIT, messagesByAddress: NO_LIMIT };

function repeatable() {
  let ids = 0;
  return { dice: diceFrom(seeded(1)), random: seeded(2), newId: () => `id${++ids}` };
}

function fallback(client) {
  const [prompt] = client.view.prompts;
  return { type: "answer", prompt: prompt.id, answer: prompt.fallback };
}

function reveals(client) {
  return client.log.flatMap(({ beats }) => beats).filter(({ type }) => type === "reveal");
}

test.each(SYSTEM_IDS)(
  "%s: updates add up to the welcome that a newcomer gets, and to the replay",
  async (system) => {
    const app = await testApp({ limits, chance: repeatable() });
    const table = await app.table({ system });
    await playOut(table, seeded(3));

    for (const client of table.everyone) {
      const fresh = await app.connect(table.code, client.token);
      expect([client.step, client.view, client.log, client.gaps]).toEqual([
        fresh.step,
        fresh.view,
        fresh.log,
        0,
      ]);
      expect(await client.socket.emitWithAck("replay", { duel: 1 })).toEqual({ ok: true, log: client.log });
    }
    expect(await table.spectator.socket.emitWithAck("history")).toMatchObject({
      duels: [{ number: 1, system }],
    });
  },
);

test("until the reveal, nobody else's messages depend on a sealed answer", async () => {
  async function heardWhenSealing(choice) {
    const app = await testApp({ clock: manualClock(), chance: repeatable() });
    const table = await app.table();
    const [doc, ringo] = table.players;
    while (doc.view.prompts[0]?.kind !== "hand") await playMove(table, seeded(1));
    const heard = [];
    for (const client of [table.gm, ringo, table.spectator]) {
      const packets = [];
      heard.push(packets);
      client.socket.onAny((...packet) => packets.push(packet));
    }
    const [prompt] = doc.view.prompts;
    const choices = prompt.choices.filter(({ id }) => id === choice);
    await doc.must(nextMove({ ...doc.view, prompts: [{ ...prompt, choices }] }, seeded(1)));
    for (const client of [table.gm, ringo, table.spectator]) await client.socket.emitWithAck("sync");
    return { others: JSON.stringify(heard).replaceAll(table.code, "CODE"), own: doc.view.answers };
  }

  const [shooting, waiting] = [await heardWhenSealing("shoot"), await heardWhenSealing("wait")];

  expect(shooting.own).not.toEqual(waiting.own);
  expect(shooting.others).toContain('"locked":true');
  expect(shooting.others).toBe(waiting.others);
});

test("six phones lock in at once, a hundred times; all count, with one reveal each time", async () => {
  const app = await testApp({ limits });
  const table = await app.table({ system: "high-noon", players: 6 });

  for (let round = 1; round <= 100; round++) {
    const replies = await Promise.all(table.players.map((player) => player.send(fallback(player))));
    await table.gm.flush();
    await table.settle();

    expect(replies).toEqual(Array(6).fill({ ok: true }));
    for (const client of table.everyone)
      expect(reveals(client).map(({ cards }) => cards.length)).toEqual([6]);
    if (!table.gm.view.duel.over) await table.gm.must({ type: "overrule", change: { type: "end" } });
    await table.gm.must({ type: "start", fresh: true });
    await table.settle();
  }
});

test("a tap made offline is refused once its round has passed", async () => {
  const app = await testApp();
  const { gm, players } = await app.table({ system: "high-noon" });
  const [doc] = players;
  doc.socket.disconnect();
  const tap = doc.send(fallback(doc));
  await gm.must({ type: "reveal", ask: gm.view.round.ask });
  const before = await app.dump();

  doc.socket.connect();

  expect(await tap).toEqual({ ok: false, reason: expect.stringMatching(/round/) });
  expect(doc.step).toBe(gm.step);
  expect(await app.dump()).toBe(before);
});

test("a retry counts once, even when it would now be stale, and across a restart", async () => {
  const env = { DATA_DIR: testFolder() };
  const first = await testApp({ env });
  const { code, players } = await first.table({ system: "high-noon" });
  const [doc, ringo] = players;
  const answer = fallback(doc);
  const { step } = doc;

  expect(await Promise.all([doc.send(answer, "tap"), doc.send(answer, "tap")])).toEqual([
    { ok: true },
    { ok: true },
  ]);
  await ringo.must(fallback(ringo));
  await first.close();
  const again = await (await testApp({ env })).connect(code, doc.token);

  expect(await again.send(answer, "tap")).toEqual({ ok: true });
  expect(await again.send(answer, "another")).toMatchObject({ ok: false });
  expect(again.step).toBe(step + 2);
});

test("one sender cannot spend another's command id", async () => {
  const app = await testApp();
  const { gm, players } = await app.table({ system: "high-noon" });

  await Promise.all(players.map((player) => player.send(fallback(player), "same")));
  await gm.flush();

  expect(reveals(gm)).toHaveLength(1);
});

test("two Docs, one tapping five times, get two seats that can be told apart", async () => {
  const app = await testApp();
  const { code, gmToken } = await openRoom(app.url);
  const [gm, slow, other] = await Promise.all(
    [gmToken, makeToken(), makeToken()].map((token) => app.connect(code, token)),
  );

  await Promise.all(
    [slow, slow, other, slow, slow, slow].map((client) => client.send({ type: "join", name: "Doc" })),
  );
  await Promise.all([gm, slow, other].map((client) => client.flush()));

  expect(gm.view.seats).toHaveLength(2);
  expect(new Set(gm.view.seats.map(({ name }) => name)).size).toBe(2);
  expect([slow.view.you.seat, other.view.you.seat].sort()).toEqual(gm.view.seats.map(({ id }) => id).sort());
});

test("a removed player and a replaced GM link become spectators at once", async () => {
  const app = await testApp();
  const table = await app.table({ start: false });
  const { gm, players, spectator } = table;
  const token = makeToken();

  await gm.must({ type: "removeSeat", seat: players[0].view.you.seat });
  await gm.must({ type: "replaceGmLink", token });
  await table.settle();

  expect([gm.view, players[0].view]).toEqual([spectator.view, spectator.view]);
  expect(await gm.send({ type: "deleteRoom" })).toMatchObject({ ok: false });
  expect((await app.connect(table.code, token)).view.you).toEqual({ role: "gm" });
  const kept = (await app.dump()) + JSON.stringify(app.logged);
  for (const secret of [token, gm.token, ...players.map((player) => player.token)])
    expect(kept).not.toContain(secret);
});

test("an undo takes back an ending, and its line in the history", async () => {
  const app = await testApp({ limits, chance: repeatable() });
  const table = await app.table();
  await playOut(table, seeded(3));

  await table.gm.must({ type: "undo", ...table.gm.view.gmPlay.undo });

  expect(table.gm.view.duel.over).toBe(false);
  expect(await table.gm.socket.emitWithAck("history")).toEqual({ ok: true, duels: [] });
});

test("every face rolled is stored with its step", async () => {
  const rolled = [];
  const fair = diceFrom(seeded(1));
  const dice = (sides) => rolled[rolled.push(fair(sides)) - 1];
  const app = await testApp({ limits, chance: { dice } });
  await playOut(await app.table(), seeded(3));

  const steps = await app.db.selectFrom("steps").select("faces").orderBy("step").execute();

  expect(rolled.length).toBeGreaterThan(0);
  expect(steps.flatMap(({ faces }) => JSON.parse(faces))).toEqual(rolled);
});

test("a deleted room closes on every screen and leaves no row", async () => {
  const app = await testApp();
  const table = await app.table();

  await table.gm.must({ type: "deleteRoom" });
  await Promise.all(table.everyone.map((client) => client.until(() => client.closed)));

  expect(JSON.parse(await app.dump()).flat()).toEqual([]);
  await expect(app.connect(table.code)).rejects.toMatchObject({ data: { cause: "noRoom" } });
});

test("presence follows the sockets, and is never a step", async () => {
  const app = await testApp();
  const { gm, players } = await app.table();
  const { step } = gm;
  await gm.until(({ presence }) => presence.seats.length === 2);

  players[0].close();
  await gm.until(({ presence }) => presence.seats.length === 1);

  expect(gm.presence).toEqual({ gm: true, seats: [players[1].view.you.seat], spectators: 1 });
  expect(gm.step).toBe(step);
});

test("a new seat is here from the first moment that any screen knows of it", async () => {
  const app = await testApp({ clock: manualClock() });
  const { code, gmToken } = await openRoom(app.url);
  const screens = [await app.connect(code, gmToken), await app.connect(code, makeToken())];
  await Promise.all(screens.map((screen) => screen.flush()));
  const firstSights = screens.map(async (screen) => {
    let here;
    await screen.until(({ view, presence }) => {
      here = view.seats.map(({ id }) => presence.seats.includes(id));
      return here.length > 0;
    });
    return here;
  });

  await screens[1].must({ type: "join", name: "Doc" });

  expect(await Promise.all(firstSights)).toEqual([[true], [true]]);
});

test("the timer runs out on the server's clock, but not in an empty room", async () => {
  const clock = manualClock();
  const app = await testApp({ clock, env: { METRICS_TOKEN: "secret" } });
  const table = await app.table({ system: "high-noon", start: false });
  await table.gm.must({ type: "changeSettings", settings: { timer: 30 } });
  await table.gm.must({ type: "start" });

  await clock.advance(table.gm.view.round.deadline - clock.now() - 1);
  await table.gm.flush();
  expect(reveals(table.gm)).toHaveLength(0);
  await clock.advance(1);
  await table.gm.flush();
  expect(reveals(table.gm)).toHaveLength(1);

  const metrics = async () =>
    (await fetch(`${app.url}/metrics`, { headers: { authorization: "Bearer secret" } })).text();
  const before = await app.dump();
  table.close();
  await expect.poll(metrics, { timeout: 60_000 }).toContain("standoff_sockets 0");
  await clock.advance(3_600_000);

  expect(await app.dump()).toBe(before);
  expect(await metrics()).toContain("standoff_rooms 0");
  const back = await app.connect(table.code, table.gm.token);
  expect(back.view).toEqual(table.gm.view);

  // The deadline is long past, but the others get a moment to come back too.
  await clock.advance(GRACE_MS - 1);
  await back.flush();
  expect(reveals(back)).toHaveLength(1);
  await clock.advance(1);
  await back.flush();
  expect(reveals(back)).toHaveLength(2);
});

test("rooms are kept for ever, unless the host sets a retention period", async () => {
  const DAY = 86_400_000;
  for (const [RETENTION_DAYS, status] of [
    ["", 200],
    ["30", 404],
  ]) {
    const clock = manualClock();
    const app = await testApp({ clock, env: { RETENTION_DAYS } });
    const old = await openRoom(app.url);
    await clock.advance(2 * DAY);
    const recent = await openRoom(app.url);

    await clock.advance(29 * DAY);

    expect((await fetch(`${app.url}/api/rooms/${old.code}`)).status).toBe(status);
    expect((await fetch(`${app.url}/api/rooms/${recent.code}`)).status).toBe(200);
  }
});
