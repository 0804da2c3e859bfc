import type { ReactElement, ReactNode } from "react";
import { Cheers } from "../../audience/Cheers.tsx";
import { useView } from "../../connection/context.tsx";
import { replayPath } from "../../connection/replay-link.ts";
import { FrontPage } from "../../ledger/FrontPage.tsx";
import { HandBack } from "../../ledger/HandBack.tsx";
import { LiveStage } from "../../stage/LiveStage.tsx";
import { LINGER_MS } from "../../stage/playhead.ts";
import { type Played, usePlayed } from "../../stage/usePlayed.ts";
import { QrCode } from "../../ui/QrCode.tsx";
import { useInvite } from "../../ui/useInvite.ts";
import { useLasting } from "../../ui/useLasting.ts";

function Corners(): ReactElement {
  const { code, settings, duel } = useView("code", "settings", "duel");
  const { playerUrl } = useInvite();
  return (
    <>
      {!duel?.over && <Cheers />}
      <p className="watch-brand">Standoff</p>
      {settings.showQr && !settings.locked && (
        <div className="watch-corner">
          <p>
            <small>Room</small> {code}
          </p>
          <QrCode text={playerUrl} />
        </div>
      )}
    </>
  );
}

function Aftermath({ display, beats }: Played): ReactElement | null {
  const { code, duel } = useView("code", "duel");
  if (!display || !duel) return null;
  return (
    <section
      className="watch-aftermath"
      aria-label="Outcome"
      data-crowd={display.fighters.length > 6 || undefined}
    >
      {duel.over && <FrontPage display={display} beats={beats} bare />}
      <div className="watch-summary">
        <HandBack display={display} beats={beats} bare />
        {duel.over && (
          <a className="button button-plain" href={replayPath(code, duel.number, "spectator")}>
            Watch the replay
          </a>
        )}
      </div>
    </section>
  );
}

const STAGE = <LiveStage size="full" corners={<Corners />} />;
const STREET = <LiveStage size="strip" />;

export function WatchDuel({ calls }: { calls: ReactNode }): ReactElement {
  const over = useView("duel").duel?.over === true;
  const played = usePlayed();
  // The report waits a moment, so that it does not push the last fall aside.
  const stopped = useLasting(over || played.display?.phase.id === "handBack", LINGER_MS);
  return (
    <div className="watch-duel" data-over={(over && stopped) || undefined}>
      <h1 className="sr-only">The duel</h1>
      <div className="watch-stage">{over && stopped ? STREET : STAGE}</div>
      {calls}
      {stopped && <Aftermath {...played} />}
    </div>
  );
}
