// A new browser context starts a process that fetches and compiles the whole app, which costs more than most
// tests do. So a worker lends its contexts again, each to one device at a time, with a new tab and no storage.
import { LAN_NAME } from "./chromium.ts";

const TOUCH = { hasTouch: true, isMobile: true };

const DEVICES = {
  phone: { viewport: { width: 390, height: 844 }, ...TOUCH },
  laptop: { viewport: { width: 1440, height: 900 } },
  tv: { viewport: { width: 1920, height: 1080 } },
};

/** A blank tab on the tests' site, which keeps its process alive. Gives a line to the browser. */
async function keepAlive(context) {
  const keeper = await context.newPage();
  await keeper.route("**", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await keeper.goto(`http://${LAN_NAME}/`);
  return { keeper, session: await context.newCDPSession(keeper) };
}

function isClocked() {
  return !String(Date.now).includes("[native code]");
}

async function make(browser, options) {
  const context = await browser.newContext(options);
  return { context, ...(await keepAlive(context)) };
}

/** Not a fixture of the worker's: Playwright starts a new worker, and a new browser, for each set of those. */
const idle = [];

/** Playwright cannot take a clock out again, so a context that has one goes only to a test that sets it anew. */
function takeIdle(key, setsClock) {
  for (const clocked of setsClock ? [true, false] : [false]) {
    const index = idle.findLastIndex((each) => each.key === key && each.clocked === clocked);
    if (index >= 0) return idle.splice(index, 1)[0];
  }
}

/** `scripts` run in every tab of the device. A `cold` one has never loaded the app, and is not lent again. */
export async function borrow(browser, kind, { scripts, onFault, cold = false, setsClock = false, ...asked }) {
  const { viewport, reducedMotion = "no-preference", ...fixed } = { ...DEVICES[kind], ...asked };
  const key = JSON.stringify(fixed);
  const options = { ...fixed, viewport, reducedMotion };
  const lent = cold
    ? { context: await browser.newContext(options) }
    : (takeIdle(key, setsClock) ?? (await make(browser, options)));
  const { context, keeper, session } = lent;

  const origins = new Set();
  const listeners = Object.entries({
    weberror: (fault) => onFault(fault.error().stack),
    console: (message) => message.text().includes("Content Security Policy") && onFault(message.text()),
    page: (tab) => tab.on("framenavigated", (frame) => origins.add(new URL(frame.url() || "about:").origin)),
  });
  for (const [event, listener] of listeners) context.on(event, listener);
  const added = await Promise.all(scripts.map((script) => context.addInitScript(script)));
  const page = await context.newPage();
  await Promise.all([page.setViewportSize(viewport), page.emulateMedia({ reducedMotion })]);

  async function giveBack() {
    if (cold || keeper.isClosed()) return context.close();
    for (const tab of context.pages()) if (tab !== keeper) await tab.close();
    for (const [event, listener] of listeners) context.off(event, listener);
    for (const script of added) await script.dispose();
    origins.delete("null");
    for (const origin of origins)
      await session.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
    idle.push({ ...lent, key, clocked: await keeper.evaluate(isClocked) });
  }
  return { page, giveBack };
}
