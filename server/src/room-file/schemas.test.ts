import { randomRule } from "@standoff/shared/own-rule/testing/random-rule";
import { answerOne, overruleOne, randomTable, supplyOne } from "@standoff/shared/room/testing/random-table";
import { SYSTEMS } from "@standoff/shared/systems/list";
import { expect, test } from "vitest";
import { checkRoom } from "./coherence.ts";
import { read } from "./container.ts";
import { passageSchema, summarySchema } from "./log-schema.ts";
import { roomLines } from "./save.ts";
import { SavedParts } from "./saved-parts.ts";

const json = (value) => JSON.parse(JSON.stringify(value));

/** `CONTRACT_RUNS=20` plays twenty times as many duels. */
const DUELS = 4 * Number(process.env.CONTRACT_RUNS ?? 1);

test.each(SYSTEMS)(
  "whatever random play of $id leaves in a room is read back from a file unchanged",
  (system) => {
    for (let seed = 0; seed < DUELS; seed++) {
      const { t, random } = randomTable(system, seed, { realDice: seed % 3 === 0 });
      if (system.usualRule) {
        t.gm({ type: "overrule", change: { type: "end" } });
        t.gm({ type: "chooseRule", ownRule: randomRule(random) });
        t.gm({ type: "start", fresh: true });
      }
      t.gm({ type: "saveScene", name: "A scene" });
      let last;
      for (let step = 0; !t.room.play.duel.outcome; step++) {
        if (step >= 40) last = t.gm({ type: "overrule", change: { type: "end" } });
        else if (step === 10 && t.view("gm").gmPlay.undo) t.undo();
        else if (random() < 0.15) last = overruleOne(system, t, random);
        else if (t.room.play.duel.pause) last = supplyOne(t);
        else last = t.room.play.held ? t.gm({ type: "resume" }) : answerOne(t, random);
      }

      for (const passage of json(t.log("gm")))
        expect(read(passageSchema, passage, "passage")).toEqual(passage);
      expect(read(summarySchema, json(last.summary), "duel")).toEqual(last.summary);
      const parts = new SavedParts();
      const lines = json([...roomLines(t.room)]);
      for (const line of lines) parts.take(...line);
      const { roster, scenes, setup, ownRules } = parts.whole();
      expect([roster, scenes, setup, ownRules]).toEqual([
        t.room.roster,
        t.room.scenes,
        t.room.setup,
        t.room.ownRules ?? [],
      ]);
      checkRoom(t.room, []);
    }
  },
);
