import type { CharacterId } from "@standoff/shared/engine/character";
import type { FighterDisplay } from "@standoff/shared/engine/display";
import type { ReactElement } from "react";
import { lineUp } from "./placing.ts";
import { marksOf, metersOf } from "./plate.ts";
import { SEALS, type Seal } from "./seals.ts";

interface FightersProps {
  fighters: FighterDisplay[];
  seals: Map<CharacterId, Seal>;
  you: CharacterId[];
}

function factsOf(fighter: FighterDisplay, { fighters, seals, you }: FightersProps): string {
  const seal = seals.get(fighter.id);
  const meters = metersOf(fighter).map(({ label, value }) => `${label} ${value}`);
  const marks = marksOf(fighter).map(({ label, count, on }) => {
    const target = fighters.find(({ id }) => id === on);
    return [label, count, target && `on ${target.name}`].filter((part) => part !== undefined).join(" ");
  });
  const health = meters.length > 0 ? meters : [fighter.health];
  return [you.includes(fighter.id) && "You", seal && SEALS[seal], ...health, ...marks]
    .filter(Boolean)
    .join(", ");
}

/** The painted plates, in words, for a screen reader. */
export function Fighters(props: FightersProps): ReactElement {
  return (
    <ul className="plates sr-only" aria-label="Fighters">
      {lineUp(props.fighters).map((fighter) => (
        <li key={fighter.id} data-posture={fighter.posture}>
          <bdi className="plate-name">{fighter.name}</bdi>
          {`: ${factsOf(fighter, props)}`}
        </li>
      ))}
    </ul>
  );
}
