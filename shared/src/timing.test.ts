import { describe, expect, test } from "vitest";
import { redactBeat } from "./engine/redact.ts";
import { recapOf, weightiest } from "./script/recap.ts";
import { SYSTEMS } from "./systems/list.ts";
import { PHRASES } from "./systems/phrases.ts";
import { recorded } from "./systems/testing/recorded.ts";
import { lengthOf, momentsOf } from "./timing.ts";
import { finished } from "./words/groups.ts";
import { plain } from "./words/narrate.ts";

const beat = (type, facts = {}) => ({ type, rule: "X-1", move: 1, ...facts });
const reveal = (facts = {}) => beat("reveal", { cards: [], ...facts });
const roll = (who, purpose, facts) =>
  beat("roll", { who, purpose, label: purpose, dice: [20], faces: [9], ...facts });
const miss = (who, target) => roll(who, "attack", { target, success: false });
const hit = (by, who, amount = 9) => [
  roll(by, "attack", { target: who, success: true }),
  roll(by, "damage", { target: who }),
  beat("hit", { who, by, amount }),
];
const kill = (by, who) => [...hit(by, who), beat("fall", { who, by, state: "dead" })];
const card = (who, verb, ...targets) => ({ who, verb, targets, details: [] });

const NAMES = [..."abcdefghijkl"].map((id) => ({ id, name: id.toUpperCase() }));
const text = (sentence, names = NAMES) => plain({ parts: finished(sentence, names) }, names);
const acts = (beats) => momentsOf(beats, "cinematic").map(({ act }) => act);

function exchangesOf(beats, pace = "cinematic") {
  const moments = momentsOf(beats, pace);
  const numbers = [...new Set(moments.map(({ exchange }) => exchange))];
  return numbers.map((number) => moments.filter(({ exchange }) => exchange === number));
}

const said = (beats, names) =>
  exchangesOf(beats).flatMap((moments) => text(moments.at(-1).after, names) || []);

