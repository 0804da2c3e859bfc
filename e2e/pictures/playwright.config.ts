import { defineConfig } from "@playwright/test";
import config from "../playwright.config.ts";
import { chromiumOptions } from "../support/chromium.ts";

export default defineConfig(config, {
  testMatch: "take.ts",
  globalSetup: "../support/build.ts",
  outputDir: "../../test-results/pictures",
  workers: 1,
  use: { launchOptions: chromiumOptions(), canvasScale: 1 },
});
