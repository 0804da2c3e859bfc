import type { SeatId } from "@standoff/shared/room/room";
import { useEffect } from "react";
import { useLinkState } from "../../connection/context.tsx";
import { knownRoom, rememberRoom, useKnownRooms } from "../../connection/tokens.ts";

export type SeatLoss = "moved" | "removed";

/** What became of this device's seat. The seat is stored, since it may go while the phone is away. */
export function useSeatLoss(code: string, slot = "1"): SeatLoss | undefined {
  const seat = useLinkState(({ view }) => (view?.you.role === "player" ? view.you.seat : undefined));
  const seats = useLinkState(({ view }) => view?.seats);
  const held = useKnownRooms(({ rooms }) => rooms[code]?.heldSeats?.[slot]);
  useEffect(() => {
    if (seat) rememberRoom(code, { heldSeats: { ...knownRoom(code)?.heldSeats, [slot]: seat } });
  }, [code, slot, seat]);
  if (seat || !seats || !held) return undefined;
  return seats.some(({ id }) => id === held) ? "moved" : "removed";
}

/** A player who gives up their seat needs no telling where it went. */
export function forgetSeat(code: string, seat: SeatId): void {
  const others = Object.entries(knownRoom(code)?.heldSeats ?? {}).filter(([, held]) => held !== seat);
  rememberRoom(code, { heldSeats: Object.fromEntries(others) });
}
