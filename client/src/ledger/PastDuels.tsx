import { type ReactElement, useState } from "react";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { BackNumbers } from "./BackNumbers.tsx";
import { PosterWall } from "./PosterWall.tsx";
import "./past-duels.css";

export function PastDuels({ onClose }: { onClose(): void }): ReactElement {
  const [posters, setPosters] = useState(false);
  return (
    <Dialog title="Past duels" className="past-duels" onClose={onClose}>
      <div className="past-duels-sides">
        <Button aria-pressed={!posters} onClick={() => setPosters(false)}>
          Front pages
        </Button>
        <Button aria-pressed={posters} onClick={() => setPosters(true)}>
          Wanted posters
        </Button>
      </div>
      {posters ? <PosterWall /> : <BackNumbers />}
    </Dialog>
  );
}

export function PastDuelsButton(): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Past duels</Button>
      {open && <PastDuels onClose={() => setOpen(false)} />}
    </>
  );
}
