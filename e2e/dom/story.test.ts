import { expect, test } from "vitest";
import {
  expectGone,
  expectLine,
  expectText,
  fill,
  find,
  press,
  screen,
  table,
  user,
  waitFor,
} from "../support/dom.ts";
import { answer } from "../support/seats.ts";

const PLAYERS = { Doc: "marshal", Kate: "gambler" };
const WORDS = "Words to speak";

const cardsIn = ({ log }) => log.flatMap(({ beats }) => beats).flatMap(({ cards }) => cards ?? []);

test("a player's words are sealed with the card, survive a broken seal, and are not said again", async () => {
  const { seats, openPhone } = await table("high-noon", { players: PLAYERS });
  const [doc, kate] = seats;
  await openPhone(doc);
  await press("Say something");
  await fill(await find("textbox", WORDS), "<i>Your move</i>");
  await press("Targeting", document.body, "radio");
  await press("Lock in");
  await press("Break the seal and choose again");
  expect((await find("textbox", WORDS)).value).toBe("<i>Your move</i>");
  await press("Lock in");
  await find("heading", "Locked in");
  await answer(kate, "targeting");
  await expectText(document.body, "<i>Your move</i>");

  await press("Same again");
  await answer(kate, "targeting");
  await waitFor(() =>
    expect(cardsIn(kate).map(({ says }) => says)).toEqual([
      "<i>Your move</i>",
      undefined,
      undefined,
      undefined,
    ]),
  );
});

test("a fallen player's last words reach the front page", async () => {
  const { host, seats, idOf, openPhone } = await table("high-noon", { players: PLAYERS });
  await openPhone(seats[0]);
  await host.must({
    type: "overrule",
    change: { type: "condition", who: idOf("Doc"), condition: "dead", on: true },
  });
  await fill(await find("textbox", "Any last words, Doc?"), "This is funny");
  await press("Say them");
  await expectText(await find("article", "Front page"), "This is funnyThe last words of Doc");
  await expectGone("textbox", /last words/);
});

test("the GM titles a duel, silences it, ends it with a flight and rewrites the headline", async () => {
  const { host, seats, idOf, openGm } = await table("high-noon", {
    players: PLAYERS,
    npcs: { bandit: 3 },
    start: false,
  });
  await openGm();
  await press("Options");
  await fill(await find("textbox", "Title"), "The Mine");
  await fill(await find("textbox", "At stake"), "The deed");
  await user.selectOptions(await find("combobox", /^Leader/), idOf("Bandit 2"));
  await press("Spoken words", document.body, "switch");
  await press("Close");
  await press("Start the duel");
  await find("region", "Your hand");
  expect(screen.queryByRole("button", { name: "Say something" })).toBeNull();
  await seats[0].until(({ log }) => log.length > 0);
  expect(host.view.settings.words).toBe(false);
  expect(seats[0].log[0].beats[0]).toMatchObject({
    title: "The Mine",
    stakes: "The deed",
    leader: idOf("Bandit 2"),
  });

  await press("More");
  await user.selectOptions(await find("combobox", /^If it ends here/), "Bandit 1’s side flees");
  await press("End the duel");
  const page = await find("article", "Front page");
  await expectText(page, /The MineBandit 2’s gang turns tail.*At stake: The deed\./);
  await press("Rewrite the headline");
  await fill(await find("textbox", "Headline"), "Cowards!");
  await press("Print it");
  await expectText(await find("article", "Front page"), "The MineCowards!");
  await expectLine("The GM rewrites the headline", "Cowards!");
});

test("a TV puts the rules away when a duel begins", async () => {
  const { host, open } = await table("high-noon", { players: PLAYERS, start: false });
  await open("/watch");
  await press("Rules");
  await find("dialog", /^How to play/);
  await host.must({ type: "start" });
  await expectGone("dialog", /^How to play/);
});

test("an overlay says nothing of a room that is gone", async () => {
  const { host, open } = await table("high-noon", { players: PLAYERS });
  await open("/watch?overlay");
  await find("region", "Stage");
  await host.must({ type: "deleteRoom" });
  await expectGone("region", "Stage");
  expect(document.body.textContent).toBe("Standoff overlay");
});
