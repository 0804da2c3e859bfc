import { type ReactElement, useState } from "react";
import { useView } from "../../../connection/context.tsx";
import { fetchSavedRoom } from "../../../connection/room-files.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { download, stemOf } from "../../../ui/download.ts";
import { useSubmit } from "../../../ui/useSubmit.ts";

/** Swedish dates are written as 2026-03-14. */
const DAY = new Intl.DateTimeFormat("sv", { dateStyle: "short" });

function Saving({ token, onClose }: { token: string; onClose(): void }): ReactElement {
  const { code, name, duel } = useView("code", "name", "duel");
  const [result, setResult] = useState<{ filename?: string; problem?: string }>({});
  const [busy, save] = useSubmit(async () => {
    setResult({});
    const filename = `${stemOf(name ?? "") ?? `room-${code}`}-${DAY.format(Date.now())}.standoff`;
    try {
      download(filename, await fetchSavedRoom(code, token));
      setResult({ filename });
    } catch (error) {
      setResult({ problem: (error as Error).message });
    }
  });
  return (
    <Dialog title="Save the room" onClose={onClose}>
      <div className="gm-stack">
        <p>
          One file holds the characters, photos, scenes, rules and records, and every finished duel. It shows
          your NPCs’ numbers, so keep it from the players.
        </p>
        {duel && !duel.over && (
          <p>
            <b>The duel in progress is left out.</b> Its fighters are saved with the wounds that they have
            now.
          </p>
        )}
        <p>
          <b>Never in the file:</b> sealed answers, what only a player was shown (such as a tell or a load),
          undo, and the links to this room.
        </p>
        <p>
          <b>Open a saved room</b>, on any Standoff’s home page, makes a new room of it. Each player types
          their name there and taps <b>Take my seat back</b>, and you approve.
        </p>
        <Button kind="primary" aria-busy={busy} onClick={() => save()}>
          Save the file
        </Button>
        <p role="status" className={result.problem ? "problem" : "gm-note"}>
          {result.problem ?? (result.filename && `Sent to your downloads as ${result.filename}`)}
        </p>
      </div>
    </Dialog>
  );
}

export function SaveRoom({ token }: { token: string }): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Save the room</Button>
      {open && <Saving token={token} onClose={() => setOpen(false)} />}
    </>
  );
}
