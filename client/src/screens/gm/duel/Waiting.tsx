import type { FighterDisplay } from "@standoff/shared/engine/display";
import type { CharacterView, PromptView } from "@standoff/shared/room/view";
import { type ReactElement, useState } from "react";
import { useLink, useLinkState, useView } from "../../../connection/context.tsx";
import { PortraitOf } from "../../../photos/PortraitOf.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Name } from "../../../ui/Name.tsx";
import { runnerOf } from "../character/RunBy.tsx";
import { FormDialog } from "../FormDialog.tsx";

interface WaiterProps {
  who: CharacterView;
  prompt: PromptView;
  fighters: FighterDisplay[];
}

function Waiter({ who, prompt, fighters }: WaiterProps): ReactElement {
  const link = useLink();
  const { seats, billing } = useView("seats", "billing");
  const here = useLinkState((state) => state.presence.seats).some((seat) => seat === who.seat);
  const [answering, setAnswering] = useState(false);
  const [nudged, setNudged] = useState(false);
  const nudge = async (): Promise<void> =>
    setNudged((await link.send({ type: "nudge", character: who.id })).ok);
  return (
    <li className="gm-waiter">
      <PortraitOf who={who} setting={billing.backdrop} />
      <p>
        <Name of={who} />{" "}
        <span className="gm-note">
          <bdi>{runnerOf(who, seats)}</bdi> {who.bot || here ? "is deciding" : "is away"}
          {nudged && ", nudged"}
        </span>
      </p>
      {who.bot ? (
        <Button
          kind="plain"
          aria-label={`Take back ${who.name}`}
          onClick={() => link.send({ type: "setBot", characters: [who.id], temperament: null })}
        >
          Take back
        </Button>
      ) : (
        <>
          <Button kind="plain" aria-label={`Nudge ${who.name}`} onClick={nudge}>
            Nudge
          </Button>
          <Button kind="plain" aria-label={`Answer for ${who.name}`} onClick={() => setAnswering(true)}>
            Answer for
          </Button>
        </>
      )}
      {answering && (
        <FormDialog
          title={`Answer for ${who.name}`}
          choices={prompt.choices}
          kind={prompt.kind}
          fighters={fighters}
          submitLabel={prompt.sealed ? "Lock in" : "Do it"}
          onSubmit={(answer) => link.send({ type: "answer", prompt: prompt.id, answer })}
          onClose={() => setAnswering(false)}
        >
          <p className="gm-note">The ledger will say that you answered.</p>
        </FormDialog>
      )}
    </li>
  );
}

export function Waiting({
  prompts,
  fighters,
}: {
  prompts: PromptView[];
  fighters: FighterDisplay[];
}): ReactElement | null {
  const { roster } = useView("roster");
  if (prompts.length === 0) return null;
  return (
    <section aria-label="Waiting for">
      <div className="gm-heading">
        <h2>Waiting for</h2>
        {/* Under a hand of cards, only the first may be in view. */}
        {prompts.length > 1 && <p className="gm-note">{`${prompts.length} in all`}</p>}
      </div>
      <ul className="gm-list">
        {prompts.map((prompt) => {
          const who = roster.find(({ id }) => id === prompt.who);
          const look = fighters.find(({ id }) => id === prompt.who)?.look;
          return (
            who && (
              <Waiter
                key={prompt.id}
                who={{ ...who, look: look ?? who.look }}
                prompt={prompt}
                fighters={fighters}
              />
            )
          );
        })}
      </ul>
    </section>
  );
}
