import { painted, watchCanvas } from "./support/canvas.ts";
import { loaded } from "./support/dice.ts";
import { announced, expectAct, KILLING, PAIR, stageOf, test, toTheDraw } from "./support/reveal.ts";
import { button, plateOf, region } from "./support/table.ts";
import { expect } from "./support/test.ts";

/** Holds each message, either way, until the controlled time has moved on by `ms`. */
function slowLink(time, ms) {
  const link = { idle: Promise.resolve(), stalled: false };
  function carry(deliver) {
    if (link.stalled) return;
    const due = time.clock.now() + ms;
    link.idle = link.idle.then(() => time.goTo(due)).then(deliver);
  }
  link.prepare = (page) =>
    page.routeWebSocket(/socket\.io/, (near) => {
      const far = near.connectToServer();
      near.onMessage((message) => (message === "3" ? far.send(message) : carry(() => far.send(message))));
      far.onMessage((message) => {
        // A heartbeat comes in real time, and must not move the controlled one.
        if (message === "2") return near.send(message);
        carry(() => near.send(message));
      });
    });
  return link;
}

test("a wrong clock, a slow link and a late arrival all reveal within 50 ms @reveal", async ({
  show,
  time,
}) => {
  const room = await show("high-noon", PAIR);
  const link = slowLink(time, 150);
  const slow = await room.phoneOf(room.seats[1], {
    prepare: (page) => Promise.all([link.prepare(page), watchCanvas(page)]),
  });
  await link.idle;
  const wrong = await room.phoneOf(room.seats[0], { skew: 90_000, prepare: watchCanvas });

  const { startsAt, step, first } = await room.play("targeting", "targeting");
  await expect(slow.locator(".duel")).toHaveAttribute("data-stage", "screen");
  // The news has arrived, and from here the test alone moves the time.
  link.stalled = true;
  await link.idle;
  const late = await room.tv({ prepare: watchCanvas });
  expect(time.clock.now()).toBeLessThan(first("flip").at - 25);

  const screens = [wrong, slow, late];
  await time.goTo(first("flip").at - 25);
  await expectAct(screens, "closeUp");
  for (const page of screens) {
    await expect(stageOf(page)).toHaveAttribute("data-step", String(step));
    expect((await painted(page, { act: "closeUp" })).words).not.toContain("Targeting");
    const scheduled = Number(await stageOf(page).getAttribute("data-starts-at"));
    expect(Math.abs(scheduled - (page === wrong ? 90_000 : 0) - startsAt)).toBeLessThanOrEqual(25);
  }
  await time.goTo(first("flip").at + 25);
  for (const page of screens) {
    const turned = async () =>
      (await painted(page, { act: "flip" })).words.filter((word) => word === "Targeting");
    await expect.poll(turned).toHaveLength(2);
  }
});

