import { changesBetween, passageFor, viewFor } from "@standoff/shared/room/present";
import { answerOne, randomTable, supplyOne, VIEWERS } from "@standoff/shared/room/testing/random-table";
import { viewerOf } from "@standoff/shared/room/viewer";
import { SYSTEMS } from "@standoff/shared/systems/list";
import { expect, test } from "vitest";
import { UpdateWriter } from "./updates.ts";

test.each(SYSTEMS)("$id: updates that share their parts say what each would say alone", (system) => {
  const { t, random } = randomTable(system, 1, { realDice: false });
  const opening = t.passages.length;
  for (let moves = 0; moves < 12 && !t.room.play.duel.outcome; moves++) {
    const [before, told] = [t.room, t.passages.length];
    if (before.play.duel.pause) supplyOne(t);
    else answerOne(t, random);
    const { room } = t;
    const writer = new UpdateWriter(room.step);
    for (const viewer of VIEWERS.map((who) => viewerOf(room, who))) {
      const changes = changesBetween(viewFor(before, viewer), viewFor(room, viewer));
      const passage = t.passages[told] && passageFor(room, t.passages[told], viewer);
      const alone = JSON.stringify({ step: room.step, changes, passage });
      expect(JSON.parse(writer.write(changes, passage))).toEqual(JSON.parse(alone));
    }
  }
  expect(t.passages.length).toBeGreaterThan(opening);
});
