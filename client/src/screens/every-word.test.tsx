import { answerOne, overruleOne, randomTable, supplyOne } from "@standoff/shared/room/testing/random-table";
import { SYSTEMS } from "@standoff/shared/systems/list";
import { renderToStaticMarkup } from "react-dom/server";
import { beforeAll, expect, test, vi } from "vitest";
import { Router } from "wouter";
import { RoomLink, useLink } from "../connection/context.tsx";
import { logText } from "../ledger/write-up.ts";
import { LiveStage } from "../stage/LiveStage.tsx";
import { fetchAssets } from "../stage/paint/assets.ts";
import { Easel } from "../stage/paint/easel.ts";
import { paintPicture } from "../stage/paint/picture.ts";
import { playheadAt } from "../stage/playhead.ts";
import { reelOf } from "../stage/reel.ts";
import { Desk } from "./gm/Desk.tsx";
import { Seated } from "./player/Seated.tsx";
import { WatchDuel } from "./watch/WatchDuel.tsx";

// React's development build takes a stack trace for every element, and thousands of screens are rendered here.
vi.hoisted(() => vi.stubEnv("NODE_ENV", "production"));

// The painter needs its canvas as it loads.
const { lettered } = await vi.hoisted(() => import("../stage/testing/canvas.ts"));

const TV = { width: 1920, height: 1020 };
/** One for each size of stage, or every figure would be drawn again for every screen. */
const easels = { strip: newEasel(), full: newEasel() };

function newEasel() {
  return new Easel(new OffscreenCanvas(1, 1).getContext("2d"));
}

// The screens are rendered to text, so the stage is given its size, and is painted on the spot.
vi.mock("../stage/useSize.ts", () => ({ useSize: () => [null, TV] }));
vi.mock("../stage/Canvas.tsx", () => ({
  Canvas({ picture, clock }) {
    const easel = easels[picture.size];
    easel.nextPicture();
    easel.begin({ now: clock.now(), calm: true, paused: true, take: 0, pixelRatio: 1, gust: 0 });
    paintPicture(easel, picture);
    return null;
  },
}));

beforeAll(async () => {
  vi.stubGlobal("frameElement", null);
  vi.stubGlobal("location", new URL("http://localhost/"));
  await fetchAssets();
});

/** A value that was never filled in, a placeholder, or a name from the code: camelCase, a dotted key, an id. */
const PROGRAM_WORDS =
  /undefined|\bnull\b|NaN|Infinity|\[object|\b(true|false)$|[{}]|\b[a-z]+[A-Z]|\b[a-z]{2,}\.[a-z]{2,}|\bid\d/;

function Told({ state, now, children }) {
  const link = useLink();
  link.clock.now = () => now;
  link.store.setState({ online: true, ...state });
  return children;
}

/** The texts of a screen, and what it gives a screen reader. */
function wordsOn(screen, state, now) {
  const html = renderToStaticMarkup(
    <Router ssrPath="/">
      <RoomLink code="ACDEFG">
        <Told state={state} now={now}>
          {screen}
        </Told>
      </RoomLink>
    </Router>,
  );
  const texts = html.matchAll(/>([^<]+)| (?:aria-label|aria-valuetext|title|placeholder|alt)="([^"]*)"/g);
  return [...texts].map(([, text, label]) => text ?? label);
}

const SCREENS = { gm: <Desk />, doc: <Seated />, watcher: <WatchDuel /> };
const MOST_STEPS = 40;

/** Every screen whenever the duel has moved on, and then every picture of a spectator's stage. */
function wordsOfDuel(system, seed) {
  const { t, random } = randomTable(system, seed, { realDice: seed === 1 });
  const words = [];
  function read() {
    for (const [who, screen] of Object.entries(SCREENS))
      words.push(...wordsOn(screen, t.told(who), Number.MAX_SAFE_INTEGER));
  }
  read();
  for (let step = 0; step < MOST_STEPS && !t.view("gm").duel.over; step++) {
    const { length } = t.passages;
    if (t.room.play.duel.pause) supplyOne(t);
    else if (step % 12 === 11) overruleOne(system, t, random);
    else answerOne(t, random);
    if (t.passages.length > length) read();
  }
  if (!t.view("gm").duel.over) t.gm({ type: "overrule", change: { type: "end" } });
  read();

  const { view, log: stored } = t.told("watcher");
  const log = reelOf(stored).passages;
  for (let now = 0; Number.isFinite(now); now = playheadAt(log, now).next)
    words.push(...wordsOn(<LiveStage size="full" />, { view, log }, now));
  words.push(...logText(t.display("watcher"), t.beats("watcher")).split("\n"));
  const hiddenAttack = t
    .beats("watcher")
    .some(({ type, purpose, total }) => type === "roll" && purpose === "attack" && total === undefined);
  return { words, hiddenAttack };
}

test.each(Object.values(SYSTEMS))(
  "$id with hidden NPCs shows no program's word or unfilled placeholder, set or painted",
  (system) => {
    lettered.clear();
    const duels = [wordsOfDuel(system, 1)];
    // Played at random, a duel can end before any NPC has attacked.
    while (duels.length < 8 && !duels.at(-1).hiddenAttack) duels.push(wordsOfDuel(system, duels.length + 1));
    const words = new Set([...duels.flatMap((duel) => duel.words), ...lettered]);

    expect([...words].filter((text) => PROGRAM_WORDS.test(text))).toEqual([]);
    expect(duels.at(-1).hiddenAttack).toBe(true);
    expect([...lettered]).toContain("Attack");
  },
);
