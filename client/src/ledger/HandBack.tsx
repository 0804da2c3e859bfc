import type { Beat } from "@standoff/shared/engine/beat";
import type { Display } from "@standoff/shared/engine/display";
import { outcomeHeading } from "@standoff/shared/words/groups";
import { Fragment, type ReactElement } from "react";
import { useLinkState } from "../connection/context.tsx";
import { PortraitOf } from "../photos/PortraitOf.tsx";
import { Name } from "../ui/Name.tsx";
import { coverDisplay, secretOnes } from "./cover.ts";
import { Exports } from "./Exports.tsx";
import { Sentence } from "./Sentence.tsx";
import { healthOf, inTurnOrder, marksOf, openingOf, outcomeIn } from "./standing.ts";
import "./hand-back.css";

interface Props {
  display: Display;
  beats: Beat[];
  /** Leaves out the NPCs' numbers. */
  covered?: boolean;
  /** For a TV, which nobody copies from. */
  bare?: boolean;
}

/** NC-3: all that the table needs to carry on with its own map and tracker. */
export function HandBack({ display: whole, beats, covered, bare }: Props): ReactElement {
  const roster = useLinkState((state) => state.view?.roster);
  const display = covered ? coverDisplay(whole, secretOnes(whole.fighters, roster)) : whole;
  const outcome = outcomeIn(beats);
  const { order, fighters, backdrop } = display;
  return (
    <section className="hand-back" aria-label="Hand-back">
      <h2>
        {outcome ? (
          <Sentence parts={outcomeHeading(outcome, fighters)} fighters={fighters} />
        ) : (
          "Where things stand"
        )}
      </h2>
      {outcome?.blamed && (
        <p className="problem">
          <Sentence
            parts={["The law wants ", { who: outcome.blamed }, " for turning it deadly."]}
            fighters={fighters}
          />
        </p>
      )}
      {openingOf(beats).sparring && <p className="muted">Only sparring: nothing carries over.</p>}
      <ol className="hand-back-list" aria-label={order.length > 0 ? "Turn order" : "Everyone"}>
        {inTurnOrder(display).map((fighter) => {
          const marks = marksOf(fighter, display);
          return (
            <li key={fighter.id} data-posture={fighter.posture}>
              {order.length > 0 && (
                <span className="hand-back-place">{order.indexOf(fighter.id) + 1 || "–"}</span>
              )}
              <PortraitOf who={fighter} setting={backdrop} />
              <div>
                <p className="hand-back-name">
                  <Name of={fighter} />{" "}
                  {typeof fighter.initiative === "number" && (
                    <small className="muted">Initiative {fighter.initiative}</small>
                  )}
                </p>
                <p>
                  {healthOf(fighter).map((figure, index) => (
                    <Fragment key={figure}>
                      {index > 0 && " · "}
                      <span className="hand-back-figure">{figure}</span>
                    </Fragment>
                  ))}
                </p>
                {marks.length > 0 && <p className="hand-back-marks">{marks.join(" · ")}</p>}
                {fighter.next && <p className="muted">{fighter.next}</p>}
              </div>
            </li>
          );
        })}
      </ol>
      {!bare && <Exports display={whole} beats={beats} />}
    </section>
  );
}
