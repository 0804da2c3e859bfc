import type { ReactElement } from "react";

const ARMS = { cheer: "M8 21 3 16 2 8M16 21l5-5 1-8", gasp: "M7 21l-4 2 2.5-9M17 21l4 2-2.5-9" };

/** One of the crowd, with both arms in the air or both hands to the face. */
export function Onlooker({ sound }: { sound: "cheer" | "gasp" }): ReactElement {
  return (
    <svg className="onlooker" viewBox="0 0 24 30" aria-hidden="true">
      <path d="M6 30v-8q0-4 6-4t6 4v8z" />
      <circle cx="12" cy="11.5" r="5" />
      <path
        d={ARMS[sound]}
        fill="none"
        stroke="currentColor"
        strokeWidth="2.8"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
      <path
        d={sound === "cheer" ? "M9.3 12h5.4a2.7 2.7 0 0 1-5.4 0" : "M12 11a1.6 2.1 0 1 1-.01 0"}
        fill="var(--night)"
      />
    </svg>
  );
}
