import { dequal } from "dequal/lite";
import { GM_RULE, type Note } from "../engine/beat.ts";
import { type CharacterId, type Fighter, GM } from "../engine/character.ts";
import { type Duel, isByHand, openPrompts, type Progress, unanswered } from "../engine/duel.ts";
import type { Game } from "../engine/game.ts";
import { overrule, resolveRound, seal } from "../engine/loop.ts";
import { follow } from "../engine/order.ts";
import type { Overrule } from "../engine/overrule.ts";
import { botAnswer } from "../engine/playout.ts";
import { type Answer, type Prompt, textOf } from "../engine/prompt.ts";
import { WouldUnseal } from "../engine/refusal.ts";
import type { DiceContext } from "../engine/run.ts";
import { needRunning, rollsOwn, systemOf } from "./lookup.ts";
import type { Play, Room, RosterCharacter } from "./room.ts";
import { fallsAfter, unspoken, wordsAreOn } from "./speech.ts";
import { tollAfter } from "./toll.ts";
import { characterOf, holderOf } from "./viewer.ts";
import type { Work } from "./work.ts";

/** How many unattended turns play as one passage before the table gets to breathe. */
const LONGEST_CHAIN = 12;

export function diceContextOf({ room, context }: Work): DiceContext {
  return { dice: context.dice, rollsOwn: (who) => rollsOwn(room, who), noGm: room.settings.practice };
}

export function restartTimer({ room, context }: Work, play: Play): void {
  const { timer } = room.settings;
  const runs = timer > 0 && !play.held && !play.duel.outcome;
  play.deadline = runs ? Math.max(context.now, play.quietAt) + timer * 1000 : null;
}

function carried(game: Game, character: RosterCharacter, { name, sheet, status }: Fighter): RosterCharacter {
  const conditions = status.conditions.filter(({ id }) => !game.conditions[id]?.passing);
  const meters = { ...status.meters };
  for (const { id, passing } of game.meters(sheet))
    if (passing) meters[id] = game.fresh(sheet).meters[id] ?? 0;
  const next = { ...character, name, sheet, status: { ...status, meters, conditions } };
  return dequal(character, next) ? character : next;
}

/** The roster follows the duel move by move, so undoing the duel undoes the roster too. */
function carryOver(room: Room, { duel }: Play, before: Fighter[]): void {
  if (duel.pause || duel.position.sparring) return;
  const { game } = systemOf(duel.system);
  const roster = room.roster.map((character) => {
    const fighter = duel.position.fighters.find(({ id }) => id === character.id);
    // Someone taken out is the roster's again, unless the rules still reach them, as ZB-3 does.
    const longGone = fighter?.removed && before.some((earlier) => dequal(earlier, fighter));
    if (fighter && !longGone) return carried(game, character, fighter);
    const sheet = character.game === game.id && game.bystander?.(character, before, duel.position.fighters);
    return sheet && sheet !== character.sheet ? { ...character, sheet } : character;
  });
  if (roster.some((character, index) => character !== room.roster[index])) room.roster = roster;
}

export function take(work: Work, play: Play, { duel, beats, snapshot }: Progress): void {
  const before = play.duel;
  play.duel = duel;
  work.beats.push(...(wordsAreOn(work.room) ? beats : beats.map(unspoken)));
  play.falls = fallsAfter(beats, play.falls);
  if (play.toll) play.toll = tollAfter(beats, play.toll);
  if (snapshot) work.snapshots.push(snapshot);
  if (duel.ask !== before.ask && play.requests.length > 0) {
    const actions = systemOf(duel.system).actions?.(duel.position) ?? [];
    play.requests = play.requests.filter(({ action }) => actions.some(({ id }) => id === action));
  }
  carryOver(work.room, play, before.position.fighters);
}

/** A note belongs to the move that it leads up to, and is undone with it. */
export function note(work: Work, { duel }: Play, noted: Omit<Note, "type">): void {
  work.beats.push({ type: "note", rule: GM_RULE, move: duel.depth + (duel.pause ? 0 : 1), ...noted });
}

export function dropAnswers(play: Play, characters: CharacterId[], by?: string): void {
  const kept = Object.entries(play.duel.answers).filter(
    ([who, sealed]) => !characters.includes(who) || (by !== undefined && sealed.by !== by),
  );
  play.duel = { ...play.duel, answers: Object.fromEntries(kept) };
}

export function sealAnswer(room: Room, play: Play, prompt: Prompt, answer: Answer, by: string): void {
  // A bot plays on the character's secrets, so its answer is for whoever keeps those.
  const keeper = by === "bot" ? play.duel.keepers?.[prompt.who] : undefined;
  play.duel = seal(play.duel, prompt, answer, by, keeper ?? holderOf(characterOf(room, prompt.who)));
}

