import { isFallen } from "@standoff/shared/engine/display";
import { FIREBALL } from "@standoff/shared/games/combat/testing/powers";
import { quickSheet } from "@standoff/shared/games/dnd5e/quick";
import { everyone, started, street } from "@standoff/shared/room/testing/street";
import { table } from "@standoff/shared/room/testing/table";
import { CATALOGUE } from "@standoff/shared/systems/catalogue";
import { SYSTEMS } from "@standoff/shared/systems/list";
import { PHRASES } from "@standoff/shared/systems/phrases";
import { plain } from "@standoff/shared/words/narrate";
import { describe, expect, test } from "vitest";
import { storyOf } from "../story.ts";
import { finishedDuel } from "../testing/finished-duel.ts";

const RULES_TERMS =
  /\b(rounds?|initiative|flat-footed|targeting|damage|hit points?|stamina|resolve|focus|merit|reckoning|actions?|checks?|rolls?|rolled|dice|GM)\b/i;
const SHAPES = [
  {},
  { fightOn: false },
  { players: 2, npcs: 3 },
  { players: 5, apart: true },
  { players: 4, npcs: 8, fightOn: false },
];

function pageOf(t, viewer = "watcher") {
  const display = t.display(viewer);
  const story = storyOf(display, t.beats(viewer));
  const [headline, deck, report] = [story.headline, story.deck, story.report].map((parts) =>
    plain({ parts }, display.fighters),
  );
  return { ...story, headline, deck, report, pictured: story.pictured.map(({ name }) => name) };
}

const end = (t, how = {}) => t.gm({ type: "overrule", change: { type: "end", ...how } });
const kill = (t, who) =>
  t.gm({ type: "overrule", change: { type: "condition", who, condition: "dead", on: true } });

describe.each(SYSTEMS)("$id", (system) => {
  const shapes = system.most === 2 ? SHAPES.slice(0, 2) : SHAPES;

  test.each(shapes)("a duel of %j reads as news, and the same for everyone", (shape) => {
    for (const seed of [1, 2]) {
      const t = finishedDuel(system, seed, shape);
      const page = pageOf(t);
      const sentences = page.report.split(/(?<=\.) /);
      expect([page.headline, page.deck, page.report].join(" ")).not.toMatch(RULES_TERMS);
      expect(page.report).not.toMatch(/\d|[{}]| {2}|\.\./);
      expect(new Set(sentences).size).toBe(sentences.length);
      expect(page.report.length).toBeLessThan(700);
      expect(pageOf(t, "gm")).toEqual(page);

      const leaving = [page.headline, ...sentences].filter((each) =>
        /walk(s|ed)? away|left standing/.test(each),
      );
      for (const { name, posture } of t.display().fighters)
        if (isFallen(posture)) expect(leaving.join(" ")).not.toContain(name);
    }
  });

  test("its paper has words only for events that exist", () => {
    expect(Object.keys(PHRASES)).toEqual(
      expect.arrayContaining(Object.keys(CATALOGUE[system.id].newspaper.news)),
    );
  });
});

test("it tells who faced whom and for what, who moved first, who fell to whom and what decided it", () => {
  const { t, bandits } = street({ npcs: 2, npc: { hp: 1, stamina: 0 } });
  t.gm({ type: "changeSetup", title: "The Mine", stakes: "The deed." });
  t.gm({ type: "start" });
  t.answer("Doc", "end");
  everyone(t);
  for (const [index, who] of ["Doc", "Kate"].entries()) {
    const { id, fallback } = t.prompt(who);
    const answer = {
      ...fallback,
      values: { ...fallback.values, target: bandits[index] },
      says: `${who} is through talking`,
    };
    t.send(who, { type: "answer", prompt: id, answer });
  }
  everyone(t);

  const page = pageOf(t);
  expect(page.report).toMatch(
    /^Doc and Kate [a-z ]+ two Bandits on Main Street\. At stake: The deed\. Doc would wait no longer\. Doc fired first, and a Bandit fell dead\. [A-Za-z ]+ when Kate \w+ the last of the Bandits [a-z ]+\. Doc and Kate walked away together\.$/,
  );
  expect(page).toMatchObject({
    title: "The Mine",
    headline: "Doc and Kate walk away",
    deck: "Two Bandits laid low on Main Street",
    pictured: ["Doc", "Kate", "Bandit 2"],
    quotation: { words: "Doc is through talking", last: false },
  });

  t.gm({ type: "lastWords", character: bandits[0], says: "Tell my horse" });
  expect(pageOf(t)).toEqual({ ...page, quotation: { who: bandits[0], words: "Tell my horse", last: true } });
});

