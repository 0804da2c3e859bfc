// Holds the source to MDN's record of what each Chromium has. It reads names, not types, so it passes a new
// method that shares its name with an old one; the type check's ES2023 and the browser test catch more.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import { OLDEST_CHROMIUM } from "../../../scripts/old-browsers.mjs";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const CLIENT = join(import.meta.dirname, "..");
const read = (file) => readFileSync(file, "utf8");
const withoutComments = (text) => text.replace(/\/\*[\s\S]*?\*\/|(?<=^|\s)\/\/.*/g, "");
const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

/** The first Chromium with it in plain form. Infinity for none, and 0 for what MDN does not know. */
function since(feature) {
  if (!feature?.__compat) return 0;
  const plain = [feature.__compat.support.chrome]
    .flat()
    .filter((each) => !each.flags && !each.prefix && !each.alternative_name);
  return Math.min(
    ...plain.map(({ version_added: version }) => Number(`${version}`.replace("≤", "")) || Infinity),
  );
}

/** What Chromium has never had is used only behind a check, or the tests would not pass. */
const isNew = (version) => version > OLDEST_CHROMIUM && version < Infinity;

const GLOBALS = { ...api, ...javascript.builtins };

/** Each method or property, by the first Chromium in which anything has one of that name. */
const MEMBERS = new Map();
for (const owner of Object.values(GLOBALS))
  for (const [key, member] of Object.entries(owner)) {
    const name = key.replace("_static", "");
    MEMBERS.set(name, Math.min(MEMBERS.get(name) ?? Infinity, since(member)));
  }

function newBuiltInsIn(code, ownNames) {
  const statics = matches(code, /(?<![\w.])([A-Z]\w+\.\w+)/g).filter((path) => {
    const [owner, name] = path.split(".");
    return isNew(since(GLOBALS[owner]?.[`${name}_static`] ?? GLOBALS[owner]?.[name]));
  });
  const globals = matches(code, /(?<![\w.])(\w+)[(.]/g).filter((name) => isNew(since(GLOBALS[name])));
  // A call with `?.` has asked first, and `z` is zod.
  const methods = matches(code, /(?<!\bz\s*)\.(\w+)\(/g).filter((name) => isNew(MEMBERS.get(name)));
  return [...statics, ...[...globals, ...methods].filter((name) => !ownNames.has(name))];
}

/** A function, class, constant or method of our own. */
const DECLARED =
  /(?:(?<!declare )(?:function|class|const) |^ +(?:private |async |static )*(?=\w+\(.*\): ))(\w+)/gm;

function filesUnder(folder) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.tsx?$/.test(name) && !/\.test\.|\.d\.ts|testing/.test(name))
    .map((name) => join(folder, name));
}

test("every built-in that is newer than the oldest Chromium has a polyfill, which the gate gives to all who lack it", () => {
  const sources = [CLIENT, join(CLIENT, "../../shared/src")]
    .flatMap(filesUnder)
    .map((file) => [file, withoutComments(read(file))]);
  const ownNames = new Set(sources.flatMap(([, code]) => matches(code, DECLARED)));
  const polyfills = read(join(import.meta.dirname, "polyfills.ts"));
  const filled = [
    ...matches(polyfills, /\.([a-z-]+)\.js"/g),
    ...matches(polyfills, /{ (\w+) } from "\w/g),
  ].map((name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()));
  const used = sources.flatMap(([file, code]) =>
    newBuiltInsIn(code, ownNames).map((name) => ({ name, file: relative(CLIENT, file) })),
  );

  expect(used.map(({ name }) => name)).toEqual(expect.arrayContaining(["findLast", "roundRect"]));
  expect(used.filter(({ name }) => !filled.includes(name))).toEqual([]);
  const [probe] = matches(read(join(import.meta.dirname, "gate.ts")), /"(\w+)" in Array/g);
  expect(
    filled.filter((name) => (GLOBALS[name] ? since(GLOBALS[name]) : MEMBERS.get(name)) > MEMBERS.get(probe)),
  ).toEqual([]);
});

/** Every file that these import, but for what is fetched later. */
function reachedFrom(files) {
  const reached = new Set(files);
  for (const file of reached)
    for (const path of matches(read(file), /^(?:@?import (?!type)|} from)[^"\n]*"(\.[^"?]+)"/gm))
      reached.add(join(dirname(file), path));
  return [...reached];
}

/** `scripts/old-css.mjs` and the build's target rewrite these. */
const REWRITTEN = ["container", "container-type", "@container", "translate", "rotate", "scale"];

/** Without one of these, text is only a little less well set. */
const NICETIES = ["text-wrap", "font-synthesis", "scrollbar-color"];

/** What one file may use, and why a TV can do without it. */
const SPARED = {
  "ui/theme.css :has": "It styles radio buttons and checkboxes, and a TV has none",
  "ui/name.css color-mix()": "A name on paper is then plain ink",
};

function newStylesIn(sheet) {
  const uses = (pattern, find, show = (name) => name) =>
    matches(sheet, pattern)
      .filter((name) => isNew(since(find(name))))
      .map(show);
  const functionOf = (name) =>
    [css.types, ...Object.values(css.types)]
      .map((type) => type[name] ?? type[`${name}-function`])
      .find(Boolean);
  const keywordOf = (pair) => pair.split(": ").reduce((found, name) => found?.[name], css.properties);
  return [
    ...uses(/^ +([a-z-]+): /gm, (name) => css.properties[name]),
    ...uses(/^ +([a-z-]+: [a-z-]+);/gm, keywordOf),
    ...uses(
      /@([a-z-]+)/g,
      (name) => css["at-rules"][name],
      (name) => `@${name}`,
    ),
    ...uses(
      /:([a-z-]+)/g,
      (name) => css.selectors[name],
      (name) => `:${name}`,
    ),
    ...uses(/[ (,]([a-z-]+)\(/g, functionOf, (name) => `${name}()`),
    ...uses(/\d([a-z]+)\b/g, (unit) => css.types.length[unit]),
  ];
}

test("the TV's styles need nothing that the oldest Chromium lacks", () => {
  const everyPage = matches(read(join(CLIENT, "main.tsx")), /"(\..+\.css)"/g);
  const files = reachedFrom(
    [...everyPage, "screens/watch/WatchScreen.tsx"].map((name) => join(CLIENT, name)),
  );
  const used = files.flatMap((file) => {
    const text = withoutComments(read(file));
    // The build cannot rewrite a style that a script sets.
    const names = file.endsWith(".css") ? newStylesIn(text) : matches(text, /[\d}](cq[whib]|[dsl]v[hw])\b/g);
    return names.map((name) => ({
      kind: name.split(": ")[0],
      use: `${relative(CLIENT, file).replaceAll("\\", "/")} ${name}`,
    }));
  });

  expect(used.map(({ kind }) => kind)).toEqual(expect.arrayContaining(["@container", "rotate"]));
  expect(used.filter(({ kind, use }) => ![...REWRITTEN, ...NICETIES].includes(kind) && !SPARED[use])).toEqual(
    [],
  );
});
