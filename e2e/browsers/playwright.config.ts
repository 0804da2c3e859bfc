import { defineConfig } from "@playwright/test";
import config from "../playwright.config.ts";

export default defineConfig(config, {
  testMatch: "duel.ts",
  globalSetup: "../support/build.ts",
  outputDir: "../../test-results/browsers",
  workers: 1,
});
