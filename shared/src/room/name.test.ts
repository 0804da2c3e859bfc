import { expect, test } from "vitest";
import { summaryOf } from "./present.ts";
import { table } from "./testing/table.ts";

test("a room's name is told to everyone, and a blank one takes it away", () => {
  const t = table();
  t.gm({ type: "nameRoom", name: "  The Road   to Perdition " });
  expect([t.view("tv").name, summaryOf(t.room).name]).toEqual(Array(2).fill("The Road to Perdition"));
  t.gm({ type: "nameRoom", name: " " });
  expect([t.view("tv").name, summaryOf(t.room).name]).toEqual([null, undefined]);
});
