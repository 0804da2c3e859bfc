// Hooks that let Node load the sources itself in tests. Under Vitest's own runner every call between two
// modules goes through a getter, and the rules take twice as long. Nothing is cached, so nothing is stale.
import { readFile } from "node:fs/promises";
import { extname, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { transform } from "esbuild";
import { globSync } from "tinyglobby";
import { foundryMacros } from "./macros.mjs";

// On such small files, esbuild's idle threads and its collector cost twice what the work does. This thread's
// environment is its own.
Object.assign(process.env, { GOMAXPROCS: "1", GOGC: "800" });

const macros = foundryMacros();

/** What the client takes from Vite: a file as its address or its text. */
const QUERIES = {
  "?url": (path) => `/${relative(".", path).replaceAll("\\", "/")}`,
  "?raw": (path) => readFile(path, "utf8"),
  "?inline": async (path) => `data:;base64,${await readFile(path, "base64")}`,
};

/** Vite's `import.meta.glob`, for an eager one at the top of a module. */
const GLOB = /import\.meta\.glob(?:<\w+>)?\(\s*"([^"]+)",/g;
const IMPORT_ALL = `
async function importAll(files, { query = "", import: name }) {
  const entries = files.map(async (file) => [file, (await import(file + query))[name]]);
  return Object.fromEntries(await Promise.all(entries));
}`;

function withGlobs(source, url) {
  const files = (pattern) =>
    globSync(pattern, { cwd: new URL(".", url) })
      .map((file) => (file.startsWith(".") ? file : `./${file}`))
      .sort();
  const written = source.replace(GLOB, (_, pattern) => `await importAll(${JSON.stringify(files(pattern))},`);
  return written === source ? source : written + IMPORT_ALL;
}

async function compile(path, url) {
  const { code } = await transform(withGlobs(await readFile(path, "utf8"), url), {
    sourcefile: path,
    loader: extname(path).slice(1),
    format: "esm",
    target: `node${process.versions.node}`,
    jsx: "automatic",
    sourcemap: "inline",
    sourcesContent: false,
    define: { "import.meta.env.DEV": "true", "import.meta.env.PROD": "false" },
    tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true } },
  });
  return code;
}

/** Nothing, for a file that Node can load as it is. */
async function sourceOf(url) {
  if (url.protocol === "virtual:") return macros.load(macros.resolveId(url.href));
  if (url.protocol !== "file:") return undefined;
  const path = fileURLToPath(url);
  if (url.search in QUERIES) return `export default ${JSON.stringify(await QUERIES[url.search](path))};`;
  if (path.endsWith(".css")) return "";
  return /\.(tsx?|json)$/.test(path) ? compile(path, url) : undefined;
}

/** The address of a folder that another loader looks after. */
let except;

export function initialize(options) {
  except = options?.except;
}

export async function load(url, context, next) {
  const source = except && url.startsWith(except) ? undefined : await sourceOf(new URL(url));
  return source === undefined ? next(url, context) : { format: "module", source, shortCircuit: true };
}
