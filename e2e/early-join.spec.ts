import { ENTER } from "./support/labels.ts";
import { holdSeat, setTable } from "./support/seats.ts";
import { expect, test } from "./support/test.ts";

test.use({ idleWorkers: true });

/** Opens the page with its app held back, until the function that this gives is called. */
async function openWithoutApp(page, url) {
  let letIn;
  const held = new Promise((resolve) => {
    letIn = resolve;
  });
  await page.route("**/assets/*.js", (route) => held.then(() => route.continue()));
  await page.goto(url, { waitUntil: "commit" });
  await page.locator(".join-form").waitFor({ state: "attached" });
  return letIn;
}

test("the join form works before the app has come, and is kept when it does", async ({
  app,
  socket,
  device,
}) => {
  const players = { Ringo: "marshal" };
  const { code, host, seats } = await setTable(socket, app.direct, "quickdraw", { players, start: false });
  const page = await device("phone", { reducedMotion: "reduce" });
  const url = `${app.url}/r/${code}`;
  const field = page.getByLabel("What do they call you?");
  const button = page.getByRole("button", { name: ENTER });

  await test.step("what is being typed stays, and a name that is taken joins nobody", async () => {
    const letIn = await openWithoutApp(page, `${url}?seat=2`);
    await field.fill("ringo");
    await field.press("Enter");
    await field.press("ArrowLeft");
    const sent = await field.elementHandle();
    const box = await field.boundingBox();
    letIn();
    await expect(page.getByRole("alert")).toHaveText("That name already has a seat. Is it yours?");
    await expect(page.getByRole("button", { name: "Next character" })).toBeVisible();
    expect(await sent.evaluate((it) => [it === document.activeElement, it.value, it.selectionStart])).toEqual(
      [true, "ringo", 4],
    );
    await field.fill("Doc");
    expect(await field.boundingBox()).toEqual(box);
  });

  await test.step("two early taps give one seat, over the socket that the page opened", async () => {
    const sockets = [];
    page.on("websocket", (each) => sockets.push(each));
    const letIn = await openWithoutApp(page, `${url}?seat=3`);
    await expect.poll(() => sockets.length).toBe(1);
    const { step } = host;
    await field.fill("Doc");
    await field.press("Enter");
    await button.click();
    await expect(button).toHaveAttribute("aria-busy", "true");
    letIn();
    await expect(page.locator(".lobby")).toBeVisible();
    await host.flush();
    expect([host.step, host.view.seats.map(({ name }) => name)]).toEqual([step + 1, ["Ringo", "Doc"]]);
    await expect(page.locator(".refusal")).toHaveCount(0);
    expect(sockets).toHaveLength(1);
  });

  await test.step("a player who comes back is not shown the form", async () => {
    await page.evaluate(() => localStorage.clear());
    await holdSeat(page, code, seats[0].token);
    const letIn = await openWithoutApp(page, url.toLowerCase());
    await expect(field).toBeHidden();
    letIn();
    await expect(page.locator(".lobby")).toContainText("Ringo");
  });
});
