import { cleanup } from "@testing-library/react";
import { expect, test } from "vitest";
import { expectText, fill, find, press, screen, table } from "../support/dom.ts";

async function seatedPhone() {
  const room = await table("high-noon", { players: { Doc: "marshal" }, start: false });
  await room.openPhone(room.seats[0]);
  await find("button", "Step back and watch");
  return { ...room, seat: room.host.view.seats[0].id };
}

test.each(["moved", "removed"])("a phone that was away is told that its seat was %s", async (fate) => {
  const { host, seat, connect, open } = await seatedPhone();
  cleanup();

  if (fate === "moved") {
    const other = await connect();
    await other.must({ type: "claimSeat", seat });
    await host.must({ type: "answerClaim", claim: other.view.you.claim, approve: true });
  } else await host.must({ type: "removeSeat", seat });
  await open();

  await expectText(await screen.findByRole("alert"), `Your seat was ${fate}`);
});

test("a player who comes back for their seat is not shown as a new character", async () => {
  const { open } = await table("high-noon", { players: { Doc: "marshal" }, start: false });
  await open();
  await find("button", "Next character");
  const field = await screen.findByLabelText("What do they call you?");
  const poster = document.querySelector("[data-place='0']");
  await fill(field, "Docker");
  await expectText(poster, "Docker");

  await fill(field, "doc");

  await find("button", "Take my seat back");
  await expectText(poster, "Name unknown");
});

test("a player who gave up their seat is told nothing of it", async () => {
  const { open } = await seatedPhone();
  await press("Step back and watch");
  await press("Give up my seat");
  await screen.findByText("Nobody has joined yet.");
  cleanup();

  await open();

  await screen.findByLabelText("What do they call you?");
  expect(screen.queryByRole("alert")).toBeNull();
});
