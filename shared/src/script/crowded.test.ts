import { expect, test } from "vitest";
import { LIMITS } from "../limits.ts";
import { everyone, started } from "../room/testing/street.ts";
import { lengthOf, momentsOf } from "../timing.ts";
import { finished } from "../words/groups.ts";
import { plain } from "../words/narrate.ts";
import { readingTime } from "./reading.ts";
import { recapOf, weightiest } from "./recap.ts";
import { cardsSentence } from "./sentences.ts";
import { spokenBy } from "./voices.ts";

const IDS = [..."abcdefghijkl"];
const NAMES = IDS.map((id) => ({ id, name: id.toUpperCase() }));
const LONGEST = "I am so ".repeat(20).slice(0, LIMITS.spoken);
const text = (sentence) => plain({ parts: finished(sentence, NAMES) }, NAMES);
const beat = (type, facts) => ({ type, rule: "X-1", move: 1, ...facts });
const roll = (who, purpose, facts) => beat("roll", { who, purpose, dice: [20], faces: [9], ...facts });
const card = (who, target, says) => ({ who, verb: "draws on", targets: [target], details: [], says });
const blow = (by, who, state) => [
  roll(by, "attack", { target: who, success: true }),
  roll(by, "damage", { target: who }),
  beat("hit", { who, by, amount: 9 }),
  ...(state ? [beat("fall", { who, by, state })] : []),
];

/** Each hits the next. */
function draw(falls, speakers, says) {
  const cards = IDS.map((who, at) => card(who, IDS[(at + 1) % 12], at < speakers ? says : undefined));
  const fate = (at) => (at * 5) % 12 < falls && (at % 2 ? "dead" : "dying");
  return [
    beat("reveal", { final: true, cards }),
    ...IDS.map((who) => roll(who, "initiative")),
    ...cards.flatMap(({ who, targets }, at) => blow(who, targets[0], fate(at))),
  ];
}

test.each([0, 1, 4, 8, 12].flatMap((falls) => [0, 1, 5, 12].map((speakers) => [falls, speakers])))(
  "a draw of twelve in which %i fall and %i speak takes at most 30 s, and says who fell to whom",
  (falls, speakers) => {
    for (const says of ["Hah", LONGEST]) {
      const beats = draw(falls, speakers, says);
      const moments = momentsOf(beats, "cinematic");
      expect(lengthOf(beats, "cinematic")).toBeLessThanOrEqual(30_000);
      expect(moments.flatMap(({ from, to }) => beats.slice(from, to))).toEqual(beats);
      for (const { who, by } of beats.filter(({ type }) => type === "fall")) {
        const told = moments.find(({ tells }) =>
          tells.some((at) => beats[at].state && beats[at].who === who),
        );
        expect(text(told.after)).toMatch(new RegExp(`\\b${by} [a-z ]+ ${who}\\b`, "i"));
      }
      const speeches = moments.filter(({ act }) => act === "speech");
      const heard = speeches.flatMap((speech) => speech.speakers);
      expect(heard.length).toBeGreaterThanOrEqual(says === LONGEST ? Math.min(speakers, 2) : speakers);
      for (const { at, until, speakers: some } of speeches)
        expect(until - at).toBeGreaterThan(readingTime(some.flatMap((who) => spokenBy({ who, says }))));
      const recap = recapOf(beats).map(({ sentence }) => text(sentence));
      expect(recap.filter((line) => line.includes(says))).toHaveLength(speakers);
    }
  },
);

test("someone who draws and is drawn on is not said to draw on himself", () => {
  expect(text(cardsSentence([card("a", "b"), card("b", "c")]))).toBe("A draws on B. B draws on C.");
});

test("a recap with room for one fall does not leave the dead dying", () => {
  const recap = recapOf([...blow("a", "c", "dying"), ...blow("b", "c", "dead")]);
  expect(weightiest(recap, 1).map(({ sentence }) => text(sentence))).toEqual([
    "B hits C for 9. C falls dead.",
  ]);
});

test("an order that completes a round in mid-scene waits for the telling", () => {
  const { t, bandits } = started({ npcs: 2 });
  everyone(t);
  const playing = t.passages.at(-1);
  for (const who of ["Doc", "Kate"]) t.answer(who, "end");
  const answer = { choice: "targeting", values: {} };
  const { passage } = t.gm({ type: "order", characters: bandits, kind: "prequel", answer, spread: true });
  expect([passage, t.room.play.skippedThrough]).toEqual([undefined, 0]);

  const next = t.tick().passage;
  expect(next.beats[0].cards).toHaveLength(4);
  expect(next.startsAt).toBeGreaterThan(playing.startsAt + playing.lasts);
});

test("a recap names everyone who took a default in that reveal, and nobody from an earlier one", () => {
  const forced = (who, move) => beat("note", { act: "forced", who, label: "Shoot", move });
  const told = (...beats) => recapOf(beats).map(({ sentence }) => text(sentence));
  expect(told(forced("d", 1), forced("a", 2), forced("b", 2), forced("c", 2))).toEqual([
    "The GM forces the reveal, and A, B and C take the default.",
  ]);
  expect(told(forced("d", 1), forced("a", 2))).toEqual([
    "The GM forces the reveal, and A takes the default: Shoot.",
  ]);
});

test("a crowd that draws on some of its own is not counted twice", () => {
  const cards = IDS.slice(0, 10).map((who, at) => card(who, IDS[at < 5 ? at + 7 : 0]));
  expect(text(cardsSentence(cards))).toBe("Ten fighters draw on their targets.");
});
