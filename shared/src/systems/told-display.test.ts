import { expect, test } from "vitest";
import { displayAfter } from "../engine/log.ts";
import { displayOf } from "../engine/picture.ts";
import { answerOne, overruleOne, randomTable, supplyOne } from "../room/testing/random-table.ts";
import { SYSTEMS } from "./list.ts";

test.each(SYSTEMS)("$id: the changes that beats carry add up to the display built afresh", (system) => {
  for (let seed = 0; seed < 4; seed++) {
    const { t, random } = randomTable(system, seed, { realDice: false });
    for (let moves = 0; moves < 25 && !t.room.play.duel.outcome; moves++) {
      if (t.room.play.duel.pause) supplyOne(t);
      else if (random() < 0.15) overruleOne(system, t, random);
      else answerOne(t, random);
      const { pause, position } = t.room.play.duel;
      if (pause) continue;
      expect(displayAfter(t.passages.flatMap(({ beats }) => beats))).toEqual(displayOf(system, position));
    }
  }
});
