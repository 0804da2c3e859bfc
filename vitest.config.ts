import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { foundryMacros } from "./scripts/macros.mjs";
import { NODE_FLAGS } from "./scripts/node-flags.ts";

/** `vi` itself, or the stand-in canvas, which replaces globals. Spies are put back before each test. */
const MOCKS = /\bvi\.(?!spyOn|fn|restoreAllMocks)|testing\/canvas/;

/** Test files whose mocks would reach other files through the modules and globals that they share. */
function mocking(folder: string): string[] {
  const path = join(import.meta.dirname, folder);
  return readdirSync(path, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.test\.tsx?$/.test(file) && MOCKS.test(readFileSync(join(path, file), "utf8")))
    .map((file) => `${folder}/${file.replaceAll("\\", "/")}`);
}

/** Each of these is loaded afresh. */
const ISOLATED = ["shared/src", "server/src", "client/src"].flatMap(mocking);

/** Importing the rules takes longer than most files' tests do, so the rest share what they import, and Node loads it. */
const SHARING = {
  isolate: false,
  restoreMocks: true,
  exclude: ISOLATED,
  experimental: { viteModuleRunner: false, nodeLoader: false },
};

const LOADER = `--import=${new URL("scripts/test-register.mjs", import.meta.url)}`;

function project(name: string, include: string[], options = {}) {
  return {
    plugins: [foundryMacros()],
    // So that a file may choose React's production build.
    oxc: { jsx: { development: false } },
    test: {
      name,
      execArgv: [LOADER, ...NODE_FLAGS],
      include,
      // Other style sheets load as empty, but the painter reads this one.
      css: { include: [/palette\.css/] },
      // Limits only end a hung test; nothing here measures speed.
      testTimeout: 120_000,
      hookTimeout: 120_000,
      ...options,
    },
  };
}

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      project("node", ["{shared,server,client}/src/**/*.test.{ts,tsx}"], SHARING),
      // Only Vitest's own runner can mock a module, and none in `shared` is mocked.
      project("isolated", ISOLATED, { server: { deps: { external: [/\/shared\/src\//] } } }),
      project("dom", ["e2e/dom/*.test.ts"], {
        ...SHARING,
        environment: "happy-dom",
        setupFiles: ["e2e/support/dom-setup.ts"],
      }),
    ],
  },
});
