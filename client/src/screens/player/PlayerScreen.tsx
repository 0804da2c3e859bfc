import { lazy, type ReactElement, Suspense, useEffect, useState } from "react";
import { useSearchParams } from "wouter";
import { useLinkState } from "../../connection/context.tsx";
import { rememberRoom, seatToken } from "../../connection/tokens.ts";
import { Loading } from "../../ui/Loading.tsx";
import { RoomGate } from "../../ui/RoomGate.tsx";
import { Join } from "./Join.tsx";
import type { WordedDoorway } from "./JoinPage.tsx";
import { useSeatLoss } from "./lost-seat.ts";

// The lobby and the stage are fetched once a name is being typed, so that the form is quick on a slow link.
const Seated = lazy(async () => ({ default: (await import("./Seated.tsx")).Seated }));

function fetchSeated(): void {
  // A failure is shown if the screen is ever needed.
  import("./Seated.tsx").catch(() => {});
}

/** A join form that came in the HTML, and the token with which this device will join. */
export interface Arrival {
  doorway: WordedDoorway;
  token: string;
}

interface RoomProps {
  code: string;
  slot: string | undefined;
  sent: WordedDoorway | undefined;
}

function Room({ code, slot, sent }: RoomProps): ReactElement {
  const system = useLinkState(({ view }) => view?.system);
  const name = useLinkState(({ view }) => view?.name);
  const seated = useLinkState(({ view }) => view?.you.role === "player");
  const loss = useSeatLoss(code, slot);
  useEffect(() => {
    if (system) rememberRoom(code, { name, system });
  }, [code, name, system]);
  if (!seated) return <Join code={code} sent={sent} unseated={loss} onTyping={fetchSeated} />;
  return (
    <Suspense fallback={<Loading />}>
      <Seated />
    </Suspense>
  );
}

export function PlayerScreen({ code, arrival }: { code: string; arrival?: Arrival }): ReactElement | null {
  const slot = useSearchParams()[0].get("seat") || undefined;
  // Whoever comes back from another screen may have a seat by now, and must not see the form.
  const [sent] = useState(window.sentForm && arrival);
  const [token, setToken] = useState(sent?.token);
  // Not while rendering, since it writes to a store.
  useEffect(() => setToken(seatToken(code, slot)), [code, slot]);
  if (!token) return null;
  const doorway = token === sent?.token ? sent.doorway : undefined;
  return (
    <RoomGate key={token} code={code} token={token} eager={doorway !== undefined}>
      <Room code={code} slot={slot} sent={doorway} />
    </RoomGate>
  );
}
