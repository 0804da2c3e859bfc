import { lengthOf, momentsOf } from "@standoff/shared/timing";
import { openRoom } from "../../server/src/testing/client.ts";
import { manualClock } from "../../server/src/testing/clock.ts";
import { answer, holdSeat, seat } from "./seats.ts";
import { test as base, expect } from "./test.ts";

const CLOCK_SAMPLES = 5;
const samples = new WeakMap();

/** Does something that makes a page measure the server's clock, and waits: a jump in time would mislead it. */
export async function measuring(page, action) {
  const before = samples.get(page);
  await action();
  await expect.poll(() => samples.get(page)).toBeGreaterThanOrEqual(before + CLOCK_SAMPLES);
}

function countSamples(page) {
  samples.set(page, 0);
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      if (/^43\d+\[\d+\]$/.test(payload)) samples.set(page, samples.get(page) + 1);
    }),
  );
}

export const test = base.extend({
  /** One time for the server and every screen. It stands still until a test moves it. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  time: async ({}, use) => {
    const clock = manualClock();
    const skews = new Map();
    await use({
      clock,
      async govern(page, skew = 0) {
        skews.set(page, skew);
        await page.clock.setFixedTime(clock.now() + skew);
      },
      async goTo(instant) {
        const ms = instant - clock.now();
        if (ms <= 0) return;
        await clock.advance(ms);
        const moves = [...skews].map(async ([page, skew]) => {
          await page.clock.setFixedTime(instant + skew);
          await page.clock.fastForward(ms);
        });
        await Promise.all(moves);
      },
    });
  },

  parts: ({ time }, use) => use({ clock: time.clock }),

  /** A room set over sockets, on that time. `players` is `{ name: ready-made id }`, and `host` is the GM. */
  show: async ({ app, device, socket, time }, use) => {
    await use(async (system, players, { settings = {}, start = true } = {}) => {
      const { code, gmToken } = await openRoom(app.direct, system);
      const host = await socket(app.direct, code, gmToken);
      await host.must({ type: "changeSettings", settings });
      const seats = [];
      for (const [name, id] of Object.entries(players))
        seats.push(await seat(await socket(app.direct, code), name, id));

      /** `prepare` has the page before it loads, and `token` is a seat for it to hold. */
      async function open(kind, path, { skew, prepare, token, ...options } = {}) {
        const page = await device(kind, { ...options, setsClock: true });
        if (token) await holdSeat(page, code, token);
        await time.govern(page, skew);
        await prepare?.(page);
        countSamples(page);
        await measuring(page, () => page.goto(`${app.url}/r/${code}${path}`));
        await expect(page.getByRole("main")).toBeAttached();
        return page;
      }

      /** The latest passage, with its moments as instants. */
      async function passage() {
        await host.flush();
        const { step, startsAt, beats, pace } = host.log.at(-1);
        const moments = momentsOf(beats, pace).map(({ act, at, lands, tells }) => ({
          act,
          at: startsAt + at,
          lands: startsAt + lands,
          beats: tells.map((place) => beats[place]),
        }));
        const first = (act) => moments.find((moment) => moment.act === act);
        return { step, startsAt, beats, moments, first, ends: startsAt + lengthOf(beats, pace) };
      }

      const playOut = async () => time.goTo((await passage()).ends);

      /** The GM's command, with its passage played out. */
      async function order(command) {
        await host.must(command);
        await playOut();
      }
      if (start) await order({ type: "start" });

      return {
        code,
        playOut,
        order,
        host,
        seats,
        open,
        passage,
        tv: (options) => open("tv", "/watch", { viewport: { width: 1280, height: 720 }, ...options }),
        gm: (options) => open("laptop", `/gm#${gmToken}`, options),
        phoneOf: ({ token }, options) => open("phone", "", { token, ...options }),
        /** Each seat answers, in order. The passage that follows has not begun. */
        async play(...choices) {
          for (const [index, choice] of choices.entries()) {
            await seats[index].flush();
            await answer(seats[index], choice);
          }
          return passage();
        },
        set: (changed) => host.must({ type: "changeSettings", settings: changed }),
      };
    });
  },
});

export const PAIR = { Doc: "bounty-hunter", Kate: "gambler" };

/** Doc is quicker, and his shot kills once he has eight targeting dice. */
export const KILLING = {
  initiative: [18, 2],
  attack: 19,
  targeting: [20, 3, 17, 19, 1, 18, 16, 15],
  damage: 8,
};

/** Plays a High Noon, taking no time, up to the draw. Doc has this many targeting dice. */
export async function toTheDraw(room, dice) {
  const { pace } = room.host.view.settings;
  await room.set({ pace: "instant" });
  for (let round = 1; round <= dice; round++)
    await room.play("targeting", round < dice ? "targeting" : "end");
  await room.playOut();
  await room.set({ pace });
}

export function stageOf(page) {
  return page.locator(".stage");
}

export function expectAct(pages, act) {
  return Promise.all(pages.map((page) => expect(stageOf(page)).toHaveAttribute("data-act", act)));
}

export function announced(page) {
  return page.getByRole("log", { name: "Announcements" });
}
