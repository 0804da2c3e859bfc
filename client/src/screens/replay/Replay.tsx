import type { Passage } from "@standoff/shared/engine/log";
import type { ReactElement } from "react";
import { ClipButton } from "../../clip/ClipButton.tsx";
import { useView } from "../../connection/context.tsx";
import { Exports } from "../../ledger/Exports.tsx";
import { FrontPage } from "../../ledger/FrontPage.tsx";
import { Ledger } from "../../ledger/Ledger.tsx";
import { toldBeats } from "../../stage/director.ts";
import { SoundSwitch } from "../../stage/SoundSwitch.tsx";
import { Stage } from "../../stage/Stage.tsx";
import { useReel } from "../../stage/useReel.ts";
import { Transport } from "./Transport.tsx";
import "./replay.css";

export function Replay({ code, duel, log }: { code: string; duel: number; log: Passage[] }): ReactElement {
  const playback = useReel(log);
  const { frame, clock, ended, seek } = playback;
  const { you } = useView("you");
  // A player's query names the seat.
  const page = { gm: "/gm", player: location.search, spectator: "/watch" }[you.role];
  return (
    <main className="replay">
      <h1 className="sr-only">Replay of duel {duel}</h1>
      <div className="replay-screen">
        {frame && <Stage frame={frame} clock={clock} />}
        {frame?.outcome && ended && (
          <div className="replay-front">
            <FrontPage duel={duel} display={frame.display} beats={frame.played} />
          </div>
        )}
      </div>
      <Transport playback={playback} />
      <section className="replay-side" aria-label="The record">
        {frame && <Ledger beats={toldBeats(frame)} fighters={frame.display.fighters} />}
        <div className="replay-links">
          <ClipButton code={code} duel={duel} log={log} onOpen={() => seek(clock.now(), false)} />
          {frame && ended && <Exports duel={duel} display={frame.display} beats={frame.played} />}
          <SoundSwitch />
          <a className="button button-plain" href={`/r/${code}${page}`}>
            Back to the room
          </a>
        </div>
      </section>
    </main>
  );
}
