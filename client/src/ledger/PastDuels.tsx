import { type ReactElement, useState } from "react";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { BackNumbers } from "./BackNumbers.tsx";
import "./past-duels.css";

export function PastDuels({ onClose }: { onClose(): void }): ReactElement {
  return (
    <Dialog title="Past duels" className="past-duels" onClose={onClose}>
      <BackNumbers />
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
