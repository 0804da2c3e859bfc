import { expect, test, vi } from "vitest";

const written = [];
const pen = {
  measureText: (text) => ({ width: text.length }),
  fillText: (text) => written.push(text),
  ...Object.fromEntries(["save", "translate", "rotate", "scale"].map((name) => [name, () => {}])),
  restore: () => written.push("\n"),
};
vi.stubGlobal(
  "OffscreenCanvas",
  class {
    getContext = () => pen;
  },
);
const { label, paragraph } = await import("./text.ts");

test("a name that is cut short keeps its number", () => {
  for (const name of ["Juniper Slade 12", "Juniper Slade", "Kate 2"]) label(name, { size: 1 }, 12).draw(pen);
  expect(written.splice(0)).toEqual(["Juniper… 12", "Juniper Sla…", "Kate 2"]);
});

test("a name and the full stop after it go to the next line together", () => {
  const runs = ["Ada", " shoots ", "Crowe", "."].map((text) => ({ text, size: 1 }));
  paragraph(runs, "Ada shoots Crowe".length, 3, 0).draw(pen);
  expect(written.splice(0).join("")).toBe("Ada shoots\nCrowe.\n");
});
