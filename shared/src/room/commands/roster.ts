import { checkAnswer } from "../../engine/answer.ts";
import type { Fame } from "../../engine/beat.ts";
import { copyOf } from "../../engine/character.ts";
import { type Duel, openPrompts } from "../../engine/duel.ts";
import { editCharacter } from "../../engine/overrule.ts";
import { refuse } from "../../engine/refusal.ts";
import { GAMES } from "../../games/list.ts";
import { inkOf } from "../../ink.ts";
import { GAME_NAMES } from "../../systems/catalogue.ts";
import { distinctLook, distinctName } from "../distinct.ts";
import { gameOf, isFighting, needCharacter, needRunning, needSeat, running, systemOf } from "../lookup.ts";
import { fitSheet } from "../own-rule.ts";
import { checkOwnCharacter } from "../permission.ts";
import { place, unplace } from "../placing.ts";
import { dropAnswers, intervene } from "../progress.ts";
import { enrol, recruit } from "../recruiting.ts";
import type { Room, RosterCharacter } from "../room.ts";
import { sheetChanges } from "../sheet-changes.ts";
import { type Handlers, updateCharacter, type Work } from "../work.ts";

function dismiss(work: Work, id: string): void {
  const { room, viewer } = work;
  checkOwnCharacter(work, id);
  const character = needCharacter(room, id);
  if (isFighting(room, id)) refuse(`${character.name} is in the duel.`);
  unplace(room, [id]);
  if (viewer.role === "player" && character.broughtBy !== viewer.seat) {
    updateCharacter(room, id, { seat: null });
    return;
  }
  room.roster = room.roster.filter((each) => each !== character);
  room.scenes = room.scenes.map((scene) => {
    const entries = scene.setup.entries.filter((entry) => entry.character !== id);
    return { ...scene, setup: { ...scene.setup, entries } };
  });
}

function setFame(
  room: Room,
  was: RosterCharacter,
  { epithet = was.epithet, bounty = was.bounty }: Fame,
): void {
  const written = (text = ""): string | undefined => (inkOf(text) ? text : undefined);
  updateCharacter(room, was.id, { epithet: written(epithet), bounty: written(bounty) });
}

function isMidMove(duel: Duel): boolean {
  return duel.pause !== undefined || openPrompts(systemOf(duel.system), duel).some(({ midMove }) => midMove);
}

export function freshen(room: Room, who: (character: RosterCharacter) => boolean): void {
  room.roster = room.roster.map((each) =>
    who(each) ? { ...each, status: gameOf(each.game).fresh(each.sheet, each.status) } : each,
  );
}

export function checkBetweenDuels(room: Room): void {
  if (running(room)) refuse("Finish or end the duel first.");
}

export const rosterHandlers: Handlers<
  | "addCharacter"
  | "importRoster"
  | "editCharacter"
  | "removeCharacter"
  | "assignCharacter"
  | "setHidden"
  | "setFame"
  | "setBot"
  | "freshen"
  | "rosterAction"
> = {
  addCharacter(work, { source, count = 1, npc = true, replace: named, pickId }) {
    const { room, viewer } = work;
    const seat = viewer.role === "player" ? viewer.seat : null;
    if (seat && count > 1) refuse("Add your characters one at a time.");
    if (!seat && source.from === "roster") refuse("That character is already on the roster.");
    const { entries } = room.setup;
    // A change of mind on a slow link: the first tap has already added someone, and dismissed the one named.
    const earlier = room.roster.filter((each) => pickId && each.pickId === pickId && each.seat === seat);
    for (const { id } of earlier.slice(1)) dismiss(work, id);
    const replace = earlier[0]?.id ?? named;
    if (replace) dismiss(work, replace);
    const others = room.setup.entries;
    for (let made = 0; made < count; made++)
      recruit(work, source, { npc: npc && !seat, seat, numbered: count > 1, pickId });

    const arrived = room.setup.entries[others.length]?.character;
    if (arrived && count === 1 && others.length < entries.length) {
      const swapped = entries.map((entry) =>
        entry.character === replace ? { ...entry, character: arrived } : entry,
      );
      room.setup = { ...room.setup, entries: swapped };
    }
  },

  importRoster(work, { characters, place: placed }) {
    for (const { draft, npc, hidden, id, ...fame } of characters) {
      const character = enrol(work, draft, { npc, hidden, id, seat: null });
      setFame(work.room, character, fame);
      if (placed) place(work.room, character);
    }
  },

  editCharacter(work, { character: id, draft, warn }) {
    const { room, viewer } = work;
    checkOwnCharacter(work, id);
    const character = copyOf(needCharacter(room, id));
    if (draft.game !== character.game)
      refuse(`${character.name} is a character for ${GAME_NAMES[character.game]}.`);
    const game = gameOf(character.game);
    const peers = room.roster.filter(
      (each) => each.id !== id && each.game === draft.game && (character.npc || !each.npc),
    );
    const sheet = fitSheet(
      room.setup,
      draft.game,
      character.npc && game.asNpc ? game.asNpc(draft.sheet) : draft.sheet,
    );
    const edit = { name: distinctName(draft.name, peers), look: draft.look, sheet };
    const edits = sheetChanges(GAMES[character.game].editor, character, edit);
    editCharacter(game, character, edit);
    updateCharacter(room, id, { ...character, estimates: draft.estimates ?? [] });
    if (!isFighting(room, id)) return;
    const others = room.play?.duel.position.fighters.filter((fighter) => fighter.id !== id) ?? [];
    const player = viewer.role === "player" ? needSeat(room, viewer.seat).name : undefined;
    if (player !== undefined && isMidMove(needRunning(room).duel))
      refuse("A move is being played out. Save again once it is over, or ask the GM to make the change.");
    const dressed = { ...edit, look: distinctLook(edit.look, others) };
    intervene(work, { type: "edit", who: id, edit: dressed, player, edits }, warn);
  },

  removeCharacter(work, { character }) {
    dismiss(work, character);
  },

  assignCharacter(work, { character: id, seat }) {
    const { room } = work;
    const character = needCharacter(room, id);
    if (seat) needSeat(room, seat);
    updateCharacter(room, id, { seat, bot: null });
    if (seat) place(room, character);
    work.resync = true;
  },

  setHidden(work, { character, hidden }) {
    needCharacter(work.room, character);
    updateCharacter(work.room, character, { hidden });
    work.resync = true;
  },

  setFame({ room }, { character, ...fame }) {
    setFame(room, needCharacter(room, character), fame);
  },

  setBot(work, { characters, temperament }) {
    const { room, viewer } = work;
    if (viewer.role === "player" && temperament !== null && !room.settings.practice)
      refuse("Only the GM can hand a character to a bot.");
    for (const id of characters) {
      checkOwnCharacter(work, id);
      needCharacter(room, id);
      updateCharacter(room, id, { bot: temperament });
    }
    const play = running(room);
    if (play) dropAnswers(play, characters, temperament === null ? "bot" : "order");
  },

  freshen({ room }) {
    checkBetweenDuels(room);
    freshen(room, ({ game }) => game === systemOf(room.setup.system).game.id);
  },

  rosterAction({ room }, { answer }) {
    checkBetweenDuels(room);
    const { game } = systemOf(room.setup.system);
    const roster = room.roster.map(copyOf);
    const ofGame = roster.filter((character) => character.game === game.id);
    const checked = checkAnswer(game.actions?.(ofGame) ?? [], answer);
    game.act?.(ofGame, checked);
    room.roster = roster;
  },
};
