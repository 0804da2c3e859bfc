import type { FighterDisplay } from "@standoff/shared/engine/display";
import type { ReactElement, ReactNode } from "react";
import { EditButton } from "../../../characters/EditButton.tsx";
import { useLink, useView } from "../../../connection/context.tsx";
import { sendWarned } from "../../../connection/warned.ts";
import { PhotoButton } from "../../../photos/PhotoButton.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Switch } from "../../../ui/Switch.tsx";
import { Confirm } from "../Confirm.tsx";
import { AddCondition, AddModifier } from "./AddMarks.tsx";
import { Fame } from "./Fame.tsx";
import { Marks } from "./Marks.tsx";
import { Original } from "./Original.tsx";
import { RunBy } from "./RunBy.tsx";
import { HOW, Steppers } from "./Stepper.tsx";
import type { Subject } from "./subject.ts";

interface Props {
  who: Subject;
  /** To name whom its tokens are on. */
  fighters?: FighterDisplay[];
  onClose(): void;
  /** Its place in the set-up. */
  children?: ReactNode;
}

export function CharacterDialog({ who, fighters, onClose, children }: Props): ReactElement {
  const link = useLink();
  const { id, fighter, stats } = who;
  const { sheets } = useView("sheets");
  const original = who.covered ? undefined : sheets[id]?.original;
  const guessed = !who.covered && (sheets[id]?.estimates.length ?? 0) > 0;
  return (
    <Dialog title={who.name} onClose={onClose}>
      <div className="gm-stack gm-character-dialog">
        {stats.length > 0 && (
          <p className="gm-note">
            {stats.map(({ label, value }) => `${label} ${value}`).join(" · ")}
            {guessed && ". Some of its figures are estimates."}
          </p>
        )}
        {original && <Original text={original} />}
        <div className="gm-row">
          {!who.covered && <EditButton character={who} />}
          <PhotoButton who={who} />
        </div>
        <Steppers who={{ ...who, meters: [...who.meters, ...who.spare] }} buttons />
        {who.meters.length > 0 && <p className="gm-note">{HOW}</p>}
        <Marks who={who} fighters={fighters} />
        <AddCondition who={id} />
        {fighter && <AddModifier who={id} />}
        <hr />
        <div className="gm-fields">
          <RunBy who={who} />
          <Switch
            label="Hide stats from players"
            checked={who.hidden}
            onChange={(hidden) => link.send({ type: "setHidden", character: id, hidden })}
          />
        </div>
        {children}
        {!who.covered && <Fame who={who} />}
        <hr />
        <div className="gm-row">
          {fighter ? (
            <Button
              kind="danger"
              onClick={() => sendWarned(link, { type: "overrule", change: { type: "remove", who: id } })}
            >
              Take out of the duel
            </Button>
          ) : (
            <Confirm
              label="Delete from the roster"
              question="Delete this character?"
              yes="Delete"
              onConfirm={() => link.send({ type: "removeCharacter", character: id })}
            >
              <bdi>{who.name}</bdi> leaves the roster and every scene. This cannot be undone.
            </Confirm>
          )}
        </div>
      </div>
    </Dialog>
  );
}
