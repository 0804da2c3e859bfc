import { fireEvent } from "@testing-library/react";
import { expect, test } from "vitest";
import {
  downloaded,
  expectHandBack,
  expectIn,
  expectMeter,
  expectPlate,
  flip,
  inDialog,
  lockIn,
  region,
  SAME_AGAIN,
  submit,
} from "../support/controls.ts";
import { expectLine, expectText, fill, find, press, screen, table } from "../support/dom.ts";
import { answer } from "../support/seats.ts";
import { ambush, SECRET } from "../support/secrets.ts";

const page = document.body;

/** All of a screen but its decorations, which arrive when they will, and the ids that React counts out. */
function markupOf(screen) {
  const copy = screen.cloneNode(true);
  for (const decoration of copy.querySelectorAll("[aria-hidden=true]")) decoration.remove();
  return copy.innerHTML.replaceAll(/_r_\w+_/g, "").split("<");
}

function addSecretModifier(host, who) {
  const modifier = { name: "Grudge", value: 73, changes: "skills" };
  return host.must({ type: "overrule", change: { type: "addModifier", who, modifier } });
}

test("an NPC's locked choice is face down, and one switch covers every GM-only figure", async () => {
  const { host, seats, idOf, openGm } = await ambush(table, { dice: (sides) => Math.min(sides, 12) });
  await openGm();
  await addSecretModifier(host, idOf("Hired Gun"));
  await expectLine("Grudge");
  await lockIn(page, "Demoralize");
  await expectIn(page, "region", "Your sealed cards", "Hired Gun");
  expect(page.textContent).not.toMatch(/demorali/i);

  await answer(seats[0], "targeting");
  await expectLine("Hired Gun rolls Intimidate", "+ 73 Grudge");
  await expectIn(page, "button", SAME_AGAIN, "Demoralize");
  await expectMeter(page, "Hired Gun’s Hit Points", SECRET);

  await flip(page, "Cover my secrets");
  async function expectCovered() {
    await expectIn(page, "listitem", "Hired Gun", "figures covered");
    expect(page.textContent).not.toMatch(/\b73(51)?\b/);
    expect(screen.queryByRole("spinbutton", { name: "Hired Gun’s Hit Points" })).toBeNull();
  }
  await expectLine("Hired Gun rolls Intimidate", "Rolled 12");
  await expectCovered();
  expect((await find("button", "Same again")).textContent).not.toContain("Demoralize");
  expect((await region(page, "Your hand")).textContent).not.toMatch(/\+\d/);
  await inDialog(page, "Edit Hired Gun", (sheet) => expect(sheet.textContent).not.toMatch(/AC\s\d|\b73/));

  // A player's character whose stats are hidden is covered in the same way.
  await host.must({ type: "setHidden", character: idOf("Doc"), hidden: true });
  await addSecretModifier(host, idOf("Doc"));
  await expectLine("The GM gives Doc a modifier");
  await expectLine("Hired Gun rolls Intimidate", "Rolled 12");
  await expectCovered();

  await host.must({ type: "overrule", change: { type: "end" } });
  await expectHandBack([page], "The GM calls it off");
  expect(page.textContent).not.toMatch(/\b73(51)?\b/);
  await press("Another duel");
  expect((await region(page, "The line-up")).textContent).not.toContain(SECRET);
  await expectCovered();
});

test("no screen at the table looks any different for a different sealed answer", async () => {
  const room = await table("quickdraw", { players: { Doc: "marshal", Kate: "gambler" } });
  const [gm, doc, kate] = await room.sideBySide(...room.seats);
  const tv = await room.watch();
  for (const phone of [doc, kate]) await submit(phone);

  async function screensAfter(choice) {
    await expectText(kate, "Waiting on you and Doc.");
    await expectPlate(tv, "Doc", "Deciding");
    await expectText(gm, "0 of 2 locked in");
    await lockIn(doc, choice);
    await expectText(kate, "Waiting on you.");
    await expectPlate(tv, "Doc", "Locked in");
    await expectText(gm, "1 of 2 locked in");
    await find("heading", "Locked in", doc);
    // Doc's own phone too, which a neighbour can see.
    return [gm, tv, kate, doc].map(markupOf);
  }

  const shooting = await screensAfter(/^Shoot/);
  await press("Break the seal and choose again", doc);
  expect(await screensAfter(/^Wait/)).toEqual(shooting);

  await lockIn(kate, /^Wait/);
  await expectLine("Doc waits");
});

test("in the GM's own browser, a replay shows no more than the screen that opened it", async () => {
  const { host, code, idOf, open, openGm, visit } = await table("high-noon", {
    players: { Doc: "marshal" },
    npcs: { bandit: 1 },
  });
  await openGm();
  await region(page, "In the street");
  await host.must({ type: "overrule", change: { type: "meter", who: idOf("Bandit"), meter: "hp", to: 7 } });
  await host.must({ type: "overrule", change: { type: "end" } });
  async function expectReplay({ secret, back }) {
    const slider = await find("slider", "Position");
    fireEvent.change(slider, { target: { value: slider.max } });
    await expectIn(page, "region", "The Ledger", "calls it off");
    const { textContent } = await region(page, "The Ledger");
    expect(/Bandit’s Hit\sPoints\sto\s7/.test(textContent)).toBe(secret);
    expect((await find("link", "Back to the room")).getAttribute("href")).toBe(`/r/${code}${back}`);
  }
  const follow = async (name) => visit((await find("link", name)).getAttribute("href"));

  await open("/watch");
  await follow("Watch the replay");
  await expectReplay({ secret: false, back: "/watch" });

  await host.must({ type: "closeDuel" });
  await open("?seat=2");
  await fill(await screen.findByLabelText("What do they call you?"), "Kate");
  await press("Step into the street");
  await press("Past duels");
  await follow(/Replay/);
  await expectReplay({ secret: false, back: "?seat=2" });

  await host.must({ type: "start", fresh: true });
  await open("/duels/1");
  await expectReplay({ secret: true, back: "/gm" });
  expect((await downloaded("Download JSON")).name).toBe("standoff-high-noon-duel-1.json");
});
