import { expect, test } from "vitest";
import { LIMITS } from "../limits.ts";
import { draft, everyone, street } from "./testing/street.ts";

// The server has put an id in place of the bytes by the time that a step is made.
const give = (t, who, characters, photo) =>
  t.send(who, { type: "setPhoto", characters: [characters].flat(), photo });
const shown = (t, who) => Object.fromEntries(t.view(who).photos.map(({ character, id }) => [character, id]));
const add = (t, name) =>
  t.gm({ type: "addCharacter", source: { from: "draft", draft: draft(name) } }).room.roster.at(-1).id;
const rename = (t, character, name) => t.gm({ type: "editCharacter", character, draft: draft(name) });

function fight(t) {
  t.gm({ type: "start", fresh: true });
  t.gm({ type: "overrule", change: { type: "end", winner: 0 } });
}

test("TB-7: a player gives photos to their own characters, and the GM to anyone", () => {
  const { t, doc, kate, bandit } = street();
  give(t, "Doc", doc, "doc1");
  for (const other of [kate, bandit, "nobody", [doc, kate]])
    for (const photo of ["doc2", null])
      expect(() => give(t, "Doc", other, photo)).toThrow("That is not your character.");
  expect(() => give(t, "watcher", doc, null)).toThrow("Take a seat first");
  give(t, "gm", kate, "kate");
  expect(shown(t, "watcher")).toEqual({ [doc]: "doc1", [kate]: "kate" });
  give(t, "gm", doc, null);
  expect(shown(t, "Doc")).toEqual({ [kate]: "kate" });
});

test("TB-7: a new copy of an NPC takes the photo that all the others share", () => {
  const { t, bandits } = street({ npcs: 2 });
  give(t, "gm", bandits, "gang");
  const [third, stranger] = [add(t, "Bandit"), add(t, "Sheriff")];
  give(t, "gm", bandits[0], "boss");
  const fourth = add(t, "Bandit");
  expect([third, stranger, fourth].map((id) => shown(t, "gm")[id])).toEqual(["gang", undefined, undefined]);
});

test("TB-9: nothing tells of an NPC's photo until it enters a duel, at the start or late", () => {
  const { t, bandit } = street();
  const { entries } = t.room.setup;
  const lurker = add(t, "Lurker");
  t.gm({ type: "changeSetup", entries });
  const before = t.told("Doc");
  give(t, "gm", bandit, "mask");
  give(t, "gm", lurker, "dark");
  expect(t.told("Doc")).toEqual(before);

  t.gm({ type: "start" });
  expect(t.view("watcher").photos).toEqual([{ character: bandit, id: "mask" }]);
  everyone(t, "end");
  everyone(t);
  t.answer("gm", "fight");
  expect(shown(t, "watcher")).toEqual({ [bandit]: "mask" });
  t.gm({ type: "addFighter", character: lurker, side: 1 });
  expect(shown(t, "watcher")).toEqual({ [bandit]: "mask", [lurker]: "dark" });
});

test("TB-9: an old foe's new photo shows at once, unless it has a new name too", () => {
  const { t, bandit } = street();
  fight(t);
  give(t, "gm", bandit, "mask");
  expect(shown(t, "Doc")).toEqual({ [bandit]: "mask" });
  rename(t, bandit, "The Mayor");
  give(t, "gm", bandit, "face");
  expect(shown(t, "Doc")).toEqual({});
  t.gm({ type: "start", fresh: true });
  expect(shown(t, "Doc")).toEqual({ [bandit]: "face" });
});

test("TB-8: a deleted character's photo stays if it has fought, until the GM removes it", () => {
  const { t, bandit } = street();
  give(t, "gm", bandit, "mask");
  fight(t);
  t.gm({ type: "closeDuel" });
  const unmet = add(t, "Lurker");
  give(t, "gm", unmet, "dark");
  rename(t, bandit, "The Mayor");
  for (const character of [bandit, unmet]) t.gm({ type: "removeCharacter", character });
  expect(t.view("gm").photos).toEqual([{ character: bandit, id: "mask", met: true, departed: "The Mayor" }]);
  expect(t.view("Doc").photos).toEqual([{ character: bandit, id: "mask" }]);
  give(t, "gm", bandit, null);
  expect(t.room.photos).toEqual([]);
});

test("TB-8: at the limit, the oldest photo of a deleted character makes way", () => {
  const { t, doc, kate } = street();
  const gone = Array.from({ length: LIMITS.photos - 1 }, (_, n) => ({
    character: `gone${n}`,
    id: "dust",
    met: true,
    departed: "Dust",
  }));
  t.room = { ...t.room, photos: [{ character: doc, id: "doc1" }, ...gone] };
  give(t, "Kate", kate, "kate");
  expect(Object.keys(shown(t, "gm"))).toEqual([
    doc,
    ...gone.slice(1).map(({ character }) => character),
    kate,
  ]);
});
