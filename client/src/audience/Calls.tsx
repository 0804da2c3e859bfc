import type { AudienceView, CallerView } from "@standoff/shared/audience/messages";
import { LIMITS } from "@standoff/shared/limits";
import { type CSSProperties, type ReactElement, useRef, useState } from "react";
import { useLink, useLinkState } from "../connection/context.tsx";
import { Avatar } from "../screens/player/Avatar.tsx";
import { Button } from "../ui/Button.tsx";
import { LineForm } from "../ui/LineForm.tsx";
import { ask, useAttending, useCalls } from "./connection.ts";
import { NOISE_MS, useNoise } from "./noise.ts";
import { Onlooker } from "./Onlooker.tsx";
import { Leaders, WhoCalledIt } from "./Scores.tsx";
import { useSides } from "./sides.ts";
import "./audience.css";

function SoundButton({ sound, count }: { sound: "cheer" | "gasp"; count: number }): ReactElement {
  const link = useLink();
  const sentAt = useRef(Number.NEGATIVE_INFINITY);
  function make(): void {
    if (performance.now() - sentAt.current < NOISE_MS) return;
    sentAt.current = performance.now();
    void ask(link, { type: sound });
  }
  return (
    <Button data-sound={sound} data-heard={count > 0 || undefined} onClick={make}>
      <Onlooker sound={sound} /> {sound === "cheer" ? "Cheer" : "Gasp"}{" "}
      {count > 0 && <span aria-hidden="true">{count}</span>}
    </Button>
  );
}

function Sounds(): ReactElement {
  const { cheers, gasps } = useNoise();
  return (
    <div className="calls-sounds">
      <SoundButton sound="cheer" count={cheers} />
      <SoundButton sound="gasp" count={gasps} />
    </div>
  );
}

interface SidesProps {
  duel: number;
  audience: AudienceView;
  caller: CallerView;
}

function Sides({ duel, audience: { split }, caller }: SidesProps): ReactElement {
  const link = useLink();
  const { sides, open } = useSides(split);
  /** The latest tap, until the server has answered it. */
  const [tap, setTap] = useState<{ side: number }>();
  async function call(side: number): Promise<void> {
    const made = { side };
    setTap(made);
    await ask(link, { type: "call", duel, side });
    setTap((latest) => (latest === made ? undefined : latest));
  }
  const called = tap?.side ?? caller.side;
  return (
    <fieldset className="calls-sides" disabled={!open}>
      <legend className="eyebrow">{open ? "Call the winner" : "Calls are closed"}</legend>
      {sides.map(({ side, first, name, colour, percent }) => (
        <button
          key={side}
          type="button"
          className="button calls-side"
          style={{ "--own": colour, "--share": `${percent}%` } as CSSProperties}
          aria-pressed={side === called}
          onClick={() => call(side)}
        >
          <Avatar of={first} />
          <bdi>{name}</bdi> {split.length > 0 && <span>{percent}%</span>}
        </button>
      ))}
    </fieldset>
  );
}

function OwnScore({ audience: { result }, caller }: Omit<SidesProps, "duel">): ReactElement {
  const { name, side, score, dropped } = caller;
  const judged = result && result.sides.length > 0 && side !== null;
  return (
    <p role="status">
      {judged && <b>{result.sides.includes(side) ? "You called it. " : "Not this time. "}</b>}
      {dropped && "The GM has dropped your name. "}
      {name ? (
        <>
          <bdi>{name}</bdi>, you have
        </>
      ) : (
        "You have"
      )}
      {score === 1 ? " 1 point tonight." : ` ${score} points tonight.`}
    </p>
  );
}

interface Props {
  /** For a screen that only watches: the token that makes it the same caller after a reload. */
  tokenOf?(): string;
}

/** All that one of the audience can do. */
export function Calls({ tokenOf }: Props): ReactElement | null {
  const link = useLink();
  useAttending(tokenOf);
  const { audience, caller } = useCalls();
  const duel = useLinkState(({ view }) => view?.duel);
  if (!audience || !caller) return null;
  const taken = caller.side !== null || caller.score > 0;
  return (
    <section className="audience calls" aria-label="The audience">
      {!duel && <p className="muted">Once the duel begins, you can call the winner here.</p>}
      {duel && <Sounds />}
      {duel && !duel.over && (
        <Sides key={duel.number} duel={duel.number} audience={audience} caller={caller} />
      )}
      {(taken || caller.name || caller.dropped) && <OwnScore audience={audience} caller={caller} />}
      {taken && !caller.name && !caller.dropped && (
        <LineForm
          label="Your name, for tonight’s score"
          submitLabel="Sign"
          maxLength={LIMITS.name}
          required
          onSubmit={(name) => ask(link, { type: "name", name })}
        />
      )}
      <WhoCalledIt {...audience} />
      {duel?.over !== false && <Leaders {...audience} />}
    </section>
  );
}
