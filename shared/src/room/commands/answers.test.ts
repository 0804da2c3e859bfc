import { describe, expect, test } from "vitest";
import { nextDue } from "../due.ts";
import { everyone, started } from "../testing/street.ts";

const cardsOf = (t) => t.beats("watcher").findLast(({ type }) => type === "reveal")?.cards;
const notesOf = (t) => t.beats("watcher").filter(({ type }) => type === "note");
const needsOf = (t) => t.view("watcher").round.needs;

test("an answer can be changed or taken back until the last one arrives", () => {
  const { t, doc } = started();
  t.answer("Doc", "end");
  t.send("Doc", { type: "unseal", prompt: t.prompt("Doc").id });
  expect(t.view("watcher").round.asked[0]).toEqual({ who: doc, locked: false });
  t.answer("Doc", "end");
  t.answer("Doc", "demoralize");
  everyone(t);
  expect(cardsOf(t)[0]).toMatchObject({ who: doc, choice: "demoralize" });
});

test("a tap meant for an earlier round is refused", () => {
  const { t } = started();
  const { id } = t.prompt("Doc");
  everyone(t);
  expect(() => t.send("Doc", { type: "answer", prompt: id, answer: { choice: "end" } })).toThrow("Too late");
});

test.each([
  [{ choice: "dance" }, "That choice is not on offer."],
  [{ choice: "standConfident" }, "Stand Confident: "],
  [{ choice: "targeting" }, "Target: pick one."],
  [{ choice: "targeting", values: { target: "nobody" } }, "Target: that is not on offer."],
])("an illegal answer names its cause: %j", (answer, cause) => {
  const { t } = started({ npcs: 2 });
  expect(() => t.send("Doc", { type: "answer", prompt: t.prompt("Doc").id, answer })).toThrow(cause);
});

test("the log tells answering for a player from forcing the reveal", () => {
  const { t, doc, kate } = started();
  t.answer("gm", "targeting", { target: doc });
  t.answer("gm", "demoralize", {}, doc);
  t.gm({ type: "reveal", ask: t.view("gm").round.ask });
  expect(notesOf(t)).toMatchObject([
    { act: "answeredFor", who: doc },
    { act: "forced", who: kate, label: "Targeting" },
  ]);
  expect(cardsOf(t).map(({ choice }) => choice)).toEqual(["demoralize", "targeting", "targeting"]);
});

test("on the GM's cue, a locked round waits for the button, and a second click is refused", () => {
  const { t } = started();
  t.gm({ type: "changeSettings", settings: { cue: true } });
  everyone(t);
  expect([t.view("watcher").round.awaitsCue, cardsOf(t), nextDue(t.room)]).toEqual([
    true,
    undefined,
    undefined,
  ]);
  const { ask } = t.view("gm").round;
  t.gm({ type: "reveal", ask });
  expect(cardsOf(t)).toHaveLength(3);
  expect(() => t.gm({ type: "reveal", ask })).toThrow("Too late");
});

describe("one order for many NPCs", () => {
  const order = (t, characters, kind, answer) =>
    t.gm({ type: "order", characters, kind, answer, spread: true });

  test("spreads over the foes, and stands until it is cancelled", () => {
    const { t, doc, kate, bandits } = started({ npcs: 4 });
    order(t, bandits, "prequel", { choice: "targeting", values: { target: doc } });
    for (const _round of [1, 2]) {
      expect(t.view("gm").round.asked.filter(({ locked }) => locked)).toHaveLength(4);
      everyone(t);
      expect(
        cardsOf(t)
          .slice(2)
          .flatMap(({ targets }) => targets),
      ).toEqual([doc, kate, doc, kate]);
    }
    t.gm({ type: "cancelOrders", characters: bandits });
    expect(t.view("gm").round.asked.filter(({ locked }) => locked)).toHaveLength(0);
  });

  test("plays NPC turns in a row as one scene, each of which can be undone and stays undone", () => {
    const { t, bandits } = started({ npcs: 3, players: ["Doc"], npc: { hp: 200, perception: 50 } });
    everyone(t, "end");
    everyone(t);
    t.answer("gm", "fight");
    everyone(t);
    const { kind, choices } = t.prompt("gm");
    t.now = t.room.play.quietAt;
    const { passage, snapshots } = order(t, bandits, kind, { choice: choices[0].id });
    expect(passage.beats.filter(({ type }) => type === "reveal").map(({ cards }) => cards[0].who)).toEqual(
      bandits,
    );
    expect(snapshots).toHaveLength(3);

    t.undo();
    expect([t.display().turn, nextDue(t.room)]).toEqual([bandits[2], undefined]);
    t.gm({ type: "resume" });
    expect(t.prompt("Doc")).toBeDefined();
  });
});