test("one who wounds a foe that another has wounded does not hit it again, but also", () => {
  const { t } = started({ npc: { hp: 60, weapons: [] } });
  t.answer("Doc", "end");
  everyone(t);
  everyone(t);
  end(t);
  expect(pageOf(t).report).toMatch(
    /Doc fired first, and wounded (the )?Bandit\. Kate also hit (the )?Bandit\./,
  );
});

test("those whom a fireball fells are its caster's doing, though it takes no attack roll", () => {
  const { t, bandits } = started({ players: ["Doc"], npcs: 3, npc: { hp: 1, stamina: 0, weapons: [] } });
  everyone(t, "end");
  t.answer("Doc", "other", { words: "casts a spell" });
  everyone(t);
  const need = t.view("gm").round.needs[0].key;
  t.gm({ type: "ruled", need, as: { power: FIREBALL, targets: bandits } });

  const { report, tally } = pageOf(t);
  expect(report).toMatch(/when Doc killed the last of the Bandits/);
  expect(report).not.toContain("in the confusion");
  expect(tally).toContainEqual({ label: "Found a mark", value: 3 });
});

test("a creature that bites throws no punch", () => {
  const t = table("showdown-5e");
  const bite = {
    name: "Bite",
    kind: "melee",
    attack: 30,
    damage: "999",
    type: "piercing",
    count: 1,
    range: 0,
  };
  for (const [name, creature] of [
    ["Wolf", "wolf"],
    ["Rat", "rat"],
  ]) {
    const sheet = { ...quickSheet(1), weapons: [bite] };
    const draft = { game: "dnd5e", name, look: { figure: 0, face: 0, colour: 0, creature }, sheet };
    t.send(name, { type: "join", name, source: { from: "draft", draft } });
  }
  const initiative = [19, 2];
  t.dice = (_sides, _who, why) => (why === "initiative" ? initiative.shift() : 10);
  t.gm({ type: "start" });
  t.answer("Wolf", "end");
  everyone(t);
  everyone(t);
  expect(pageOf(t).report).toMatch(/Wolf killed Rat with a savage blow/);
});

test("a dead ally wins with the side, and does not walk away", () => {
  const { t, kate, bandit } = started();
  kill(t, kate);
  kill(t, bandit);
  expect(t.room.play.duel.outcome.winners).toContain(kate);
  expect(pageOf(t).headline).toBe("Doc alone walks away");
});

test("a gang that wins without its leader is not called the leader's", () => {
  const { t, doc, kate, bandits } = street({ npcs: 4 });
  t.gm({ type: "changeSetup", leader: bandits[0] });
  t.gm({ type: "start" });
  for (const who of [bandits[0], doc, kate]) kill(t, who);
  expect(pageOf(t).headline).toBe("The Bandits take the day");
});

test.each([
  [{ winner: 0, losers: "fled" }, "The Bandits turn tail", "The Bandits turned and ran."],
  [
    { winner: 1, losers: "surrendered" },
    "Doc and Kate surrender",
    "Doc and Kate surrendered to the Bandits.",
  ],
  [{ winner: 1 }, "The Bandits take the day", "The day went to the Bandits."],
  [{}, "Standoff broken up on Main Street", "The affair was broken up before a blow was struck."],
])("an early ending of %j is headlined: %s", (how, headline, sentence) => {
  const { t } = started({ npcs: 3 });
  end(t, how);
  expect(pageOf(t)).toMatchObject({ headline, report: expect.stringContaining(sentence) });
});

test("the GM's headline stands until it is blanked, or the ending is undone", () => {
  const { t } = started();
  end(t);
  const own = pageOf(t).headline;
  const rewrite = (headline) => t.gm({ type: "rewriteHeadline", headline });
  rewrite("<b>Peace</b> at last");
  expect(pageOf(t).headline).toBe("<b>Peace</b> at last");
  rewrite("");
  expect(pageOf(t).headline).toBe(own);
  rewrite("Peace");
  t.undo();
  end(t);
  expect(pageOf(t).headline).toBe(own);
});
