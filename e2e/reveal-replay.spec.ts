import { painted, pixelsOf, watchCanvas } from "./support/canvas.ts";
import { loaded } from "./support/dice.ts";
import { expectAct, KILLING, PAIR, stageOf, test, toTheDraw } from "./support/reveal.ts";
import { button } from "./support/table.ts";
import { expect } from "./support/test.ts";

// Its pictures are compared pixel for pixel.
test.use({ canvasScale: 1 });

/** The attack's die, and then these. */
function expectFaces(page, faces) {
  const first = async () =>
    (await painted(page, { faces: expect.anything() })).faces.slice(0, 1 + faces.length);
  return expect.poll(first).toEqual([KILLING.attack, ...faces].map(String));
}

test("eight targeting dice show the recorded faces on every screen and in the replay @reveal", async ({
  app,
  show,
  time,
}) => {
  const room = await show("high-noon", PAIR);
  await toTheDraw(room, 8);
  const watched = { prepare: watchCanvas };
  const screens = await Promise.all([
    room.tv(watched),
    room.gm(watched),
    room.phoneOf(room.seats[1], watched),
  ]);
  app.dice = loaded(KILLING);
  const { moments, ends } = await room.play("shoot", "shoot");
  const thrown = moments.find(({ beats }) => beats[0]?.purpose === "targeting");
  expect(thrown.beats.flatMap(({ faces }) => faces)).toEqual(KILLING.targeting);

  await time.goTo(thrown.lands - 1);
  await expectAct(screens, "dice");
  for (const page of screens)
    expect((await painted(page, { act: "dice" })).faces).toEqual([`${KILLING.attack}`]);
  await time.goTo(thrown.lands);
  for (const page of screens) await expectFaces(page, KILLING.targeting);

  await time.goTo(ends);
  const [tv] = screens;
  await tv.getByRole("link", { name: "Watch the replay" }).click();
  await tv.getByRole("slider", { name: "Position" }).press("End");
  await expectFaces(tv, KILLING.targeting);
});

/** The words, record and pixels that the replay shows now. */
async function pictureOf(page) {
  const shown = await stageOf(page).evaluate((stage) => ({
    ...stage.dataset,
    at: document.querySelector("[type=range]").value,
    words: [".stage-heading", ".caption", ".plates", ".replay-side"].map(
      (part) => document.querySelector(part).textContent,
    ),
  }));
  await painted(page, { now: Number(shown.at) });
  return { ...shown, pixels: await pixelsOf(page) };
}

test("a replay that has ended and been rewound matches its first viewing at every step @reveal", async ({
  app,
  show,
}) => {
  const room = await show("high-noon", PAIR);
  await toTheDraw(room, 1);
  app.dice = loaded({ ...KILLING, attack: 20, confirm: 19 });
  await room.play("shoot", "shoot");
  const page = await room.open("laptop", "/duels/1", {
    viewport: { width: 1000, height: 700 },
    prepare: watchCanvas,
  });
  const slider = page.getByRole("slider", { name: "Position" });
  const end = await slider.getAttribute("max");

  async function view() {
    await slider.fill("0");
    const pictures = [await pictureOf(page)];
    while (pictures.at(-1).at !== end) {
      await page.keyboard.press("ArrowRight");
      pictures.push(await pictureOf(page));
    }
    return pictures;
  }
  await expect(page.locator(".caption")).toBeVisible();
  await slider.focus();
  const first = await view();
  expect(first.map(({ act }) => act)).toEqual(expect.arrayContaining(["flip", "attack", "fall", "outcome"]));
  const actOf = (wanted) => first.find(({ act }) => act === wanted);
  expect(new Set(["flip", "attack", "fall"].map((act) => actOf(act).pixels)).size).toBe(3);

  await button(page, "Play again").click();
  await expect(button(page, "Pause")).toBeVisible();
  // A jump of the clock could time the socket out, and its banner would shrink the stage.
  await slider.fill(String(end - 200));
  await button(page, "Play").click();
  await expect(button(page, "Play again")).toBeVisible();
  await slider.focus();
  expect(await view()).toEqual(first);
});
