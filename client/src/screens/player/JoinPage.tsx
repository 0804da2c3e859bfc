import { LIMITS } from "@standoff/shared/limits";
import type { Doorway } from "@standoff/shared/room/doorway";
import type { ReactElement, ReactNode, Ref } from "react";
import { Link } from "wouter";
import { BRING_LABEL } from "../../characters/bring-label.ts";
import { Button } from "../../ui/Button.tsx";
import type { SeatLoss } from "./lost-seat.ts";
import "./posters.css";
import "./join.css";

/** A doorway, with its setting's words for going in. The settings themselves are not in the first script. */
export interface WordedDoorway extends Doorway {
  enter: string;
}

interface Props {
  doorway: WordedDoorway;
  backdrop?: ReactNode;
  posters?: ReactNode;
  bring?: ReactNode;
  dialog?: ReactNode;
  unseated?: SeatLoss;
  locked?: boolean;
  field?: Ref<HTMLInputElement>;
  name?: string;
  problem?: "nameless" | "taken";
  /** The name of the seat that the typed name looks like. */
  namesake?: string;
  busy?: boolean;
  onName?(name: string): void;
  onSubmit?(): void;
  onJoinAnyway?(): void;
  onClaim?(): void;
}

const LOSSES: Record<SeatLoss, string> = {
  moved:
    "Your seat was moved to another device or address. To have it here again, tap “I already have a seat”.",
  removed: "Your seat was removed. Its characters went to the GM.",
};

const PROBLEMS = { nameless: "Type a name first.", taken: "That name already has a seat. Is it yours?" };

/**
 * The join page's markup and words. The server draws it from the doorway alone, so what that draws has no
 * `style` attribute, which the content security policy forbids, and no `useId`, which would differ in the app.
 */
export function JoinPage(props: Props): ReactElement {
  const { code, name: roomName, billing, hasSeats, enter } = props.doorway;
  const { problem, namesake } = props;
  return (
    <main className="join">
      {props.backdrop}
      <header className="join-head">
        <h1>Standoff</h1>
        <p>
          <span className="eyebrow">
            Room <b>{code}</b>
          </span>{" "}
          {roomName && (
            <>
              <bdi>{roomName}</bdi> ·{" "}
            </>
          )}
          <span className="join-system">{billing.name}</span>
        </p>
      </header>
      {props.posters ?? (
        <div className="posters">
          <div />
          <div className="posters-turn" />
        </div>
      )}
      <form
        className="join-form"
        onSubmit={(event) => {
          event.preventDefault();
          props.onSubmit?.();
        }}
      >
        {props.unseated && (
          <p className="problem" role="alert">
            {LOSSES[props.unseated]}
          </p>
        )}
        {props.locked ? (
          <div className="join-locked" role="status">
            <h2>This room is locked</h2>
            <p className="muted">Ask the GM to unlock it. You can still watch, or get your own seat back.</p>
          </div>
        ) : (
          <>
            <label className="eyebrow" htmlFor="join-name">
              What do they call you?
            </label>
            <input
              id="join-name"
              ref={props.field}
              className="field"
              dir="auto"
              autoComplete="nickname"
              autoCapitalize="words"
              enterKeyHint="go"
              spellCheck={false}
              maxLength={LIMITS.name}
              aria-invalid={problem === "nameless"}
              aria-describedby={problem && "join-problem"}
              // Uncontrolled, so that React never writes over a word that a keyboard is still composing.
              defaultValue={props.name}
              onChange={(event) => props.onName?.(event.target.value)}
            />
            {problem && (
              <p id="join-problem" className="problem" role="alert">
                {PROBLEMS[problem]}
              </p>
            )}
            <Button kind="primary" type="submit" aria-busy={props.busy ?? false}>
              {namesake ? "Take my seat back" : enter}
            </Button>
            {namesake ? (
              <Button onClick={props.onJoinAnyway}>
                I am a different <bdi>{namesake}</bdi>
              </Button>
            ) : (
              (props.bring ?? <Button disabled>{BRING_LABEL}</Button>)
            )}
          </>
        )}
        <div className="join-ways">
          {hasSeats && (
            <Button kind="link" disabled={!props.onClaim} onClick={props.onClaim}>
              I already have a seat
            </Button>
          )}
          <Link className="button button-link" href={`/r/${code}/watch`}>
            Just watch
          </Link>
        </div>
      </form>
      {props.dialog}
    </main>
  );
}
