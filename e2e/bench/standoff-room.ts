import { randomAnswer } from "@standoff/shared/engine/testing/random-play";
import { connect } from "../../server/src/testing/client.ts";
import { seatTable } from "../../server/src/testing/play.ts";
import { Arrivals } from "./arrivals.ts";

/** How often a player takes the choice that starts the shooting. */
export const SHOOTS = 1 / 3;

/**
 * The prompts whose last answer must bring a reveal. Whatever else a duel asks is cost, but no round. In the
 * other systems, which are only weighed, any reveal counts as one.
 */
const ROUNDS = { quickdraw: ["hand"], "high-noon": ["prequel", "draw"] };

let addresses = 0;

/** The server limits each address, so each room comes from its own, as through a proxy. Nothing is sent there. */
export function newAddress() {
  addresses += 1;
  return { extraHeaders: { "x-forwarded-for": `127.1.${(addresses >> 8) & 255}.${addresses & 255}` } };
}

function answerTo(prompt, random, shoots) {
  if (prompt.kind === "handBack") return { choice: "table", values: {} };
  if (prompt.kind === "load" || (!prompt.sealed && prompt.kind !== "brawl")) return prompt.fallback;
  const open = prompt.choices.filter(({ id, unavailable }) => !unavailable && id !== "palm");
  const grave = random() < shoots;
  const fitting = open.filter((choice) => Boolean(choice.grave) === grave);
  return randomAnswer(fitting.length > 0 ? fitting : open, random);
}

/** What every screen must agree on, whoever is looking. */
function storyOf({ step, passage }) {
  const beats = passage?.beats.map(({ type, who, faces, cards }) => [
    type,
    who,
    faces,
    cards?.map((card) => `${card.who}:${card.choice}`),
  ]);
  return `${step} ${beats?.join(" ")}`;
}

/** Two players or more, the GM and spectators. */
export async function openStandoffRoom(
  urls,
  { system, random, players = 2, watchers = 2, patience = undefined },
) {
  const options = { ...newAddress(), reconnection: false };
  const table = await seatTable(urls, { system, players, start: false, options });
  const { code, everyone: screens } = table;
  while (screens.length < players + watchers) screens.push(await connect(urls[0], code, undefined, options));
  // A spectator makes no move, so its view need not be kept up. The peers' screens keep none either.
  for (const { socket } of screens.slice(1 + players)) socket.off("update");
  return playAt(table, { system, random, patience });
}

/** The table's screens play duel after duel, and check all that they hear. */
export function playAt(table, { system, random, patience = undefined }) {
  const { gm, everyone: screens } = table;
  const arrivals = new Arrivals(screens.length, patience);
  for (const screen of screens) {
    screen.socket.on("update", (update) => arrivals.hear(screen, update));
    screen.socket.on("disconnect", (reason) => arrivals.fail(`Lost: a screen was cut off (${reason}).`));
  }
  const chosen = new Map();

  async function send(screen, command) {
    const due = gm.step + 1;
    const { ms, messages } = await arrivals.after(() =>
      screen
        .send(command)
        .then(({ ok, reason }) => ok || arrivals.fail(`Refused: ${command.type}. ${reason}`)),
    );
    const story = storyOf({ ...messages[0], step: due });
    if (messages.some((update) => storyOf(update) !== story)) throw new Error("Wrong: the screens disagree.");
    const cards = messages[0].passage?.beats.flatMap((beat) => beat.cards ?? []) ?? [];
    const stray = cards.find(({ who, choice }) => chosen.get(who) !== choice);
    if (stray) throw new Error(`Wrong: a card shows ${stray.choice}, not ${chosen.get(stray.who)}.`);
    return { ms, cards };
  }

  /** No rest gives back a lost soul, so the GM does. */
  async function rematch() {
    for (const [who, { conditions }] of Object.entries(gm.view.statuses)) {
      if (!conditions.some(({ id }) => id === "soulless")) continue;
      await send(gm, {
        type: "overrule",
        change: { type: "condition", who, condition: "soulless", on: false },
      });
    }
    await send(gm, { type: "start", fresh: true });
  }

  /** Makes whatever move is next. If that ends a round, gives the time that its reveal took. */
  async function move(shoots = SHOOTS) {
    const { round } = gm.view;
    if (!round) return void (await rematch());
    const [need] = round.needs;
    if (need) return void (await send(gm, { type: "ruled", need: need.key }));
    const [{ who }, ...others] = round.asked.filter(({ locked }) => !locked);
    const isAsked = (prompt) => prompt.mine && prompt.who === who;
    const screen = screens.find(({ view }) => view.prompts.some(isAsked));
    const prompt = screen.view.prompts.find(isAsked);
    const answer = answerTo(prompt, random, shoots);
    // After a read in the Stare Down, to stand is to keep the earlier choice.
    if (answer.choice !== "stand") chosen.set(who, answer.choice);
    const { ms, cards } = await send(screen, { type: "answer", prompt: prompt.id, answer });
    if (others.length > 0 && cards.length > 0) throw new Error("Wrong: an early reveal.");
    if (others.length > 0 || !(ROUNDS[system]?.includes(prompt.kind) ?? cards.length > 0)) return undefined;
    if (ROUNDS[system] && !round.asked.every((asked) => cards.some((card) => card.who === asked.who)))
      throw new Error(`Lost: a round ended without everyone's card (${prompt.kind}).`);
    room.rounds += 1;
    return ms;
  }

  const room = {
    ...table,
    rounds: 0,
    /** The GM calls off the duel, if it is still running. */
    end: async () => gm.view.round && send(gm, { type: "overrule", change: { type: "end" } }),
    move,
    async round(shoots = SHOOTS) {
      for (;;) {
        const ms = await move(shoots);
        if (ms !== undefined) return ms;
      }
    },
    /** All that the first player's TCP connection has received, framing and acknowledgements included. */
    phoneBytes: () => table.players[0].socket.io.engine.transport.ws._socket.bytesRead,
  };
  return room;
}
