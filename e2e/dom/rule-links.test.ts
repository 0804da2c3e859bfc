import { expect, test } from "vitest";
import { region } from "../support/controls.ts";
import { loaded } from "../support/dice.ts";
import { expectGone, expectText, find, press, table, user, waitFor, within } from "../support/dom.ts";
import { shootItOut } from "../support/seats.ts";

const page = document.body;

async function openRule(line) {
  const [first] = await within(await region(page, "The Ledger")).findAllByRole("button", { name: line });
  await user.click(first);
  return find("dialog", "The rule behind it");
}

test("a line of the log opens its rule and says whose it is", async () => {
  const room = await table("high-noon", { players: { Doc: "bounty-hunter" }, npcs: { rowdy: 1 } });
  room.dice = loaded({ initiative: [20, 1], attack: 15, damage: 8 });
  await shootItOut(room);
  await room.openGm();

  const rule = await openRule(/Doc attacks Rowdy/);
  const expectHeading = (text) =>
    waitFor(() => expect(within(rule).getByRole("heading", { level: 3 }).textContent).toMatch(text));
  await expectText(rule, "The author’s rule, with our ruling where it is silent");
  await expectText(rule, "Roll once to hit.");
  await press("Read the whole page:", rule);
  await expectText(rule, "HN-1 Sides");
  await user.click(within(rule).getAllByRole("button", { name: "SF-7" })[0]);
  await expectHeading("SF-7");
  await press("Back", rule);
  await expectHeading(/^High Noon Showdown$/);
  await press("Close", rule);

  await within(await openRule(/Doc goes for it/)).findByText("The author’s rule");
  await press("Close");
  await press("Rematch, fresh");
  await expectGone("region", "Hand-back");
  await press("Lower Doc’s Stamina");
  await expectText(await openRule(/The GM sets Doc\s?’s Stamina/), "Our ruling");
  await press("Close");
  await press("More");
  await press("End the duel");
  await press("Another duel");
  await region(page, "The line-up");
});
