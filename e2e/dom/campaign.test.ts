import { expect, test } from "vitest";
import { rememberRoom } from "../../client/src/connection/tokens.ts";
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

test("the GM gives a villain a price, and a player finds its poster beside their own", async () => {
  const { sideBySide, seats, host } = await table("quickdraw", PAIR);
  await endFor(host, 0);
  await host.must({ type: "closeDuel" });
  const [gm, doc] = await sideBySide(seats[0]);
  await expectText(doc, "Fought 1, won 1");
  await press("Edit", await find("listitem", "Shambler", gm));
  await user.click(await within(gm).findByText("Wanted poster"));
  await fill(await find("textbox", "Epithet", gm), "Who will not lie down");
  await fill(await find("textbox", "Bounty", gm), "$20");
  await press("Close", gm);
  await host.until(({ view }) => view.roster.some(({ bounty }) => bounty));
  await press("Past duels", doc);
  await press("Wanted posters", doc);
  await expectText(
    await find("listitem", "Shambler", doc),
    /Who will not lie downReward \$20Fought 1, won 0/,
  );
});

test("the GM brings a villain from another room, and is told what does not fit and which room is gone", async () => {
  const { openGm, host, app } = await table("quickdraw", { players: { Doc: "marshal" }, start: false });
  const other = await app.table({ system: "high-noon", players: 1, start: false });
  const add = (game, id) => other.gm.must({ type: "addCharacter", source: { from: "readyMade", game, id } });
  await add("starfinder", other.gm.view.offers[0].id);
  await add("d6", "shambler");
  const villain = other.gm.view.roster.at(-1);
  await other.gm.must({ type: "setFame", character: villain.id, epithet: "The Restless", bounty: "$20" });
  rememberRoom("ACDEFG", { gmToken: other.gm.token });
  rememberRoom(other.code, { gmToken: other.gm.token });
  await openGm();
  await press("Make or import", await find("region", "Add NPCs"));
  await press("Other rooms", document.body, "radio");
  const dialog = await find("dialog", /./);
  await user.selectOptions(await find("combobox", "Room", dialog), other.code);
  await expectText(dialog, "fights only in High Noon Showdown");
  const row = await find("listitem", "Shambler", dialog);
  await press("Bring", row);
  await expectText(row, "In this room");
  await host.until(({ view }) => view.gm.setup.entries.length === 2);
  expect(host.view.roster.at(-1)).toMatchObject({
    look: villain.look,
    epithet: "The Restless",
    bounty: "$20",
    hidden: true,
  });
  expect(host.view.sheets[villain.id]).toEqual(other.gm.view.sheets[villain.id]);
  await user.selectOptions(await find("combobox", "Room", dialog), "ACDEFG");
  await expectText(dialog, "That room is no longer on this server");
});
