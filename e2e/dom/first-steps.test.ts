import { CATALOGUE, SYSTEM_IDS } from "@standoff/shared/systems/catalogue";
import { expect, test } from "vitest";
import { expectText, fill, find, press, screen, table, waitFor } from "../support/dom.ts";
import { ENTER } from "../support/labels.ts";

test.each(SYSTEM_IDS)(
  "in %s, a player turns to another poster and sits down as that character",
  async (system) => {
    const { host, open } = await table(system, { start: false });
    await open();
    await fill(await screen.findByLabelText("What do they call you?"), "Doc");
    const [first, second] = host.view.offers.filter(({ npcOnly }) => !npcOnly);
    const shown = document.querySelector(".posters-turn");
    await expectText(shown, first.name);
    await press("Next character");
    await expectText(shown, second.name);
    await press(ENTER);

    await waitFor(() => expect(host.view.roster).toMatchObject([{ name: "Doc", look: second.look }]));
  },
);

test.each(SYSTEM_IDS)("the home page's card for %s opens a room that is set for it", async (system) => {
  const { app, visit } = await table(system, { start: false });
  await visit("/");
  await press(CATALOGUE[system].name);
  await find("heading", "Set up a duel");

  const [, , code] = location.pathname.split("/");
  expect((await app.connect(code)).view.system).toBe(system);
});
