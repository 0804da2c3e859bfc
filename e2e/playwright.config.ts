import { register } from "node:module";
import { defineConfig } from "@playwright/test";
import { leanChromiumOptions } from "./support/chromium.ts";

// Playwright's own compiler takes several times as long over the server and the rules.
register("../scripts/test-loader.mjs", import.meta.url, {
  data: { except: new URL(".", import.meta.url).href },
});

export default defineConfig({
  testMatch: "*.spec.ts",
  globalSetup: "./support/build.ts",
  // A folder for each run, so that two runs do not clear each other's.
  outputDir: `../test-results/${process.env.E2E_RUN ?? "latest"}`,
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  fullyParallel: true,
  // Limits only end a hung test; nothing here measures speed.
  timeout: 600_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: leanChromiumOptions(),
    canvasScale: 0.25,
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
  },
});
