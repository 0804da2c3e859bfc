import { expect, test } from "vitest";
import { lengthOf } from "../timing.ts";
import { rivalryWords } from "../words/rivalry.ts";
import { table } from "./testing/table.ts";

/** Any game, where the GM says who falls. Doc has a seat, and the rest are NPCs. */
function town(...npcs) {
  const t = table("freeform");
  const ids = { Doc: t.join("Doc") };
  const sheet = t.room.roster[0].sheet;
  const draft = (name) => ({ game: "universal", name, look: t.room.roster[0].look, sheet });
  for (const name of npcs) {
    t.gm({ type: "addCharacter", source: { from: "draft", draft: draft(name) } });
    ids[t.room.roster.at(-1).name] = t.room.roster.at(-1).id;
  }
  const overrule = (change) => t.gm({ type: "overrule", change });
  /** One round, in which `by` alone attacks, and brings down `who`. */
  function fell(by, who) {
    for (const prompt of t.view("gm").prompts) {
      const attack = { choice: prompt.choices[0].id, values: { target: ids[who] } };
      const wait = { choice: prompt.choices.find(({ label }) => label === "Wait").id };
      t.gm({ type: "answer", prompt: prompt.id, answer: prompt.who === ids[by] ? attack : wait });
    }
    t.answer("gm", "fall", {}, "gm");
  }
  const start = () => t.gm({ type: "start", fresh: true });
  return {
    t,
    ids,
    fell,
    start,
    overrule,
    duel: (by, who) => [start(), fell(by, who)],
    rename: (name, to) => t.gm({ type: "editCharacter", character: ids[name], draft: draft(to) }),
    record: (name, viewer = "gm") => t.posters(viewer).find(({ id }) => id === ids[name])?.record,
    opening: () => t.beats("tv")[0],
  };
}

const NOBODY = { total: 0, foes: [] };

test("TB-2: a record counts duels fought and won, and loses one whose end is undone", () => {
  const { t, ids, duel, fell, record } = town("Ringo");
  duel("Doc", "Ringo");
  duel("Doc", "Ringo");
  const twice = { total: 2, foes: [{ id: ids.Ringo, name: "Ringo", times: 2 }] };
  expect(record("Doc")).toEqual({ fought: 2, won: 2, felled: twice, felledBy: NOBODY });
  t.undo();
  expect(record("Doc")).toMatchObject({ fought: 1, won: 1, felled: { total: 1 } });
  t.undo();
  fell("Ringo", "Doc");
  expect(record("Doc")).toMatchObject({ fought: 2, won: 1, felled: { total: 1 }, felledBy: { total: 1 } });
});

test("TB-2: sparring, practice and a false start do not count, but a duel ended early does", () => {
  const { t, duel, start, fell, overrule, record } = town("Ringo", "Ike");
  start();
  overrule({ type: "end" });
  t.gm({ type: "changeSetup", sparring: true });
  duel("Ringo", "Doc");
  t.gm({ type: "changeSetup", sparring: false });
  start();
  t.gm({ type: "changeSettings", settings: { practice: true } });
  overrule({ type: "end", winner: 0 });
  t.gm({ type: "changeSettings", settings: { practice: false } });
  expect(record("Doc")).toBeUndefined();

  start();
  overrule({ type: "end", winner: 0, losers: "fled" });
  expect(record("Doc")).toEqual({ fought: 1, won: 1, felled: NOBODY, felledBy: NOBODY });
  start();
  fell("Doc", "Ike");
  overrule({ type: "end" });
  expect(record("Doc")).toMatchObject({ fought: 2, won: 1, felled: { total: 1 } });
});

test("TB-3: nobody felled one whom the GM got up again or struck down, until that is undone", () => {
  const { t, ids, start, fell, overrule, record } = town("Ringo", "Ike");
  start();
  fell("Doc", "Ike");
  overrule({ type: "condition", who: ids.Ike, condition: "beaten", on: false });
  overrule({ type: "end", winner: 0 });
  expect(record("Doc").felled).toEqual(NOBODY);
  t.undo();
  t.undo();
  overrule({ type: "condition", who: ids.Ringo, condition: "beaten", on: true });
  expect(record("Doc")).toMatchObject({ won: 1, felled: { total: 1, foes: [{ name: "Ike" }] } });
});