export function isBots(room: Room, { who }: Prompt): boolean {
  return who === GM ? room.settings.practice : Boolean(characterOf(room, who)?.bot);
}

export function sealByBot({ room, context }: Work, play: Play, prompt: Prompt): void {
  const answer = botAnswer(systemOf(play.duel.system), play.duel.position, prompt, {
    temperament: characterOf(room, prompt.who)?.bot ?? "cunning",
    random: context.random,
    isHidden: (id) => characterOf(room, id)?.hidden ?? true,
  });
  sealAnswer(room, play, prompt, answer, "bot");
}

/** Gives every character still missing its prompt's default, and says so in the log. */
export function sealDefaults(work: Work, play: Play, act: "forced" | "timedOut"): void {
  for (const prompt of unanswered(systemOf(play.duel.system), play.duel)) {
    if (prompt.who === GM) continue;
    if (isBots(work.room, prompt)) sealByBot(work, play, prompt);
    else {
      sealAnswer(work.room, play, prompt, prompt.fallback, "default");
      const choice = prompt.choices.find(({ id }) => id === prompt.fallback.choice);
      note(work, play, { act, who: prompt.who, label: choice?.label });
    }
  }
}

export function followOrders({ room }: Work, play: Play): void {
  const { fighters } = play.duel.position;
  for (const prompt of unanswered(systemOf(play.duel.system), play.duel)) {
    const { who, kind } = prompt;
    const order = play.orders[who]?.[kind];
    const character = order && characterOf(room, who);
    if (!order || character?.seat !== null || character.bot) continue;
    const side = fighters.find(({ id }) => id === who)?.side;
    const allies = fighters.filter((each) => each.side === side).map(({ id }) => id);
    const answer = follow(order, prompt, allies);
    if (!answer) continue;
    sealAnswer(room, play, prompt, answer, "order");
    const foe = textOf(answer, "target");
    if (order.spread === undefined || foe === "" || foe === order.foe) continue;
    play.orders = { ...play.orders, [who]: { ...play.orders[who], [kind]: { ...order, foe } } };
  }
}

export function allLocked({ duel }: Play): boolean {
  const prompts = openPrompts(systemOf(duel.system), duel);
  return prompts.length > 0 && prompts.every(({ who }) => duel.answers[who]);
}

export function awaitsCue(room: Room, play: Play): boolean {
  const { duel } = play;
  return (
    room.settings.cue &&
    allLocked(play) &&
    openPrompts(systemOf(duel.system), duel).some(({ sealed }) => sealed)
  );
}

/**
 * Resolves the round if it is complete, and then any turns that need nobody. A sealed round that orders
 * alone complete is left to the clock, so that each reveal is seen.
 */
export function advance(work: Work, play: Play, { cued = false, bots = false } = {}): void {
  const system = systemOf(play.duel.system);
  const hasPlayed = work.beats.some((beat) => beat.type === "begin" || beat.type === "reveal");
  for (let played = hasPlayed ? 1 : 0; !play.held; played++) {
    followOrders(work, play);
    if (played > 0) {
      const [turn, ...others] = openPrompts(system, play.duel);
      if (!turn || turn.sealed || turn.who === GM || others.length > 0 || played >= LONGEST_CHAIN) return;
      if (bots && isBots(work.room, turn)) sealByBot(work, play, turn);
    }
    if (!allLocked(play) || (awaitsCue(work.room, play) && !cued)) return;
    take(work, play, resolveRound(system, play.duel, diceContextOf(work)));
  }
}

/** A person has acted, so whatever an undo held back may go on. */
export function release(work: Work, play: Play): void {
  if (!play.held) return;
  play.held = false;
  restartTimer(work, play);
}

/** It rests on who has locked in and whose prompt changes, and never on what anyone chose. */
function warnOfUnsealing(before: Duel, after: Duel): void {
  const asked = unanswered(systemOf(after.system), after).map(({ who }) => who);
  const lost = after.position.fighters.filter(({ id }) => {
    const sealed = before.answers[id];
    return sealed && isByHand(sealed) && asked.includes(id);
  });
  if (lost.length === 0) return;
  const names = new Intl.ListFormat("en-GB").format(lost.map(({ name }) => name));
  throw new WouldUnseal(
    `This changes what ${names} can choose, so they would have to lock in again.`,
    lost.map(({ id }) => id),
  );
}

export function intervene(work: Work, change: Overrule, warn = false): void {
  const play = needRunning(work.room);
  const progress = overrule(systemOf(play.duel.system), play.duel, change, diceContextOf(work));
  if (warn) warnOfUnsealing(play.duel, progress.duel);
  take(work, play, progress);
  if (!play.held) followOrders(work, play);
}
