import type { ReactElement } from "react";
import { Bust, type Likeness } from "./Bust.tsx";
import { colourOf } from "./colours.ts";

interface Props extends Likeness {
  /** The URL of a square picture, which takes the bust's place. */
  photo?: string;
  className?: string;
}

/** A round bust ringed in the character's colour; 2.5em across unless `className` gives a width. */
export function Portrait({ className = "", photo, ...likeness }: Props): ReactElement {
  return (
    <svg className={`art-portrait ${className}`} viewBox="-72 2 148 148" aria-hidden="true">
      <circle cx={2} cy={76} r={74} fill="#f8e7bd" />
      {photo ? (
        <image href={photo} transform="translate(-72 2)" width={148} height={148} />
      ) : (
        <Bust {...likeness} />
      )}
      <circle cx={2} cy={76} r={71} fill="none" stroke={colourOf(likeness.look)} strokeWidth={11} />
    </svg>
  );
}
