import type { RoomView } from "./view.ts";

/** What the join form shows of a room. The page brings it along, so the form need not wait for a view. */
export interface Doorway extends Pick<RoomView, "code" | "billing"> {
  hasSeats: boolean;
}

export function doorwayOf({ code, billing, seats }: Pick<RoomView, "code" | "billing" | "seats">): Doorway {
  return { code, billing, hasSeats: seats.length > 0 };
}
