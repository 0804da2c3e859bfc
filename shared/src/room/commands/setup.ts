import { dequal } from "dequal/lite";
import type { Past, Premise } from "../../engine/beat.ts";
import { startDuel } from "../../engine/loop.ts";
import { refuse } from "../../engine/refusal.ts";
import { allows } from "../../engine/setting.ts";
import type { LineUp } from "../../engine/system.ts";
import { LIMITS } from "../../limits.ts";
import { rivalryOf } from "../career.ts";
import type { Command } from "../command.ts";
import { lineUpOf, problemOf } from "../line-up.ts";
import { needCharacter, systemOf } from "../lookup.ts";
import { fitRoster } from "../own-rule.ts";
import { advance, diceContextOf, take } from "../progress.ts";
import type { Entry, Room, Scene, Setup } from "../room.ts";
import { healthToSave, openScene } from "../scene.ts";
import { changeSystem, shelve } from "../shelf.ts";
import { characterOf } from "../viewer.ts";
import type { Handlers, Work } from "../work.ts";
import { checkBetweenDuels, freshen } from "./roster.ts";

function checkEntries(room: Room, entries: Entry[]): void {
  const { game, roles } = systemOf(room.setup.system);
  for (const entry of entries) {
    const { name, game: its } = needCharacter(room, entry.character);
    if (its !== game.id) refuse(`${name} belongs to another game.`);
    if (entries.find(({ character }) => character === entry.character) !== entry)
      refuse(`${name} is placed twice.`);
    if (entry.roles.some((id) => !roles.some((role) => role.id === id)))
      refuse("This system has no such role.");
  }
  for (const { id, label, single } of roles) {
    if (single && entries.filter((entry) => entry.roles.includes(id)).length > 1)
      refuse(`Only one can be marked “${label}”.`);
  }
}

/** A leader who sits out is not named, since nobody may know of them. */
function premiseOf({ title, stakes, leader, entries }: Setup): Premise {
  const leads = entries.some(({ character }) => character === leader);
  return { ...(title && { title }), ...(stakes && { stakes }), ...(leads && { leader }) };
}

function pastOf({ room, context: { careers } }: Work, { fighters, sparring }: LineUp): Past {
  const { leader } = premiseOf(room.setup);
  const rivalry = careers && !sparring && rivalryOf(careers, fighters, leader);
  const { epithet, bounty } = (leader && characterOf(room, leader)) || {};
  return { ...(rivalry && { rivalry }), ...((epithet || bounty) && { leaderFame: { epithet, bounty } }) };
}

/** Whether the command's context should hold the room's `careers`, which take a read of the store. */
export function needsCareers({ duels, settings }: Room, command: Command): boolean {
  const starts = command.type === "start" || (command.type === "loadScene" && command.start);
  return (starts || command.type === "setPhoto") && duels > 0 && !settings.practice;
}

function start(work: Work): void {
  const { room, context } = work;
  const system = systemOf(room.setup.system);
  const lineUp = lineUpOf(room.setup, room.roster);
  const problem = problemOf(system, lineUp);
  if (problem) refuse(problem);
  room.duels += 1;
  const progress = startDuel(system, lineUp, room.duels, diceContextOf(work));
  room.play = {
    duel: progress.duel,
    quietAt: context.now,
    deadline: null,
    skippedThrough: 0,
    orders: {},
    held: false,
    nudges: {},
    requests: [],
    toll: [],
  };
  const beats = progress.beats.map((beat) =>
    beat.type === "begin" ? { ...beat, ...premiseOf(room.setup), ...pastOf(work, lineUp) } : beat,
  );
  take(work, room.play, { ...progress, beats });
  advance(work, room.play);
}

function needScene(room: Room, id: string): Scene {
  return room.scenes.find((scene) => scene.id === id) ?? refuse("That scene is not in this room.");
}

function addScene({ room, context }: Work, scene: Omit<Scene, "id">): void {
  if (room.scenes.length >= LIMITS.scenes) refuse(`A room keeps at most ${LIMITS.scenes} scenes.`);
  room.scenes = [...room.scenes, { ...scene, id: context.newId() }];
}

export const setupHandlers: Handlers<
  | "chooseSystem"
  | "changeSetup"
  | "saveScene"
  | "duplicateScene"
  | "deleteScene"
  | "loadScene"
  | "start"
  | "closeDuel"
> = {
  chooseSystem({ room }, { system: id }) {
    checkBetweenDuels(room);
    room.play = null;
    if (room.setup.system !== id) changeSystem(room, id);
  },

  changeSetup({ room }, command) {
    const {
      entries,
      options = {},
      sparring = room.setup.sparring,
      title,
      stakes,
      leader,
      backdrop,
    } = command;
    const { settings } = systemOf(room.setup.system);
    for (const [id, value] of Object.entries(options)) {
      const setting = settings.find((each) => each.id === id) ?? refuse("This system has no such option.");
      if (allows(setting, value)) continue;
      const range = setting.kind === "number" && `a whole number from ${setting.min} to ${setting.max}`;
      refuse(`${setting.label} must be ${range || "one of its listed values"}.`);
    }
    if (entries) checkEntries(room, entries);
    if (leader) needCharacter(room, leader);
    room.setup = {
      ...room.setup,
      ...(entries && { entries, arranged: true }),
      options: { ...room.setup.options, ...options },
      sparring,
      ...(title !== undefined && { title }),
      ...(stakes !== undefined && { stakes }),
      ...(leader !== undefined && { leader: leader ?? undefined }),
      ...(backdrop !== undefined && { backdrop: backdrop ?? undefined }),
    };
  },

  saveScene(work, { name, scene: id }) {
    const { room } = work;
    const made = { name, setup: room.setup, health: healthToSave(room.setup, room.roster) };
    if (id === undefined) {
      // A second click on Save finds the scene already there.
      if (!room.scenes.some((scene) => dequal(scene, { ...made, id: scene.id }))) addScene(work, made);
      return;
    }
    const old = needScene(room, id);
    room.scenes = room.scenes.map((scene) => (scene === old ? { ...made, id } : scene));
  },

  duplicateScene(work, { scene: id }) {
    const scene = needScene(work.room, id);
    const name = `${scene.name} (copy)`;
    addScene(work, name.length > LIMITS.label ? scene : { ...scene, name });
  },

  deleteScene({ room }, { scene: id }) {
    const old = needScene(room, id);
    room.scenes = room.scenes.filter((scene) => scene !== old);
  },

  loadScene(work, { scene: id, present, start: atOnce }) {
    const { room } = work;
    checkBetweenDuels(room);
    const scene = needScene(room, id);
    const { setup, roster } = openScene(scene, fitRoster(scene.setup, room.roster), present);
    shelve(room);
    room.play = null;
    room.setup = setup;
    room.roster = roster;
    if (atOnce) start(work);
  },

  start(work, { fresh }) {
    const { room } = work;
    if (room.play && !room.play.duel.outcome) refuse("A duel is already being played.");
    if (fresh) freshen(room, ({ id }) => room.setup.entries.some(({ character }) => character === id));
    start(work);
  },

  closeDuel({ room }) {
    checkBetweenDuels(room);
    room.play = null;
  },
};
