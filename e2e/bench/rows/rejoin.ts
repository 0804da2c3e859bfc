import { deepStrictEqual } from "node:assert";
import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { seeded } from "@standoff/shared/dice/seeded";
import { displayAfter } from "@standoff/shared/engine/log";
import { connect } from "../../../server/src/testing/client.ts";
import { fightOn, startLongFight } from "../../../server/src/testing/long-fight.ts";
import { seatTable } from "../../../server/src/testing/play.ts";
import { standoff, withServers } from "../contenders.ts";
import { atMost, figure, median, printTable } from "../figures.ts";
import { newAddress } from "../standoff-room.ts";

const SCREENS = 500;
/** A welcome's size depends on the last few turns, so it is weighed after each turn of a round. */
const WEIGHED_ROUNDS = [20, 200];
const CROWDS = {
  end: "Ask for the log's end",
  whole: "Protocol 1 as first released",
  ledger: "Ask for the end, then page through the whole ledger",
};

const displayOf = ({ log }) => displayAfter(log.flatMap(({ beats }) => beats));

/** All that the TCP connection has received by the time it is welcomed, in kB. */
async function weigh(url, code, { token }, log?) {
  const screen = await connect(url, code, token, {
    ...newAddress(),
    auth: { protocol: 1, code, token, log },
  });
  // The GM's ledger is always open, and at once fetches enough to fill it.
  const [{ duel, step }] = screen.log;
  if (screen.view.you.role === "gm") await screen.socket.emitWithAck("earlier", { duel, step, most: 16 });
  const kB = screen.socket.io.engine.transport.ws._socket.bytesRead / 1000;
  screen.close();
  return { kB, display: displayOf(screen) };
}

async function playLongFight(url) {
  const table = await seatTable([url], {
    system: "high-noon",
    players: 12,
    start: false,
    options: newAddress(),
  });
  const { code, gm, players } = table;
  const random = seeded(1);
  await startLongFight(table);
  let round = 0;
  gm.socket.on("update", ({ passage }) => {
    round = passage?.beats.findLast(({ type }) => type === "phase")?.round ?? round;
  });
  const weights = [];
  for (const wanted of WEIGHED_ROUNDS) {
    const [phones, gms] = [[], []];
    while (round <= wanted) {
      await fightOn(table, random);
      // Each move is two messages, and an address may send a thousand a second.
      await sleep(2);
      if (round !== wanted) continue;
      phones.push(await weigh(url, code, players[0], "end"));
      gms.push(await weigh(url, code, gm, "end"));
      deepStrictEqual(phones.at(-1).display, displayOf(players[0]), "A phone came back to another picture.");
    }
    const most = Math.max(...[...phones, ...gms].map(({ kB }) => kB));
    const whole = (await weigh(url, code, players[0])).kB;
    weights.push({ phone: median(phones, "kB"), gm: median(gms, "kB"), most, whole });
  }
  table.close();
  return { code, weights };
}

/** The longest that another room's move takes while the crowd, in a process of its own, comes back. */
async function longestWait(url, code, kind, neighbour) {
  const crowd = fork(new URL("../rejoining-crowd.ts", import.meta.url), [url, code, kind, SCREENS]);
  const exited = once(crowd, "exit");
  await once(crowd, "message");
  const began = performance.now();
  let longest = 0;
  for (let cue = true; crowd.exitCode === null; cue = !cue) {
    const sent = performance.now();
    await neighbour.must({ type: "changeSettings", settings: { cue } });
    longest = Math.max(longest, performance.now() - sent);
    // Under a sender's limit of 40 messages a second.
    await sleep(30);
  }
  if ((await exited)[0] !== 0) throw new Error("Lost: a screen did not get back in.");
  return { longest, seconds: (performance.now() - began) / 1000 };
}

export function rejoin({ cli }) {
  return withServers([standoff(cli, "high-noon")], async ([{ urls }]) => {
    const [url] = urls;
    const { code, weights } = await playLongFight(url);
    printTable("Rejoining a fight of twelve", [
      ["Round", "A phone, kB", "The GM, kB", "The most, kB", "The whole log, kB"],
      ...weights.map(({ phone, gm, most, whole }, index) => [
        WEIGHED_ROUNDS[index],
        ...[phone, gm, most, whole].map(figure),
      ]),
    ]);
    const other = await seatTable(urls, { start: false, options: newAddress() });
    const waits = [];
    for (const [kind, name] of Object.entries(CROWDS))
      waits.push({ name, ...(await longestWait(url, code, kind, other.gm)) });
    other.close();
    printTable(`${SCREENS} screens rejoin it`, [
      ["Screens", "Longest wait in another room, ms", "All are served, s"],
      ...waits.map(({ name, longest, seconds }) => [name, figure(longest), figure(seconds)]),
    ]);
    const [early, late] = weights;
    return [
      atMost("Rejoining a 200-round fight of twelve", late.most, 100, " kB"),
      atMost("The same for a phone, against 20 rounds", late.phone / early.phone, 1, "×"),
      ...waits.map(({ name, longest }) => atMost(`Another room's wait. ${name}`, longest, 250, " ms")),
    ];
  });
}
