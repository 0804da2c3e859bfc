// Builds the app into a folder (`dist` by default): `cli.js` and, beside it, `client/`.
// `--server-only` leaves out the pages, for tests that need none.
// `--if-stale` keeps a build of the same source.
import { existsSync } from "node:fs";
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { parseArgs, promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { build as bundle } from "esbuild";
import { fingerprint } from "./fingerprint.mjs";

const { values, positionals } = parseArgs({
  options: { "server-only": { type: "boolean" }, "if-stale": { type: "boolean" } },
  allowPositionals: true,
});
const root = resolve(import.meta.dirname, "..");
const out = resolve(root, positionals[0] ?? "dist");

/** Browsers ask for brotli only over HTTPS, so a table's Wi-Fi needs gzip too. */
async function compress(file) {
  const content = await readFile(file);
  // Brotli's top quality would add seconds to a first start.
  const quality = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };
  await writeFile(`${file}.br`, await promisify(brotliCompress)(content, quality));
  await writeFile(`${file}.gz`, await promisify(gzip)(content, { level: 9 }));
}

/** What the server needs to send the join form in the HTML. It serves nothing from a folder with a dot. */
function buildFirstPaint(build, pages) {
  const source = resolve(root, "client/src/first-paint");
  const outDir = resolve(pages, ".first-paint");
  return Promise.all([
    bundle({
      entryPoints: [resolve(source, "early.ts")],
      outfile: resolve(outDir, "early.js"),
      bundle: true,
      minify: true,
      target: "es2020",
    }),
    build({
      configFile: false,
      root: resolve(root, "client"),
      logLevel: "warn",
      publicDir: false,
      define: { "process.env.NODE_ENV": '"production"' },
      oxc: { jsx: { development: false } },
      ssr: { noExternal: true },
      build: {
        ssr: resolve(source, "render.tsx"),
        outDir,
        emptyOutDir: false,
        minify: true,
        rolldownOptions: { output: { entryFileNames: "render.mjs" }, checks: { bundlerTimings: false } },
      },
    }),
  ]);
}

async function buildPages() {
  const { build } = await import("vite");
  const outDir = resolve(out, "client");
  await build({ root: resolve(root, "client"), logLevel: "warn", build: { outDir, emptyOutDir: true } });
  const texts = (await readdir(outDir, { recursive: true })).filter((name) =>
    /\.(js|css|svg|webmanifest)$/.test(name),
  );
  await Promise.all(texts.map((name) => compress(resolve(outDir, name))));
  await buildFirstPaint(build, outDir);
}

function buildServer() {
  return bundle({
    entryPoints: [resolve(root, "server/src/cli.ts")],
    outfile: resolve(out, "cli.js"),
    bundle: true,
    platform: "node",
    target: "node20",
    format: "esm",
    external: ["@photostructure/sqlite", "pg-native"],
    // The bundled CommonJS packages still call `require` for Node's own modules.
    // esbuild does not read the banner, so any other name in it could clash with one in the bundle.
    banner: { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' },
  });
}

const stampFile = resolve(out, "stamp");
const stamp = `${fingerprint(root)} ${values["server-only"] ? "server" : "whole"}`;
const fresh = existsSync(stampFile) && (await readFile(stampFile, "utf8")) === stamp;
if (!(fresh && values["if-stale"])) {
  // A build that is cut short must not pass for a whole one.
  await rm(stampFile, { force: true });
  await Promise.all([buildServer(), values["server-only"] || buildPages()]);
  await writeFile(stampFile, stamp);
}
