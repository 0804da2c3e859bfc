import { expectAct, PAIR, stageOf, test } from "./support/reveal.ts";
import { STILL } from "./support/table.ts";
import { expect, expectAccessible } from "./support/test.ts";

test.use({ idleWorkers: true });

test("the stage opens on the title and the leader, speaks a card's words as text, and then last words @reveal", async ({
  show,
  time,
}) => {
  const room = await show("high-noon", { ...PAIR, Wyatt: "marshal" }, { start: false });
  const [doc, kate] = room.host.view.roster.map(({ id }) => id);
  const tv = await room.tv(STILL);
  await room.host.must({ type: "changeSetup", title: "The <b>Mine</b>", stakes: "The deed", leader: kate });
  await room.host.must({ type: "start" });
  const card = tv.locator(".titles");
  await expect(card).toHaveText("The <b>Mine</b>At stake The deed");
  await time.goTo((await room.passage()).first("entrance").at);
  await expect(card).toContainText("Kate");
  await room.playOut();
  await expect(card).toHaveCount(0);

  for (const [index, { id, fallback }] of room.host.view.prompts.entries())
    await room.host.must({
      type: "answer",
      prompt: id,
      answer: { ...fallback, says: ["<i>Well?</i>"][index] },
    });
  const { first } = await room.passage();
  await time.goTo(first("closeUp").at);
  await expectAct([tv], "closeUp");
  await expect(tv.locator("body")).not.toContainText("Well?");
  await time.goTo(first("speech").at);
  const voice = stageOf(tv).locator(".voice");
  await expect(voice).toHaveText("Doc <i>Well?</i>");
  await room.playOut();
  await expect(voice).toHaveCount(0);

  await room.order({
    type: "overrule",
    change: { type: "condition", who: doc, condition: "dead", on: true },
  });
  await room.order({ type: "lastWords", character: doc, says: "This is funny" });
  await expect(voice).toHaveText("Doc’s last words This is funny");
});

test("the front page and the hand-back of twelve fit a TV, with the longest of titles and words @reveal", async ({
  show,
  time,
}) => {
  const players = { ...PAIR, Wyatt: "marshal", "Calamity Jane": "widow" };
  const room = await show("high-noon", players, { start: false, settings: { pace: "instant" } });
  const { host } = room;
  const filler = (length) => "Dust and blood at noon ".repeat(6).slice(0, length);
  await host.must({
    type: "addCharacter",
    source: { from: "readyMade", game: "starfinder", id: "bandit" },
    count: 8,
  });
  await host.must({ type: "changeSetup", title: filler(60), stakes: filler(120) });
  await room.order({ type: "start" });
  await room.order({
    type: "order",
    characters: host.view.roster.slice(4).map(({ id }) => id),
    kind: "prequel",
    answer: { choice: "targeting" },
    spread: true,
  });
  await room.play("end", "end", "end", "end");
  await room.playOut();
  await room.order({ type: "reveal", ask: host.view.round.ask });
  const fallen = host.view.roster.at(-1).id;
  await room.order({
    type: "overrule",
    change: { type: "condition", who: fallen, condition: "dead", on: true },
  });
  await room.order({ type: "answer", prompt: host.view.prompts[0].id, answer: { choice: "table" } });
  await room.order({ type: "lastWords", character: fallen, says: filler(80) });
  await room.order({ type: "rewriteHeadline", headline: filler(60) });

  const tv = await room.tv({ ...STILL, viewport: { width: 1920, height: 1080 } });
  const page = tv.getByRole("article", { name: "Front page" });
  await expect
    .poll(async () => {
      await time.goTo(time.clock.now() + 3000);
      return page.count();
    })
    .toBe(1);
  await tv.evaluate(() => document.fonts.ready);
  for (const [width, height] of [
    [1920, 1080],
    [1280, 720],
  ]) {
    await tv.setViewportSize({ width, height });
    expect.soft(await tv.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
  }
  await expectAccessible(tv);
});
