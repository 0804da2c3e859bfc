import type { FighterDisplay } from "@standoff/shared/engine/display";
import type { Need } from "@standoff/shared/engine/run";
import { GAMES } from "@standoff/shared/games/list";
import { lazy, type ReactElement, useState } from "react";
import { useLink, useView } from "../../../connection/context.tsx";
import { usePlaceWords } from "../../../connection/usePlaceWords.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Name } from "../../../ui/Name.tsx";

const RulingForm = lazy(async () => ({ default: (await import("./RulingForm.tsx")).RulingForm }));

interface Props {
  need: Extract<Need, { kind: "ruling" }>;
  fighters: FighterDisplay[];
}

/** Something that the rules leave to the GM, who gives it as a power or enters it by hand. */
export function Ruling({ need, fighters }: Props): ReactElement {
  const link = useLink();
  const { billing } = useView("billing");
  const { here } = usePlaceWords();
  const [open, setOpen] = useState(false);
  const fighter = fighters.find(({ id }) => id === need.who);
  const user = GAMES[billing.game].power && fighter;
  return (
    <section aria-label="Your ruling">
      <div className="gm-heading">
        <h2>Your ruling</h2>
      </div>
      <div className="gm-panel gm-stack">
        <p className="gm-ruling">
          {fighter && <Name of={fighter} />} <bdi>{need.words}</bdi>
        </p>
        {user && (
          <Button kind="primary" onClick={() => setOpen(true)}>
            Play it as a power
          </Button>
        )}
        <p className="gm-note">
          {user ? "Or enter" : "Enter"} what it does under {here}: health, a condition, a modifier, or
          nothing.
        </p>
        <Button
          kind={user ? "plain" : "primary"}
          onClick={() => link.send({ type: "ruled", need: need.key })}
        >
          Done
        </Button>
      </div>
      {open && user && (
        <Dialog title="What does it do?" className="gm-ruling-dialog" onClose={() => setOpen(false)}>
          <RulingForm need={need} user={user} fighters={fighters} />
        </Dialog>
      )}
    </section>
  );
}
