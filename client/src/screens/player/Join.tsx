import { inkOf } from "@standoff/shared/ink";
import type { CommandInput } from "@standoff/shared/room/command";
import { doorwayOf } from "@standoff/shared/room/doorway";
import type { SeatView } from "@standoff/shared/room/view";
import { type ReactElement, useEffect, useLayoutEffect, useRef, useState } from "react";
import { useLink, useLinkState } from "../../connection/context.tsx";
import { Loading } from "../../ui/Loading.tsx";
import { useSubmit } from "../../ui/useSubmit.ts";
import { useTitle } from "../../ui/useTitle.ts";
import { useCandidates } from "./candidates.ts";
import { JoinPage, type WordedDoorway } from "./JoinPage.tsx";
import type { SeatLoss } from "./lost-seat.ts";

type Extras = typeof import("./join-extras.ts");

/** Not `lazy`: the server draws the page without them, and a boundary of their own would not hydrate. */
function useExtras(): Extras | undefined {
  const [extras, setExtras] = useState<Extras>();
  useEffect(() => {
    import("./join-extras.ts").then(setExtras, (error) =>
      setExtras(() => {
        throw error;
      }),
    );
  }, []);
  return extras;
}

/** A phone that has just died still counts as here, so even a namesake who is present is offered. */
function namesakeOf(name: string, seats: SeatView[] = []): SeatView | undefined {
  const ink = inkOf(name).toLowerCase();
  return ink ? seats.find((seat) => inkOf(seat.name).toLowerCase() === ink) : undefined;
}

interface Props {
  code: string;
  /** Stands in for the view until there is one. */
  sent: WordedDoorway | undefined;
  unseated: SeatLoss | undefined;
  onTyping(): void;
}

export function Join({ code, sent, unseated, onTyping }: Props): ReactElement {
  const link = useLink();
  const view = useLinkState((state) => state.view);
  const browsing = useCandidates();
  const loaded = useExtras();
  const extras = view && loaded;
  const doorway = view && loaded ? loaded.worded(doorwayOf(view)) : sent;
  const field = useRef<HTMLInputElement>(null);
  const [name, setName] = useState(window.sentForm?.typed ?? "");
  const [problem, setProblem] = useState<"nameless" | "taken">();
  /** The name at a tap that came before the view. */
  const [tapped, setTapped] = useState<string>();
  const asked = view?.you.role === "spectator" && view.you.claim !== undefined;
  const [claiming, setClaiming] = useState<boolean>();
  if (view && claiming === undefined) setClaiming(asked);
  const namesake = namesakeOf(name, view?.seats);
  useTitle(`Join ${doorway?.name ?? `room ${code}`}`);

  const [busy, send] = useSubmit((command: CommandInput) => link.send(command), { lastWins: true });
  function join(as: string): void {
    if (inkOf(as) === "") {
      setProblem("nameless");
      setTapped(undefined);
      field.current?.focus();
    } else if (view) send({ type: "join", name: as, source: browsing.shown?.source });
    else setTapped(as);
  }

  function submit(): void {
    if (namesake) {
      setClaiming(true);
      link.send({ type: "claimSeat", seat: namesake.id });
    } else join(name);
  }

  useLayoutEffect(() => {
    const early = window.sentForm;
    if (!early || !field.current) return;
    early.release();
    const { value } = field.current;
    setName(value);
    // A tap on an empty form is stale once a name has been begun.
    if (early.tapped !== undefined && (inkOf(early.tapped) !== "" || value === early.tapped))
      join(early.tapped);
  });

  useLayoutEffect(() => {
    if (!view || tapped === undefined) return;
    setTapped(undefined);
    // The player has yet to be offered the choice between that seat and a new one.
    if (namesakeOf(tapped, view.seats)) setProblem("taken");
    else if (!view.settings.locked) join(tapped);
  });

  const typing = extras !== undefined && name !== "";
  useEffect(() => {
    if (typing) onTyping();
  }, [typing, onTyping]);

  if (!doorway) return <Loading />;
  return (
    <JoinPage
      doorway={doorway}
      backdrop={extras && <extras.Backdrop name={doorway.billing.backdrop} className="join-backdrop" />}
      // Someone who has come back for their seat keeps their character, so their name is not put on another.
      posters={extras && <extras.Posters {...browsing} name={namesake ? "" : name} />}
      bring={extras && <extras.BringButton name={name} />}
      dialog={extras && claiming && <extras.ClaimSeat onClose={() => setClaiming(false)} />}
      unseated={unseated}
      locked={view?.settings.locked}
      field={field}
      name={name}
      problem={problem}
      namesake={namesake?.name}
      busy={busy || tapped !== undefined}
      onName={(typed) => {
        setName(typed);
        setProblem(undefined);
      }}
      onSubmit={submit}
      onJoinAnyway={() => join(name)}
      onClaim={extras && (() => setClaiming(true))}
    />
  );
}
