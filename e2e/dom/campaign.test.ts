import { expect, test } from "vitest";
import { expectText, fill, find, press, table, user, waitFor, within } from "../support/dom.ts";

const PAIR = { players: { Doc: "marshal" }, npcs: { shambler: 1 } };

function endFor(host, winner) {
  return host.must({ type: "overrule", change: { type: "end", winner } });
}

test("the GM names the room and moves the duel, and its front page follows", async () => {
  const { openGm, host } = await table("quickdraw", { ...PAIR, start: false });
  await openGm();
  await press("Room");
  await fill(await find("textbox", "Name of the room"), "Perdition");
  await press("Close");
  await expectText(document.querySelector("header"), "Perdition");
  await waitFor(() => expect(document.title).toBe("GM, Perdition · Standoff"));

  await press("Options");
  await user.selectOptions(await find("combobox", "Setting"), "A neon city");
  await press("Close");
  await press("Start the duel");
  await host.until(({ view }) => view.duel);
  await endFor(host, 0);
  await expectText(await find("article", "Front page"), /The Downtown Wire.*in Downtown/);
  expect((await find("link", "Watch the replay")).pathname).toMatch(/duels\/1$/);
});

test("a player leafs through the front pages, finds an old one, and reads it whole", async () => {
  const { openPhone, seats, host } = await table("quickdraw", PAIR);
  await endFor(host, 0);
  await host.must({ type: "rewriteHeadline", headline: "Marshal keeps the peace" });
  for (let duel = 2; duel <= 8; duel++) {
    await host.must({ type: "start", fresh: true });
    await endFor(host, duel % 2);
  }
  await host.must({ type: "closeDuel" });
  await openPhone(seats[0]);
  await press("Past duels");
  const run = await find("list", "Front pages");
  const numbers = () => [...run.children].map((page) => page.getAttribute("aria-label").slice(5));
  expect(numbers().join()).toBe("8,7,6,5,4,3");
  await press("Older duels");
  expect(numbers()).toHaveLength(8);
  await fill(await find("searchbox", "Find a duel"), "Duel #1");
  expect(numbers()).toEqual(["1"]);
  await press("Marshal keeps the peace", run);
  const whole = await find("dialog", "Duel 1");
  await expectText(within(whole).getByRole("article"), /Marshal keeps the peace.*Took part/);
  expect((await find("link", "Watch the replay", whole)).href).toMatch(/duels\/1\?seat=1$/);
});
