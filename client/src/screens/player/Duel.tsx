import { hasAudience } from "@standoff/shared/audience/calls";
import type { Beat } from "@standoff/shared/engine/beat";
import type { Display } from "@standoff/shared/engine/display";
import type { DuelView } from "@standoff/shared/room/view";
import { Activity, type ReactElement, useMemo, useState } from "react";
import { FighterEyes } from "../../art/FighterEyes.tsx";
import { Calls } from "../../audience/Calls.tsx";
import { useAudience } from "../../audience/connection.ts";
import { useLinkState, useView } from "../../connection/context.tsx";
import { LiveStage } from "../../stage/LiveStage.tsx";
import { lengthIn } from "../../stage/playhead.ts";
import { LastWords, useUnheard } from "../../ui/LastWords.tsx";
import { useLasting } from "../../ui/useLasting.ts";
import { Aftermath } from "./Aftermath.tsx";
import { DuelHead } from "./DuelHead.tsx";
import { Round } from "./Round.tsx";
import { useSeat } from "./useSeat.ts";
import { useSummons } from "./useSummons.ts";
import { type Turn, useTurn } from "./useTurn.ts";
import { useWide } from "./useWide.ts";
import "./duel.css";

interface Props {
  duel: DuelView;
  display: Display;
  beats: Beat[];
}

/** How long passages leave room for the offer of last words, unless it is taken up. */
const OFFER_MS = 15_000;

function taskOf({ dice, shown, unanswered }: Turn): "dice" | "sealed" | "read" | undefined {
  if (dice.length > 0) return "dice";
  if (shown && !unanswered.includes(shown)) return "sealed";
  return shown?.insight && "read";
}

export function Duel({ duel, display, beats }: Props): ReactElement {
  const { round, roster, settings } = useView("round", "roster", "settings");
  const { seat, characters } = useSeat();
  const turn = useTurn();
  const nudged = useSummons(turn);
  const wide = useWide();
  const you = useMemo(
    () => roster.flatMap((each) => (each.seat === seat.id ? [each.id] : [])),
    [roster, seat.id],
  );
  const playing = useLinkState((state) => state.playing);
  const log = useLinkState((state) => state.log);
  const last = log.at(-1);
  // A passage with nothing to show must not flash the whole screen.
  const passage = playing && !round && last !== undefined && lengthIn(last) > 0;

  const own = display.fighters.filter(({ id }) => characters.some((each) => each.id === id));
  const acting = turn.dice[0]?.who ?? turn.shown?.who;
  const fighter = own.find(({ id }) => id === acting) ?? own[0];
  const task = taskOf(turn);
  // With bots alone, passage follows passage, and one that filled the screen would hide the way back in.
  const steppedBack = settings.practice && !duel.over && characters.every(({ bot }) => bot);
  const [unheard] = useUnheard(display.fighters);
  const [speaker, setSpeaker] = useState<string>();
  const ignored = useLasting(unheard !== undefined, OFFER_MS) && speaker !== unheard?.id;
  const sitsOut = own.length === 0 && hasAudience({ settings });
  // Whoever has made a call will want to cheer while the reveal plays.
  const called = useAudience(
    ({ audience, caller }) => audience?.duel === duel.number && caller?.side != null,
  );
  const passageSize = (unheard && !ignored) || (sitsOut && called) ? "watching" : "screen";
  const narrow = steppedBack
    ? "watching"
    : passage
      ? passageSize
      : fighter || duel.over
        ? "strip"
        : "watching";
  const size = wide ? "wide" : narrow;

  return (
    <div className="duel" data-stage={size} data-task={task}>
      <DuelHead fighter={fighter} display={display} beats={beats} passage={size === "screen"} />
      <section className="duel-stage" aria-label="The stage">
        <LiveStage size={size === "strip" ? "strip" : "full"} you={you} />
        <Activity mode={size === "strip" ? "visible" : "hidden"}>
          {task === "sealed" && fighter && (
            <FighterEyes of={fighter} setting={display.backdrop} className="duel-eyes" />
          )}
        </Activity>
      </section>
      {nudged && (
        <p className="duel-nudge" role="alert">
          The GM is waiting on you.
        </p>
      )}
      {round?.held && !nudged && (
        <p className="duel-nudge" role="status">
          The GM has taken a move back.
        </p>
      )}
      <main className="duel-body">
        {/* Behind a passage it is brought up to date at leisure, and so cannot stall the reveal. */}
        <Activity mode={size === "screen" ? "hidden" : "visible"}>
          {unheard && (
            <div hidden={turn.shown !== undefined || turn.dice.length > 0}>
              <LastWords key={unheard.id} of={unheard} onFocus={() => setSpeaker(unheard.id)} />
            </div>
          )}
          {sitsOut && <Calls />}
          {duel.over ? (
            <Aftermath display={display} beats={beats} />
          ) : (
            <Round turn={turn} display={display} beats={beats} own={own} />
          )}
        </Activity>
      </main>
    </div>
  );
}
