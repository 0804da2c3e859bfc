import { SYSTEMS } from "@standoff/shared/systems/list";
import { plain } from "@standoff/shared/words/narrate";
import { expect, test, vi } from "vitest";
import { finishedDuel } from "../../ledger/testing/finished-duel.ts";
import { captionOf } from "../../stage/captions.ts";
import { frameAt } from "../../stage/director.ts";
import { Easel } from "../../stage/paint/easel.ts";
import { playheadAt } from "../../stage/playhead.ts";
import { changesIn, clipOf } from "../clip.ts";
import { clipLayout } from "../shapes.ts";
import { wrapText } from "./lettering.ts";
import { captionBox } from "./stage-words.ts";

// The painter needs its canvas as it loads. These letters are a little wider than the real ones.
const { lettered } = await vi.hoisted(async () => {
  const canvas = await import("../../stage/testing/canvas.ts");
  class Measuring extends OffscreenCanvas {
    getContext() {
      const pen = super.getContext();
      pen.measureText = (text) => ({ width: text.length * /(\d+)px/.exec(pen.font)[1] * 0.58 });
      return pen;
    }
  }
  vi.stubGlobal("OffscreenCanvas", Measuring);
  return canvas;
});

const easel = new Easel(new OffscreenCanvas(1, 1).getContext("2d"));

function textOf(box) {
  lettered.clear();
  box.draw(easel.pen);
  return [...lettered].join("");
}

test.each(["wide", "upright"])(
  "%s, every caption of a draw of twelve with long names is whole, and fits its band",
  (shape) => {
    const t = finishedDuel(SYSTEMS[0], 2, { players: 4, npcs: 8, fightOn: false });
    const clip = clipOf(
      JSON.parse(JSON.stringify(t.log("tv")).replace(/"(Ada|Eli|Doc|Kate)"/g, '"$1 Featherstonehaugh"')),
    );
    const layout = clipLayout(shape, 12);
    const frames = changesIn(clip).map((at) => frameAt(clip.passages, playheadAt(clip.passages, at)));
    expect(frames.filter((frame) => captionOf(frame).roll).length).toBeGreaterThan(2);
    for (const frame of frames) {
      const box = captionBox(easel, frame, layout);
      const drawn = textOf(box);
      const words = plain(captionOf(frame), frame.display.fighters).match(/\w+/g) ?? [];
      expect(words.filter((word) => !drawn.includes(word))).toEqual([]);
      expect(box.width).toBeLessThan(layout.width);
      expect(box.height).toBeLessThanOrEqual(layout.caption);
    }
  },
);

test("a word that is wider than the clip is set smaller, and not cut", () => {
  const box = wrapText("Llanfairpwllgwyngyllgogerychwyrn", { size: 48 }, 360);
  expect(textOf(box)).toBe("Llanfairpwllgwyngyllgogerychwyrn");
  expect(box.width).toBeLessThanOrEqual(360);
});
