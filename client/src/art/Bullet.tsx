import type { ReactElement } from "react";

/** An upright cartridge. */
export function Bullet(): ReactElement {
  return (
    <svg viewBox="0 0 20 50" aria-hidden="true">
      <path d="M3 20Q3 6 10 0q7 6 7 20Z" fill="#d9d2c8" />
      <path d="M10 0q7 6 7 20h-5q1-12-2-20" fill="#9a9088" />
      <path d="M2 19h16v27h2v4H0v-4h2Z" fill="#e3a53e" />
      <path d="M5 19h3.5v25H5Z" fill="#ffe6a3" />
      <path d="M14 19h4v27H2v-2h12Z" fill="#a86a22" />
    </svg>
  );
}
