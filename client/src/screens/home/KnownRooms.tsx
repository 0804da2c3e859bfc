import { CATALOGUE } from "@standoff/shared/systems/catalogue";
import { type ReactElement, useState } from "react";
import { Link } from "wouter";
import { forgetRoom, type KnownRoom, useKnownRooms } from "../../connection/tokens.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";

const DAY = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short" });

/** The latest first. A code that led nowhere never learnt its system. */
function useVisited(): KnownRoom[] {
  return Object.values(useKnownRooms().rooms)
    .filter(({ system, gmToken, practice }) => (system || gmToken) && !practice)
    .sort((a, b) => b.visitedAt - a.visitedAt);
}

function pathOf({ code, gmToken }: Pick<KnownRoom, "code" | "gmToken">): string {
  return gmToken ? `/r/${code}/gm` : `/r/${code}`;
}

/** The list lies below the first screen, and most people who return want its first room. */
export function LastRoom(): ReactElement | null {
  const [last] = useVisited();
  if (!last) return null;
  return (
    <Link className="button button-plain home-last" href={pathOf(last)}>
      Back to your last room
    </Link>
  );
}

export function KnownRooms(): ReactElement | null {
  const { rooms } = useKnownRooms();
  const [forgetting, setForgetting] = useState<string>();
  const known = useVisited();
  if (known.length === 0) return null;
  return (
    <section className="home-known">
      <h2>Your rooms</h2>
      <ul className="home-rooms">
        {known.map(({ code, name, system, gmToken, visitedAt }) => (
          <li key={code}>
            <Link href={pathOf({ code, gmToken })}>
              {name ? <bdi className="home-room-name">{name}</bdi> : <b>{code}</b>}{" "}
              <small className="muted">
                {[
                  name && code,
                  gmToken ? "GM" : "Player",
                  system && CATALOGUE[system]?.name,
                  DAY.format(visitedAt),
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </Link>
            <Button kind="link" aria-label={`Forget room ${code}`} onClick={() => setForgetting(code)}>
              Forget
            </Button>
          </li>
        ))}
      </ul>
      {forgetting && (
        <Dialog title={`Forget room ${forgetting}?`} onClose={() => setForgetting(undefined)}>
          <p>
            The room stays on the server, but this browser loses its key.{" "}
            {rooms[forgetting]?.gmToken
              ? "Only the private GM link can then open it as the GM."
              : "The GM can give you your seat back."}
          </p>
          <Button
            kind="danger"
            onClick={() => {
              forgetRoom(forgetting);
              setForgetting(undefined);
            }}
          >
            Forget it
          </Button>
        </Dialog>
      )}
    </section>
  );
}
