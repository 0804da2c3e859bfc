import type { Beat } from "@standoff/shared/engine/beat";
import type { Display, FighterDisplay } from "@standoff/shared/engine/display";
import { type ReactElement, useState } from "react";
import { useEditing } from "../../characters/editing.ts";
import { useView } from "../../connection/context.tsx";
import { Ledger } from "../../ledger/Ledger.tsx";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Meters } from "../../ui/Meters.tsx";
import { Name } from "../../ui/Name.tsx";
import { Again, WhatNext } from "../practice/WhatNext.tsx";
import { Characters } from "./Characters.tsx";
import { Company } from "./Company.tsx";
import { SeatTools } from "./SeatTools.tsx";
import { useSeat } from "./useSeat.ts";

interface Props {
  fighter: FighterDisplay | undefined;
  display: Display;
  beats: Beat[];
  /** A passage has the whole screen, and only a sheet that is being edited may cover it. */
  passage: boolean;
}

export function DuelHead({ fighter, display, beats, passage }: Props): ReactElement {
  const { code, duel } = useView("code", "duel");
  const { seat } = useSeat();
  const [open, setOpen] = useState<"ledger" | "menu">();
  const editing = useEditing();
  if (passage && open && !editing) setOpen(undefined);
  const close = (): void => setOpen(undefined);
  const { phase, round, fighters } = display;
  const when = round > 0 ? `${phase.label}, round ${round}` : phase.label;
  return (
    <header className="duel-head">
      <div>
        <h1>
          <Name of={fighter ?? seat} />
        </h1>
        <p>
          {duel?.over ? "The duel is over" : when}
          {duel?.sparring && " (sparring)"}
        </p>
      </div>
      <Button onClick={() => setOpen("ledger")}>Ledger</Button>
      <Button onClick={() => setOpen("menu")}>Menu</Button>
      {fighter && <Meters fighter={fighter} fighters={fighters} />}
      {open === "ledger" && (
        <Dialog title="The duel so far" onClose={close}>
          <Ledger beats={beats} fighters={fighters} />
        </Dialog>
      )}
      {open === "menu" && (
        <Dialog title={`Room ${code}`} onClose={close}>
          <Again />
          <WhatNext />
          <SeatTools onWatch={close} />
          <Characters />
          <Company />
        </Dialog>
      )}
    </header>
  );
}