test.describe(() => {
  test.use({ idleWorkers: true });

  test("health, log, buttons, title, vibration and announcements wait for the killing beat @reveal", async ({
    app,
    show,
    time,
  }) => {
    const room = await show("high-noon", PAIR);
    await toTheDraw(room, 8);
    const prepare = (page) =>
      page.addInitScript(() => {
        window.buzzes = [];
        navigator.vibrate = (pattern) => window.buzzes.push(pattern);
      });
    const [kate, gm] = await Promise.all([room.phoneOf(room.seats[1], { prepare }), room.gm()]);
    await expect(kate).toHaveTitle(/^Your move!/);
    await expect(announced(kate)).toBeAttached();
    const jolts = () => kate.evaluate(() => window.buzzes.filter((pattern) => pattern.length === 3).length);
    const health = kate.locator(".duel-head");
    const unhurt = await health.textContent().then((text) => /Hit Points\s*\d+\/\d+/.exec(text)[0]);

    app.dice = loaded(KILLING);
    const { moments, ends } = await room.play("shoot", "shoot");
    await expect(kate).toHaveTitle(/^Room /);
    const hit = moments.find(({ beats }) => beats.some(({ type }) => type === "hit"));
    const ledger = region(gm, "The Ledger");

    async function expectUnfinished() {
      await expect(kate).toHaveTitle(/^Room /);
      await expect(button(gm, "Rematch as they stand")).toHaveCount(0);
      for (const page of [kate, gm]) await expect(region(page, "Hand-back")).toHaveCount(0);
    }

    for (const { act, at } of moments.filter(({ act, at }) => act !== "aside" && at < hit.at)) {
      await time.goTo(at);
      await expectAct([kate, gm], act);
      await expect(health).toContainText(unhurt);
      for (const words of [ledger, announced(kate)])
        await expect(words).not.toContainText(/Kate takes \d|wins/);
      expect(await jolts()).toBe(0);
      await expectUnfinished();
    }

    await time.goTo(hit.lands);
    await expect(health).toContainText(/Hit Points\s*0\//);
    for (const words of [ledger, announced(kate)]) await expect(words).toContainText(/Kate takes \d/);
    expect(await jolts()).toBe(1);
    await expect(announced(kate)).not.toContainText("wins");
    await expectUnfinished();

    await time.goTo(ends);
    for (const page of [kate, gm]) await expect(region(page, "Hand-back")).toContainText("Doc wins");
    await expect(button(gm, "Rematch as they stand")).toBeVisible();
  });
});

test("each pace keeps its length, the tab calls the player, and the GM skips for everyone @reveal", async ({
  show,
  time,
}) => {
  const room = await show("high-noon", PAIR);
  const [phone, gm] = await Promise.all([room.phoneOf(room.seats[0]), room.gm({ prepare: watchCanvas })]);
  const lengths = {};
  for (const pace of ["cinematic", "brisk", "instant"]) {
    await room.set({ pace });
    const { startsAt, ends, step } = await room.play("targeting", "targeting");
    lengths[pace] = ends - startsAt;
    if (pace !== "instant") {
      await time.goTo(ends - 1);
      await expectAct([phone, gm], "consequence");
      await expect(phone).toHaveTitle(/^Room /);
    }
    await time.goTo(ends);
    await expect(stageOf(phone)).toHaveAttribute("data-step", String(step));
    await expectAct([phone, gm], "rest");
    await expect(phone).toHaveTitle(/^Your move!/);
    await expect(gm.getByRole("list", { name: "Recap" })).toContainText("Doc takes aim at Kate.");
  }
  expect(lengths.cinematic).toBeLessThan(3500);
  expect(lengths).toMatchObject({ brisk: Math.round(lengths.cinematic * 0.6), instant: 0 });

  await room.set({ pace: "cinematic" });
  await time.goTo((await room.play("targeting", "targeting")).startsAt);
  await expectAct([phone, gm], "hush");
  await button(gm, "Skip the scene").click();
  await expectAct([phone, gm], "rest");
  await expect(phone.getByRole("banner")).toContainText("Targeting 4 on Kate");
  await expect(phone).toHaveTitle(/^Your move!/);
  // Last round's cards would be taken for this round's.
  expect((await painted(gm, { act: "rest" })).words).not.toContain("Targeting");
});

test("the stage waits for real dice, shows the typed face, and takes a death back on undo @reveal", async ({
  app,
  show,
  time,
}) => {
  const room = await show("high-noon", PAIR);
  const [doc] = room.seats;
  await toTheDraw(room, 8);
  const tv = await room.tv({ prepare: watchCanvas });
  await doc.must({ type: "setRealDice", on: true });
  app.dice = loaded({ ...KILLING, initiative: 2 });
  await time.goTo((await room.play("shoot", "shoot")).ends);
  await expect(plateOf(tv, "Doc")).toContainText("Rolling");
  await expect(tv.getByText("Waiting for Doc to roll")).toBeVisible();

  async function roll(faceOf) {
    await doc.flush();
    const rolls = doc.view.round.needs.map(({ key, dice }) => ({ need: key, faces: dice.map(faceOf) }));
    await doc.must({ type: "roll", rolls });
    await room.playOut();
  }
  await roll(() => 17);
  await roll(() => 19);
  await painted(tv, { faces: ["19"] });
  await expect(plateOf(tv, "Kate")).toHaveAttribute("data-posture", "standing");
  while (!doc.view.duel.over) await roll((sides) => Math.min(sides, 19));
  // The front page covers the stage, and takes its plates from screen readers.
  await expect(region(tv, "Outcome")).toContainText("Doc wins");
  await expect(tv.locator(".plates li", { hasText: /^Kate/ })).toHaveAttribute("data-posture", /dead|down/);

  await room.order({ type: "undo", ...room.host.view.gmPlay.undo });
  await expect(plateOf(tv, "Kate")).toHaveAttribute("data-posture", "standing");
  await expect(tv.locator(".caption")).toContainText(/GM/);
  await expect(region(tv, "Outcome")).toHaveCount(0);
});
