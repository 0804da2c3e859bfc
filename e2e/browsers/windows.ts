// Playwright drives only one of these browsers, so each gives the little that a duel needs:
// `open(url)`, `run(script)`, `shoot(path)` and `close()`, and for a phone `click(xpath)` and `type(xpath, text)`.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, firefox } from "@playwright/test";
import { freePort } from "../../server/src/testing/process.ts";
import { install, needProgram } from "../../server/src/testing/programs.ts";

/** Debian's own, which alone sees Debian's Python packages. */
const PYTHON = "/usr/bin/python3";

const asCall = (script) => `(${script})()`;

/** Starts a program on a screen of its own that nobody sees. */
async function startUnseen(program, args, env) {
  const screen = spawn(needProgram("Xvfb", "xvfb"), ["-displayfd", "1", "-screen", "0", "1920x1200x24"]);
  const [display] = await once(createInterface(screen.stdout), "line");
  const child = spawn(program, args, {
    env: { ...process.env, ...env, DISPLAY: `:${display}`, WAYLAND_DISPLAY: "" },
    stdio: ["pipe", "pipe", process.env.DEBUG ? "inherit" : "ignore"],
  });
  return { child, close: () => child.kill() && screen.kill() };
}

export async function firefoxWindow(viewport) {
  const executablePath = needProgram("firefox-esr", "firefox-esr");
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath });
  const page = await browser.newPage({ viewport });
  return {
    open: (url) => page.goto(url),
    run: (script) => page.evaluate(asCall(script)),
    shoot: (path) => page.screenshot({ path, timeout: 120_000 }),
    click: (xpath) => page.locator(`xpath=${xpath}`).first().click(),
    type: (xpath, text) => page.locator(`xpath=${xpath}`).first().pressSequentially(text),
    close: () => browser.close(),
  };
}

export async function webKitWindow({ width, height }) {
  const port = await freePort();
  const program = needProgram("WebKitWebDriver", "webkit2gtk-driver");
  // Safari has its own decoder for the video that keeps a phone awake.
  if (spawnSync("dpkg", ["-s", "gstreamer1.0-libav"]).status === 1) install("gstreamer1.0-libav");
  const driver = await startUnseen(program, [`--port=${port}`, "--host=127.0.0.1"]);
  let base = `http://127.0.0.1:${port}`;
  async function ask(path, body?, method = body ? "POST" : "GET") {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error} ${value.message}`);
    return value;
  }
  await expect(() => ask("/status")).toPass({ timeout: 60_000 });
  base += `/session/${(await ask("/session", { capabilities: {} })).sessionId}`;
  await ask("/timeouts", { implicit: 60_000 });
  await ask("/window/rect", { x: 0, y: 0, width, height });
  const element = async (value) =>
    `/element/${Object.values(await ask("/element", { using: "xpath", value }))}`;
  return {
    open: (url) => ask("/url", { url }),
    run: (script) => ask("/execute/sync", { script: `return ${asCall(script)}`, args: [] }),
    shoot: async (path) => writeFile(path, await ask("/screenshot"), "base64"),
    // As Playwright does, it waits for what cannot be clicked yet.
    click: (xpath) =>
      expect(async () => ask(`${await element(xpath)}/click`, {})).toPass({ timeout: 60_000 }),
    type: async (xpath, text) => ask(`${await element(xpath)}/value`, { text }),
    close: () => ask("", undefined, "DELETE").finally(driver.close),
  };
}

/** Chromium 102 in Debian 12, which is as near to an old TV or OBS 30 as Debian comes. */
export async function qtWindow({ width, height }) {
  if (spawnSync(PYTHON, ["-c", "import PyQt6.QtWebEngineWidgets"]).status !== 0)
    install("python3-pyqt6.qtwebengine qt6-qpa-plugins");
  const root = process.getuid?.() === 0;
  const { child, close } = await startUnseen(PYTHON, [join(import.meta.dirname, "qt.py"), width, height], {
    QT_QUICK_BACKEND: "software",
    QTWEBENGINE_CHROMIUM_FLAGS: `--disable-gpu ${root ? "--no-sandbox" : ""}`,
  });
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  async function ask(...order) {
    child.stdin.write(`${JSON.stringify(order)}\n`);
    const { done, value } = await answers.next();
    if (done) throw new Error("Qt WebEngine ended. Set DEBUG=1 to see why.");
    return JSON.parse(value);
  }
  return {
    open: (url) => ask("open", url),
    run: (script) => ask("run", asCall(script)),
    shoot: (path) => ask("shoot", path),
    close,
  };
}
