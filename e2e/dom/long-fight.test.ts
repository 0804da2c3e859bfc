import { seeded } from "@standoff/shared/dice/seeded";
import { displayAfter } from "@standoff/shared/engine/log";
import { expect, onTestFinished, test, vi } from "vitest";
import { storyOf } from "../../client/src/ledger/story.ts";
import { Logs } from "../../server/src/rooms/logs.ts";
import { Unavailable } from "../../server/src/store/store.ts";
import { fightOn, startLongFight } from "../../server/src/testing/long-fight.ts";
import { tableOf } from "../../server/src/testing/play.ts";
import { expectText, find, press, screen, table } from "../support/dom.ts";

async function longFight() {
  const room = await table("high-noon", { players: { Doc: "marshal", Kate: "gambler" }, start: false });
  const sockets = tableOf(room.code, room.host, room.seats, await room.connect());
  const random = seeded(1);
  await startLongFight(sockets);
  for (let move = 0; move < 60; move++) await fightOn(sockets, random);
  return room;
}

test("a phone that comes back to a long fight fetches its ledger, and says so if it cannot", async () => {
  const { seats, openPhone } = await longFight();
  await openPhone(seats[0]);
  await find("region", "What just happened");
  const down = vi.spyOn(Logs.prototype, "for").mockRejectedValue(new Unavailable("down"));
  onTestFinished(() => down.mockRestore());

  await press("Ledger");
  const ledger = await find("region", "The Ledger");
  await expectText(ledger, "The earlier rounds could not be fetched.");
  down.mockRestore();
  await press("Try again", ledger);
  await press("Show the earlier rounds", ledger);

  await expectText(ledger, "Prequel, round 1");
  // The last turns may still have been playing when it came, and those alone are read out.
  expect(screen.getByRole("log", { hidden: true }).textContent).not.toMatch(/Prequel|round \d\./);
});

test("the front page of a long fight waits for the whole of it", async () => {
  const { host, open } = await longFight();
  await host.must({ type: "overrule", change: { type: "end" } });
  const beats = host.log.flatMap((passage) => passage.beats);
  const { tally } = storyOf(displayAfter(beats), beats);

  await open(`/gm#${host.token}`);

  const page = await find("article", "Front page");
  expect([...page.querySelectorAll("dd")].map(({ textContent }) => textContent)).toEqual(
    tally.map(({ value }) => String(value)),
  );
  await find("button", "Download Markdown");
});
