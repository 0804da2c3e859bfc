import { describe, expect, test } from "vitest";
import { Refusal } from "../engine/refusal.ts";
import { PRESETS } from "../own-rule/presets.ts";
import { commandSchema } from "./command.ts";
import { draft, everyone, started, street } from "./testing/street.ts";
import { table } from "./testing/table.ts";

const SENDERS = {
  gm: "gm",
  owner: "Doc",
  neighbour: "Kate",
  stranger: "a seat of another room",
  watcher: undefined,
};
const GM = ["gm"];
const OWN = ["gm", "owner"];

const lobby = () => street();
const duel = () => started();
const after = (open, more) => () => {
  const scene = open();
  more(scene);
  return scene;
};
const withScene = after(lobby, ({ t }) => t.gm({ type: "saveScene", name: "Ambush" }));
const withRule = after(lobby, ({ t }) => {
  t.gm({ type: "chooseSystem", system: "homebrew" });
  t.gm({ type: "chooseRule", ownRule: { ...PRESETS.joust, name: "Mine" } });
});
const atTheDraw = after(duel, ({ t }) => everyone(t, "end"));
const seat = (t) => t.room.seats[0].id;
const need = (t) => t.view("gm").round.needs[0].key;
const end = { choice: "end" };

function boothill() {
  const t = table("quickdraw");
  t.join("Doc");
  t.join("Kate");
  const sheet = { ...t.room.roster[0].sheet, kind: "zombie", formerKind: "mortal" };
  t.gm({ type: "addCharacter", source: { from: "draft", draft: { ...draft("Walker"), game: "d6", sheet } } });
  return { t };
}

function firstAction({ id, fields }) {
  const values = fields.map((field) => [field.id, field.picks.find((pick) => !pick.unavailable).id]);
  return { choice: id, values: Object.fromEntries(values) };
}

