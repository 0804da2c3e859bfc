import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { GAME_IDS, GAMES } from "../games/list.ts";
import { CATALOGUE, SYSTEM_IDS } from "./catalogue.ts";
import { SYSTEMS } from "./list.ts";

const ROOT = join(import.meta.dirname, "../../..");

const SOURCES = ["shared/src", "server/src", "client/src"]
  .flatMap((root) => readdirSync(join(ROOT, root), { recursive: true }).map((path) => `${root}/${path}`))
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => /\.(tsx?|css|svg)$/.test(path) && !/\.test\.|\/(testing|fixtures)\//.test(path))
  .map((path) => ({ path, text: readFileSync(join(ROOT, path), "utf8") }));

/** An id as a word or a part of a name, in code or in prose: high-noon, highNoon, High Noon, HIGH_NOON. */
function spellings(id) {
  const forms = id.split("-").map((word) => {
    const capital = word[0].toUpperCase() + word.slice(1);
    return `(?:(?<![a-zA-Z\\d])(?:${word}|${word.toUpperCase()})|${capital})`;
  });
  const pattern = `${forms.join("[-_ ]?")}(?![a-z\\d])`;
  // An id that is also a die is the game's only where it is quoted, a folder, or a key.
  return new RegExp(
    /^d\d+$/.test(id) ? `"${id}"|/${id}/|\\b${id}(?:[A-Z]|:)|\\b${id.toUpperCase()}\\b` : pattern,
  );
}

/** A game and the systems that are played on it may speak of each other. */
function namedOutside(id, game) {
  const own = [
    `/games/${game}/`,
    ...SYSTEM_IDS.filter((each) => each === id || CATALOGUE[each].game === id).map(
      (each) => `/systems/${each}/`,
    ),
  ];
  return SOURCES.filter(
    ({ path, text }) =>
      !own.some((folder) => path.includes(folder)) && spellings(id).test(`${path}\n${text}`),
  )
    .map(({ path }) => path)
    .sort();
}

const TAKEN = "if the source already uses this word for something else, choose another id";

describe.each(SYSTEM_IDS)("the system %s", (id) => {
  const { game, cast } = CATALOGUE[id];

  test("is named outside its folders in two lists, and nowhere else", () => {
    expect(namedOutside(id, game), TAKEN).toEqual([
      "shared/src/systems/catalogue.ts",
      "shared/src/systems/list.ts",
    ]);
  });

  test("has rules for its listing's game, and a practice cast from that game", () => {
    expect(SYSTEMS.find((system) => system.id === id)?.game).toBe(GAMES[game].game);
    const players = [cast.you, cast.foe, ...Object.values(cast.seconds ?? {})];
    expect(GAMES[game].game.readyMade.map((each) => each.id)).toEqual(expect.arrayContaining(players));
  });
});

test.each(GAME_IDS)("the game %s is named outside its folders in two lists, and nowhere else", (id) => {
  expect(namedOutside(id, id), TAKEN).toEqual([
    "shared/src/games/list.ts",
    "shared/src/systems/catalogue.ts",
  ]);
});

test("every folder of a system, in shared or the client, is that of a listed system", () => {
  const ids = new Set(SOURCES.flatMap(({ path }) => /\/systems\/([^/]+)\//.exec(path)?.[1] ?? []));
  expect([...ids].sort()).toEqual(SYSTEM_IDS.toSorted());
});
