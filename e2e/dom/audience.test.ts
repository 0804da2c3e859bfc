import { userEvent } from "@testing-library/user-event";
import { expect, onTestFinished, test, vi } from "vitest";
import { makeToken } from "../../server/src/testing/client.ts";
import { expectGone, expectText, fill, find, press, screen, table, within } from "../support/dom.ts";

const CAST = { players: { Doc: "marshal" }, npcs: { shambler: 3 } };

const audience = (scope?) => find("region", "The audience", scope);

function sideOf({ host, idOf }, name) {
  return host.log[0].beats[0].display.fighters.find(({ id }) => id === idOf(name)).side;
}

async function caller(room, name, side) {
  const { socket } = await room.app.connect(room.code);
  const ask = (request) => socket.emitWithAck("audience", request);
  await ask({ type: "attend", token: makeToken() });
  await Promise.all([ask({ type: "call", duel: 1, side }), ask({ type: "name", name })]);
  return ask;
}

function win(room, name) {
  return room.host.must({ type: "overrule", change: { type: "end", winner: sideOf(room, name) } });
}

function shrinkToPhone() {
  const { innerWidth, innerHeight, happyDOM } = window;
  happyDOM.setViewport({ width: 667, height: 375 });
  onTestFinished(() => happyDOM.setViewport({ width: innerWidth, height: innerHeight }));
}

test("from a locked room's join page, a spectator calls in two taps, signs, and is told that they called it", async () => {
  const room = await table("quickdraw", CAST);
  await room.host.must({ type: "changeSettings", settings: { locked: true } });
  shrinkToPhone();
  await room.open();

  await press("Just watch", document.body, "link");
  await press("Doc", await audience());
  await fill(await screen.findByLabelText("Your name, for tonight’s score"), "Ann");
  await press("Sign");
  await expectText(await audience(), "Ann, you have 0 points tonight.");
  await win(room, "Doc");

  await expectText(await audience(), "You called it. Ann, you have 1 point tonight.");
});

test.each([
  { where: "a phone", path: "/watch", phone: true, online: false, sounds: false },
  { where: "a laptop that calls", path: "/watch?audience", phone: false, online: false, sounds: false },
  { where: "a phone in an online game", path: "/watch", phone: true, online: true, sounds: true },
  { where: "a TV", path: "/watch", phone: false, online: false, sounds: true },
  { where: "a small overlay", path: "/watch?overlay", phone: true, online: false, sounds: true },
])("a tap on $where turns its sound on: $sounds", async ({ path, phone, online, sounds }) => {
  const room = await table("quickdraw", CAST);
  await room.host.must({ type: "changeSettings", settings: { online } });
  if (phone) shrinkToPhone();
  const askForSound = vi.spyOn(AudioContext.prototype, "resume");
  await room.open(path);

  await userEvent.click(await find("region", "Stage"));

  expect(askForSound.mock.calls.length > 0).toBe(sounds);
});

test("a TV shows nothing until someone calls, and then the split, cheers and who called it, with no controls", async () => {
  const room = await table("quickdraw", CAST);
  await room.open("/watch");
  expect(screen.queryByRole("region", { name: "The audience" })).toBeNull();

  const [ann] = await Promise.all([
    caller(room, "<b>Ann</b>", sideOf(room, "Doc")),
    caller(room, "Bo", sideOf(room, "Shambler 1")),
  ]);
  const band = await audience();
  await expectText(band, "Doc 50%Shambler 1 and 2 more 50%");
  await win(room, "Doc");

  await expectText(band, "1 of 2 called it<b>Ann</b>");
  await ann({ type: "cheer" });
  await expectText(screen.getByRole("contentinfo"), "Hurrah!");
  expect(within(band).queryAllByRole("button")).toEqual([]);
});

test("a player who sits out calls under their seat's name, until the GM drops it and switches it all off", async () => {
  const room = await table("quickdraw", CAST);
  const eli = await room.connect();
  await eli.must({ type: "join", name: "Eli" });
  const [gm, fighter, phone] = await room.sideBySide(room.seats[0], eli);

  await press("Doc", await audience(phone));
  await expectText(phone, "Eli, you have 0 points tonight.");
  expect(within(fighter).queryByRole("region", { name: "The audience" })).toBeNull();

  await press("Room", gm);
  await press("Drop Eli");
  await press("Drop the name");
  await expectText(phone, "The GM has dropped your name.");

  await press("Audience", document.body, "switch");
  await expectGone("region", "The audience");
});