describe.each(SYSTEMS.map((system) => [system.id, system]))("%s", (_, system) => {
  const all = [2, 12]
    .flatMap((count) => Array.from({ length: 12 }, (_, seed) => ({ count, seed, bots: seed % 2 === 0 })))
    .flatMap((cast) => recorded(system, cast))
    .map(({ beats }) => beats);
  const names = NAMES.map(({ name }, index) => ({ id: `fighter${index}`, name }));

  test.each([
    ["cinematic", 1200],
    ["brisk", 700],
  ])("when %s, a sentence only grows, and stays %i ms or more once whole", (pace, least) => {
    const spoken = all.flatMap((beats) => exchangesOf(beats, pace)).filter((each) => each.at(-1).after[0]);
    expect(spoken.length).toBeGreaterThan(50);
    for (const moments of spoken) {
      const { after, until } = moments.at(-1);
      const whole = text(after, names);
      const showings = moments.flatMap(({ at, lands, before, after }) => [
        { at, words: text(before, names) },
        { at: lands, words: text(after, names) },
      ]);
      expect(showings.filter(({ words }) => !whole.startsWith(words.slice(0, -1)))).toEqual([]);
      expect(until - showings.find(({ words }) => words === whole).at, whole).toBeGreaterThanOrEqual(least);
      // A tenth of the time for each word, so that a long sentence gets more.
      expect(until - moments[0].at, whole).toBeGreaterThanOrEqual((whole.split(" ").length * least) / 12);
    }
  });

  test("no passage takes over 30 s, and a round with no blow about 3", () => {
    expect(Math.max(...all.map((beats) => lengthOf(beats, "cinematic")))).toBeLessThanOrEqual(30_000);
    const isLoud = ({ final, purpose, type }) =>
      final || ["attack", "damage", "healing"].includes(purpose) || type === "outcome";
    const quiet = all
      .filter((beats) => beats.some(({ type }) => type === "reveal") && !beats.some(isLoud))
      .map((beats) => lengthOf(beats, "cinematic"))
      .sort((a, b) => a - b);
    // In the rule that a GM starts from, every card is a blow.
    if (system.usualRule) return expect(quiet).toEqual([]);
    expect(quiet[quiet.length >> 1]).toBeLessThan(3500);
    expect(quiet.at(-1)).toBeLessThan(6000);
  });

  test("every fall is told with who did it, and the recap holds every hit", () => {
    for (const beats of all) {
      const recap = recapOf(beats).map(({ sentence }) => text(sentence, names));
      const named = (id) => names.find((each) => each.id === id).name;
      beats.forEach(({ type, who, by }, place) => {
        if (!by || (type !== "hit" && type !== "fall")) return;
        const both = new RegExp(`\\b${named(by)}\\b.*\\b${named(who)}\\b`);
        expect(recap).toContainEqual(expect.stringMatching(both));
        if (type === "hit") return;
        const moment = momentsOf(beats, "cinematic").find(({ tells }) => tells.includes(place));
        // A power may strike several at once, and all its wounds land before any fall is told.
        const attacked = beats.some((each) => each.purpose === "attack" && each.who === by);
        const focus = attacked ? [by, who] : expect.arrayContaining([by, who]);
        expect(moment).toMatchObject({ act: "fall", focus });
        if (attacked) expect(moment.from).toBeLessThanOrEqual(place);
        expect(text(moment.after, names)).toMatch(both);
      });
    }
  });

  test("the blow that ends a duel has the one long shot", () => {
    const isBlow = ({ purpose }) => purpose === "attack";
    const endings = all.filter((beats) => beats.at(-1).type === "outcome" && beats.some(isBlow));
    expect(endings.length).toBeGreaterThan(2);
    for (const beats of endings) {
      const [long, ...others] = exchangesOf(beats).filter(([{ deciding }]) => deciding);
      const fallOf = (id) => beats.findIndex(({ type, who }) => type === "fall" && who === id);
      const fall = Math.max(...beats.map(({ who }) => fallOf(who)));
      expect(others).toEqual([]);
      expect(long).toBeDefined();
      if (fall >= 0) expect(long.flatMap(({ tells }) => tells)).toContain(fall);
    }
  });

  test("a passage lasts until its last moment ends", () => {
    for (const beats of all) expect(lengthOf(beats, "brisk")).toBe(momentsOf(beats, "brisk").at(-1).until);
  });

  test("every beat lands once, in order, within its passage", () => {
    for (const beats of all) {
      const moments = momentsOf(beats, "cinematic");
      const times = moments.flatMap(({ at, lands, until }) => [at, lands, until]);
      expect(moments.flatMap(({ from, to }) => beats.slice(from, to))).toEqual(beats);
      expect(times).toEqual(times.toSorted((a, b) => a - b));
    }
  });

  test("a viewer who may see no numbers keeps the same time as the GM", () => {
    const blind = { stats: () => false, secrets: () => false };
    for (const beats of all) {
      const redacted = beats.map((each) => redactBeat(each, blind));
      expect(momentsOf(redacted, "cinematic")).toEqual(momentsOf(beats, "cinematic"));
    }
  });
});

test("the final draw follows the storyboard, and both shooters share one shot", () => {
  const draw = [reveal({ final: true }), roll("a", "initiative"), roll("b", "initiative")];
  const exchange = ["attack", "dice", "consequence", "fall"];
  expect(acts([...draw, ...kill("a", "b"), ...kill("b", "a")])).toEqual([
    ...["hush", "closeUp", "flip", "dice", "draw", "shot"],
    ...exchange,
    ...exchange,
  ]);
});

test("the build-up is as long before the Draw as before a quiet round", () => {
  const flip = (beats) => momentsOf(beats, "cinematic").find(({ act }) => act === "flip").at;
  expect(flip([reveal({ final: true }), ...kill("a", "b")])).toBe(flip([reveal()]));
});

test("a turn, its attack, its wound and its fall are one sentence", () => {
  const turn = reveal({ open: true, cards: [card("a", "swings at", "b")] });
  expect(said([turn, ...kill("a", "b")])).toEqual(["A swings at B and hits for 9. B falls dead."]);
});

test("like cards are told together", () => {
  const bandits = [..."bcdef"].map((id, index) => ({ id, name: `Bandit ${index + 1}` }));
  const cards = bandits.map(({ id }) => card(id, "takes aim at", "a"));
  expect(said([reveal({ cards })], [NAMES[0], ...bandits])).toEqual(["Five Bandits take aim at A."]);
});

test("a volley tells its misses at once, and then each hit", () => {
  const draw = [reveal({ final: true }), miss("a", "d"), ...hit("b", "d"), miss("c", "d"), ...kill("d", "a")];
  expect(said(draw)).toEqual([
    "Four fighters attack. A and C miss.",
    "B attacks D and hits for 9.",
    "D attacks A and hits for 9. A falls dead.",
  ]);
});

