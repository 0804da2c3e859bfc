import type { ReactElement } from "react";
import sprite from "./drawings/props.svg?url";

/** The town clock; 0 is noon. */
export function Clock({ minutesToNoon }: { minutesToNoon: number }): ReactElement {
  return (
    <svg viewBox="-100 -100 200 200" aria-hidden="true">
      <use href={`${sprite}#clock`} />
      <path
        d="M0-48 7-30 3-24 4 12H-4L-3-24-7-30Z"
        fill="#2a1212"
        transform={`rotate(${minutesToNoon * -0.5})`}
      />
      <path d="M0-74 4-20 2 20H-2L-4-20Z" fill="#a3221a" transform={`rotate(${minutesToNoon * -6})`} />
      <circle r={6} fill="#f0b64f" stroke="#2a1212" strokeWidth={2} />
    </svg>
  );
}
