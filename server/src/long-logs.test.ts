import { seeded } from "@standoff/shared/dice/seeded";
import { omittedFrom, rejoined } from "@standoff/shared/engine/abridge";
import { displayAfter } from "@standoff/shared/engine/log";
import { expect, test } from "vitest";
import { NO_LIMIT, testApp } from "./testing/app.ts";
import { fightOn, startLongFight } from "./testing/long-fight.ts";

const beatsOf = (log) => log.flatMap(({ beats }) => beats);

async function longFight(moves) {
  const app = await testApp({ limits: { messagesBySender: NO_LIMIT } });
  const table = await app.table({ system: "high-noon", start: false });
  const random = seeded(1);
  await startLongFight(table);
  async function play(count) {
    for (let move = 0; move < count; move++) await fightOn(table, random);
  }
  await play(moves);
  const { code } = table;
  const rejoin = (token?) => app.connect(code, token, { auth: { protocol: 1, code, token, log: "end" } });
  return { app, table, play, rejoin };
}

async function pageBack({ socket, log: end }) {
  let [log, pages] = [end, 0];
  for (; omittedFrom(log[0].beats); pages++) {
    const page = await socket.emitWithAck("earlier", { duel: log[0].duel, step: log[0].step, most: 20 });
    log = [...page.log, ...log.slice(1)];
  }
  return { log, pages };
}

test("a screen that asks for the end of a long log can page back to just what it would have been sent", async () => {
  const { app, table, rejoin } = await longFight(130);
  const { ask, depth } = table.gm.view.gmPlay.undo;
  await table.gm.must({ type: "undo", ask, depth });
  await table.gm.must({ type: "setHidden", character: table.gm.view.roster[0].id, hidden: true });
  await table.settle();

  for (const { token, log: whole } of table.everyone) {
    const screen = await rejoin(token);
    const beats = beatsOf(screen.log);

    expect(screen.log.length).toBeLessThan(8);
    expect(omittedFrom(beats) + beats.length).toBe(beatsOf(whole).length);
    expect(displayAfter(beats)).toEqual(displayAfter(beatsOf(whole)));
    const { log, pages } = await pageBack(screen);
    expect(log).toEqual(whole);
    expect(pages).toBeGreaterThan(1);
    expect((await app.connect(table.code, token)).log).toEqual(whole);
  }
});

test("a log that is kept for a crowd follows every move and every change of sight", async () => {
  const { app, table, play, rejoin } = await longFight(60);
  const early = await rejoin();
  const [{ id }] = table.gm.view.roster;
  const meters = ({ log }) => displayAfter(beatsOf(log)).fighters.find((each) => each.id === id).meters;
  expect(meters(early)).toBeDefined();

  await play(2);
  expect((await app.connect(table.code)).log).toEqual(table.spectator.log);
  await table.gm.must({ type: "setHidden", character: id, hidden: true });
  await early.until(({ step }) => step === table.gm.step);
  const crowd = await Promise.all([rejoin(), rejoin(), app.connect(table.code), app.connect(table.code)]);

  expect(omittedFrom(early.log[0].beats)).toBeGreaterThan(0);
  expect([early, ...crowd].map(meters)).toEqual(Array(5).fill(undefined));
  expect(meters(await rejoin(table.gm.token))).toBeDefined();
});

test("a screen that has missed nothing keeps its log over a welcome, unless it may now see less", async () => {
  const { table, play, rejoin } = await longFight(60);
  const { spectator, gm } = table;
  const held = [...spectator.log];
  await play(1);

  expect(rejoined(held, (await rejoin()).log)).toEqual(spectator.log);
  await play(8);
  const afterGap = (await rejoin()).log;
  expect(rejoined(held, afterGap)).toBe(afterGap);
  const seen = [...spectator.log];
  await gm.must({ type: "setHidden", character: gm.view.roster[0].id, hidden: true });
  const hidden = (await rejoin()).log;
  expect(rejoined(seen, hidden)).toBe(hidden);
});

test("a short log is sent whole, and a bad request for a page says why", async () => {
  const { table, rejoin } = await longFight(4);
  const { log, socket } = await rejoin();

  expect(log).toEqual(table.spectator.log);
  expect(await socket.emitWithAck("earlier", { duel: 9, step: 5 })).toEqual({
    ok: false,
    reason: "This room has no duel 9.",
  });
  expect((await socket.emitWithAck("earlier", { duel: 1 })).reason).toContain("last step");
});
