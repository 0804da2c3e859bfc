import type { FighterDisplay } from "@standoff/shared/engine/display";
import type { Order } from "@standoff/shared/engine/order";
import type { Choice } from "@standoff/shared/engine/prompt";
import type { PromptView } from "@standoff/shared/room/view";
import { type ReactElement, useState } from "react";
import { useLink, useView } from "../../../connection/context.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Name } from "../../../ui/Name.tsx";
import { Switch } from "../../../ui/Switch.tsx";
import { FormDialog } from "../FormDialog.tsx";

interface OrderProps {
  prompt: PromptView;
  fighters: FighterDisplay[];
  onClose(): void;
}

function withoutTarget(choice: Choice): Choice {
  const fields = choice.fields.filter(
    (field) => field.kind !== "one" || !field.picks.every((pick) => pick.character),
  );
  return { ...choice, fields };
}

/** It is offered to all that the GM runs, asked now or not, so that it works in turns too. */
export function OrderDialog({ prompt, fighters, onClose }: OrderProps): ReactElement {
  const link = useLink();
  const { roster, gmPlay } = useView("roster", "gmPlay");
  const crew = fighters.filter(
    ({ id, posture }) =>
      id === prompt.who ||
      (["standing", "stunned", "prone"].includes(posture) &&
        roster.some((each) => each.id === id && !each.seat && !each.bot)),
  );
  const { side, name } = crew.find(({ id }) => id === prompt.who) ?? {};
  const [characters, setCharacters] = useState(crew.filter((each) => each.side === side).map(({ id }) => id));
  // A gang that has spread its aim would waste it, if its next order sent everyone at one foe.
  const wasSpread = characters.some((id) =>
    Object.values(gmPlay?.orders[id] ?? {}).some((order) => order.spread !== undefined),
  );
  const [spread, setSpread] = useState(wasSpread && crew.length > 1);
  const toggle = (id: string): void =>
    setCharacters(characters.includes(id) ? characters.filter((each) => each !== id) : [...characters, id]);
  return (
    <FormDialog
      title="A standing order"
      choices={spread ? prompt.choices.map(withoutTarget) : prompt.choices}
      kind={prompt.kind}
      fighters={fighters}
      submitLabel="Give the order"
      onSubmit={(answer) => link.send({ type: "order", characters, kind: prompt.kind, answer, spread })}
      onClose={onClose}
    >
      <p className="gm-note">
        They follow it now, and each time they face this choice, until you cancel it.
        {crew.length > 1 && (
          <>
            {" "}
            The numbers below are <bdi>{name}</bdi>’s; each uses its own.
          </>
        )}
      </p>
      {crew.length > 1 && (
        <>
          <fieldset className="gm-checks">
            <legend className="sr-only">Who follows it</legend>
            {crew.map((fighter) => (
              <label key={fighter.id}>
                <input
                  type="checkbox"
                  checked={characters.includes(fighter.id)}
                  onChange={() => toggle(fighter.id)}
                />
                <Name of={fighter} />
              </label>
            ))}
          </fieldset>
          <Switch
            label="Spread over the foes"
            hint="Each takes a foe and stays on them, and shoots where it has aimed."
            checked={spread}
            onChange={setSpread}
          />
        </>
      )}
    </FormDialog>
  );
}

/** A stored order names its choice by id, and the prompt that had its label may be gone. */
function labelOf(choice: string, choices: Choice[]): string {
  return choices.find(({ id }) => id === choice)?.label ?? choice.replace(/-|(?=[A-Z])/g, " ").toLowerCase();
}

/** An order is a locked choice too, so it stays face down until the GM looks. */
export function StandingOrders({ fighters }: { fighters: FighterDisplay[] }): ReactElement | null {
  const link = useLink();
  const { gmPlay, prompts } = useView("gmPlay", "prompts");
  const [looking, setLooking] = useState(false);
  const ordersOf = (id: string): Order[] => Object.values(gmPlay?.orders[id] ?? {});
  const ordered = fighters.filter(({ id }) => ordersOf(id).length > 0);
  if (ordered.length === 0) return null;
  const choices = prompts.flatMap((prompt) => prompt.choices);
  const cancel = (who: FighterDisplay[]): unknown =>
    link.send({ type: "cancelOrders", characters: who.map(({ id }) => id) });
  return (
    <section aria-label="Standing orders">
      <div className="gm-heading">
        <h2>Standing orders</h2>
        <Button kind="link" aria-expanded={looking} onClick={() => setLooking(!looking)}>
          {looking ? "Cover" : "Show"} {ordered.length}
        </Button>
        <Button kind="link" onClick={() => cancel(ordered)}>
          Cancel all
        </Button>
      </div>
      {looking && (
        <ul className="gm-list">
          {ordered.map((fighter) => (
            <li key={fighter.id} className="gm-waiter">
              <p>
                <Name of={fighter} />{" "}
                <span className="gm-note">
                  {ordersOf(fighter.id)
                    .map(
                      ({ answer, spread }) =>
                        labelOf(answer.choice, choices) + (spread === undefined ? "" : ", spread"),
                    )
                    .join("; ")}
                </span>
              </p>
              <Button
                kind="plain"
                aria-label={`Cancel ${fighter.name}’s orders`}
                onClick={() => cancel([fighter])}
              >
                Cancel
              </Button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
