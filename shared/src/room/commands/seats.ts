import { refuse } from "../../engine/refusal.ts";
import { inkOf } from "../../ink.ts";
import { LIMITS } from "../../limits.ts";
import { newPass } from "../bars.ts";
import { distinctName } from "../distinct.ts";
import { isFighting, needSeat, running } from "../lookup.ts";
import { checkOwnSeat } from "../permission.ts";
import { unplace } from "../placing.ts";
import { restartTimer } from "../progress.ts";
import { recruit } from "../recruiting.ts";
import type { Room, Seat } from "../room.ts";
import type { Handlers, Work } from "../work.ts";

export function updateSeat(room: Room, id: string, change: Partial<Seat>): void {
  needSeat(room, id);
  room.seats = room.seats.map((seat) => (seat.id === id ? { ...seat, ...change } : seat));
}

export function tokenOf({ tokenHash }: Work): string {
  return tokenHash ?? refuse("Open the players' link to take a seat.");
}

export function addSeat(work: Work, name: string): Seat {
  const { room, context } = work;
  const tokenHash = tokenOf(work);
  if (room.seats.length >= LIMITS.seats) refuse(`All ${LIMITS.seats} seats are taken.`);
  const seat = { id: context.newId(), name: distinctName(name, room.seats), tokenHash, realDice: false };
  room.seats = [...room.seats, seat];
  room.claims = room.claims.filter((claim) => claim.tokenHash !== tokenHash);
  return seat;
}

export const seatHandlers: Handlers<
  | "join"
  | "renameSeat"
  | "removeSeat"
  | "setRealDice"
  | "replaceGmLink"
  | "changeSettings"
  | "nameRoom"
  | "deleteRoom"
> = {
  join(work, { name, source }) {
    // A second tap on a slow link: the first has already made the seat.
    if (work.viewer.role === "player") return;
    if (work.room.settings.locked) refuse("The GM has locked this room.");
    const seat = addSeat(work, name);
    if (source) recruit(work, source, { npc: false, seat: seat.id });
  },

  renameSeat(work, { seat, name: wanted }) {
    const { room } = work;
    checkOwnSeat(work, seat);
    const before = needSeat(room, seat).name;
    const name = distinctName(
      wanted,
      room.seats.filter(({ id }) => id !== seat),
    );
    updateSeat(room, seat, { name });
    // A character that took its player's name follows it, unless the duel's beats still use the old one.
    room.roster = room.roster.map((each) =>
      each.seat === seat && each.name === before && !isFighting(room, each.id) ? { ...each, name } : each,
    );
  },

  removeSeat(work, { seat }) {
    const { room } = work;
    checkOwnSeat(work, seat);
    const { tokenHash } = needSeat(room, seat);
    if (work.viewer.role === "gm") {
      room.removed = [...(room.removed ?? []), tokenHash].slice(-LIMITS.seats);
      room.pass ??= newPass(work);
    }
    const left = room.roster.filter((each) => each.seat === seat).map(({ id }) => id);
    room.seats = room.seats.filter(({ id }) => id !== seat);
    room.claims = room.claims.filter((claim) => claim.seat !== seat);
    room.roster = room.roster.map((each) =>
      left.includes(each.id) ? { ...each, seat: null, broughtBy: null } : each,
    );
    if (room.play) room.play.requests = room.play.requests.filter((request) => request.seat !== seat);
    unplace(room, left);
    work.resync = true;
  },

  setRealDice(work, { on, seat: named }) {
    const { room, viewer } = work;
    const seat = named ?? (viewer.role === "player" ? viewer.seat : undefined);
    if (seat === undefined) {
      room.gm = { ...room.gm, realDice: on };
      return;
    }
    checkOwnSeat(work, seat);
    updateSeat(room, seat, { realDice: on });
  },

  /** The server has already replaced the token by its hash. */
  replaceGmLink({ room }, { token: tokenHash }) {
    if (room.seats.some((seat) => seat.tokenHash === tokenHash)) refuse("That token is already in use.");
    room.gm = { ...room.gm, tokenHash };
  },

  changeSettings(work, { settings }) {
    const { room } = work;
    const given = Object.entries(settings).filter(([, value]) => value !== undefined);
    room.settings = { ...room.settings, ...Object.fromEntries(given) };
    const play = running(room);
    if (play && settings.timer !== undefined) restartTimer(work, play);
  },

  nameRoom({ room }, { name }) {
    room.name = inkOf(name) ? name : undefined;
  },

  deleteRoom(work) {
    work.deleted = true;
  },
};
