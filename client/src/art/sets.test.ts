import { BACKDROPS } from "@standoff/shared/engine/look";
import { expect, test } from "vitest";
import { SETS } from "./sets.ts";

test("every listed setting has a folder, and every folder is listed", () => {
  expect(Object.keys(SETS).sort()).toEqual(BACKDROPS.toSorted());
});

test.each(["castle", "dojo"])("nothing that the %s says is Western", (setting) => {
  expect(Object.values(SETS[setting].words).join(" ")).not.toMatch(/street|town|cents|wanted/i);
});
