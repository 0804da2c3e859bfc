import type { Rivalry } from "@standoff/shared/engine/beat";
import type { Display } from "@standoff/shared/engine/display";
import { rivalryWords } from "@standoff/shared/words/rivalry";
import type { ReactElement } from "react";
import { FighterEyes } from "../art/FighterEyes.tsx";
import { Sentence } from "../ledger/Sentence.tsx";
import type { Frame } from "./director.ts";
import "./titles.css";

/** They have the `top` line where the GM has given no title. */
function Rivals({
  rivalry,
  display,
  top,
}: {
  rivalry: Rivalry;
  display: Display;
  top: boolean;
}): ReactElement {
  const { occasion, names, score } = rivalryWords(rivalry);
  return (
    <p className="titles-line titles-rivals">
      <small className="titles-label">{occasion}</small>{" "}
      <span className={top ? "titles-name" : undefined}>
        <Sentence parts={names} fighters={display.fighters} />
      </span>{" "}
      <span>
        <Sentence parts={score} fighters={display.fighters} />
      </span>
    </p>
  );
}

/** The title card, and then the leader's entrance. Without `closeUps`, neither fills the frame. */
export function Titles({ frame, closeUps }: { frame: Frame; closeUps: boolean }): ReactElement | null {
  const { act, premise, display } = frame;
  const leader = act === "entrance" && display.fighters.find(({ id }) => id === premise.leader);
  if (act !== "title" && !leader) return null;
  const followed = leader && display.fighters.some((each) => each !== leader && each.side === leader.side);
  const { epithet, bounty } = premise.leaderFame ?? {};
  return (
    <div key={act} className="titles" role="status" data-slim={!closeUps || undefined}>
      {leader ? (
        <>
          {closeUps && <FighterEyes of={leader} setting={display.backdrop} className="titles-eyes" />}
          <p className="titles-name" dir="auto">
            {leader.name}
          </p>
          <p className="titles-line" dir="auto">
            {epithet ?? (followed ? "leads the way" : "stands alone")}
          </p>
          {bounty && (
            <p className="titles-label">
              Reward <bdi>{bounty}</bdi>
            </p>
          )}
        </>
      ) : (
        <>
          {premise.title && (
            <p className="titles-name" dir="auto">
              {premise.title}
            </p>
          )}
          {premise.rivalry && <Rivals rivalry={premise.rivalry} display={display} top={!premise.title} />}
          {premise.stakes && (
            <p className="titles-line">
              <small className="titles-label">At stake</small> <bdi>{premise.stakes}</bdi>
            </p>
          )}
        </>
      )}
    </div>
  );
}
