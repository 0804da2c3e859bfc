import type { Passage } from "@standoff/shared/engine/log";
import { lazy, type ReactElement, useState } from "react";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";

const ClipMaker = lazy(async () => ({ default: (await import("./ClipMaker.tsx")).ClipMaker }));

interface Props {
  code: string;
  duel: number;
  log: Passage[];
  onOpen(): void;
}

/** Only for a duel that has a reveal to show, and a result to end on. */
export function ClipButton({ code, duel, log, onOpen }: Props): ReactElement | null {
  const [open, setOpen] = useState(false);
  const has = (wanted: string): boolean => log.some(({ beats }) => beats.some(({ type }) => type === wanted));
  if (!has("reveal") || !has("outcome")) return null;
  function show(): void {
    onOpen();
    setOpen(true);
  }
  return (
    <>
      <Button onClick={show}>Save a clip</Button>
      {open && (
        <Dialog title="Save a clip" onClose={() => setOpen(false)}>
          <ClipMaker code={code} duel={duel} />
        </Dialog>
      )}
    </>
  );
}
