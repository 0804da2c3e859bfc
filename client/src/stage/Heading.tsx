import { GM } from "@standoff/shared/engine/character";
import type { RoundView } from "@standoff/shared/room/view";
import type { ReactElement, ReactNode } from "react";
import { Countdown } from "../ui/Countdown.tsx";
import type { Frame } from "./director.ts";
import { headingOf } from "./headings.ts";
import { Who } from "./Who.tsx";

const MOST_NAMED = 3;

function Waiting({ frame, round }: { frame: Frame; round: RoundView }): ReactElement {
  if (round.awaitsCue) return <>All have locked in. The GM gives the word.</>;
  const paused = round.needs.length > 0;
  const needed = round.needs.map((need) => (need.kind === "dice" ? need.who : GM));
  const undecided = round.asked.filter(({ locked }) => !locked).map(({ who }) => who);
  const ids = [...new Set(paused ? needed : undecided)];
  return (
    <>
      Waiting for{" "}
      {ids.length > MOST_NAMED ? (
        `${ids.length} fighters`
      ) : (
        <Who ids={ids} among={frame.display.fighters} stranger="the GM" />
      )}
      {round.needs.some((need) => need.kind === "dice") && " to roll"}{" "}
      {round.deadline !== null && <Countdown deadline={round.deadline} />}
    </>
  );
}

interface HeadingProps {
  frame: Frame;
  round: RoundView | null | undefined;
  corners: ReactNode;
  height: number;
}

export function Heading({ frame, round, corners, height }: HeadingProps): ReactElement {
  const { title, beneath } = headingOf(frame);
  return (
    <div className="stage-heading" style={{ height }}>
      <div className="stage-titles">
        <p className="stage-title">{title}</p>
        <p className="stage-waiting">{round ? <Waiting frame={frame} round={round} /> : beneath}</p>
      </div>
      {corners}
    </div>
  );
}
