import type { DuelView } from "@standoff/shared/room/view";
import type { CSSProperties, ReactElement } from "react";
import { FrontPage } from "../../../ledger/FrontPage.tsx";
import { HandBack } from "../../../ledger/HandBack.tsx";
import { Ledger } from "../../../ledger/Ledger.tsx";
import { ReplayLink } from "../../../ledger/ReplayLink.tsx";
import { LiveStage } from "../../../stage/LiveStage.tsx";
import { usePlayed } from "../../../stage/usePlayed.ts";
import { useCovered } from "../cover.ts";
import { DuelBar } from "./DuelBar.tsx";
import { HeadlineButton } from "./HeadlineButton.tsx";
import { LastWordsButton } from "./LastWordsButton.tsx";
import { Street } from "./Street.tsx";
import { ToDo } from "./ToDo.tsx";
import { useStreetLayout } from "./useStreetLayout.ts";
import "./duel.css";

export function DuelDesk({ duel }: { duel: DuelView }): ReactElement {
  const { display, beats } = usePlayed();
  const covered = useCovered();
  const { lines, crowd, rows } = useStreetLayout(display && !duel.over ? display.fighters : []);
  const classes = [
    "gm-duel",
    duel.over && "gm-duel-over",
    lines && "gm-duel-lines",
    crowd && "gm-duel-crowd",
  ];
  return (
    <>
      <main className={classes.filter(Boolean).join(" ")} style={{ "--rows": rows } as CSSProperties}>
        <div className="gm-duel-stage">
          <LiveStage size="full" covered={covered} />
        </div>
        {display && duel.over && (
          <>
            <div className="gm-duel-left gm-scroll">
              <FrontPage display={display} beats={beats}>
                <ReplayLink duel={duel.number} />
                <HeadlineButton />
                <LastWordsButton fighters={display.fighters} />
              </FrontPage>
            </div>
            <div className="gm-duel-right gm-scroll">
              <HandBack display={display} beats={beats} covered={covered} />
            </div>
          </>
        )}
        {display && !duel.over && (
          <>
            <ToDo display={display} beats={beats} />
            <Street display={display} />
          </>
        )}
        <div className="gm-duel-ledger">
          <Ledger beats={beats} fighters={display?.fighters ?? []} covered={covered} />
        </div>
      </main>
      <DuelBar over={duel.over} />
    </>
  );
}
