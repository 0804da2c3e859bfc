import { expect, test } from "vitest";
import { CATALOGUE, SYSTEM_IDS } from "../systems/catalogue.ts";
import { table } from "./testing/table.ts";

function pair(system?) {
  const t = table(system);
  t.join("Doc");
  t.npc();
  return t;
}

const lobbyOf = (t) => t.view("tv").billing.backdrop;

test.each(SYSTEM_IDS)("TB-1: %s is played where the GM sets it, through a move and its undo", (system) => {
  const backdrop = CATALOGUE[system].backdrop === "neon" ? "saloon" : "neon";
  const t = pair(system);
  t.gm({ type: "changeSetup", backdrop });
  expect(lobbyOf(t)).toBe(backdrop);
  t.gm({ type: "start" });
  t.gm({ type: "changeSetup", backdrop: null });
  t.gm({ type: "overrule", change: { type: "end" } });
  expect(t.display("tv").backdrop).toBe(backdrop);
  t.undo();
  expect(t.display("tv").backdrop).toBe(backdrop);
});

test("TB-1: each system remembers its setting, and a scene brings its own back", () => {
  const t = pair();
  t.gm({ type: "changeSetup", backdrop: "castle" });
  t.gm({ type: "saveScene", name: "The keep" });
  t.gm({ type: "chooseSystem", system: "brawl" });
  expect(lobbyOf(t)).toBe("saloon");
  t.gm({ type: "chooseSystem", system: "high-noon" });
  expect(lobbyOf(t)).toBe("castle");
  t.gm({ type: "changeSetup", backdrop: null });
  expect(lobbyOf(t)).toBe("street");
  t.gm({ type: "loadScene", scene: t.room.scenes[0].id, present: [], start: false });
  expect(lobbyOf(t)).toBe("castle");
});
