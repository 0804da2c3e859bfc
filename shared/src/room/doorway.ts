import type { RoomView } from "./view.ts";

/** What the join form shows of a room. The page brings it along, so the form need not wait for a view. */
export interface Doorway extends Pick<RoomView, "code" | "name" | "billing"> {
  hasSeats: boolean;
}

export function doorwayOf({ code, name, billing, seats }: RoomView): Doorway {
  return { code, name, billing, hasSeats: seats.length > 0 };
}
