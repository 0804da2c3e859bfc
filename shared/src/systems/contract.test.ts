import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { seeded } from "../dice/seeded.ts";
import { checkAnswer } from "../engine/answer.ts";
import { TEMPERAMENTS } from "../engine/character.ts";
import { displayAfter } from "../engine/log.ts";
import { displayOf } from "../engine/picture.ts";
import { botAnswer, playOut } from "../engine/playout.ts";
import { open } from "../engine/prompt.ts";
import { oneOf, randomAnswer } from "../engine/testing/random-play.ts";
import { lineUpOf } from "../engine/testing/stage.ts";
import { draftSchema } from "../games/draft.ts";
import { randomRule } from "../own-rule/testing/random-rule.ts";
import { passageFor } from "../room/present.ts";
import {
  answerOne,
  nextPrompt,
  overruleOne,
  randomOptions,
  runnerOf,
  settlePause,
  supplyOne,
  randomTable as usualTable,
  VIEWERS,
} from "../room/testing/random-table.ts";
import { viewerOf } from "../room/viewer.ts";
import { CATALOGUE } from "./catalogue.ts";
import { COACHING } from "./coaching.ts";
import { SYSTEMS } from "./list.ts";
import { PHRASES } from "./phrases.ts";

const RULES = new URL("../../../docs/rules/", import.meta.url);
const MANUAL = readdirSync(RULES)
  .map((page) => readFileSync(new URL(page, RULES), "utf8"))
  .join("\n");
const DOCUMENTED = new Set([...MANUAL.matchAll(/^- \*\*(\S+) /gm)].map(([, id]) => id));
const MOST_STEPS = 60;

/** `CONTRACT_RUNS=20` plays twenty times as many duels. */
function forSeeds(runs, check) {
  const numRuns = runs * Number(process.env.CONTRACT_RUNS ?? 1);
  fc.assert(
    fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => void check(seed)),
    { seed: 1881, numRuns, includeErrorInReport: true },
  );
}

/** A system that plays the GM's own rule is given a random one, for a second duel at the same table. */
function randomTable(system, seed, how?) {
  const { t, random } = usualTable(system, seed, how);
  if (!system.usualRule) return { t, random };
  t.gm({ type: "overrule", change: { type: "end" } });
  t.gm({ type: "chooseRule", ownRule: randomRule(random) });
  t.gm({ type: "start", fresh: true });
  return { t, random };
}

const json = (value) => JSON.parse(JSON.stringify(value));
const isOver = (t) => t.room.play.duel.outcome !== undefined;

function playOn(system, t, random, { steps = MOST_STEPS, overrules = 0, after = () => {} } = {}) {
  for (let step = 0; step < steps && !isOver(t); step++) {
    if (random() < overrules) overruleOne(system, t, random);
    else if (t.room.play.duel.pause) supplyOne(t);
    else answerOne(t, random);
    after();
  }
}

/** What a spectator is shown, kept up passage by passage as a screen keeps it. */
function follow(t) {
  let [display, seen] = [undefined, 0];
  return () => {
    for (const passage of t.passages.slice(seen))
      display = displayAfter(passageFor(t.room, passage, viewerOf(t.room, "watcher")).beats, display);
    seen = t.passages.length;
    return display;
  };
}

/** No overrule falls in mid-move, so real dice make no difference to what is played. */
function playUnpaused(system, t, random, watch = () => {}) {
  const after = () => {
    for (watch(); t.room.play.duel.pause; watch()) supplyOne(t);
  };
  after();
  playOn(system, t, random, { overrules: 0.05, after });
}

/** Plays forty duels, and keeps each table with what the GM was asked and who was shown another's secret on the way. */
function watchDuels(system) {
  const duels = [];
  forSeeds(40, (seed) => {
    const { t, random } = randomTable(system, seed);
    const [rules, kinds, overheard] = [new Set(), new Set(), []];
    let sealed = false;
    const watch = () => {
      for (const viewer of VIEWERS) {
        const { prompts, answers, gmPlay } = t.view(viewer);
        const secretive = [
          ...prompts.filter(({ insight }) => insight).map(({ who }) => who),
          ...Object.keys(answers),
        ];
        for (const who of secretive) if (runnerOf(t, who) !== viewer) overheard.push({ viewer, who });
        if (viewer !== "gm") continue;
        sealed ||= prompts.some((prompt) => prompt.sealed);
        for (const { rule } of [...prompts, ...gmPlay.actions]) rules.add(rule);
        for (const { kind, who } of prompts) if (who !== "gm") kinds.add(kind);
      }
    };
    playUnpaused(system, t, random, watch);
    duels.push({ seed, t, rules, kinds, overheard, sealed });
  });
  return duels;
}

