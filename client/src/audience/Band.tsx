import type { AudienceView } from "@standoff/shared/audience/messages";
import type { ReactElement } from "react";
import { useLinkState } from "../connection/context.tsx";
import { useAttending, useCalls } from "./connection.ts";
import { Leaders, WhoCalledIt } from "./Scores.tsx";
import { countCalls, useSides } from "./sides.ts";
import "./audience.css";

/** The bar has every side, and this many of the most called are named above it. */
const MOST_LABELLED = 4;

function Split({ split, result }: AudienceView): ReactElement {
  const { sides, open } = useSides(split);
  const total = countCalls(split);
  // Among many sides, one that nobody called would be named over another's part of the bar.
  const named = sides.filter(({ calls }) => calls > 0 || total === 0 || sides.length === 2);
  const favourites = named.sort((a, b) => b.calls - a.calls).slice(0, MOST_LABELLED);
  const count = total === 1 ? "1 call" : `${total} calls`;
  return (
    <>
      {!result && (
        <div className="audience-part audience-prompt">
          <p className="audience-title">{open ? "Call the winner" : "Calls are closed"}</p>
          <p className="audience-line">{total > 0 ? count : open ? "On your phone" : "Nobody called"}</p>
        </div>
      )}
      <div className="audience-part audience-split">
        <ul className="audience-ranks" aria-label="The split">
          {sides
            .filter((each) => favourites.includes(each))
            .map(({ side, name, colour, percent }) => (
              <li key={side} style={{ color: colour }}>
                <bdi>{name}</bdi> {total > 0 && <b>{percent}%</b>}
              </li>
            ))}
        </ul>
        <div className="audience-bar">
          {sides.map(({ side, colour, calls }) => (
            <span key={side} style={{ flexGrow: calls, background: colour }} />
          ))}
        </div>
      </div>
    </>
  );
}

/** For a TV or a stream, below the stage. It has no controls, and is not there until somebody has called. */
export function Band(): ReactElement | null {
  useAttending();
  const { audience } = useCalls();
  const duel = useLinkState(({ view }) => view?.duel?.number);
  if (!audience?.callers || (!duel && audience.leaders.length === 0)) return null;
  return (
    <section className="audience audience-band" aria-label="The audience">
      <WhoCalledIt {...audience} />
      {duel && <Split {...audience} />}
      <Leaders {...audience} />
    </section>
  );
}
