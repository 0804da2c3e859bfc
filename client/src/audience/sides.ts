import type { AudienceView } from "@standoff/shared/audience/messages";
import type { FighterDisplay } from "@standoff/shared/engine/display";
import { isTheDraw } from "@standoff/shared/engine/the-draw";
import { colourOf } from "../art/colours.ts";
import { lineUp } from "../stage/placing.ts";
import { usePlayed } from "../stage/usePlayed.ts";

export interface CalledSide {
  side: number;
  /** Whom it is named and coloured after. */
  first: FighterDisplay;
  name: string;
  colour: string;
  calls: number;
  percent: number;
}

export function countCalls(split: AudienceView["split"]): number {
  return split.reduce((sum, { calls }) => sum + calls, 0);
}

/**
 * The sides as they stand on the stage, each with its share of the calls. Calls look `open` until the draw has been
 * seen, since closing them any sooner would tell that somebody had fired.
 */
export function useSides(split: AudienceView["split"]): { sides: CalledSide[]; open: boolean } {
  const { display, beats } = usePlayed();
  const leader = beats[0]?.type === "begin" ? beats[0].leader : undefined;
  const all = display?.fighters ?? [];
  const present = lineUp(all);
  // A side that has left the street keeps its share of the split.
  const gone = all.filter(
    ({ side }) => split.some((each) => each.side === side) && !present.some((each) => each.side === side),
  );
  const fighters = [...present, ...gone];
  const total = countCalls(split);
  const sides = fighters
    .filter((fighter) => fighter === fighters.find(({ side }) => side === fighter.side))
    .map((front) => {
      const { side } = front;
      const allies = fighters.filter((each) => each.side === side);
      const first = allies.find(({ id }) => id === leader) ?? front;
      const [second, third] = allies.filter((each) => each !== first);
      const others = third ? `${allies.length - 1} more` : second?.name;
      const calls = split.find((each) => each.side === side)?.calls ?? 0;
      return {
        side,
        first,
        name: others ? `${first.name} and ${others}` : first.name,
        colour: colourOf(first.look),
        calls,
        percent: total && Math.round((100 * calls) / total),
      };
    });
  return { sides, open: sides.length > 1 && !beats.some(isTheDraw) };
}
