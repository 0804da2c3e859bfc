import { seeded } from "../../dice/seeded.ts";
import { diceFrom } from "../../dice/source.ts";
import { displayAfter } from "../../engine/log.ts";
import { memoLatest } from "../../engine/memo.ts";
import { CATALOGUE } from "../../systems/catalogue.ts";
import { addDuel, careersWith } from "../career.ts";
import { commandSchema } from "../command.ts";
import { fireDue, nextDue } from "../due.ts";
import { gameOf } from "../lookup.ts";
import { passageFor, postersFor, viewFor } from "../present.ts";
import { makeRoom } from "../room.ts";
import { snapshotFor, step } from "../step.ts";
import { viewerOf } from "../viewer.ts";

function frozen(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const each of Object.values(Object.freeze(value))) frozen(each);
  return value;
}

/**
 * A room driven as the server drives it, in memory. Senders are named by their token hash: "gm", or
 * whatever name they joined under. Each committed room is frozen, so a step that changes its input throws;
 * with `reload` it is read back from JSON instead.
 */
export function table(system = "high-noon", { seed = 1, reload = false } = {}) {
  const random = seeded(seed + 1000);
  const snapshots = new Map();
  const game = CATALOGUE[system].game;
  let ids = 0;
  const context = (snapshot?) => ({
    now: it.now,
    dice: it.dice,
    random,
    newId: () => `id${++ids + 100}`,
    snapshot,
    careers: careers(),
  });
  const summaries = new Map();
  function careers() {
    const settled = new Map();
    for (const summary of summaries.values()) if (summary) addDuel(settled, summary);
    return careersWith(settled);
  }
  const keep = (value) => (reload ? JSON.parse(JSON.stringify(value)) : frozen(value));
  const viewsOf = memoLatest(() => ({}));
  const commit = (made) => {
    it.room = keep(made.room);
    for (const snapshot of made.snapshots)
      snapshots.set(`${made.room.duels}.${snapshot.depth}`, keep(snapshot));
    if (made.summary !== undefined) summaries.set(made.room.duels, made.summary);
    if (made.passage) it.passages.push(keep(made.passage));
    return made;
  };
  const it = {
    room: makeRoom("ACDEFG", "gm", system),
    now: 1_000_000,
    dice: diceFrom(seeded(seed)),
    passages: [],
    send(who, input) {
      const command = commandSchema.parse(input);
      const wanted = snapshotFor(it.room, command);
      const snapshot = wanted && snapshots.get(`${wanted.duel}.${wanted.depth}`);
      return commit(step(it.room, { tokenHash: who }, command, context(snapshot)));
    },
    gm: (command) => it.send("gm", command),
    /** Moves the clock on to whatever is due, and fires it. */
    tick() {
      const due = nextDue(it.room);
      if (!due) return undefined;
      it.now = Math.max(it.now, due.at);
      return commit(fireDue(it.room, context()));
    },
    source: (index = 0) => ({
      from: "readyMade",
      game,
      id: gameOf(game).readyMade.filter((each) => !each.npcOnly)[index].id,
    }),
    /** These two return the new character's id. */
    join(name, index = 0) {
      it.send(name, { type: "join", name, source: it.source(index) });
      return it.room.roster.at(-1).id;
    },
    npc(index = 1) {
      it.gm({ type: "addCharacter", source: it.source(index) });
      return it.room.roster.at(-1).id;
    },
    view: (who) => (viewsOf(it.room)[who] ??= viewFor(it.room, viewerOf(it.room, who))),
    posters: (who) => postersFor(it.room, careers(), viewerOf(it.room, who)),
    log: (who) =>
      it.passages
        .filter(({ duel }) => duel === it.room.duels)
        .map((passage) => passageFor(it.room, passage, viewerOf(it.room, who))),
    beats: (who = "gm") => it.log(who).flatMap(({ beats }) => beats),
    display: (who = "gm") => displayAfter(it.beats(who)),
    /** All that this viewer would be sent on connecting, as it would arrive. */
    told: (who) => JSON.parse(JSON.stringify({ view: it.view(who), log: it.log(who) })),
    prompt: (who, character?) =>
      it.view(who).prompts.find((each) => (character ? each.who === character : each.mine)),
    answer: (who, choice, values = {}, character?) =>
      it.send(who, { type: "answer", prompt: it.prompt(who, character).id, answer: { choice, values } }),
    undo: () => it.gm({ type: "undo", ...it.view("gm").gmPlay.undo }),
  };
  return it;
}
