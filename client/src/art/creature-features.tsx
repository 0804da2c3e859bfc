import type { Creature } from "@standoff/shared/engine/look";
import type { ReactElement, ReactNode } from "react";
import { BREEDS, ofCreature } from "./breeds.ts";
import type { Face } from "./faces.ts";
import { Part } from "./Part.tsx";

/** A family has one brow, which each expression tilts and lifts. */
const BROWS: Record<Face["lids"], string> = {
  fierce: "translate(0 8) rotate(-7 168 -60)",
  narrow: "translate(0 16)",
  lashed: "translate(0 -2)",
  hooded: "translate(0 12) rotate(7 168 -60)",
  wide: "translate(0 -16) rotate(10 168 -60)",
};

function part(kind: string, name: string): ReactElement {
  return <Part key={kind} kind={kind} name={ofCreature(name)} />;
}

/** A creature's layers of the close-up, from back to front. Its eyes are where a human's are, so marks fit both. */
export function creatureFeatures(
  creature: Creature,
  lids: Face["lids"],
): Record<"skin" | "eyes" | "edge", ReactNode> {
  const { family, head = creature, eye = family, marked } = BREEDS[creature];
  const shape = family === "reptile" || family === "beast" ? "almond" : family;
  const eyes = [-1, 1].map((side) => (
    <g key={side}>
      <g transform={`translate(${side * 168 + 6})`}>{part("eye", eye)}</g>
      <g transform={`scale(${side} 1)`}>
        {part("lid", `${shape}-${lids}`)}
        <g transform={BROWS[lids]}>{part("brow", family)}</g>
      </g>
    </g>
  ));
  return { skin: part("hide", family), eyes, edge: [part("edge", family), marked && part("mark", head)] };
}