/** For each command: who may send it, a room in which it is legal, and its arguments, aimed at Doc. */
const CASES = {
  join: [["stranger", "owner", "neighbour"], lobby, () => ({ name: "Wyatt" })],
  claimSeat: [["stranger"], lobby, ({ t }) => ({ seat: seat(t) })],
  answerClaim: [
    GM,
    after(lobby, ({ t }) => t.send("borrowed", { type: "claimSeat", seat: seat(t) })),
    ({ t }) => ({ claim: t.room.claims[0].id, approve: true }),
  ],
  forgetRefusals: [GM, lobby, () => ({})],
  renameSeat: [OWN, lobby, ({ t }) => ({ seat: seat(t), name: "John" })],
  removeSeat: [OWN, lobby, ({ t }) => ({ seat: seat(t) })],
  setRealDice: [OWN, lobby, ({ t }) => ({ seat: seat(t), on: true })],
  replaceGmLink: [GM, lobby, () => ({ token: "a".repeat(32) })],
  changeSettings: [GM, lobby, () => ({ settings: { locked: true } })],
  nameRoom: [GM, lobby, () => ({ name: "Perdition" })],
  deleteRoom: [GM, lobby, () => ({})],
  practise: [
    ["owner", "neighbour"],
    after(lobby, ({ t }) => t.gm({ type: "changeSettings", settings: { practice: true } })),
    () => ({ temperament: "patient" }),
  ],
  addCharacter: [[...OWN, "neighbour"], lobby, ({ t }) => ({ source: t.source() })],
  importRoster: [GM, lobby, () => ({ characters: [{ draft: draft("Ike"), npc: true, hidden: true }] })],
  editCharacter: [OWN, lobby, ({ doc }) => ({ character: doc, draft: draft("Doc", { hp: 99 }) })],
  removeCharacter: [OWN, lobby, ({ doc }) => ({ character: doc })],
  assignCharacter: [GM, lobby, ({ t, bandit }) => ({ character: bandit, seat: seat(t) })],
  setHidden: [GM, lobby, ({ bandit }) => ({ character: bandit, hidden: false })],
  setFame: [GM, lobby, ({ doc }) => ({ character: doc, bounty: "$500" })],
  setPhoto: [OWN, lobby, ({ doc }) => ({ characters: [doc], photo: "face" })],
  setBot: [OWN, lobby, ({ doc }) => ({ characters: [doc], temperament: null })],
  freshen: [GM, lobby, () => ({})],
  rosterAction: [GM, boothill, ({ t }) => ({ answer: firstAction(t.view("gm").gm.rosterActions[0]) })],
  chooseSystem: [GM, lobby, () => ({ system: "quickdraw" })],
  chooseRule: [GM, withRule, () => ({ ownRule: PRESETS.nerve })],
  forgetRule: [GM, withRule, () => ({ name: "Mine" })],
  changeSetup: [GM, lobby, () => ({ sparring: true })],
  saveScene: [GM, lobby, () => ({ name: "Ambush" })],
  duplicateScene: [GM, withScene, ({ t }) => ({ scene: t.room.scenes[0].id })],
  deleteScene: [GM, withScene, ({ t }) => ({ scene: t.room.scenes[0].id })],
  loadScene: [GM, withScene, ({ t }) => ({ scene: t.room.scenes[0].id, present: [seat(t)], start: true })],
  start: [GM, lobby, () => ({})],
  closeDuel: [GM, after(duel, ({ t }) => t.gm({ type: "overrule", change: { type: "end" } })), () => ({})],
  answer: [OWN, duel, ({ t }) => ({ prompt: t.prompt("Doc").id, answer: end })],
  unseal: [
    ["owner"],
    after(duel, ({ t }) => t.answer("Doc", "end")),
    ({ t }) => ({ prompt: t.prompt("Doc").id }),
  ],
  order: [GM, duel, ({ bandit }) => ({ characters: [bandit], kind: "prequel", answer: end, spread: false })],
  cancelOrders: [GM, duel, ({ bandit }) => ({ characters: [bandit] })],
  reveal: [GM, duel, ({ t }) => ({ ask: t.view("gm").round.ask })],
  roll: [
    OWN,
    after(atTheDraw, ({ t }) => {
      t.send("Doc", { type: "setRealDice", on: true });
      everyone(t);
    }),
    ({ t }) => ({ rolls: [{ need: need(t), faces: [7] }] }),
  ],
  ruled: [
    GM,
    after(atTheDraw, ({ t }) => {
      t.answer("Doc", "other", { words: "casts a spell" });
      everyone(t);
    }),
    ({ t }) => ({ need: need(t) }),
  ],
  act: [GM, duel, ({ t }) => ({ ask: t.view("gm").round.ask, answer: { choice: "interrupt" } })],
  request: [["owner", "neighbour"], duel, () => ({ action: "interrupt", on: true })],
  overrule: [GM, duel, ({ doc }) => ({ change: { type: "meter", who: doc, meter: "hp", to: 1 } })],
  addFighter: [
    GM,
    after(atTheDraw, ({ t }) => {
      everyone(t);
      t.answer("gm", "fight");
      t.npc();
    }),
    ({ t }) => ({ character: t.room.roster.at(-1).id, side: 1 }),
  ],
  undo: [GM, atTheDraw, ({ t }) => t.view("gm").gmPlay.undo],
  resume: [GM, after(atTheDraw, ({ t }) => t.undo()), () => ({})],
  skip: [GM, duel, () => ({})],
  nudge: [GM, duel, ({ doc }) => ({ character: doc })],
  lastWords: [
    OWN,
    after(duel, ({ t, doc }) =>
      t.gm({ type: "overrule", change: { type: "condition", who: doc, condition: "dead", on: true } }),
    ),
    ({ doc }) => ({ character: doc, says: "This is funny" }),
  ],
  rewriteHeadline: [
    GM,
    after(duel, ({ t }) => t.gm({ type: "overrule", change: { type: "end" } })),
    () => ({ headline: "Peace" }),
  ],
};

test("the table below covers every command", () => {
  const types = commandSchema.options.map((option) => option.shape.type.value);
  expect(Object.keys(CASES).sort()).toEqual(types.sort());
});

describe.each(Object.entries(CASES))("%s", (type, [allowed, open, argumentsFor]) => {
  test(`succeeds only for: ${allowed.join(", ")}`, () => {
    const succeeded = Object.entries(SENDERS).filter(([, tokenHash]) => {
      const scene = open();
      try {
        return scene.t.send(tokenHash, { type, ...argumentsFor(scene) });
      } catch (error) {
        if (error instanceof Refusal) return false;
        throw error;
      }
    });
    expect(succeeded.map(([sender]) => sender).sort()).toEqual(allowed.toSorted());
  });
});

test("a player cannot tell a hidden NPC's id from one that does not exist", () => {
  const { t, bandit } = street();
  for (const character of [bandit, "nobody"]) {
    expect(() => t.send("Doc", { type: "removeCharacter", character })).toThrow(
      "That is not your character.",
    );
    expect(() => t.send("Doc", { type: "addCharacter", source: { from: "roster", character } })).toThrow(
      "not free to take",
    );
  }
});
