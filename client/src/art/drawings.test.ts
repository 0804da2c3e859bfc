import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { ARMS, ICONS, LOOKS } from "@standoff/shared/engine/look";
import { createElement, type ReactElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { Eyes } from "./Eyes.tsx";
import { Figure } from "./Figure.tsx";
import { Fist } from "./Fist.tsx";
import { Icon } from "./Icon.tsx";
import { Portrait } from "./Portrait.tsx";
import { POSES, stanceOf } from "./poses.ts";
import { Rig } from "./Rig.tsx";
import { outfitOf } from "./wardrobe.ts";

const folder = new URL(".", import.meta.url);
const drawings = new Map(
  readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith(".svg"))
    .map((path) => [basename(path), readFileSync(new URL(path, folder), "utf8")]),
);

const FORMS = ["mortal", "beast", "zombie"] as const;
const SETTINGS = ["street", "dojo", "neon", "castle"] as const;
const looks = Array.from({ length: LOOKS }, (_, index) => ({ figure: index, face: index, colour: 0 }));
const likenesses = looks.flatMap((look) =>
  SETTINGS.flatMap((setting) => FORMS.map((form) => ({ look, setting, form }))),
);

function partsOf(element: ReactElement) {
  return renderToStaticMarkup(element).match(/\w+\.svg#[\w-]+/g) ?? [];
}

/** A browser draws nothing, and says nothing, when a <use> names a part that is not there. */
function expectAllDrawn(elements: ReactElement[]) {
  const parts = [...new Set(elements.flatMap(partsOf))];
  const missing = parts.filter((part) => {
    const [file, id] = part.split("#");
    return !drawings.get(file)?.includes(`id="${id}"`);
  });
  expect(parts).not.toEqual([]);
  expect(missing).toEqual([]);
}

test("every icon is drawn", () => {
  expectAllDrawn(ICONS.map((name) => createElement(Icon, { name })));
});

test("every figure, portrait and face is drawn in every dress and form", () => {
  expectAllDrawn(
    likenesses.flatMap((likeness) => [
      createElement(Figure, { ...likeness, arms: "pistol", pose: "ready", facing: "left" }),
      createElement(Portrait, likeness),
      createElement(Eyes, likeness),
    ]),
  );
});

test("every weapon is drawn in every pose", () => {
  expectAllDrawn(
    ARMS.flatMap((arms) =>
      POSES.map((pose) =>
        createElement(Rig, {
          outfit: outfitOf(looks[0], arms),
          form: "mortal",
          arms,
          pose,
          stance: stanceOf(pose, arms, "mortal"),
          layer: "body",
        }),
      ),
    ),
  );
});

test.each(SETTINGS)("no two portraits are made of the same parts on %s", (setting) => {
  const portraits = looks.map((look) => partsOf(createElement(Portrait, { look, setting })).join());
  expect(new Set(portraits).size).toBe(LOOKS);
});

test("a closed fist gives no sign of what it holds", () => {
  const fist = (open: boolean, holding: 0 | 2) =>
    renderToStaticMarkup(createElement(Fist, { open, holding, colour: "red" }));
  expect(fist(false, 2)).toBe(fist(false, 0));
  expect(fist(true, 2)).not.toBe(fist(true, 0));
});

test("no drawing has a style that the content security policy would drop, or a filter", () => {
  const offenders = [...drawings].filter(([, svg]) => /<style| style=|<filter/.test(svg));
  expect(offenders.map(([file]) => file)).toEqual([]);
});
