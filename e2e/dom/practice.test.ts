import { CATALOGUE } from "@standoff/shared/systems/catalogue";
import { COACHING } from "@standoff/shared/systems/coaching";
import { expect, test, vi } from "vitest";
import { useKnownRooms } from "../../client/src/connection/tokens.ts";
import { manualClock } from "../../server/src/testing/clock.ts";
import { expectHeader, expectIn, inDialog, lockIn, rowOf, select, submit } from "../support/controls.ts";
import { expectGone, expectText, find, press, screen, table, waitFor, within } from "../support/dom.ts";

const page = document.body;

async function homePage(options?) {
  const room = await table("high-noon", { start: false, ...options });
  await room.visit("/");
  return room;
}

async function practise(system) {
  const card = (await find("button", CATALOGUE[system].name)).closest("li");
  await press("Practise against a bot", card);
}

/** A connection of the GM's to the practice room that is on show. */
async function overhear({ app }) {
  await waitFor(() => expect(location.pathname).toMatch(/^\/r\//));
  const { code, gmToken } = useKnownRooms.getState().rooms[location.pathname.split("/")[2]];
  return app.connect(code, gmToken);
}

const expectCoaching = (text) =>
  waitFor(() => expect(screen.getByRole("status", { name: "Coaching" }).textContent).toBe(text));

test("after practice: again, another temperament, other rules, a real room", async () => {
  const room = await homePage({ dice: (sides) => sides });
  await find("button", "Try a whole table");
  await practise("quickdraw");
  const gm = await overhear(room);
  await gm.must({ type: "changeSettings", settings: { pace: "instant" } });
  const foe = () => gm.view.roster.find(({ npc }) => npc).bot;

  await lockIn(page, /^Shoot/);
  await expectIn(page, "button", /^Again/, "Against a patient bot");
  await press("Cunning bot");
  await expectCoaching(COACHING.quickdraw["load/load"]);
  await gm.until(() => foe() === "cunning");

  await room.visit(location.pathname);
  await submit(page);
  await lockIn(page, /^Shoot/);
  await expectIn(page, "button", /^Again/, "Against a cunning bot");
  await press("Again");
  await waitFor(() => expect(gm.view.duel).toMatchObject({ number: 3, over: false }));
  await expectCoaching(COACHING.quickdraw["load/load"]);

  await press("Menu");
  await press("Hothead bot");
  await waitFor(() => expect([gm.view.duel.number, foe()]).toEqual([4, "hothead"]));
  await expectGone("dialog");

  await press("Menu");
  await press("High Noon Showdown");
  await expectCoaching(COACHING["high-noon"].prequel);

  await press("Menu");
  await press("Open a real room");
  await find("button", "Start the duel");
  await room.visit("/");
  expect(await screen.findAllByRole("button", { name: /^Forget room/ })).toHaveLength(1);
});

test("practice can be started over while a scene is playing", async () => {
  // The server's clock stands still, so no scene ends.
  const room = await homePage({ clock: manualClock() });
  await practise("high-noon");
  const gm = await overhear(room);

  await press("Menu");
  await press("Start over");

  await waitFor(() => expect(gm.view.duel).toMatchObject({ number: 2, over: false }));
});

test("practice says why it cannot start, and starts once it can", async () => {
  const room = await homePage();
  vi.spyOn(globalThis, "fetch").mockRejectedValueOnce(new TypeError("Failed to fetch"));

  await practise("high-noon");
  await expectIn(page, "alert", undefined, "The server cannot be reached");

  await practise("high-noon");
  await (await overhear(room)).must({ type: "skip" });
  await find("status", "Coaching");
});

test("the GM hands an NPC to a bot, and takes it back", async () => {
  const { seats, sideBySide } = await table("high-noon", {
    players: { Ada: "marshal" },
    npcs: { bandit: 1 },
  });
  const [gm, phone] = await sideBySide(seats[0]);
  const runBy = (label) => inDialog(gm, "Edit Bandit", (sheet) => select(sheet, "Run by", label));
  await expectText(gm, "0 of 2 locked in");
  await find("radiogroup", "Choices", phone);
  expect(within(phone).queryByRole("status", { name: "Coaching" })).toBeNull();

  await runBy("Patient bot");
  await expectText(await rowOf(gm, "Bandit"), "Patient bot");
  await lockIn(phone, "Targeting");
  await expectHeader(phone, ", round 2");
  await expectText(gm, "1 of 2 locked in");

  await runBy("You, the GM");
  await expectText(gm, "0 of 2 locked in");
  await lockIn(gm, "Demoralize");
  await lockIn(phone, "Targeting");
  await expectIn(phone, "log", "Announcements", "Bandit stares down Ada");
});
