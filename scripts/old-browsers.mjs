// Makes the one build serve browsers from Chromium 94 on, and tell older ones so.
import { resolve } from "node:path";
import { build } from "esbuild";
import { oldCss } from "./old-css.mjs";

/** LG's and Samsung's sets of 2023. */
export const OLDEST_CHROMIUM = 94;

const TARGET = [`chrome${OLDEST_CHROMIUM}`, "safari16.4", "firefox115"];

async function classicScript(name, options) {
  const { outputFiles } = await build({
    entryPoints: [resolve(import.meta.dirname, `../client/src/old-browsers/${name}.ts`)],
    bundle: true,
    minify: true,
    write: false,
    ...options,
  });
  return { type: "asset", name: `${name}.js`, source: outputFiles[0].text };
}

/** A Vite plugin. */
export function oldBrowsers() {
  let gate;
  return {
    name: "old-browsers",
    apply: "build",
    config: () => ({
      build: { target: TARGET },
      css: { postcss: { plugins: [oldCss] } },
      // The polyfills start a worker with `importScripts`, which takes no module.
      worker: { format: "iife" },
    }),
    async renderStart() {
      const emit = (asset) => `/${this.getFileName(this.emitFile(asset))}`;
      const polyfills = emit(await classicScript("polyfills", { target: TARGET }));
      gate = emit(await classicScript("gate", { target: "es5", define: { POLYFILLS: `"${polyfills}"` } }));
    },
    // Last in the page, so that it holds up the painting of nothing.
    transformIndexHtml: () => [{ tag: "script", attrs: { src: gate }, injectTo: "body" }],
  };
}
