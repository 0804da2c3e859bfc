import { renderToStaticMarkup } from "react-dom/server";
import { expect, test, vi } from "vitest";
import { Announcer } from "./Announcer.tsx";
import { frameAt, toldBeats } from "./director.ts";
import { verdictBox } from "./paint/dice.tsx";
import { Easel } from "./paint/easel.ts";
import { paintEffect } from "./paint/effects.tsx";
import { momentsIn, playheadAt } from "./playhead.ts";

// The painter needs its canvas as it loads.
const { lettered } = await vi.hoisted(() => import("./testing/canvas.ts"));

// The screen was there from the first beat, which a render to text cannot otherwise show.
vi.mock("react", async (original) => ({
  ...(await original()),
  useState: (first) => [typeof first === "function" ? first() : 0],
}));

const easelAt = (now) => Object.assign(new Easel(new OffscreenCanvas(1, 1).getContext("2d")), { now });

test.each([
  [{ verdict: "Cowed", ofTarget: true }, "FOE COWED"],
  [{ verdict: "Saved" }, "SAVED"],
  // Format 1 has only the words.
  [{ verdict: "Fooled" }, "FOE FOOLED"],
  [{ verdict: "Not fooled" }, "FOE NOT FOOLED"],
  [{ verdict: "Rattled" }, "FOE RATTLED"],
  [{ verdict: "Unmoved" }, "FOE UNMOVED"],
  [{ verdict: "Held off" }, "FOE HELD OFF"],
])("%j is stamped by the roller as %s", (roll, stamp) => {
  const easel = easelAt(1000);
  lettered.clear();
  verdictBox(easel, { roll, moment: { landed: true, lands: 0 } }, 14).draw(easel.pen);
  expect([...lettered]).toEqual([stamp]);
});

test("only a bottle bursts into green glass", () => {
  function isGreen(icon) {
    const easel = easelAt(300);
    const fills = [];
    easel.pen = new Proxy(easel.pen, { set: (_, __, value) => fills.push(value) > 0 });
    paintEffect(easel, { cue: "break", icon, at: 0 }, 0, 0, 100);
    return fills.includes("#256b48");
  }
  expect(["bottle", "chair"].map(isGreen)).toEqual([true, false]);
});

test("a screen reader and a replay's ledger get each of the dice thrown together as the stage tells it", () => {
  vi.stubGlobal("frameElement", null);
  const beat = (type, facts) => ({ type, rule: "X-1", move: 1, ...facts });
  const shot = (who, target) =>
    beat("roll", { who, target, purpose: "attack", label: "Colt", dice: [6], faces: [6], success: true });
  const fall = (by, who) => beat("fall", { who, by, state: "dead" });
  const phase = { id: "hand", label: "Hand" };
  const fighters = [..."abcd"].map((id, side) => ({ id, name: id, side, posture: "standing", tokens: [] }));
  const reveal = beat("reveal", { final: true, cards: [] });
  const beats = [reveal, shot("a", "b"), shot("c", "d"), fall("a", "b"), fall("c", "d")];
  const log = [[beat("begin", { display: { fighters, phase } })], beats].map((beats, step) => ({
    step: step + 1,
    startsAt: 0,
    pace: "cinematic",
    beats,
  }));
  const { lands } = momentsIn(log[1]).find(({ tells }) => tells.includes(2));
  const [before, after] = [lands - 1, lands].map((time) => frameAt(log, playheadAt(log, time)));
  const heard = (frame) => renderToStaticMarkup(<Announcer frame={frame} />);

  expect(toldBeats(before).slice(1)).toEqual([reveal, beats[1], beats[3]]);
  expect(toldBeats(after)).toContain(beats[2]);
  expect(heard(before)).toContain("b falls dead");
  expect(heard(before)).not.toContain("c attacks d");
  expect(heard(after)).toContain("c attacks d");
});
