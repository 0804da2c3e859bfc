import { RAIN } from "../../art/layers.ts";
import { SETS } from "../../art/sets.ts";
import type { Staging } from "../../stage/paint/staging.ts";
import { moved, shaded, shape } from "../../stage/paint/strokes.ts";

/** Scattered by the golden ratio, so that every screen has the same rain. */
const DROPS = Array.from({ length: 26 }, (_, index) => ({
  across: (index * 0.618) % 1,
  down: (index * index * 0.173) % 0.84,
  near: 0.5 + (index % 4) * 0.3,
  colour: index % 3 === 2 ? "#ffb0e2" : "#b9faff",
}));

const DROP = "M50 0Q100 40 100 85Q100 100 50 100Q0 100 0 85Q0 40 50 0Z";

export const staging: Staging = {
  wash: [
    [0.15, "#fff"],
    [0.55, "#ff7ad0"],
    [1, "#6a3ac0"],
  ],
  /** Once a hand moves, time all but stops, and any rain hangs in the air. */
  air(easel, frame, { width, height }) {
    if (!frame.moment || !SETS[frame.display.backdrop].layers.includes(RAIN)) return;
    const { pen } = easel;
    const fallen = easel.calm ? 0 : easel.progress(frame.startsAt, 12_000) * height;
    const unit = Math.min(width, height) / 100;
    for (const { across, down, near, colour } of DROPS) {
      const tail = shaded(pen.createLinearGradient(0, 0, 0, 100), [
        [0, `${colour}00`],
        [1, colour],
      ]);
      moved(pen, { x: across * width - fallen * 0.06, y: down * height + fallen * 0.28, turn: 12 }, () =>
        shape(pen, DROP, near * 0.9 * unit, near * 5 * unit, tail),
      );
    }
  },
};
