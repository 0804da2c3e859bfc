import { seeded } from "../../dice/seeded.ts";
import { diceFrom } from "../../dice/source.ts";
import { open } from "../../engine/prompt.ts";
import { oneOf, randomAnswer } from "../../engine/testing/random-play.ts";
import { withExtras } from "../../games/combat/testing/extras.ts";
import { someOf } from "../../games/combat/testing/powers.ts";
import { GAMES } from "../../games/list.ts";
import { LIMITS } from "../../limits.ts";
import { table } from "./table.ts";

export const PLAYERS = ["doc", "ringo"];
export const VIEWERS = ["gm", ...PLAYERS, "watcher"];

/** Each roller and reason has a stream of its own, so the order in which rolls are made changes no face. */
function keyedDice(seed) {
  const streams = new Map();
  return (sides, who, why) => {
    const key = `${who}:${why}`;
    const hash = [...key].reduce((total, letter) => (total * 31 + letter.charCodeAt(0)) | 0, seed);
    if (!streams.has(key)) streams.set(key, diceFrom(seeded(hash)));
    return streams.get(key)(sides, who, why);
  };
}

export function randomOptions(system, random) {
  const valueFor = (setting) => {
    if (setting.kind === "pick") return oneOf(setting.values, random).id;
    const values = [setting.initial, setting.min, setting.initial + setting.step * 2];
    return Math.min(setting.max, oneOf(values, random));
  };
  return Object.fromEntries(system.settings.map((setting) => [setting.id, valueFor(setting)]));
}

function equip(t, { game }, random) {
  for (const { id, name, look, sheet } of t.room.roster) {
    const draft = { game: game.id, name, look, sheet: withExtras(sheet, random, GAMES[game.id].sheet) };
    t.gm({ type: "editCharacter", character: id, draft });
  }
}

/** A started duel: one or two players and some hidden NPCs, with sides, roles and options by chance. */
export function randomTable(system, seed, { reload = false, realDice = false } = {}) {
  const random = seeded(seed);
  const t = table(system.id, { seed, reload });
  t.dice = keyedDice(seed);
  const size = Math.min(system.most ?? LIMITS.fighters, oneOf([2, 2, 3, 4, 5], random));
  const players = PLAYERS.slice(0, oneOf([1, 2], random));
  const offered = system.game.readyMade.filter(({ npcOnly }) => !npcOnly).length;
  const ids = players.map((name) => t.join(name, Math.floor(random() * Math.min(8, offered))));
  while (ids.length < size) {
    const source = { from: "readyMade", game: system.game.id, id: oneOf(system.game.readyMade, random).id };
    t.gm({ type: "addCharacter", source });
    ids.push(t.room.roster.at(-1).id);
  }
  if (seed % 2 === 0 && GAMES[system.game.id].power) {
    for (const { id, game, name, look, sheet } of t.room.roster) {
      const draft = { game, name, look, sheet: { ...sheet, ...someOf(game, random) } };
      t.gm({ type: "editCharacter", character: id, draft });
    }
  }
  if (system.game.harm && seed % 5 < 2) equip(t, system, seeded(seed + 1));
  const sides = oneOf([2, size], random);
  const plain = ids.map((character, index) => ({ character, side: index % sides, roles: [] }));
  const entries = structuredClone(plain);
  for (const role of system.roles) if (random() < 0.4) oneOf(entries, random).roles.push(role.id);
  t.gm({ type: "changeSetup", entries, options: randomOptions(system, random), sparring: random() < 0.15 });
  if (t.view("gm").gm.problem) t.gm({ type: "changeSetup", entries: plain });
  for (const who of ["gm", ...players]) t.send(who, { type: "setRealDice", on: realDice });
  t.gm({ type: "start" });
  return { t, random };
}

export function runnerOf(t, character) {
  const seat = t.room.roster.find(({ id }) => id === character)?.seat;
  return t.room.seats.find(({ id }) => id === seat)?.tokenHash ?? "gm";
}

/** Supplies one thing that a paused move waits for. Typed faces come from the table's own dice. */
export function supplyOne(t) {
  const [need] = t.view("gm").round.needs;
  if (need.kind === "ruling") return t.gm({ type: "ruled", need: need.key });
  const faces = need.dice.map((sides) => t.dice(sides, need.who, need.why));
  return t.send(runnerOf(t, need.who), { type: "roll", rolls: [{ need: need.key, faces }] });
}

export function settlePause(t) {
  while (t.room.play.duel.pause) supplyOne(t);
}

export function nextPrompt(t) {
  const { prompts, round } = t.view("gm");
  return prompts.find(({ who }) => round.asked.some((each) => each.who === who && !each.locked));
}

/** Choices that end a duel are taken less often, so that long duels are played too. */
export function someAnswer(prompt, random) {
  if (prompt.who === "gm" && random() < 0.7) return prompt.fallback;
  const calm = open(prompt.choices).filter(({ grave, id }) => !grave && id !== "yield");
  return randomAnswer(calm.length > 0 && random() < 0.6 ? calm : prompt.choices, random);
}

export function answerOne(t, random, given?) {
  const prompt = nextPrompt(t);
  if (!prompt) return t.tick();
  const answer = given ?? someAnswer(prompt, random);
  return t.send(runnerOf(t, prompt.who), { type: "answer", prompt: prompt.id, answer });
}

/** Anything that the GM's screen offers at this moment. */
export function overruleOne(system, t, random) {
  const { gmPlay, round } = t.view("gm");
  const present = t.display().fighters.filter(({ posture }) => posture !== "gone");
  const { id: who, meters } = oneOf(present, random);
  const roll = random();
  if (roll < 0.35 && open(gmPlay.actions).length > 0) {
    return t.gm({ type: "act", ask: round.ask, answer: randomAnswer(gmPlay.actions, random) });
  }
  if (roll < 0.45 && gmPlay.admits) {
    return t.gm({ type: "addFighter", character: t.npc(3), side: oneOf([0, 1, 7], random) });
  }
  if (roll < 0.5 && meters.length > 0) {
    const change = { type: "shift", who, meter: oneOf(meters, random).id, by: oneOf([-25, -4, 6], random) };
    return t.gm({ type: "overrule", change });
  }
  if (roll < 0.65 && meters.length > 0) {
    const { id, min, max } = oneOf(meters, random);
    const to = oneOf([Math.max(min, -3), Math.max(min, 0), max ?? 2], random);
    return t.gm({ type: "overrule", change: { type: "meter", who, meter: id, to } });
  }
  if (roll < 0.85) {
    const condition = oneOf(Object.keys(system.game.conditions), random);
    const rounds = oneOf([undefined, 1, 2], random);
    return t.gm({
      type: "overrule",
      change: { type: "condition", who, condition, on: random() < 0.6, rounds },
    });
  }
  const modifier = {
    name: "Cover",
    value: 2,
    changes: oneOf(["all", "ac", "damage"], random),
    rounds: oneOf([undefined, 1], random),
  };
  const change =
    roll < 0.93 || present.length < 2 ? { type: "addModifier", who, modifier } : { type: "remove", who };
  return t.gm({ type: "overrule", change });
}
