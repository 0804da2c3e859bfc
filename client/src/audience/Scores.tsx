import type { AudienceView } from "@standoff/shared/audience/messages";
import { joiner } from "@standoff/shared/words/joiner";
import { Fragment, type ReactElement } from "react";
import { countCalls } from "./sides.ts";

function Callers({ names, right }: { names: string[]; right: number }): ReactElement {
  if (names.length === 0) return <>{right === 1 ? "A stranger" : `${right} strangers`}</>;
  const more = right - names.length;
  const count = names.length + Math.sign(more);
  return (
    <>
      {names.map((name, index) => (
        <Fragment key={name}>
          {joiner(index, count)}
          <bdi>{name}</bdi>
        </Fragment>
      ))}
      {more > 0 && ` and ${more} more`}
    </>
  );
}

export function WhoCalledIt({ result, split }: AudienceView): ReactElement | null {
  if (!result) return null;
  const { sides, right, names } = result;
  return (
    <div className="audience-part">
      <p className="audience-title">
        {sides.length === 0
          ? "No winner"
          : right === 0
            ? "Nobody called it"
            : `${right} of ${countCalls(split)} called it`}
      </p>
      <p className="audience-line">
        {right > 0 ? <Callers names={names} right={right} /> : "No points this time"}
      </p>
    </div>
  );
}

export function Leaders({ leaders }: AudienceView): ReactElement | null {
  if (leaders.length === 0) return null;
  return (
    <div className="audience-part">
      <p className="audience-title">Tonight’s score</p>
      <ol className="audience-line audience-ranks" aria-label="Tonight’s score">
        {leaders.map(({ name, score }) => (
          <li key={name}>
            <bdi>{name}</bdi> <b>{score}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}
