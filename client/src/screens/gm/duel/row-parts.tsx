import type { FighterDisplay } from "@standoff/shared/engine/display";
import { Fragment, type ReactElement } from "react";
import { Icon } from "../../../art/Icon.tsx";
import { useView } from "../../../connection/context.tsx";
import { PortraitOf } from "../../../photos/PortraitOf.tsx";
import { SEALS, type Seal } from "../../../stage/seals.ts";
import { gaugesOf, spentSupplies } from "../../../ui/supplies.ts";
import { runnerOf } from "../character/RunBy.tsx";
import type { Subject } from "../character/subject.ts";

export interface RowProps {
  who: Subject;
  fighters: FighterDisplay[];
  seal: Seal | undefined;
  onEdit(): void;
}

/** A row has room for this many meters, and this many stats. The rest are under Edit. */
const AT_A_GLANCE = 2;

export function atAGlance(who: Subject): Subject {
  return { ...who, meters: gaugesOf(who.meters).slice(0, AT_A_GLANCE) };
}

export function WhoPortrait({ who }: { who: Subject }): ReactElement {
  const { billing } = useView("billing");
  return <PortraitOf who={who} setting={billing.backdrop} />;
}

/** Its chief figures, and then who runs it, which a crowded row can better do without. */
export function WhoRuns({ who }: { who: Subject }): ReactElement {
  const { seats } = useView("seats");
  const spare = gaugesOf(who.meters)
    .slice(AT_A_GLANCE)
    .filter(({ value }) => value !== 0);
  const stats = [...who.stats.slice(0, AT_A_GLANCE), ...spare, ...spentSupplies(who.meters)];
  return (
    <span>
      {stats.map(({ label, value }) => (
        <Fragment key={label}>
          <span className="gm-figure">{`${label}\u00a0${value}`}</span>
          {" · "}
        </Fragment>
      ))}
      <bdi>{runnerOf(who, seats)}</bdi>
    </span>
  );
}

export function SealTag({ seal }: Pick<RowProps, "seal">): ReactElement | null {
  if (!seal) return null;
  return (
    <span className="gm-seal" data-seal={seal}>
      {seal !== "locked" && <Icon name={seal === "rolling" ? "dice" : "wait"} />}
      <span>{SEALS[seal]}</span>
    </span>
  );
}
