import type { Source } from "@standoff/shared/room/command";
import type { RoomView } from "@standoff/shared/room/view";
import { useState } from "react";
import type { Likeness } from "../../art/Bust.tsx";
import { useLinkState } from "../../connection/context.tsx";

/** A character that a player could take. */
export interface Candidate {
  id: string;
  source: Source;
  /** A ready-made character has none until it takes its player's. */
  name?: string;
  title: string;
  line: string;
  likeness: Likeness;
  /** Somebody at the table already plays one like it. */
  taken: boolean;
}

/** The roster's unclaimed characters, then the ready-made ones. */
export function candidatesOf({
  billing,
  roster,
  offers,
}: Pick<RoomView, "billing" | "roster" | "offers">): Candidate[] {
  const { game } = billing;
  const setting = billing.backdrop;
  const cast = roster.filter((each) => each.game === game && !each.npc);
  const unclaimed = cast
    .filter(({ seat }) => seat === null)
    .map(
      ({ id, name, title, look, form, arms }): Candidate => ({
        id: `roster ${id}`,
        source: { from: "roster", character: id },
        name,
        title: title ?? "Unclaimed",
        line: "Already in this room, and waiting for a player.",
        likeness: { look, form, arms, setting },
        taken: false,
      }),
    );
  const readyMade = offers.map(
    ({ id, title, line, look, form, arms }): Candidate => ({
      id: `${game} ${id}`,
      source: { from: "readyMade", game, id },
      title,
      line,
      likeness: { look, form, arms, setting },
      taken: cast.some((each) => (each.readyMade ? each.readyMade === id : each.title === title)),
    }),
  );
  return [...unclaimed, ...readyMade];
}

export interface Browsing {
  candidates: Candidate[];
  shown: Candidate | undefined;
  /** Moves along the posters, and round from the last to the first. */
  turn(by: number): void;
}

/** When the game changes, everyone picks at once, so each seat starts at a poster of its own. */
function firstShown(
  { you, seats, roster, billing }: Pick<RoomView, "you" | "seats" | "roster" | "billing">,
  candidates: Candidate[],
): Candidate | undefined {
  const free = candidates.filter(({ taken }) => !taken);
  if (you.role !== "player" || free[0]?.source.from === "roster") return free[0];
  const { game } = billing;
  const picking = seats.filter(({ id }) => !roster.some((each) => each.seat === id && each.game === game));
  return free[picking.findIndex(({ id }) => id === you.seat)] ?? free[0];
}

/** The poster on show stays put while others join, unless its character has gone. Before the view, there is none. */
export function useCandidates(): Browsing {
  const view = useLinkState((state) => state.view);
  const candidates = view ? candidatesOf(view) : [];
  const [id, show] = useState<string>();
  const shown =
    candidates.find((each) => each.id === id) ?? (view && firstShown(view, candidates)) ?? candidates[0];
  if (shown?.id !== id) show(shown?.id);
  const index = shown ? candidates.indexOf(shown) : 0;
  return { candidates, shown, turn: (by) => show(candidates.at((index + by) % candidates.length)?.id) };
}
