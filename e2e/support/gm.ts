import { readFile } from "node:fs/promises";
import { FIGHTERS } from "./labels.ts";
import { holdSeat, setTable } from "./seats.ts";
import { button, region, STILL } from "./table.ts";
import { test as base, expect } from "./test.ts";

export const test = base.extend({
  /** A room as `setTable` makes it, with the GM's page open. `at` is a server other than `app`. */
  table: async ({ app, device, socket }, use) => {
    await use(async (system, { at = app, start = true, ...options } = {}) => {
      const { code, gmToken, ...rest } = await setTable(socket, at.direct, system, { start, ...options });
      const playerUrl = `${at.url}/r/${code}`;
      const gm = await device("laptop", STILL);
      await gm.goto(`${playerUrl}/gm#${gmToken}`);
      await expect(region(gm, start ? FIGHTERS : "The line-up")).toBeVisible();

      /** A phone that holds the same seat as this socket client. `via` is another way to the server. */
      async function phoneOf({ token }, { via = at, ...options } = {}) {
        const phone = await device("phone", { ...STILL, ...options });
        await holdSeat(phone, code, token);
        await phone.goto(`${via.url}/r/${code}`);
        return phone;
      }
      return { ...rest, gm, room: { code, gmToken, playerUrl }, phoneOf };
    });
  },
});

export function dialog(page, name) {
  return page.getByRole("dialog", { name });
}

export async function flip(scope, name) {
  const toggle = scope.getByRole("switch", { name });
  const checked = !(await toggle.isChecked());
  await toggle.click();
  await expect(toggle).toBeChecked({ checked });
}

/** Opens a dialog by its button, does something in it, and closes it. */
export async function within(page, opener, work) {
  await button(page, opener).click();
  const opened = page.getByRole("dialog").first();
  const result = await work(opened);
  await button(opened, "Close").click();
  return result;
}

export async function setMeter(gm, name, value) {
  const field = gm.getByRole("spinbutton", { name, exact: true });
  await field.fill(String(value));
  await field.press("Enter");
}

/** Presses a copy button, and pastes: plain HTTP has no other way to read the clipboard. */
export async function copied(page, label) {
  await button(page, label).click();
  const paste = await page.evaluateHandle(() => ({
    text: new Promise((done) =>
      addEventListener("paste", (event) => done(event.clipboardData.getData("text/plain")), { once: true }),
    ),
  }));
  await page.keyboard.press("ControlOrMeta+V");
  return paste.evaluate(({ text }) => text);
}

export async function downloaded(page, label) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

/** Nothing scrolls sideways: neither the page nor an open dialog. */
export async function expectToFit(page) {
  const overflow = () =>
    [document.documentElement, ...document.querySelectorAll("dialog[open], .dialog-body")]
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map((box) => `${box.tagName}.${box.className} is ${box.scrollWidth} wide`);
  await expect.poll(() => page.evaluate(overflow)).toEqual([]);
}
