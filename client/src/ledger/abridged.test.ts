import { endOf, standIn } from "@standoff/shared/engine/abridge";
import { capacityOf } from "@standoff/shared/room/placing";
import { SYSTEMS } from "@standoff/shared/systems/list";
import { expect, test } from "vitest";
import { frameAt } from "../stage/director.ts";
import { playheadAt } from "../stage/playhead.ts";
import { chaptersOf } from "./chapters.ts";
import { openingOf, outcomeIn } from "./standing.ts";
import { finishedDuel, playOut } from "./testing/finished-duel.ts";

const beatsOf = (log) => log.flatMap(({ beats }) => beats);

/** Its ending is taken back and played again, which makes even the shortest system's log long enough. */
function replayedDuel(system) {
  const side = Math.min(4, capacityOf(system) / 2);
  const t = [1, 2, 3]
    .map((seed) => finishedDuel(system, seed, { players: side, npcs: side }))
    .reduce((a, b) => (b.room.play.duel.depth > a.room.play.duel.depth ? b : a));
  for (let undos = 0; undos < 3; undos++) {
    const { ask, depth } = playOut(t).view("gm").gmPlay.undo;
    t.gm({ type: "undo", ask, depth });
  }
  return playOut(t);
}

function pictureAt(log, now) {
  const { played: _, untold, ...frame } = frameAt(log, playheadAt(log, now));
  return { ...frame, untold: untold.length };
}

test.each(SYSTEMS.map((system) => [system.id, system]))(
  "the end of a log shows what the whole would, and no round in part: %s",
  (_, system) => {
    const log = replayedDuel(system)
      .log("gm")
      .map((passage, index) => ({ ...passage, pace: "cinematic", startsAt: index * 1e6 }));
    let abridged = 0;

    for (let length = log.length; length > 0; length -= length > log.length - 8 ? 1 : 15) {
      const whole = log.slice(0, length);
      const { startsAt } = whole.at(-1);
      const from = endOf(whole, 2);
      if (from === 0) continue;
      abridged++;
      const end = [standIn(whole, from), ...whole.slice(from)];
      const chapters = chaptersOf(beatsOf(end));

      for (const now of [startsAt - 1, startsAt + 2000, startsAt + 9e5])
        expect(pictureAt(end, now)).toEqual(pictureAt(whole, now));
      expect(chapters).toEqual(chaptersOf(beatsOf(whole)).slice(-chapters.length));
      expect(outcomeIn(beatsOf(end))).toEqual(outcomeIn(beatsOf(whole)));
      expect(openingOf(beatsOf(end))).toEqual(openingOf(beatsOf(whole)));
    }
    expect(abridged).toBeGreaterThan(0);
  },
);
