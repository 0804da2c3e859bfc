import { loaded } from "./support/dice.ts";
import { announced, expectAct, KILLING, measuring, PAIR, test, toTheDraw } from "./support/reveal.ts";
import { answer } from "./support/seats.ts";
import { button, region, STILL } from "./support/table.ts";
import { expect } from "./support/test.ts";

function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test.use({ idleWorkers: true });

test("a screen takes its wake lock again after a switch of apps, and plays on without one @reveal", async ({
  show,
  time,
}) => {
  const room = await show("high-noon", PAIR);
  // Plain HTTP has no wake lock, so one screen is lent a stand-in.
  const prepare = (page) =>
    page.addInitScript(() => {
      window.locks = 0;
      navigator.wakeLock = { request: async () => ({ number: ++window.locks, release() {} }) };
    });
  const [phone, bare] = await Promise.all([room.phoneOf(room.seats[0], { prepare }), room.tv()]);
  await expectAct([phone, bare], "rest");
  expect(await bare.evaluate(() => "wakeLock" in navigator)).toBe(false);
  const locks = () => phone.evaluate(() => window.locks);
  await expect.poll(locks).toBe(1);

  for (const page of [phone, bare]) await setHidden(page, true);
  expect(await locks()).toBe(1);
  for (const page of [phone, bare]) await measuring(page, () => setHidden(page, false));
  expect(await locks()).toBe(2);

  await time.goTo((await room.play("targeting", "targeting")).first("flip").at);
  await expectAct([phone, bare], "flip");
});

/** Counts sounds with an end, which leaves out the wind. */
function countSounds(page) {
  return page.addInitScript(() => {
    window.sounds = 0;
    const { stop } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.stop = function (...when) {
      window.sounds += 1;
      stop.apply(this, when);
    };
  });
}

test("an untouched TV offers sound and plays in silence, and old shots stay silent @reveal", async ({
  app,
  show,
  time,
}) => {
  const room = await show("high-noon", PAIR);
  await toTheDraw(room, 8);
  const tv = await room.tv({ prepare: countSounds });
  const sounds = () => tv.evaluate(() => window.sounds);
  app.dice = loaded(KILLING);
  const { first } = await room.play("shoot", "shoot");
  for (const act of ["flip", "shot", "attack"]) {
    await time.goTo(first(act).at);
    await expectAct([tv], act);
  }
  await button(tv, "Turn sound on").click();
  await expect(button(tv, "Mute sound")).toBeVisible();
  expect(await sounds()).toBe(0);

  await time.goTo(first("fall").at);
  await expect.poll(sounds).toBeGreaterThan(0);
});

test("a phone is silent until the GM says that it is an online game @reveal", async ({ show, time }) => {
  const room = await show("high-noon", PAIR);
  const [phone, gm] = await Promise.all([
    room.phoneOf(room.seats[0], { prepare: countSounds }),
    room.gm(STILL),
  ]);
  async function soundsOfARound() {
    await button(phone, "Menu").click();
    await expect(
      button(phone, room.host.view.settings.online ? "Mute sound" : "Turn sound on"),
    ).toBeVisible();
    await button(phone, "Close").click();
    const { startsAt, ends } = await room.play("targeting", "targeting");
    await expect(phone).toHaveTitle(/^Room /);
    await time.goTo(startsAt);
    await expectAct([phone], "hush");
    await time.goTo(ends);
    return phone.evaluate(() => window.sounds);
  }
  expect(await soundsOfARound()).toBe(0);
  await button(gm, "Room").click();
  await gm.getByRole("switch", { name: "Online game" }).click();
  await room.host.until(({ view }) => view.settings.online);
  await expect(phone).toHaveTitle(/^Your move!/);
  expect(await soundsOfARound()).toBeGreaterThan(0);
});

async function tabTo(page, control) {
  await expect(control).toBeVisible();
  for (let presses = 0; presses < 40; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${control}.`);
}

test("a duel is played by keyboard with reduced motion, and each reveal is announced once, in order @reveal", async ({
  app,
  show,
  time,
}) => {
  const room = await show("high-noon", { Kate: "gambler" }, { start: false });
  const page = await room.open("laptop", "", STILL);
  await tabTo(page, page.getByLabel("What do they call you?"));
  await page.keyboard.type("Doc");
  // Taking a seat brings a new welcome.
  await measuring(page, () => page.keyboard.press("Enter"));
  await room.host.until(({ view }) => view.entries.length === 2);
  await room.order({ type: "start" });
  await expect(announced(page)).toBeAttached();
  // All that a screen reader would say by itself.
  await page.evaluate(() => {
    window.heard = [];
    new MutationObserver((changes) => {
      for (const { target, addedNodes } of changes) {
        const parent = target.closest ? target : target.parentElement;
        if (!parent?.closest("[aria-live=polite], [aria-live=assertive], [role=alert], [role=status]"))
          continue;
        for (const node of target === parent ? addedNodes : [target]) window.heard.push(node.textContent);
      }
    }).observe(document.body, { childList: true, characterData: true, subtree: true });
  });
  const heard = () => page.evaluate(() => window.heard.join("\n"));

  async function round(label, unsaid, kates) {
    const before = (await heard()).length;
    const choices = page.getByRole("radiogroup", { name: "Choices" });
    await tabTo(page, choices.getByRole("radio").first());
    await page.keyboard.press("Space");
    const wanted = choices.getByRole("radio", { name: label, exact: true });
    while (!(await wanted.isChecked())) await page.keyboard.press("ArrowDown");
    await tabTo(page, button(page, "Lock in"));
    await page.keyboard.press("Enter");
    await expect(page.getByRole("main")).toContainText("Waiting on Kate");
    await answer(room.seats[0], kates);
    const { first, ends } = await room.passage();
    await time.goTo(first("flip").at - 1);
    await expectAct([page], "closeUp");
    // A desktop keeps the whole stage beside the choices.
    await expect(page.locator(".duel")).toHaveAttribute("data-stage", "wide");
    expect((await heard()).slice(before)).not.toMatch(unsaid);
    await time.goTo(ends);
    await expectAct([page], "rest");
  }
  await round("Targeting", /target|aim|sizes/i, "targeting");
  await round("End Showdown", /end|target/i, "targeting");
  app.dice = loaded({ initiative: [1, 20], attack: 20, confirm: 19, targeting: 19, damage: 6 });
  await round("Shoot", /shoot|draws on/i, "shoot");
  await expect(region(page, "Hand-back")).toContainText("Doc wins");

  const told =
    /Doc adds a targeting die|Kate adds a targeting die|Doc draws on|Doc attacks|Kate takes \d|Doc wins/g;
  expect((await heard()).match(told).map((words) => words.replace(/ \d$/, ""))).toEqual([
    "Kate adds a targeting die",
    "Doc adds a targeting die",
    "Kate adds a targeting die",
    "Doc draws on",
    "Doc attacks",
    "Kate takes",
    "Doc wins",
  ]);
});