describe("real dice", () => {
  function atInitiative() {
    const scene = started({ npc: { hp: 200 } });
    for (const who of ["Doc", "Kate"]) scene.t.send(who, { type: "setRealDice", on: true });
    everyone(scene.t, "end");
    everyone(scene.t);
    return scene;
  }
  const type = (t, who, faces) => {
    const need = needsOf(t).find((each) => t.room.roster.find(({ id }) => id === each.who).name === who).key;
    return t.send(who, { type: "roll", rolls: [{ need, faces }] });
  };

  test("everyone's initiative is asked for together, after the cards are shown", () => {
    const { t, doc, kate } = atInitiative();
    expect(needsOf(t).map(({ who, dice }) => [who, dice])).toEqual([
      [doc, [20]],
      [kate, [20]],
    ]);
    expect(cardsOf(t).map(({ choice }) => choice)).toEqual(["shoot", "shoot", "shoot"]);
  });

  test.each([[[0]], [[21]], [[1.5]], [[]], [[3, 4]]])("%j is refused for a d20", (faces) => {
    expect(() => type(atInitiative().t, "Doc", faces)).toThrow(/A d20 shows 1 to 20|Enter one face/);
  });

  test("a typed roll is marked, and one rolled for the player is not", () => {
    const { t } = atInitiative();
    type(t, "Doc", [7]);
    type(t, "Kate", undefined);
    const rolls = t.beats("watcher").filter(({ purpose }) => purpose === "initiative");
    expect(rolls.map(({ typed }) => typed)).toEqual([true, undefined, undefined]);
    expect(rolls[0].faces).toEqual([7]);
  });

  test("cover given while an attack roll is awaited counts for that roll, and repeats no beat", () => {
    const { t, doc, bandit } = atInitiative();
    type(t, "Doc", [19]);
    type(t, "Kate", [1]);
    const modifier = { name: "Cover", value: 4, changes: "ac" };
    t.gm({ type: "overrule", change: { type: "addModifier", who: bandit, modifier } });
    type(t, "Doc", [12]);
    const attack = t.beats().find(({ purpose, who }) => purpose === "attack" && who === doc);
    expect(attack).toMatchObject({
      total: 17,
      success: false,
      against: { value: 19, modifiers: [{ name: "Cover" }] },
    });
    expect(t.beats().filter(({ type }) => type === "reveal")).toHaveLength(2);
    expect(notesOf(t)).toHaveLength(1);
  });

  test("a paused move that would now contradict what was shown reopens the round, visibly", () => {
    const { t } = atInitiative();
    t.room = structuredClone(t.room);
    t.room.play.duel.pause.shown[0].cards[0].choice = "charge";
    const { passage } = type(t, "Doc", [7]);
    expect(passage.beats).toMatchObject([{ type: "undo", reopened: true }]);
    expect(t.prompt("Doc").kind).toBe("draw");
  });

  test("switching them off in mid-roll lets the server roll", () => {
    const { t } = atInitiative();
    for (const who of ["Doc", "Kate"]) t.send(who, { type: "setRealDice", on: false });
    t.tick();
    expect(t.display().phase.id).toBe("handBack");
  });
});
