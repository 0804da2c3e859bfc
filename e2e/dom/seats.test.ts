import { expect, test } from "vitest";
import { systemClock } from "../../server/src/clock.ts";
import { downloaded, expectHeader, expectIn, inDialog, lockIn } from "../support/controls.ts";
import {
  expectGone,
  expectLine,
  expectText,
  fill,
  find,
  press,
  table,
  waitFor,
  within,
} from "../support/dom.ts";
import { ENTER } from "../support/labels.ts";
import { answer } from "../support/seats.ts";

const players = { Doc: "marshal", Kate: "gambler" };
const page = document.body;

async function giveName(phone, name) {
  await fill(await within(phone).findByLabelText("What do they call you?"), name);
}

test("the lobby tells of a character's death and Merit, exports it rested, and asks before deleting it", async () => {
  const { host, seats, openPhone, open } = await table("quickdraw", { players, start: false });
  await openPhone(seats[0]);
  const who = host.view.roster[0].id;
  await press("Edit sheet: Doc");
  await press("Save the sheet");
  await expectGone("dialog");
  await host.must({ type: "overrule", change: { type: "meter", who, meter: "merit", to: 2 } });
  await host.must({ type: "overrule", change: { type: "condition", who, condition: "dead", on: true } });
  await expectIn(page, "main", undefined, /Cannot fight until.*Dead · Merit 2/);

  await press("Change Doc");
  await expectIn(page, "dialog", "Delete this character?", "Dead · Merit 2");
  await press("Keep Doc");
  await press(/^Bring your own character/);
  await press("Kept here", page, "radio");
  const { characters } = JSON.parse((await downloaded("Export")).text);
  expect(characters).toMatchObject([{ status: { meters: { merit: 2 }, conditions: [] } }]);

  await open();
  await press("Change Doc");
  await press("Delete Doc");
  await press("Play this character");
  await waitFor(() => expect(host.view.roster.map(({ id }) => id)).not.toContain(who));
});

test("a latecomer takes a seat from the TV and is sent in, steps back, and is offered the same character again", async () => {
  const { open, visit, sideBySide } = await table("brawl", { players });
  const takeASeat = async () => visit((await find("link", "Take a seat")).getAttribute("href"));
  await open("/watch");
  let late = await takeASeat();
  let [gm] = await sideBySide();
  await giveName(late, "Eli");
  await press(ENTER, late);
  await inDialog(gm, "Add a latecomer", (opened) => press("Send in Eli", opened));
  await expectLine("Eli joins the fight");
  await expectHeader(late, "Stamina");

  await press("Menu", late);
  await press("Step back and watch", late);
  await press("Give up my seat", late);
  await expectIn(gm, "listitem", "Eli", "Run by you");
  late = await takeASeat();
  [gm] = await sideBySide();
  await waitFor(() => expect(late.querySelector(".posters-turn").textContent).toContain("Eli"));
  await giveName(late, "Morgan");
  await press(ENTER, late);
  await expectIn(gm, "listitem", "Eli", "Morgan");
});

test("a second phone is offered its seat in the lobby, and the GM answers by its word from the Room dialog", async () => {
  const { open, sideBySide } = await table("high-noon", { players, start: false });
  let spare = await open();
  await giveName(spare, "\u3164");
  await press("Step into the street", spare);
  await expectIn(spare, "alert", undefined, /^Type a name first\.$/);
  await giveName(spare, "doc");
  await press("Take my seat back", spare);
  const asking = () => within(spare).findByRole("dialog");
  const status = async () => within(await asking()).findByRole("status");
  const word = await waitFor(async () => (await status()).querySelector("b").textContent);

  spare = await open();
  await expectText(await status(), word);
  const [gm] = await sideBySide();
  await press("Room", gm);
  const opened = await find("dialog", "The room", gm);
  await expectText(opened, `Ask for its word: ${word}`);
  await press("Refuse", opened);
  await expectText(await status(), "The GM turned that down");
  expect((await find("button", "Kate", await asking())).matches(":disabled, [aria-disabled=true]")).toBe(
    true,
  );

  await press("Let them ask again", opened);
  await press("Doc", await asking());
  await press("Approve", opened);
  await find("button", "Change Doc", spare);
});

test("a phone is asked again after the server's clock jumps ten minutes forward, and back", async () => {
  let offset = 0;
  const { seats, openPhone } = await table("high-noon", {
    players: { Doc: "bounty-hunter", Kate: "bounty-hunter" },
    settings: { timer: 300 },
    clock: { ...systemClock, now: () => Date.now() + offset },
  });
  await openPhone(seats[0]);
  await expectHeader(page, ", round 1");

  for (const [index, jump] of [600_000, -600_000].entries()) {
    offset += jump;
    await lockIn(page, "Targeting");
    await answer(seats[1], "targeting");
    await expectHeader(page, `, round ${index + 2}`);
    await expectIn(page, "timer", undefined, /^(4:\d\d|5:0\d)$/);
  }
});
