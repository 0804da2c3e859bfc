import { unfitness } from "./line-up.ts";
import { systemOf } from "./lookup.ts";
import { capacityOf } from "./placing.ts";
import type { SeatId, Setup } from "./room.ts";
import type { SceneMember } from "./scene.ts";

/** `benched` has nothing in its way: the GM can simply send it in. */
export type Absence = "noCharacter" | "unfit" | "full" | "away" | "benched";

export interface LeftOut {
  seat: SeatId;
  /** Absent for a seat with no character of the game. */
  character?: SceneMember;
  why: Absence;
}

/** The players whom this set-up would start without, each with the first thing that keeps them out. */
export function leftOutOf(
  setup: Setup,
  roster: SceneMember[],
  seats: SeatId[],
  present: SeatId[],
): LeftOut[] {
  const system = systemOf(setup.system);
  const whyOf = (seat: SeatId, character: SceneMember): Absence => {
    if (unfitness(system, character)) return "unfit";
    if (setup.entries.length >= capacityOf(system)) return "full";
    return present.includes(seat) ? "benched" : "away";
  };
  return seats.flatMap((seat): LeftOut[] => {
    const own = roster.filter((each) => each.seat === seat && each.game === system.game.id);
    if (own.length === 0) return [{ seat, why: "noCharacter" }];
    return own
      .filter(({ id }) => !setup.entries.some(({ character }) => character === id))
      .map((character) => ({ seat, character, why: whyOf(seat, character) }));
  });
}
