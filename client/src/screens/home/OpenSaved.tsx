import type { ReactElement } from "react";
import { openSavedRoom } from "../../connection/room-files.ts";
import { rememberRoom } from "../../connection/tokens.ts";
import { useDoor } from "./useDoor.tsx";

async function open(file: File): Promise<string> {
  const { code, gmToken } = await openSavedRoom(file);
  rememberRoom(code, { gmToken });
  return `/r/${code}/gm`;
}

export function OpenSaved(): ReactElement {
  const { busy, problem, enter } = useDoor();
  return (
    <div className="home-saved">
      <label className="button button-link" aria-busy={busy}>
        {busy ? "Opening the room…" : "Open a saved room"}
        {/* No `accept`: iOS greys out every file whose ending it does not know. */}
        <input
          type="file"
          className="overlaid"
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) enter(() => open(file));
            // The same file, once mended, must count as a change.
            target.value = "";
          }}
        />
      </label>
      {problem}
    </div>
  );
}
