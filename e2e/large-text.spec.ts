import { expectToFit } from "./support/gm.ts";
import { answer, holdSeat, setTable } from "./support/seats.ts";
import { button, STILL } from "./support/table.ts";
import { expect, test } from "./support/test.ts";

/** The words of the page that are split over two lines. */
function brokenWords() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const broken = [];
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (text.parentElement.closest(".sr-only")) continue;
    for (const { 0: word, index } of text.data.matchAll(/\w+/g)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
    }
  }
  return broken;
}

async function expectWhole(page) {
  await page.evaluate(() => document.fonts.ready);
  expect.soft(await page.evaluate(brokenWords)).toEqual([]);
  await expectToFit(page);
}

test.use({ idleWorkers: true });

test("at 200% text a phone's join page, header, hand and dice pad keep their words whole, and the stage's text grows", async ({
  app,
  socket,
  device,
}) => {
  const { code, host, seats } = await setTable(socket, app.direct, "high-noon", {
    players: { Doc: "marshal", Kate: "gambler" },
    start: false,
  });
  const phone = await device("phone", STILL);
  const settings = await phone.context().newCDPSession(phone);
  await settings.send("Page.enable");
  await settings.send("Page.setFontSizes", { fontSizes: { standard: 32 } });

  await phone.goto(`${app.url}/r/${code}`);
  await expect(button(phone, "Step into the street")).toBeVisible();
  await expect(phone.locator("body")).toHaveCSS("font-size", "32px");
  await expectWhole(phone);

  await host.must({ type: "start" });
  await holdSeat(phone, code, seats[0].token);
  await phone.evaluate(() => localStorage.clear());
  await phone.reload();
  await phone.getByRole("radio", { name: /^Targeting/ }).click();
  await expectWhole(phone);
  await expect(phone.locator(".stage")).toHaveCSS("font-size", "28px");

  await seats[0].must({ type: "setRealDice", on: true });
  for (const seat of seats) await answer(seat, "end");
  await host.until(({ view }) => view.prompts[0]?.kind === "draw");
  await host.must({ type: "reveal", ask: host.view.round.ask });
  await expect(button(phone, "Roll it for me")).toBeVisible();
  await expectWhole(phone);

  await phone.evaluate(() => document.documentElement.style.setProperty("font-size", "24px"));
  await expect(phone.locator(".stage")).toHaveCSS("font-size", "21px");
});
