import { expect, test } from "vitest";
import { everyone, started } from "./testing/street.ts";

/** Two players and these NPCs have drawn, and the GM is asked where the fight goes on. */
function lull(npcs) {
  const { t } = started({ npcs, npc: { hp: 200 } });
  t.dice = () => 2;
  everyone(t, "end");
  everyone(t);
  expect(t.prompt("gm").who).toBe("gm");
  return t;
}

test("the GM is offered a latecomer only while the duel has room for one", () => {
  expect([9, 10].map((npcs) => lull(npcs).view("gm").gmPlay.admits)).toEqual([true, false]);
});

test("undo names the GM's own call as that, and not as the pause in which it was made", () => {
  const t = lull(1);
  t.answer("gm", "table");
  expect(t.view("gm").gmPlay.undo.label).toBe("The GM's call");
});
