import { expect, test } from "vitest";
import { seeded } from "../dice/seeded.ts";
import { standIn } from "../engine/abridge.ts";
import { isTheDraw } from "../engine/the-draw.ts";
import { answerOne, randomTable, settlePause } from "../room/testing/random-table.ts";
import { everyone, started, street } from "../room/testing/street.ts";
import { table } from "../room/testing/table.ts";
import { SYSTEMS } from "../systems/list.ts";
import { sidesIn } from "./calls.ts";
import { EVENING_MS, Evening, MOST_CALLERS } from "./evening.ts";
import { tallyOf } from "./tally.ts";

const isDrawn = (t) => t.beats().some(isTheDraw);

function calling(t) {
  const evening = new Evening();
  const occasion = () => ({ room: t.room, drawn: isDrawn(t), won: [], now: t.now });
  return {
    evening,
    call: (id, side) => evening.call(id, { duel: t.room.duels, side }, occasion()),
    name: (id, name) => evening.name(id, name, occasion()),
    told(won?) {
      evening.follow(t.room, t.now);
      return tallyOf(evening, won);
    },
  };
}

test.each(SYSTEMS.map((system) => [system.id, system]))(
  "TB-13: in %s, calls open with the duel, and close in the step that brings the draw or a wound",
  (_id, system) => {
    const { t } = randomTable(system, 1);
    const random = seeded(1);
    const decided = () =>
      t.beats().some((beat) => beat.final || ["hit", "fall", "outcome"].includes(beat.type));
    expect(isDrawn(t)).toBe(false);

    for (let moves = 0; moves < 200 && !decided(); moves++) {
      const attacked = t.beats().some(({ purpose }) => purpose === "attack");
      expect(isDrawn(t)).toBe(attacked);
      answerOne(t, random);
      settlePause(t);
    }

    expect([decided(), isDrawn(t)]).toEqual([true, true]);
  },
);

test("TB-13: a stand-in for the start of a log, and one made from it, say whether the draw was in that part", () => {
  const { t } = started();
  const holdsTheDraw = (log) => standIn(log, log.length).beats.some(isTheDraw);
  everyone(t);
  expect(holdsTheDraw(t.log("gm"))).toBe(false);

  t.gm({ type: "overrule", change: { type: "end" } });
  t.undo();
  const log = t.log("gm");

  expect(holdsTheDraw(log)).toBe(true);
  expect(holdsTheDraw([standIn(log, log.length - 1), log.at(-1)])).toBe(true);
});

test("TB-13: a call can be changed through the rounds before the draw, and no undo opens calls again", () => {
  const { t } = started();
  const { call, told } = calling(t);
  const [law, gang] = sidesIn(t.room);
  call("ann", law);
  everyone(t);
  call("ann", gang);
  expect(() => call("ann", 9)).toThrow("Nobody is fighting on that side.");

  t.gm({ type: "overrule", change: { type: "end", winner: law } });
  t.undo();

  expect(() => call("ann", law)).toThrow("Too late");
  expect(told().view.split).toEqual([{ side: gang, calls: 1 }]);
});

test("TB-12: fighters and the GM cannot call, and a latecomer's call is taken back", () => {
  const t = table("brawl");
  t.join("Doc");
  t.npc(1);
  t.gm({ type: "start" });
  const eli = t.join("Eli");
  const { call, told } = calling(t);
  const [law] = sidesIn(t.room);

  for (const id of ["Doc", "gm"]) expect(() => call(id, law)).toThrow("You have a part in this duel");
  call("Eli", law);
  expect(told().callerView("Eli")).toMatchObject({ name: "Eli", side: law });

  t.gm({ type: "addFighter", character: eli, side: 5 });

  expect(told().callerView("Eli")).toMatchObject({ side: null });
  call("ann", 5);
  expect(told().view.split).toEqual([{ side: 5, calls: 1 }]);
});

test("TB-16: a name is one caller's for the evening, and a dropped one comes back under no disguise", () => {
  const { t } = street();
  const { evening, name, told } = calling(t);
  name("ann", "Rude");

  expect(() => name("bo", "rude")).toThrow("That name is taken.");
  expect(() => name("bo", "DOC")).toThrow("That name is taken.");
  expect(() => name("ann", "Ann")).toThrow("You are Rude for the rest of the evening.");

  evening.drop("Rude");

  expect(() => name("ann", "Ruder")).toThrow("The GM has dropped your name.");
  expect(() => name("new phone", "R u d \u0435")).toThrow("That name is taken.");
  expect(JSON.stringify([told().view, told().callerView("ann")])).not.toContain("Rude");
});

test("TB-15: an evening ends six hours after its last call", () => {
  const { t } = started();
  const { call, told } = calling(t);
  call("ann", sidesIn(t.room)[0]);

  t.now += EVENING_MS - 1;
  expect(told().view.callers).toBe(1);
  t.now += 1;
  expect(told().view.callers).toBe(0);
});

test("a full audience turns the next away, and screens are told of it in a few hundred bytes", () => {
  const { t } = started();
  const { call, name, told } = calling(t);
  const [law] = sidesIn(t.room);
  for (let index = 0; index < MOST_CALLERS; index++) {
    call(`id${index}`, law);
    if (index < 100) name(`id${index}`, `Caller ${index}`);
  }

  expect(() => call("late", law)).toThrow("the most a room can take");
  const { view } = told([law]);
  expect(view.result.right).toBe(MOST_CALLERS);
  expect(JSON.stringify(view).length).toBeLessThan(500);
});
