import { borrow } from "./support/devices.ts";
import { expect, test } from "./support/test.ts";

test("a device that is lent again keeps nothing of the last test, and never its clock", async ({
  app,
  browser,
}) => {
  async function open(scripts = []) {
    const device = await borrow(browser, "laptop", { scripts, onFault() {} });
    await device.page.goto(`${app.url}/healthz`);
    return device;
  }
  const marks = () => [localStorage.mark, sessionStorage.mark, window.mark];

  const first = await open(["window.mark = 'script'"]);
  await first.page.evaluate(() => {
    for (const storage of [localStorage, sessionStorage]) storage.mark = "stored";
  });
  expect(await first.page.evaluate(marks)).toEqual(["stored", "stored", "script"]);
  await first.giveBack();

  const second = await open();
  expect(second.page.context()).toBe(first.page.context());
  expect(await second.page.evaluate(marks)).toEqual([undefined, undefined, undefined]);
  await second.page.clock.setFixedTime(0);
  await second.giveBack();

  const third = await open();
  expect(await third.page.evaluate(() => Date.now())).toBeGreaterThan(0);
  await third.giveBack();
});
