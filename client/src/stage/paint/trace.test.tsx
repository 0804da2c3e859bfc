import "../testing/canvas.ts";
import { readdirSync, readFileSync } from "node:fs";
import { CREATURES, LOOKS } from "@standoff/shared/engine/look";
import { beforeAll, expect, test } from "vitest";
import { Bullet } from "../../art/Bullet.tsx";
import { CardBack, CardIcon, CardStock } from "../../art/Card.tsx";
import { Clock } from "../../art/Clock.tsx";
import { Die } from "../../art/Die.tsx";
import { Gaze } from "../../art/Eyes.tsx";
import { Fist } from "../../art/Fist.tsx";
import { Icon } from "../../art/Icon.tsx";
import { MuzzleFlash } from "../../art/MuzzleFlash.tsx";
import { Part } from "../../art/Part.tsx";
import { Portrait } from "../../art/Portrait.tsx";
import { POSES, stanceOf } from "../../art/poses.ts";
import { Rig } from "../../art/Rig.tsx";
import { Shards, Splinters } from "../../art/Shards.tsx";
import { outfitOf } from "../../art/wardrobe.ts";
import { fetchAssets, partAt } from "./assets.ts";
import { trace } from "./trace.ts";

const SOURCE = new URL("../../", import.meta.url);
const read = (path) => readFileSync(new URL(path, SOURCE), "utf8");
const pen = new OffscreenCanvas(1, 1).getContext("2d");
const looks = Array.from({ length: LOOKS }, (_, index) => ({ figure: index, face: index, colour: index }));
const creatures = CREATURES.map((creature) => ({ ...looks[0], creature }));

/** Props that between them reach each drawing's every branch. */
const DRAWINGS = [
  [Bullet, [{}]],
  [CardBack, [{}]],
  [CardIcon, [{ icon: "star", colour: "#ffffff" }]],
  [CardStock, [{ colour: "#ffffff" }]],
  [Clock, [{ minutesToNoon: 3 }]],
  [Die, [6, 20].map((sides) => ({ sides, face: 5 }))],
  [Fist, [false, true].map((open) => ({ open, holding: 2, colour: "#ffffff" }))],
  [Gaze, [...looks, ...creatures].map((look) => ({ id: "", look }))],
  [Icon, [{ name: "star" }]],
  [MuzzleFlash, [{}]],
  [Part, [{ kind: "scene", name: "grave" }]],
  [Portrait, looks.map((look) => ({ look }))],
  [
    Rig,
    POSES.flatMap((pose) =>
      ["coat", "body"].flatMap((layer) =>
        [outfitOf(looks[0]), outfitOf({ ...looks[0], creature: "wolf" }, "fists")].map((outfit) => ({
          ...{ outfit, arms: "pistol", form: "mortal", pose, layer },
          stance: stanceOf(pose, "pistol", "mortal", outfit),
        })),
      ),
    ),
  ],
  [Shards, [{ flown: 0.5 }]],
  [Splinters, [{ flown: 0.5 }]],
];

beforeAll(fetchAssets);

test("every drawing that the painter uses keeps to the SVG that it can trace", () => {
  const used = readdirSync(SOURCE, { recursive: true })
    .filter((path) => /(?<!\.test)\.tsx$/.test(path) && /\/(easel|boxes)\.ts"/.test(read(path)))
    .flatMap((path) => read(path).match(/(?<=(?<!\w)<)[A-Z]\w+/g) ?? []);
  expect(DRAWINGS.map(([{ name }]) => name)).toEqual([...new Set(used)].sort());

  for (const [Drawing, samples] of DRAWINGS) for (const props of samples) trace(pen, <Drawing {...props} />);
});

test.each(["figures", "creatures", "eyes", "icons", "props"])(
  "so does every part of %s.svg",
  async (sprite) => {
    const { default: url } = await import(`../../art/drawings/${sprite}.svg?url`);
    const ids = [...read(`art/drawings/${sprite}.svg`).matchAll(/ id="([^"]+)"/g)].map(([, id]) => id);
    expect(ids.filter((id) => !partAt(`${url}#${id}`))).toEqual([]);
    for (const id of ids) trace(pen, <use href={`${url}#${id}`} />);
  },
);

test.each([
  ["<polygon>", () => <polygon points="0 0 1 1 0 1" />],
  ["mask", () => <path d="M0 0" mask="url(#veil)" />],
  ["skewX", () => <g transform="scale(2) skewX(9)" />],
  ["50%", () => <rect width="50%" height={1} />],
  ["mixBlendMode", () => <g style={{ mixBlendMode: "screen" }} />],
  ["url(#later)", () => <circle r={1} fill="url(#later)" />],
  ["y2", () => <linearGradient id="sky" gradientUnits="userSpaceOnUse" y2={9} />],
])("a drawing that uses %s is refused by name", (name, Drawing) => {
  expect(() => trace(pen, <Drawing />)).toThrow(name);
});
