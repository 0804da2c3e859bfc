import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { ARMS, CREATURES, ICONS, LOOKS } from "@standoff/shared/engine/look";
import { createElement, type ReactElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { Eyes } from "./Eyes.tsx";
import { Figure } from "./Figure.tsx";
import { Fist } from "./Fist.tsx";
import { faceOf } from "./faces.ts";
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

test.each(CREATURES)("the %s is drawn whole, armed or not, in every form and expression", (creature) => {
  const pack = looks.slice(0, 5).map((look) => ({ ...look, creature }));
  const rigs = ["fists", "pistol", "power", "fists", "fists"].flatMap((arms, index) =>
    ["coat", "body"].map((layer) => {
      const outfit = outfitOf(pack[index], arms);
      return createElement(Rig, { outfit, arms, layer, form: "mortal", pose: "ready", stance: {} });
    }),
  );
  const faces = pack.map((look, index) => createElement(Eyes, { look, form: FORMS[index - 2] }));
  expectAllDrawn([
    ...rigs,
    ...faces,
    ...FORMS.map((form) => createElement(Portrait, { look: pack[0], form })),
  ]);
});

test.each(CREATURES)("no two of twelve have the same figure or face as a %s", (creature) => {
  const pack = looks.map((look) => ({ ...look, creature }));
  const kinds = (drawn) => new Set(pack.map((look) => JSON.stringify(drawn(look)))).size;
  for (const setting of SETTINGS) expect(kinds((look) => outfitOf(look, "fists", setting))).toBe(LOOKS);
  expect(kinds((look) => faceOf(look, "mortal"))).toBe(LOOKS);
});

test("a wolf goes on all fours with no weapon on it, and stands up to hold one", () => {
  const look = { ...looks[0], creature: "wolf" };
  const parts = (arms) =>
    partsOf(createElement(Figure, { look, arms, form: "mortal", pose: "ready", facing: "left" })).join();
  expect(parts("fists")).toContain("barrel-creature-wolf");
  expect(parts("fists")).not.toContain("figures.svg");
  expect(parts("blade")).toContain("hilt-blade");
  expect(parts("blade")).not.toContain("barrel");
});

test("no human fetches the creatures' drawings", () => {
  const parts = likenesses
    .slice(0, FORMS.length)
    .flatMap((each) => [Portrait, Eyes].flatMap((drawing) => partsOf(createElement(drawing, each))));
  expect(parts.filter((part) => part.includes("creature"))).toEqual([]);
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
