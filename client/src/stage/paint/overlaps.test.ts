import { expect, test, vi } from "vitest";
import { reckoningIn } from "../../systems/quickdraw/staging.tsx";
import { layoutOf } from "../layout.ts";
import { bodyOf, homesOf, overlap, placesOf } from "../placing.ts";
import { tagsOf } from "./tags.ts";
import { placeTray, topClearOf } from "./tray-place.ts";

// The painter needs its canvas as it loads.
await vi.hoisted(() => import("../testing/canvas.ts"));

const [TV, PHONE] = [
  { width: 1920, height: 1020 },
  { width: 390, height: 780 },
];

function scene(screen, count, fallen, facts) {
  const fighters = [...Array(count).keys()].map((id) => {
    // This canvas gives a letter one pixel, so that is as wide as a real name.
    const own = {
      name: "B".repeat(60),
      health: "Dead",
      look: { figure: 0, colour: 0 },
      arms: "fists",
      tokens: [],
    };
    return { id, side: Number(id >= count / 3), posture: "standing", ...own };
  });
  const frame = { display: { fighters }, premise: {}, camera: "street", focus: [], ...facts };
  const layout = layoutOf(screen, count, true);
  const size = { width: layout.width, height: layout.street };
  const acting = new Map(fighters.map(({ id }) => [id, { pose: fallen.includes(id) ? "fallen" : "ready" }]));
  const [homes, goals] = [homesOf(frame, size), placesOf(frame, acting, size)];
  const actors = fighters.map((fighter) => {
    const { id } = fighter;
    return { fighter, ...acting.get(id), home: homes.get(id), goal: goals.get(id) };
  });
  return { picture: { frame, layout, seals: new Map() }, actors, size };
}

const trayOf = (width, height) => (room) => ({ width: Math.min(width, room.width), height });

test.each([0, 3])("in a cut, a wide tray keeps off the body of fighter %i", (fallen) => {
  const { picture, actors } = scene(TV, 7, [fallen], { system: "brawl", camera: "cut", focus: [0, 3] });
  const tray = placeTray(picture, actors, { width: 230, height: 70 }, trayOf(760, 120));
  expect(overlap(tray, bodyOf(actors[fallen].goal, "fallen"))).toBe(false);
  expect(tray.box.width).toBe(760);
});

test("on the GM's narrow stage, the damage over a head drops below the tray", () => {
  const { picture, actors, size } = scene({ width: 470, height: 420 }, 2, [], { system: "stare-down" });
  const tray = placeTray(picture, actors, { width: 0, height: 0 }, trayOf(290, 45));
  const stamp = { left: tray.left - 30, right: tray.left + 30, top: tray.top, foot: tray.top + 22 };
  expect(topClearOf(tray, stamp, size.height)).toBeGreaterThan(tray.foot);
  expect(topClearOf(tray, { ...stamp, right: tray.left }, size.height)).toBe(stamp.top);
});

test("on a phone the grown Die draws back above the tray, and can still be read", () => {
  const { picture, actors, size } = scene(PHONE, 2, [], {
    system: "quickdraw",
    camera: "pair",
    focus: [0, 1],
  });
  const { top } = placeTray(picture, actors, { width: 0, height: 0 }, trayOf(200, 90));
  const cornerOf = ({ y, side }) => y + side * 0.62;
  expect(cornerOf(reckoningIn(size, 6, size.height))).toBeGreaterThan(top);
  expect(cornerOf(reckoningIn(size, 6, top))).toBeLessThan(top);
  expect(reckoningIn(size, 6, top).side).toBeGreaterThan(80);
});

test.each([
  [undefined, true],
  ["wolf", false],
])("a fallen fighter's tag lies close by a neighbour whose kind is %s: %s", (creature, lies) => {
  const covered = [6, 7, 9, 10].some((id) => {
    const { picture, actors } = scene({ width: 1400, height: 1020 }, 12, [id]);
    const neighbour = Object.assign(actors[8], { arms: "fists" });
    neighbour.fighter.look = { figure: 0, colour: 0, creature };
    const { x, y, height } = neighbour.goal;
    const length = { left: x - height * 0.3, right: x + height * 0.3, top: y - height * 0.4, foot: y };
    return overlap(
      tagsOf(picture, actors).find(({ actor }) => actor === actors[id]),
      length,
    );
  });
  expect(covered).toBe(lies);
});

const TWELVE = [...Array(12).keys()];

test.each([...TWELVE.map((id) => [[id]]), [[1, 5, 6]], [[4, 6, 8, 10]], [TWELVE.slice(4)]])(
  "when %j of twelve fall on a TV, all keep a tag, and none lies on the wrong body or on another",
  (fallen) => {
    const { picture, actors } = scene(TV, 12, fallen);
    const tags = tagsOf(picture, actors);
    expect(tags).toHaveLength(12);
    const misplaced = tags.filter((tag) => {
      const unlike = actors.filter(({ pose }) => pose !== tag.actor.pose);
      const taken = [
        ...unlike.map(({ goal, pose }) => bodyOf(goal, pose)),
        ...tags.filter((each) => each !== tag),
      ];
      return taken.some((area) => overlap(area, tag));
    });
    expect(misplaced.map(({ actor }) => actor.fighter.id)).toEqual([]);
  },
);
