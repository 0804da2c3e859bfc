import { draft, everyone, started } from "@standoff/shared/room/testing/street";
import { arithmetic } from "@standoff/shared/words/arithmetic";
import { expect, test } from "vitest";
import { ruleOf } from "./rulebook.ts";
import { handBackText, logJson, logText } from "./write-up.ts";

const roll = { type: "roll", who: "doc", purpose: "skill", label: "Bluff", dice: [20], faces: [14] };
const bluff = { name: "Bluff", value: 7 };

test.each([
  [
    { modifiers: [bluff, { name: "shaken", value: -2 }], total: 19, against: { label: "DC", value: 19 } },
    "14 + 7 Bluff − 2 shaken = 19 vs DC 19",
  ],
  [
    {
      modifiers: [bluff],
      total: 21,
      against: { label: "KAC", value: 14, modifiers: [{ name: "flat-footed", value: -2 }] },
    },
    "14 + 7 Bluff = 21 vs KAC 14 (−2 flat-footed)",
  ],
  [{ against: { label: "DC" } }, "Rolled 14 vs DC"],
  [{ against: { label: "DC", value: 19 } }, "Rolled 14 + ? vs DC 19"],
  [{ verdict: "Wins" }, "Rolled 14 + ?"],
  [{}, "Rolled 14"],
  [{ modifiers: [], total: 14, against: { label: "To kill", value: 6 } }, "14 vs 6 to kill"],
  [{ modifiers: [], total: 14, typed: true }, "14 · real dice"],
])("a roll shows as much of its sum as the viewer was told: %#", (told, sum) => {
  expect(arithmetic({ ...roll, ...told })).toBe(sum);
});

test.each([
  ["<img src=x onerror=1>", "**\\<img src=x onerror=1\\>**"],
  ["**Doc**", "**\\*\\*Doc\\*\\***"],
  ["=1+1", "**=1+1**"],
  ["José 🤠", "**José 🤠**"],
  ["رينغو", "**\u2068رينغو\u2069**"],
  ["@everyone", "**@\u200beveryone**"],
])("%s stays text in every export", (name, written) => {
  const { t, doc } = started();
  t.send("Doc", { type: "editCharacter", character: doc, draft: draft(name) });
  everyone(t);
  expect(handBackText(t.display(), t.beats())).toContain(`- ${written}: `);
  expect(logText(t.display(), t.beats())).toContain(`- ${written} takes aim at **Bandit**`);
  expect(JSON.parse(logJson(t.display(), t.beats())).handBack.fighters[0].name).toBe(name);
});

test("the log strikes out what was undone, and says so", () => {
  const { t } = started({ players: ["Doc"] });
  everyone(t);
  t.undo();
  const log = logText(t.display(), t.beats());
  expect(log).toContain("- ~~**Doc** takes aim at **Bandit**~~");
  expect(log).toContain("- The GM undoes: Prequel, round 1");
});

test("a rule says whether it is the author's or ours", () => {
  expect(["ZB-4", "QD-10", "QD-4", "QD-99"].map((id) => ruleOf(id)?.source)).toEqual([
    "both",
    "ours",
    "author",
    undefined,
  ]);
});