test("TB-4: copies have a record each and are counted together, and a deleted foe keeps its name", () => {
  const { t, ids, start, fell, rename, record } = town("Bandit", "Bandit", "Ike", "Ringo", "Curly");
  start();
  for (const name of ["Ike", "Bandit", "Bandit 2", "Ringo", "Curly"]) fell("Doc", name);
  expect(record("Bandit 2")).toMatchObject({ fought: 1, won: 0, felledBy: { total: 1 } });
  t.gm({ type: "removeCharacter", character: ids.Ike });
  rename("Ringo", "The Governor");
  rename("Doc", "Holliday");
  const { total, foes } = record("Doc", "tv").felled;
  expect([total, foes.map(({ name, times }) => `${name} ${times}`)]).toEqual([
    5,
    ["Bandit 2", "Ike 1", "Ringo 1"],
  ]);
});

test("TB-5: an NPC's poster goes up once it has a price, and has fought under its name", () => {
  const { t, ids, duel, rename } = town("Ringo");
  const wall = () => t.posters("Doc").map(({ name }) => name);
  t.gm({ type: "setFame", character: ids.Ringo, epithet: "King of the Cowboys", bounty: "$500" });
  expect(JSON.stringify([t.told("Doc"), t.posters("Doc")])).not.toMatch(/Ringo|Cowboys/);
  duel("Ringo", "Doc");
  t.gm({ type: "setFame", character: ids.Ringo, epithet: " " });
  expect(t.posters("tv")[1]).toMatchObject({ epithet: undefined, bounty: "$500", record: { won: 1 } });
  rename("Ringo", "The Governor");
  expect(JSON.stringify(t.posters("Doc"))).not.toContain("Governor");
  rename("Ringo", "Ringo");
  expect(wall()).toEqual(["Doc", "Ringo"]);
  t.gm({ type: "setFame", character: ids.Ringo, bounty: "" });
  expect(wall()).toEqual(["Doc"]);
});

test("TB-6: a rematch opens on the score, unless it is sparring or the NPC has a new name", () => {
  const { t, ids, duel, rename, opening } = town("Ringo");
  duel("Doc", "Ringo");
  expect([opening().rivalry, lengthOf([opening()], "cinematic")]).toEqual([undefined, 0]);
  duel("Ringo", "Doc");
  expect(rivalryWords(opening().rivalry).score).toEqual([{ who: ids.Doc }, " won the first"]);
  expect(lengthOf([opening()], "cinematic")).toBeGreaterThan(2400);
  duel("Ringo", "Doc");
  expect(rivalryWords(opening().rivalry).score).toEqual(["Level, at 1 each"]);
  duel("Ringo", "Doc");
  expect(rivalryWords(opening().rivalry)).toMatchObject({
    occasion: "Their fourth meeting",
    score: [{ who: ids.Ringo }, " leads, 2 to 1"],
  });
  t.gm({ type: "changeSetup", sparring: true });
  duel("Doc", "Ringo");
  expect(opening().rivalry).toBeUndefined();
  t.gm({ type: "changeSetup", sparring: false });
  rename("Ringo", "A masked rider");
  duel("Doc", "Ringo");
  expect(opening().rivalry).toBeUndefined();
});

test("TB-6: in a crowd, rivals are those of whom one felled the other, and the leader's come first", () => {
  const { t, ids, start, fell, overrule, opening } = town("Bandit 1", "Ike", "Ringo", "Curly");
  function meet(...felled) {
    start();
    const rival = opening().rivalry?.between[1];
    for (const name of felled) fell("Doc", name);
    overrule({ type: "end", winner: 0 });
    return rival;
  }
  meet("Bandit 1");
  expect(meet("Ike", "Ringo")).toBeUndefined();
  meet("Ringo");
  expect(meet()).toBe(ids.Ringo);
  t.gm({ type: "changeSetup", leader: ids.Ike });
  t.gm({ type: "setFame", character: ids.Ike, bounty: "$50" });
  expect([meet(), opening().leaderFame.bounty]).toEqual([ids.Ike, "$50"]);
});
