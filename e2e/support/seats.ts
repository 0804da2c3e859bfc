import { CATALOGUE } from "@standoff/shared/systems/catalogue";
import { openRoom } from "../../server/src/testing/client.ts";

// For seats whose screens are not the point: each takes a client from the `socket` fixture.

/** `id` is a ready-made character's. */
export async function seat(client, name, id) {
  const { game } = CATALOGUE[client.view.system];
  await client.must({ type: "join", name, source: { from: "readyMade", game, id } });
  return client;
}

/**
 * A room at the instant pace, set over sockets. `players` is `{ name: ready-made id }` and `npcs` is
 * `{ ready-made id: how many }`. `host` is a connection of the GM's.
 */
export async function setTable(
  socket,
  url,
  system,
  { players = {}, npcs = {}, settings = {}, start = true } = {},
) {
  const { code, gmToken } = await openRoom(url, system);
  const host = await socket(url, code, gmToken);
  await host.must({ type: "changeSettings", settings: { pace: "instant", ...settings } });
  const seats = [];
  for (const [name, id] of Object.entries(players)) seats.push(await seat(await socket(url, code), name, id));
  for (const [id, count] of Object.entries(npcs)) {
    const source = { from: "readyMade", game: CATALOGUE[system].game, id };
    await host.must({ type: "addCharacter", source, count });
  }
  await host.flush();
  if (start) await host.must({ type: "start" });
  const idOf = (name) => host.view.roster.find((character) => character.name === name).id;
  return { code, gmToken, host, seats, idOf };
}

/** What a browser that holds this seat has in its local storage. */
export function storedSeat(code, token) {
  const rooms = { [code]: { code, visitedAt: 0, seatTokens: { 1: token } } };
  return { name: "standoff.rooms", value: JSON.stringify({ state: { rooms }, version: 1 }) };
}

/** Gives a page a seat before it loads. Playwright's `storageState` would open a second page to do so. */
export function holdSeat(page, code, token) {
  const store = ({ name, value }) => localStorage.getItem(name) ?? localStorage.setItem(name, value);
  return page.addInitScript(store, storedSeat(code, token));
}

function openPrompt({ view }) {
  return view.prompts.find(({ who }) => view.round.asked.some((each) => each.who === who && !each.locked));
}

/** Waits to be asked, then takes this choice with the first legal pick for each of its fields. */
export async function answer(client, choice) {
  await client.until(openPrompt);
  const { id, choices } = openPrompt(client);
  const { fields } = choices.find((each) => each.id === choice);
  const values = Object.fromEntries(
    fields.map(({ id, picks }) => [id, picks.find(({ unavailable }) => !unavailable).id]),
  );
  await client.must({ type: "answer", prompt: id, answer: { choice, values } });
}

/** The first player and the GM's one NPC end a High Noon's Prequel, and both shoot. */
export async function shootItOut({ seats, host }) {
  for (const choice of ["end", "shoot"]) {
    for (const client of [seats[0], host]) {
      await client.flush();
      await answer(client, choice);
    }
  }
}
