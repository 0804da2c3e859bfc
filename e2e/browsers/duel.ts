// One duel, in real time, in each browser that the tests do not use. The screenshots go to `test-results/browsers`.
import { readFile } from "node:fs/promises";
import { PNG } from "pngjs";
import { loaded } from "../support/dice.ts";
import { answer, seat, setTable } from "../support/seats.ts";
import { expect, test } from "../support/test.ts";
import { firefoxWindow, qtWindow, webKitWindow } from "./windows.ts";

const BROWSERS = [
  { name: "Firefox", start: firefoxWindow, hasPhone: true },
  { name: "WebKit", start: webKitWindow, hasPhone: true },
  { name: "Old Chromium", start: qtWindow, hasPhone: false },
];

const PATIENT = { timeout: 90_000, intervals: [50] };

/** A stage that nothing is painted on has one. */
const FEWEST_COLOURS = 100;

/** Runs in the page. */
function noteFaults() {
  window.faults = [];
  addEventListener("error", ({ message }) => window.faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ blockedURI }) =>
    window.faults.push(`Blocked: ${blockedURI}`),
  );
  // As on a table's Wi-Fi.
  delete Navigator.prototype.wakeLock;
}

/** Runs in the page. */
function look() {
  const stage = document.querySelector(".stage");
  return {
    words: document.body.textContent,
    act: stage?.dataset.act,
    box: stage?.getBoundingClientRect().toJSON(),
    page: { top: 0, left: 0, right: innerWidth, height: innerHeight },
    awake: document.querySelector("video")?.currentTime > 0,
    faults: window.faults,
  };
}

/** In the upper middle of a box, clear of the stage's heading and caption, which are not painted. */
async function coloursIn(path, box) {
  const { data, width } = PNG.sync.read(await readFile(path));
  const colours = new Set();
  for (let y = Math.round(box.top + box.height * 0.3); y < box.top + box.height * 0.6; y++)
    for (let x = Math.ceil(box.left); x < box.right - 1; x++)
      colours.add(data.readUInt32BE(4 * (y * width + x)));
  return colours.size;
}

function screenOf(window, name) {
  const screen = {
    ...window,
    look: () => window.run(look),
    async open(url) {
      await window.open(url);
      await window.run(noteFaults);
    },
    async picture(label) {
      const path = test.info().outputPath(`${name}-${label}.png`);
      await window.shoot(path);
      return path;
    },
    expectWords: (words) => expect.poll(async () => (await screen.look()).words, PATIENT).toMatch(words),
    async expectShown(label) {
      const colours = async () => coloursIn(await screen.picture(label), (await screen.look()).page);
      await expect.poll(colours, PATIENT).toBeGreaterThan(FEWEST_COLOURS);
    },
    async expectPainted(label) {
      async function colours() {
        const { act, box } = await screen.look();
        return act === "rest" ? coloursIn(await screen.picture(label), box) : 0;
      }
      const message = `The ${name}'s stage is painted`;
      await expect.poll(colours, { ...PATIENT, message }).toBeGreaterThan(FEWEST_COLOURS);
    },
    /** Takes a screenshot of each act that it catches, until the fight is handed back. Gives those acts that were painted. */
    async followReveal() {
      const acts = new Map();
      async function ended() {
        const { act, box, words } = await screen.look();
        if (act && act !== "rest" && !acts.has(act))
          acts.set(act, await coloursIn(await screen.picture(`reveal-${acts.size}-${act}`), box));
        return words;
      }
      await expect.poll(ended, PATIENT).toMatch(/A lull in the fight/i);
      return [...acts.keys()].filter((act) => acts.get(act) > FEWEST_COLOURS);
    },
  };
  return screen;
}

const buttonOf = (label) => `//button[starts-with(normalize-space(), "${label}")][not(@disabled)]`;

async function joinOn(phone, url) {
  await phone.open(url);
  await phone.expectWords(/What do they call you/i);
  await phone.type('//input[@autocomplete="nickname"]', "Doc");
  await phone.picture("join");
  await phone.click(buttonOf("Step into the street"));
  return async (label) => {
    await phone.click(`//*[@role="radiogroup"]//label[contains(., "${label}")]//input`);
    await phone.picture(`choosing-${label}`);
    await phone.click(buttonOf("Lock in"));
  };
}

for (const { name, start, hasPhone } of BROWSERS)
  test(`${name} shows a whole duel`, async ({ app, socket }) => {
    const options = { players: { Kate: "gambler" }, settings: { pace: "cinematic" }, start: false };
    const { code, gmToken, host, seats } = await setTable(socket, app.direct, "high-noon", options);
    const url = `${app.direct}/r/${code}`;
    const tv = screenOf(await start({ width: 1920, height: 1080 }), "tv");
    let phone;
    try {
      await tv.open(`${url}/watch`);
      phone = hasPhone && screenOf(await start({ width: 390, height: 844 }), "phone");
      const screens = phone ? [tv, phone] : [tv];
      const doc = !phone && (await seat(await socket(app.direct, code), "Doc", "bounty-hunter"));
      const choose = phone ? await joinOn(phone, url) : (label) => answer(doc, label.toLowerCase());
      await tv.expectWords(/2 joined/);
      for (const screen of screens) await screen.expectShown("lobby");

      await host.must({ type: "start" });
      for (const screen of screens) await screen.expectPainted("street");
      await Promise.all([choose("End"), answer(seats[0], "end")]);
      app.dice = loaded({ initiative: [18, 2], attack: 19, damage: 6 });
      await Promise.all([choose("Shoot"), answer(seats[0], "shoot")]);
      for (const acts of await Promise.all(screens.map((screen) => screen.followReveal())))
        expect(acts, "The acts of the reveal that were painted").not.toEqual([]);

      if (phone)
        expect.soft((await phone.look()).awake, "The video that keeps a phone awake plays").toBe(true);

      await host.must({ type: "overrule", change: { type: "end" } });
      for (const screen of screens) {
        await screen.expectWords(/The Noon Dispatch/i);
        await screen.expectShown("report");
        expect((await screen.look()).faults).toEqual([]);
      }

      for (const type of ["closeDuel", "start"]) await host.must({ type });
      await tv.open(`${url}/watch?overlay`);
      await tv.expectPainted("overlay");
      if (!phone) return;
      await tv.open(`${url}/gm#${gmToken}`);
      await tv.expectPainted("gm");
    } catch (fault) {
      await Promise.allSettled([tv.picture("failed"), phone?.picture?.("failed")]);
      throw fault;
    } finally {
      await Promise.all([tv.close(), phone?.close?.()]);
    }
  });