test("a draw ends on its last blow, and the checks that follow take no time", () => {
  const draw = [reveal({ final: true }), ...hit("a", "b")];
  const dazed = beat("condition", { who: "b", label: "Surprised", on: true });
  const tidied = [...draw, roll("b", "skill"), dazed];
  expect([said(tidied), lengthOf(tidied, "cinematic")]).toEqual([said(draw), lengthOf(draw, "cinematic")]);
  expect(recapOf(tidied).map(({ sentence, weight }) => [text(sentence), weight])).toEqual([
    ["A hits B for 9.", "harm"],
    ["B is surprised.", "bookkeeping"],
  ]);
});

test("when there is too much to tell, less is said, and every fall still is", () => {
  const hits = [..."abcdef"].flatMap((by) => [..."ghijk"].flatMap((who) => hit(by, who)));
  const draw = [reveal({ final: true }), ...hits, ...kill("g", "a")];
  expect(said(draw).slice(1)).toEqual([
    "Five fighters are hit.",
    "G attacks A and hits for 9. A falls dead.",
  ]);
});

test("a power with several targets and no attack roll is one exchange", () => {
  const struck = (who, amount) => beat("hit", { who, by: "a", amount });
  const saves = [
    roll("b", "save", { label: "Reflex save", success: true }),
    roll("c", "save", { label: "Reflex save" }),
  ];
  const burning = beat("condition", { who: "c", label: "Burning", on: true });
  expect(said([...saves, struck("b", 7), struck("c", 14), burning])).toEqual([
    "B and C roll a Reflex save. B succeeds.",
    "A hits B for 7. A hits C for 14. C is burning.",
  ]);
});

test("a quiet round's checks land together", () => {
  const shaken = (who) => beat("condition", { who, label: "Shaken", on: true });
  const round = [reveal(), roll("a", "skill"), shaken("b"), roll("b", "save"), shaken("a")];
  expect(acts(round)).toEqual(["hush", "closeUp", "flip", "dice", "consequence"]);
});

test("a chain of open turns has no build-up, and a sentence for each", () => {
  const turn = (who) => [reveal({ open: true, cards: [card(who, "punches", "l")] }), ...hit(who, "l")];
  const chain = [..."abcdefg"].flatMap(turn);
  expect(acts(chain)).not.toContain("hush");
  expect(said(chain)).toEqual([..."ABCDEFG"].map((name) => `${name} punches L and hits for 9.`));
});

test("a typed roll plays by itself, and its dice tumble before they land", () => {
  const [dice] = momentsOf([roll("a", "damage", { target: "b" })], "cinematic");
  expect(dice.lands).toBeGreaterThan(dice.at);
  expect(acts([miss("a", "b")])).toEqual(["draw", "shot", "attack"]);
});

test("notes, phases and undo take no time, and nor does anything when instant", () => {
  expect(lengthOf([beat("note"), beat("phase")], "cinematic")).toBe(0);
  expect(lengthOf([beat("undo", { display: { fighters: [] } })], "cinematic")).toBe(0);
  expect(momentsOf([reveal(), ...kill("a", "b")], "instant").at(-1).until).toBe(0);
});

test("where no blow is struck, the long shot goes to the deed that ends it", () => {
  const event = Object.keys(PHRASES).find((key) => PHRASES[key].stamp === "Quicker");
  const end = [
    reveal(),
    beat("event", { event, who: "a", target: "b" }),
    beat("outcome", { ending: "averted" }),
  ];
  const [long] = momentsOf(end, "cinematic").filter(({ deciding }) => deciding);
  expect([text(long.after), long.focus]).toEqual(["A is quicker, and B never gets to act.", ["a", "b"]]);
  expect(long.until - long.at).toBeGreaterThan(2000);
});

test("a recap with too little room keeps the falls, and then the hits", () => {
  const recap = recapOf([miss("a", "b"), ...hit("b", "c"), ...kill("c", "d"), ...hit("e", "a")]);
  expect(weightiest(recap, 2).map(({ sentence }) => text(sentence))).toEqual([
    "B hits C for 9.",
    "C hits D for 9. D falls dead.",
  ]);
});

test("a condition laid on twice is told once, and a tie-breaker gets no sentence", () => {
  const shaken = (rounds) => beat("condition", { who: "a", label: "Shaken", on: true, rounds });
  expect(said([shaken(1), shaken(3)])).toEqual(["A is shaken for 3 rounds."]);
  const draw = [reveal({ final: true }), roll("a", "initiative"), roll("a", "other"), miss("a", "b")];
  expect(said(draw)).toEqual(["A attacks B and misses."]);
});
