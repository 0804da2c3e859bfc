import type { ReactElement } from "react";

const BURST = "M40 50 32 14 52 36 66 6 68 38 104 24 90 43 198 50 90 57 108 78 68 62 64 95 52 64 33 86Z";
const SPARKS =
  "M112 30Q131.5 24.3 150 16Q130.5 21.7 112 30ZM118 68Q138.6 76.3 160 82Q139.4 73.7 118 68ZM130 40Q151.1 38 172 34Q150.9 36 130 40ZM84 18Q92.7 11.8 100 4Q91.3 10.2 84 18Z";

/** A still flash that points right. The muzzle is 20% from its left edge, halfway down. */
export function MuzzleFlash(): ReactElement {
  return (
    <svg viewBox="0 0 200 100" aria-hidden="true">
      <path d={BURST} fill="#ff9a2e" />
      <path d={BURST} fill="#ffe08a" transform="translate(12 15) scale(.7)" />
      <path d={BURST} fill="#fff" transform="translate(23 28) scale(.44)" />
      <path d={SPARKS} fill="#ffe9b0" />
    </svg>
  );
}