describe.each(SYSTEMS)("$id", (system) => {
  let watched;
  const watchedDuels = () => (watched ??= watchDuels(system));
  const seals = () => watchedDuels().some(({ sealed }) => sealed);
  afterAll(() => {
    watched = undefined;
  });

  test("has at least eight ready-made characters for players, all with valid sheets", () => {
    const { id: game, readyMade } = system.game;
    expect(game).toBe(CATALOGUE[system.id].game);
    expect(readyMade.filter(({ npcOnly }) => !npcOnly).length).toBeGreaterThanOrEqual(8);
    for (const { name, look, sheet } of readyMade)
      expect(draftSchema.parse({ game, name, look, sheet }).sheet).toEqual(sheet);
  });

  test("no legal answer or overrule throws, or leaves the duel with nobody to ask", () => {
    forSeeds(80, (seed) => {
      const { t, random } = randomTable(system, seed, { realDice: seed % 3 === 0 });
      const watched = follow(t);
      const after = () => {
        const { duel } = t.room.play;
        if (duel.pause) return expect(duel.pause.needs).not.toHaveLength(0);
        expect(json(watched().phase)).toEqual(json(displayOf(system, duel.position).phase));
        if (duel.outcome) return;
        const { prompts } = t.view("gm");
        expect(prompts).not.toHaveLength(0);
        for (const { who, choices, fallback } of prompts) {
          checkAnswer(choices, fallback);
          expect(duel.position.fighters.find(({ id }) => id === who)?.removed).toBeUndefined();
        }
      };
      playOn(system, t, random, { overrules: seed % 2 ? 0.15 : 0, after });
    });
  });

  test("every beat, prompt and option names a documented rule, every event has words, every prompt a coach", () => {
    const rules = new Set(system.settings.map(({ rule }) => rule));
    const events = new Set();
    const kinds = new Set();
    for (const duel of watchedDuels()) {
      for (const rule of duel.rules) rules.add(rule);
      for (const kind of duel.kinds) kinds.add(kind);
      for (const beat of duel.t.beats()) {
        rules.add(beat.rule);
        if (beat.type === "event") events.add(beat.event);
      }
    }
    expect([...rules].filter((rule) => !DOCUMENTED.has(rule))).toEqual([]);
    expect([...events].filter((event) => !PHRASES[event])).toEqual([]);
    expect([...kinds].filter((kind) => !COACHING[system.id][kind])).toEqual([]);
  });

  test("saving and reloading after each step, or pausing at every roll, changes no outcome", () => {
    const outcomeAt = (t) => {
      const beats = t.beats().map((beat) => ({ ...beat, typed: undefined }));
      return json({ beats, position: t.room.play.duel.position, roster: t.room.roster });
    };
    for (const { seed, t: plain } of watchedDuels()) {
      const expected = outcomeAt(plain);
      for (const realDice of [false, true]) {
        const { t, random } = randomTable(system, seed, { reload: true, realDice });
        playUnpaused(system, t, random);
        expect(outcomeAt(t), `seed ${seed}`).toEqual(expected);
      }
    }
  });

  test("undoing any number of moves restores exactly the earlier duel and roster", () => {
    forSeeds(40, (seed) => {
      const { t, random } = randomTable(system, seed, { realDice: seed % 4 === 0 });
      settlePause(t);
      const cast = t.room.roster.length;
      const now = () => {
        const { position, outcome } = t.room.play.duel;
        return json({ position, outcome, roster: t.room.roster.slice(0, cast), shown: t.display("watcher") });
      };
      const history = [now()];
      const after = () => {
        if (!t.room.play.duel.pause) history[t.room.play.duel.depth] ??= now();
      };
      playOn(system, t, random, { steps: 30, overrules: 0.1, after });
      while (t.room.play.duel.depth > 0) {
        t.undo();
        for (const [who, { answer }] of Object.entries(t.room.play.duel.answers))
          expect(checkAnswer(t.prompt("gm", who).choices, answer)).toEqual(answer);
        expect(now()).toEqual(history[t.room.play.duel.depth]);
      }
    });
  });

  test("until the reveal, a different sealed answer changes nothing that anyone else is told", () => {
    let compared = 0;
    forSeeds(60, (seed) => {
      const twins = [1, 2].map((twin) => {
        const { t, random } = randomTable(system, seed);
        playOn(system, t, random, { steps: seed % 9 });
        const prompt = !isOver(t) && !t.room.play.duel.pause && nextPrompt(t);
        if (!prompt?.sealed) return undefined;
        const others = VIEWERS.filter((viewer) => viewer !== runnerOf(t, prompt.who));
        const { ask } = t.room.play.duel;
        const told = [];
        t.gm({ type: "changeSettings", settings: { cue: true } });
        answerOne(t, random, randomAnswer(prompt.choices, seeded(seed + twin)));
        for (
          told.push(others.map(t.told));
          t.room.play.duel.ask === ask && nextPrompt(t);
          told.push(others.map(t.told))
        ) {
          answerOne(t, random);
        }
        return told;
      });
      if (twins[0]) compared++;
      expect(twins[0]).toEqual(twins[1]);
    });
    expect(compared > 0).toBe(seals());
  });

  test("no viewer is told a hidden stat, or another character's secret", () => {
    for (const { seed, t, overheard } of watchedDuels()) {
      expect(overheard, `seed ${seed}`).toEqual([]);
      const hidden = t.room.roster.filter((character) => character.hidden).map(({ id }) => id);
      for (const viewer of VIEWERS) {
        const { view, log } = t.told(viewer);
        const beats = log.flatMap((passage) => passage.beats);
        const shown = beats.flatMap((beat) => [
          ...(beat.display?.fighters ?? []),
          ...Object.entries(beat.after?.fighters ?? {}).map(([id, change]) => ({ ...change, id })),
        ]);
        expect(
          shown.filter(({ id, secrets }) => secrets && runnerOf(t, id) !== viewer),
          `seed ${seed}`,
        ).toEqual([]);
        if (viewer === "gm") continue;
        const leaks = [
          ...shown.filter(
            (each) =>
              hidden.includes(each.id) && ("meters" in each || "initiative" in each || "modifiers" in each),
          ),
          ...beats.filter(
            (beat) =>
              beat.type === "roll" && hidden.includes(beat.who) && ("total" in beat || "modifiers" in beat),
          ),
          ...beats.filter(({ against }) => hidden.includes(against?.of) && "value" in against),
          ...beats.filter(({ against }) => /AC$/.test(against?.label) && !against.of),
          ...hidden.filter((id) => id in view.sheets || id in view.statuses),
        ];
        expect(leaks, `seed ${seed}`).toEqual([]);
      }
    }
  });

  test("bots finish 1,000 seeded duels with no illegal answer", () => {
    const [unfinished, illegal] = [[], []];
    for (let seed = 0; seed < 1000; seed++) {
      const random = seeded(seed);
      const size = Math.min(system.most ?? 4, oneOf([2, 2, 3, 4], random));
      const sides = oneOf([2, size], random);
      const ownRule = system.usualRule && randomRule(random);
      const cast = Array.from({ length: size }, (_, index) => {
        const { sheet } = oneOf(system.game.readyMade, random);
        const npc = index % 2 === 1;
        return [
          `bot${index}`,
          { sheet: (npc && system.game.asNpc?.(sheet)) || sheet, side: index % sides, npc },
        ];
      });
      const minds = Object.fromEntries(cast.map(([id]) => [id, oneOf([...TEMPERAMENTS], random)]));
      const isHidden = (id) => seed % 2 === 0 && id !== "bot0";
      const player = (prompt, position) => {
        const answer = botAnswer(system, position, prompt, {
          temperament: minds[prompt.who],
          random,
          isHidden,
        });
        if (!open(prompt.choices).some(({ id }) => id === answer.choice)) illegal.push({ seed, answer });
        return answer;
      };
      const lineUp = lineUpOf(system, Object.fromEntries(cast), {
        ...randomOptions(system, random),
        ownRule,
      });
      if (!playOut(system, lineUp, player, random).outcome) unfinished.push(seed);
    }
    expect({ unfinished, illegal }).toEqual({ unfinished: [], illegal: [] });
  });

  function expectBotsToIgnoreSealedAnswers() {
    let changed = 0;
    forSeeds(40, (seed) => {
      const [first, second] = [1, 2].map((twin) => {
        const { t, random } = randomTable(system, seed);
        playOn(system, t, random, { steps: seed % 7 });
        const missing = t.view("gm").round?.asked.filter(({ locked }) => !locked) ?? [];
        if (missing.length < 2) return undefined;
        t.gm({ type: "changeSettings", settings: { cue: true } });
        const foes = randomAnswer(nextPrompt(t).choices, seeded(seed + twin));
        answerOne(t, random, foes);
        const { who } = missing[1];
        t.gm({ type: "setBot", characters: [who], temperament: "cunning" });
        t.tick();
        return {
          foes: JSON.stringify(foes),
          bots: { at: t.now, answer: t.room.play.duel.answers[who].answer },
        };
      });
      if (first?.foes === second?.foes) return;
      changed++;
      expect(first.bots).toEqual(second.bots);
    });
    expect(changed).toBeGreaterThanOrEqual(3);
  }

  function expectOneAskedAtATime() {
    const states = new Set();
    forSeeds(40, (seed) => {
      const { t, random } = randomTable(system, seed);
      const after = () => {
        const { answers, pause, outcome } = t.room.play.duel;
        if (!pause && !outcome)
          states.add(`${t.view("gm").prompts.length} asked, ${Object.keys(answers).length} sealed`);
      };
      playOn(system, t, random, { steps: 12, after });
    });
    expect([...states]).toEqual(["1 asked, 0 sealed"]);
  }

  test("no bot goes by a foe's sealed answer: changing it changes nothing, or there is never one to see", () => {
    if (seals()) expectBotsToIgnoreSealedAnswers();
    else expectOneAskedAtATime();
  });
});
