import { displayAfter } from "@standoff/shared/engine/log";
import { capacityOf } from "@standoff/shared/room/placing";
import { SYSTEMS } from "@standoff/shared/systems/list";
import { plain } from "@standoff/shared/words/narrate";
import { expect, test } from "vitest";
import { finishedDuel } from "../ledger/testing/finished-duel.ts";
import { frameAt } from "../stage/director.ts";
import { playheadAt } from "../stage/playhead.ts";
import { clipOf } from "./clip.ts";
import { cuesOf } from "./soundtrack.ts";

const [begin] = finishedDuel(SYSTEMS[0], 1).beats("tv");
const [who, by] = begin.display.fighters.map(({ id }) => id);

const beat = (type, facts = {}) => ({ type, rule: "X-1", move: 1, ...facts });
const BEATS = {
  round: beat("reveal", { cards: [] }),
  draw: beat("reveal", { cards: [], final: true }),
  hit: beat("hit", { who, by, amount: 3 }),
  kill: beat("fall", { who, by, state: "dead" }),
  bleed: beat("fall", { who, state: "dead" }),
  win: beat("outcome", { ending: "victory", winners: [by] }),
  declared: beat("outcome", { ending: "victory", winners: [by], rule: "GM" }),
  stop: beat("outcome", { ending: "handedBack", winners: [] }),
};

/** A comma ends a passage. */
function shownOf(duel) {
  const passages = duel.split(", ").map((names) => names.split(" ").map((name) => BEATS[name]));
  const clip = clipOf([[begin], ...passages].map((beats) => ({ duel: 1, pace: "instant", beats })));
  return clip?.passages[1].beats
    .map((shown) => Object.keys(BEATS).find((name) => BEATS[name] === shown))
    .join(" ");
}

test.each([
  ["the one that wins it", "round, draw hit kill, round hit, round kill win", "round kill win"],
  ["one that wins it with no blow", "draw hit kill, round win", "round win"],
  [
    "the last to drop anyone, if the GM names the winner",
    "draw kill, round hit kill, round declared",
    "round hit kill",
  ],
  ["the draw, if nobody is dropped", "round, draw, round hit, round bleed stop", "draw"],
  ["the last hit, if there is no draw", "round, round hit, round stop", "round hit"],
  ["the last, if nothing happens", "round, round stop", "round stop"],
  ["whole, though real dice broke it up", "round, draw, hit, kill, win", "draw hit kill win"],
  ["alone, though it shared a passage", "round hit round kill round stop", "round kill"],
  ["missing before the end", "round, draw kill", undefined],
  ["missing if no card was turned", "stop", undefined],
])("the deciding reveal is %s", (_, duel, shown) => {
  expect(shownOf(duel)).toBe(shown);
});

test.each(SYSTEMS.filter((system) => capacityOf(system) >= 12).map((system) => [system.id, system]))(
  "a clip of %s, four against eight, finds everyone as they then stood, has sound, and is under a minute",
  (_, system) => {
    const t = finishedDuel(system, 2, { players: 4, npcs: 8 });
    const clip = clipOf(t.log("tv"));
    const { opening, passages, streetAt, resultAt, length } = clip;
    const beats = t.beats("tv");
    const reveals = beats.flatMap((each, place) => (each.type === "reveal" ? [[each.move, place]] : []));
    const [, from] = reveals.findLast(([move]) => move === passages[1].beats[0].move);

    expect(frameAt(passages, playheadAt(passages, streetAt)).display).toEqual(
      displayAfter(beats.slice(0, from)),
    );
    expect(opening.sides.map(({ names }) => plain({ parts: names }, opening.display.fighters))).toEqual([
      "Ada, Eli, Doc and Kate",
      expect.stringMatching(/ and seven /),
    ]);
    expect(cuesOf(clip).filter(({ at }) => at > streetAt && at < resultAt)).not.toEqual([]);
    expect(length).toBeLessThan(60_000);
  },
);
