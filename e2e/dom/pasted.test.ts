import { expect, test } from "vitest";
import { expectGone, expectText, find, press, table, user, waitFor } from "../support/dom.ts";

const BARON = `Slag Baron CR 7
XP 3,200
Init +2; Perception +14
HP 105; RP 4
EAC 19; KAC 21
Melee bite +17 (2d6+12 P)
Offensive Abilities breath weapon (30-ft. cone, 8d6 F)
Feats Deadly Aim`;
const minion = (name) => `${name} CR 1\nXP 400\nInit +1\nHP 20\nEAC 11; KAC 13\nSkills Bluff +5`;

async function pasted(text) {
  const room = await table("high-noon", { players: { Doc: "marshal" }, start: false });
  await room.openGm();
  await press(/Make or import a character/);
  await press("Paste or import", document.body, "radio");
  await user.click(await find("textbox", "Paste a stat block"));
  await user.paste(text);
  await press("Read it");
  return room;
}

test("the review says what is not used and what saving changes, and only the GM gets the NPC's text", async () => {
  const { host, seats } = await pasted(BARON);
  await expectText(document.body, "Not used: breath weapon, Deadly Aim.");
  await expectText(document.body, "A missing value holds a typical number");
  await expectText(document.body, "Saving it as an NPC changes Resolve from 4 to 0.");
  await press("Add to the roster");
  await press("Edit Slag Baron");
  expect((await find("region", "Stat block")).textContent).toBe(BARON);

  await host.must({ type: "start" });
  await waitFor(() => expect(JSON.stringify(seats[0].view)).toContain("Slag Baron"));
  expect(JSON.stringify(seats[0].view)).not.toContain("breath weapon");
});

test("the review does not explain missing values when none is missing", async () => {
  await pasted(
    `${BARON}\nFort +9; Ref +9; Will +8\nSpeed 30 ft.\nRanged pistol +14 (2d6+7 P)\nStr +5; Dex +2; Con +4; Int +0; Wis +1; Cha +0\nSkills Bluff +14, Diplomacy +9, Intimidate +14, Sense Motive +9`,
  );
  await expectText(document.body, "Read as Starfinder.");
  expect(document.body.textContent).not.toContain("A missing value");
});

test("of several stat blocks, the GM reviews one and adds the rest as read", async () => {
  const { host } = await pasted([BARON, minion("Cinder"), minion("Clinker")].join("\n\n"));
  await press("Review Cinder");
  await press("Add to the roster");
  await expectText(await find("dialog", /./), "Added");
  await expectGone("button", "Review Cinder");
  await press("Add the other 2 as read");
  await expectGone("button", "Review Clinker");
  const npcs = () => host.view.roster.filter(({ npc }) => npc);
  await waitFor(() => expect(npcs().map(({ name }) => name)).toEqual(["Cinder", "Slag Baron", "Clinker"]));
  expect(npcs().map(({ id }) => host.view.sheets[id].original)).toEqual([
    minion("Cinder"),
    BARON,
    minion("Clinker"),
  ]);
});
