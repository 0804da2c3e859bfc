import { hasAudience } from "@standoff/shared/audience/calls";
import { type ReactElement, useEffect } from "react";
import { useSearchParams } from "wouter";
import { Band } from "../../audience/Band.tsx";
import { Cheers } from "../../audience/Cheers.tsx";
import { RoomLink, useLinkState, useView } from "../../connection/context.tsx";
import type { LinkState } from "../../connection/link.ts";
import { PastDuelsButton } from "../../ledger/PastDuels.tsx";
import { RulesButton } from "../../ledger/RulesButton.tsx";
import { LiveStage } from "../../stage/LiveStage.tsx";
import { lengthIn } from "../../stage/playhead.ts";
import { SoundSwitch } from "../../stage/SoundSwitch.tsx";
import { useWakeLock } from "../../stage/useWakeLock.ts";
import { isDeadEnd, RoomGate } from "../../ui/RoomGate.tsx";
import { useTitle } from "../../ui/useTitle.ts";
import { FullScreenButton } from "./FullScreenButton.tsx";
import { useWatchAudience } from "./useWatchAudience.tsx";
import { WatchDuel } from "./WatchDuel.tsx";
import { WatchLobby } from "./WatchLobby.tsx";
import "./watch.css";

const CHEERS = <Cheers />;

/** For OBS: only the duel, over whatever lies beneath. Trouble with the room or the line is never put on air. */
function Overlay({ closeUps }: { closeUps: boolean }): ReactElement {
  const onAir = useLinkState(({ view, rejection }) => Boolean(view?.duel) && !isDeadEnd(rejection));
  const attended = useLinkState(({ view }) => view !== undefined && hasAudience(view));
  // The server has set it already, but not under `dev`.
  useEffect(() => document.documentElement.setAttribute("data-on-air", ""), []);
  return (
    <main className="watch overlay">
      <h1 className="sr-only">Standoff overlay</h1>
      <div className="watch-stage">
        {onAir && <LiveStage size="overlay" closeUps={closeUps} corners={CHEERS} />}
      </div>
      {onAir && attended && <Band />}
    </main>
  );
}

/** Nobody stands by a TV to put the rules away, so each new passage does. */
function latestPassage({ log }: LinkState): number | undefined {
  return log.findLast((passage) => passage.beats[0]?.type === "begin" || lengthIn(passage) > 0)?.step;
}

function Watch(): ReactElement {
  const { code, name, duel, system, billing, settings } = useView(
    "code",
    "name",
    "duel",
    "system",
    "billing",
    "settings",
  );
  const passage = useLinkState(latestPassage);
  const { calls, band } = useWatchAudience();
  useWakeLock();
  useTitle(`Watching ${name ?? billing.name}`);
  return (
    <div className="watch">
      <main className="watch-main">
        {duel ? <WatchDuel calls={calls} /> : <WatchLobby />}
        {!duel && calls}
      </main>
      {band}
      <footer className="watch-bar" data-running={duel?.over === false || undefined}>
        <p className="watch-system">{billing.name}</p>
        {band && duel && CHEERS}
        <SoundSwitch />
        <FullScreenButton />
        {!duel && <PastDuelsButton />}
        <RulesButton system={system} passage={passage} />
        {!settings.locked && (
          <a className="button button-plain" href={`/r/${code}`}>
            Take a seat
          </a>
        )}
      </footer>
    </div>
  );
}

export function WatchScreen({ code }: { code: string }): ReactElement {
  const [search] = useSearchParams();
  if (!search.has("overlay"))
    return (
      <RoomGate code={code}>
        <Watch />
      </RoomGate>
    );
  return (
    <RoomLink code={code}>
      <Overlay closeUps={search.get("overlay") !== "street"} />
    </RoomLink>
  );
}
