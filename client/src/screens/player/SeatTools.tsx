import { LIMITS } from "@standoff/shared/limits";
import { type ReactElement, useState } from "react";
import { useLocation } from "wouter";
import { useLink, useView } from "../../connection/context.tsx";
import { PastDuelsButton } from "../../ledger/PastDuels.tsx";
import { RulesButton } from "../../ledger/RulesButton.tsx";
import { SoundSwitch } from "../../stage/SoundSwitch.tsx";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Switch } from "../../ui/Switch.tsx";
import { forgetSeat } from "./lost-seat.ts";
import { useSeat } from "./useSeat.ts";
import "./section.css";

function Rename({ onClose }: { onClose(): void }): ReactElement {
  const link = useLink();
  const { seat } = useSeat();
  const [name, setName] = useState(seat.name);
  return (
    <Dialog title="Change your name" onClose={onClose}>
      <form
        className="section"
        onSubmit={async (event) => {
          event.preventDefault();
          if ((await link.send({ type: "renameSeat", seat: seat.id, name })).ok) onClose();
        }}
      >
        <label className="section">
          <span className="eyebrow">What do they call you?</span>
          <input
            className="field"
            dir="auto"
            autoComplete="nickname"
            required
            maxLength={LIMITS.name}
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
        </label>
        <Button kind="primary" type="submit">
          Rename
        </Button>
      </form>
    </Dialog>
  );
}

function StepBack({ onClose }: { onClose(): void }): ReactElement {
  const link = useLink();
  const { code, settings } = useView("code", "settings");
  const { seat } = useSeat();
  const [, navigate] = useLocation();
  return (
    <Dialog title="Step back and watch?" onClose={onClose}>
      <p>
        Your characters stay in the room, and the GM runs them.{" "}
        {settings.locked
          ? "The room is locked, so you can sit down again only when the GM unlocks it."
          : "You can sit down again and take them back."}
      </p>
      <Button
        kind="danger"
        onClick={async () => {
          if (!(await link.send({ type: "removeSeat", seat: seat.id })).ok) return;
          forgetSeat(code, seat.id);
          navigate(`/r/${code}/watch`);
        }}
      >
        Give up my seat
      </Button>
    </Dialog>
  );
}

/** `onWatch` is called once a bot has taken over, as it does in practice for a player who steps back. */
export function SeatTools({ onWatch }: { onWatch?(): void }): ReactElement {
  const link = useLink();
  const { system, settings, duel } = useView("system", "settings", "duel");
  const { seat, characters } = useSeat();
  const [open, setOpen] = useState<"rename" | "stepBack">();
  const close = (): void => setOpen(undefined);

  async function stepBack(): Promise<void> {
    if (!settings.practice) return setOpen("stepBack");
    // No GM would run the characters, or unlock the room again, so the seat is kept.
    const ids = characters.map(({ id }) => id);
    if ((await link.send({ type: "setBot", characters: ids, temperament: "cunning" })).ok) onWatch?.();
  }

  return (
    <section className="section">
      <h2 className="eyebrow">At the table</h2>
      <Switch
        label="Roll my own dice"
        hint="You roll real dice, and tap in what they show."
        checked={seat.realDice}
        onChange={(on) => link.send({ type: "setRealDice", on })}
      />
      <div className="section-buttons">
        <RulesButton system={system} />
        <PastDuelsButton />
        <SoundSwitch />
        <Button onClick={() => setOpen("rename")}>Change my name</Button>
        {!(settings.practice && duel?.over) && <Button onClick={stepBack}>Step back and watch</Button>}
      </div>
      {open === "rename" && <Rename onClose={close} />}
      {open === "stepBack" && <StepBack onClose={close} />}
    </section>
  );
}
