import { Shards } from "../../art/Shards.tsx";
import { breaksAChair, stampsOf } from "../../stage/acting.ts";
import { easeIn, through, whip } from "../../stage/curves.ts";
import { art, MIDDLE, posed, put } from "../../stage/paint/boxes.ts";
import type { Staging } from "../../stage/paint/staging.ts";

export const staging: Staging = {
  /** Where there are shelves, they pay for every blow that lands, and for every body that hits the floor. */
  sky(easel, frame, { width, height }) {
    if (frame.display.backdrop !== "saloon") return;
    // Glass that burst just then would be taken for the chair.
    if (frame.shots.some(({ arms }) => arms === "chair") || stampsOf(frame).some(breaksAChair)) return;
    const blows = frame.shots.filter((shot) => shot.state === "hit").map((shot) => shot.ends);
    const falls = frame.told
      .filter((moment) => moment.fresh && moment.act === "fall")
      .map((moment) => moment.at);
    [...new Set([...blows, ...falls])].forEach((at, index) => {
      const time = easel.progress(at, 800);
      const bottle = art(<Shards flown={whip(time)} />, height * 0.34);
      const falling = posed(bottle, {
        y: height * 0.12 * easeIn(time),
        opacity: through(time, [0.75, 1], [1, 0]),
      });
      const across = (34 + (((frame.step + index) * 13) % 33)) / 100;
      put(easel.pen, falling, width * across, height * 0.32, MIDDLE, MIDDLE);
    });
  },
};
