import { expect, test } from "vitest";
import { makeToken } from "../../server/src/testing/client.ts";
import { expectIn, lockIn, region } from "../support/controls.ts";
import {
  expectLine,
  expectText,
  fill,
  find,
  press,
  screen,
  table,
  user,
  waitFor,
  within,
} from "../support/dom.ts";
import { ENTER } from "../support/labels.ts";
import { answer } from "../support/seats.ts";

const PLAYERS = { Doc: "drifter", Kate: "captain" };

test("in any game, the GM calls a miss, a hit and a fall with one tap each", async () => {
  const { seats, openGm } = await table("freeform", { players: PLAYERS, start: false });
  await openGm();
  await find("region", "The line-up");
  expect(screen.queryByRole("region", { name: "The forecast" })).toBeNull();
  await press("Start the duel");
  async function call(title, verdict) {
    await find("heading", `${title}. What happens?`);
    await press(verdict, await find("region", "Your call"));
  }

  for (const seat of seats) await answer(seat, "card1");
  await call("Doc attacks Kate", "Miss");
  await call("Kate attacks Doc", "Hit");
  await expectLine("Kate attacks Doc", "Hit");

  await answer(seats[0], "card1");
  await answer(seats[1], "card5");
  await call("Doc attacks Kate", "Fall");
  await expectLine("Doc wins");
});

test("in any game, players give only a name, and the TV shows the fall that the GM calls", async () => {
  const { sideBySide, watch } = await table("freeform", { start: false });
  const [gm, ...phones] = await sideBySide({ token: makeToken() }, { token: makeToken() });
  const tv = await watch();
  for (const [place, name] of ["Doc", "Kate"].entries()) {
    await fill(await within(phones[place]).findByLabelText("What do they call you?"), name);
    await press(ENTER, phones[place]);
    await expectIn(gm, "region", "The line-up", name);
    await within(await region(tv, "Who has joined")).findByText(name);
  }
  await press("Start the duel", gm);

  for (const [place, card] of [/^Attack/, /^Wait/].entries()) await lockIn(phones[place], card);
  await press("Fall", await region(gm, "Your call"));
  await expectIn(tv, "main", undefined, "Doc wins");
});

test("the GM picks a preset, and its rules page is written from it", async () => {
  const { host, openGm } = await table("homebrew", { players: PLAYERS, start: false });
  await openGm();
  await user.selectOptions(await find("combobox", "Rule"), "The joust");
  await waitFor(() => expect(host.view.ownRule.name).toBe("The joust"));
  await press("Rules");
  await expectText(await find("dialog", "How to play The joust"), "The first to 3 Hits wins.");
});

test("a player edits the stats that the rule names", async () => {
  const { host, seats, idOf, openPhone } = await table("homebrew", { players: PLAYERS, start: false });
  await openPhone(seats[0]);
  await press(/^Edit/);
  await fill(await screen.findByLabelText(/^Skill/), "+7");
  await press("Save");
  await waitFor(() =>
    expect(host.view.sheets[idOf("Doc")].sheet.traits[0]).toMatchObject({ name: "Skill", value: 7 }),
  );
});
