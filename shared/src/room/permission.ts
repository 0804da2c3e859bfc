import type { CharacterId } from "../engine/character.ts";
import { refuse } from "../engine/refusal.ts";
import type { Command } from "./command.ts";
import { seatOf } from "./lookup.ts";
import type { SeatId } from "./room.ts";
import type { Viewer } from "./viewer.ts";
import type { Work } from "./work.ts";

type Role = Viewer["role"];

const GM_ONLY: Role[] = ["gm"];
/** A player's reach ends at their own seat and characters, which each handler checks. */
const SEATED: Role[] = ["gm", "player"];

const SENDERS: Record<Command["type"], Role[]> = {
  join: ["spectator", "player"],
  claimSeat: ["spectator"],
  answerClaim: GM_ONLY,
  forgetRefusals: GM_ONLY,
  renameSeat: SEATED,
  removeSeat: SEATED,
  setRealDice: SEATED,
  replaceGmLink: GM_ONLY,
  changeSettings: GM_ONLY,
  nameRoom: GM_ONLY,
  deleteRoom: GM_ONLY,
  practise: ["spectator", "player"],
  addCharacter: SEATED,
  importRoster: GM_ONLY,
  editCharacter: SEATED,
  removeCharacter: SEATED,
  assignCharacter: GM_ONLY,
  setHidden: GM_ONLY,
  setFame: GM_ONLY,
  setPhoto: SEATED,
  setBot: SEATED,
  freshen: GM_ONLY,
  rosterAction: GM_ONLY,
  chooseSystem: GM_ONLY,
  chooseRule: GM_ONLY,
  forgetRule: GM_ONLY,
  changeSetup: GM_ONLY,
  saveScene: GM_ONLY,
  duplicateScene: GM_ONLY,
  deleteScene: GM_ONLY,
  loadScene: GM_ONLY,
  start: GM_ONLY,
  closeDuel: GM_ONLY,
  answer: SEATED,
  unseal: SEATED,
  order: GM_ONLY,
  cancelOrders: GM_ONLY,
  reveal: GM_ONLY,
  roll: SEATED,
  ruled: GM_ONLY,
  act: GM_ONLY,
  request: SEATED,
  overrule: GM_ONLY,
  addFighter: GM_ONLY,
  undo: GM_ONLY,
  resume: GM_ONLY,
  skip: GM_ONLY,
  nudge: GM_ONLY,
  lastWords: SEATED,
  rewriteHeadline: GM_ONLY,
};

export function checkRole({ role }: Viewer, type: Command["type"]): void {
  const senders = SENDERS[type];
  if (senders.includes(role)) return;
  if (senders === GM_ONLY) refuse("Only the GM can do that.");
  refuse(
    role === "spectator"
      ? "Take a seat first: you are only watching."
      : "You already have a place in this room.",
  );
}

export function checkOwnSeat({ viewer }: Work, seat: SeatId): void {
  if (viewer.role === "player" && viewer.seat !== seat) refuse("That is not your seat.");
}

/** The same words whether or not the character exists, so that nobody can feel about for the GM's NPCs. */
export function checkOwnCharacter({ viewer, room }: Work, id: CharacterId): void {
  if (viewer.role === "player" && seatOf(room, id) !== viewer.seat) refuse("That is not your character.");
}
