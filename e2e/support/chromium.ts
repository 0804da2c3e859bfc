import { findProgram, needProgram } from "../../server/src/testing/programs.ts";

/** Stands in for a laptop's address on the table's Wi-Fi: plain HTTP, and no secure context. */
export const LAN_NAME = "standoff.test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

/** Chromium without its tabs and toolbars, which no test looks at. */
const SHELL = "chromium-headless-shell";

/**
 * Chromium starts a page for the address bar of each device, which costs about a second of CPU. The flag
 * replaces Playwright's own, so the rest are those of its list that a test could notice.
 */
const UNWANTED = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "MediaRouter",
  "PaintHolding",
  "ThirdPartyStoragePartitioning",
  "Translate",
];

const HOSTS = `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`;

function findChromium() {
  return process.env.CHROMIUM_PATH || NAMES.map(findProgram).find(Boolean);
}

/** A browser as people have it, to measure or picture: `CHROMIUM_PATH`, one on the PATH, or Debian's. */
export function chromiumOptions() {
  const executablePath = findChromium() ?? needProgram("chromium", "chromium");
  return { executablePath, args: [`--disable-features=${UNWANTED}`, HOSTS] };
}

function leanestChromium() {
  const found = process.env.CHROMIUM_PATH || findProgram(SHELL) || findChromium();
  try {
    return found ?? needProgram(SHELL, SHELL);
  } catch {
    // Ubuntu has no package of the shell.
    return needProgram("chromium", "chromium");
  }
}

/** A spare process, a new frame for each navigation, and guards on the browser's own memory. */
const COSTLY = [
  "SpareRendererForSitePerProcess",
  "RenderDocument",
  "PartitionAllocBackupRefPtr",
  "PartitionAllocMemoryReclaimer",
  "PartitionAllocSchedulerLoopQuarantine",
  "PartitionAllocWithAdvancedChecks",
];

const V8_FLAGS = [
  // Only the forecast runs long enough to repay the top compiler, and no core is idle to help it.
  "--no-maglev",
  "--invocation-count-for-turbofan=30000",
  "--single-threaded",
  // Garbage is collected less often, and what was compiled for one tab is kept for the next.
  "--min-semi-space-size=16",
  "--initial-old-space-size=256",
  "--no-flush-bytecode",
];

/** For tests, whose pages live too briefly to repay an emulated GPU or the middle compiler. */
export function leanChromiumOptions() {
  return {
    executablePath: leanestChromium(),
    args: [
      `--disable-features=${UNWANTED},${COSTLY}`,
      HOSTS,
      "--disable-gpu",
      "--disable-software-rasterizer",
      // A device's new tab finds the app compiled in the process of its last.
      "--process-per-site",
      // Messages between processes cost more than the work that they hand over.
      "--in-process-gpu",
      "--enable-features=NetworkServiceInProcess2",
      `--js-flags=${V8_FLAGS.join(" ")}`,
    ],
  };
}
