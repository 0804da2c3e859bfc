// One duel in each browser that the tests do not use. The screenshots go to `test-results/browsers`.
import { readFile } from "node:fs/promises";
import { lengthOf } from "@standoff/shared/timing";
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
/** By the mean colour. A busy browser's picture lags behind its page, so it is not enough that it has changed. */
const IS_LIT_FOR = {
  flip: ([red]) => red < 130,
  attack: ([red, green]) => red - green > 80,
};

/** Runs in the page. */
function noteFaults() {
  window.faults = [];
  addEventListener("error", ({ message }) => window.faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ blockedURI, effectiveDirective, target }) => {
    // Playwright adds a style element for each screenshot of Firefox, and removes it at once.
    const fleeting = effectiveDirective === "style-src-elem" && blockedURI === "inline" && !target.parentNode;
    if (!fleeting) window.faults.push(`${effectiveDirective} blocked ${blockedURI}`);
  });
  // As on a table's Wi-Fi.
  delete Navigator.prototype.wakeLock;
}

/** Runs in the page. Its clock creeps through the next reveal and waits at `stops`, so a slow machine misses none. */
function stopAtActs() {
  const { now } = Date;
  let time;
  self.stops = ["flip", "attack"];
  Date.now = () => (self.stops.length > 0 && time) || now();
  setInterval(() => {
    const { act } = document.querySelector(".stage")?.dataset ?? {};
    if (act !== "rest" && act !== self.stops[0]) time = (time ?? now()) + 50;
    else if (act === self.stops[0]) time ??= now();
  }, 50);
}

/** Runs in the page. A screenshot can be of a frame that is seconds old, which then lacks this colour. */
function markCorner(red) {
  self.corner ??= document.documentElement.appendChild(document.createElement("div"));
  self.corner.style.cssText = `position:fixed;z-index:999;top:0;left:0;padding:1px;background:rgb(${red},255,0)`;
}

/** Runs in the page. */
function look() {
  const stage = document.querySelector(".stage");
  return {
    words: document.body.textContent,
    act: stage?.dataset.act,
    box: stage?.getBoundingClientRect().toJSON(),
    page: { top: 0, left: 0, right: innerWidth, height: innerHeight },
    settled: document
      .getAnimations()
      .every(
        ({ effect, playState }) => playState !== "running" || effect.getTiming().iterations === Infinity,
      ),
    scenery: document.querySelector(".art-scene")?.offsetWidth,
    awake: document.querySelector("video")?.currentTime > 0,
    faults: window.faults,
  };
}

/** In the upper middle of a box, clear of the stage's heading and caption, which are not painted. */
async function coloursIn(path, box) {
  const { data, width } = PNG.sync.read(await readFile(path));
  const pixels = [];
  for (let y = Math.round(box.top + box.height * 0.3); y < box.top + box.height * 0.6; y++)
    for (let x = Math.ceil(box.left); x < box.right - 1; x++)
      pixels.push(data.readUInt32BE(4 * (y * width + x)));
  const meanOf = (shift) => pixels.reduce((sum, pixel) => sum + ((pixel >>> shift) & 255), 0) / pixels.length;
  return { count: new Set(pixels).size, mean: [24, 16].map(meanOf) };
}

function screenOf(window, name) {
  let pictures = 0;
  const screen = {
    ...window,
    look: () => window.run(look),
    async open(url) {
      await window.open(url);
      await window.run(noteFaults);
    },
    async picture(label) {
      const path = test.info().outputPath(`${name}-${label}.png`);
      const red = (++pictures % 8) * 32;
      await window.run(`() => (${markCorner})(${red})`);
      async function shotRed() {
        await window.shoot(path);
        return [...PNG.sync.read(await readFile(path)).data.subarray(0, 3)];
      }
      await expect.poll(shotRed, { ...PATIENT, message: "The picture is fresh" }).toEqual([red, 255, 0]);
      return path;
    },
    expectWords: (words) => expect.poll(async () => (await screen.look()).words, PATIENT).toMatch(words),
    async expectShown(label) {
      await expect.poll(async () => (await screen.look()).settled, PATIENT).toBe(true);
      const colours = async () =>
        (await coloursIn(await screen.picture(label), (await screen.look()).page)).count;
      await expect.poll(colours, PATIENT).toBeGreaterThan(FEWEST_COLOURS);
    },
    async expectPainted(label) {
      async function colours() {
        const { act, box } = await screen.look();
        if (act !== "rest") return 0;
        return (await coloursIn(await screen.picture(label), box)).count;
      }
      const message = `The ${name}'s stage is painted`;
      await expect.poll(colours, { ...PATIENT, message }).toBeGreaterThan(FEWEST_COLOURS);
    },
    async followReveal() {
      for (const [act, isLit] of Object.entries(IS_LIT_FOR)) {
        await expect.poll(async () => (await screen.look()).act, PATIENT).toBe(act);
        async function repainted() {
          const { box } = await screen.look();
          const { count, mean } = await coloursIn(await screen.picture(`reveal-${act}`), box);
          return count > FEWEST_COLOURS && isLit(mean);
        }
        await expect.poll(repainted, { ...PATIENT, message: `The ${name} paints the ${act}` }).toBe(true);
        await window.run(() => self.stops.shift());
      }
      await screen.expectWords(/A lull in the fight/i);
    },
  };
  return screen;
}

const passageEnd = ({ startsAt, beats, pace }) => startsAt + lengthOf(beats, pace);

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
    const tv = screenOf(await start({ width: 1280, height: 720 }), "tv");
    let phone;
    try {
      await tv.open(`${url}/watch`);
      phone = hasPhone && screenOf(await start({ width: 390, height: 844 }), "phone");
      const screens = phone ? [tv, phone] : [tv];
      const doc = !phone && (await seat(await socket(app.direct, code), "Doc", "bounty-hunter"));
      const choose = phone ? await joinOn(phone, url) : (label) => answer(doc, label.toLowerCase());
      await tv.expectWords(/2 joined/);
      for (const screen of screens) await screen.expectShown("lobby");
      const { scenery, page } = await tv.look();
      expect.soft(scenery, "The lobby's scenery is as wide as the TV").toBe(page.right);

      await host.must({ type: "start" });
      for (const screen of screens) await screen.expectPainted("street");
      await Promise.all([choose("End"), answer(seats[0], "end")]);
      app.dice = loaded({ initiative: [18, 2], attack: 19, damage: 6 });
      await choose("Shoot");
      await host.flush();
      // The last round must be over.
      await expect.poll(() => Date.now() - passageEnd(host.log.at(-1)), PATIENT).toBeGreaterThan(0);
      for (const screen of screens) {
        await expect.poll(async () => (await screen.look()).act, PATIENT).toBe("rest");
        await screen.run(stopAtActs);
      }
      await answer(seats[0], "shoot");
      await Promise.all(screens.map((screen) => screen.followReveal()));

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
