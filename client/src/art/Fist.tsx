import type { ReactElement } from "react";
import fist from "./drawings/fist.svg?url";
import palm from "./drawings/palm.svg?url";
import sprite from "./drawings/props.svg?url";

interface FistProps {
  open: boolean;
  /** How many dice lie in the palm. A closed fist gives no sign of it, even in the markup. */
  holding: 0 | 1 | 2;
  /** The cuff. */
  colour: string;
}

const DICE = [
  [],
  ["translate(102 138) rotate(-12) scale(1.2)"],
  ["translate(80 132) rotate(-16) scale(.92)", "translate(124 146) rotate(14) scale(.92)"],
];

/** A gloved hand, palm up and wrist down. */
export function Fist({ open, holding, colour }: FistProps): ReactElement {
  return (
    <svg viewBox="0 0 200 240" color={colour} aria-hidden="true">
      <image href={open ? palm : fist} width={200} height={240} />
      <use href={`${sprite}#cuff`} />
      {open && DICE[holding]?.map((place) => <use key={place} href={`${sprite}#die`} transform={place} />)}
    </svg>
  );
}
