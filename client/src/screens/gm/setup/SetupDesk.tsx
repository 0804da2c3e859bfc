import { leftOutOf } from "@standoff/shared/room/left-out";
import type { GmView } from "@standoff/shared/room/view";
import { type CSSProperties, type ReactElement, useState } from "react";
import { useLink, useLinkState, useView } from "../../../connection/context.tsx";
import { ForecastPanel } from "../../../forecast/ForecastPanel.tsx";
import { PastDuels } from "../../../ledger/PastDuels.tsx";
import { RuleDialog } from "../../../own-rule/RuleDialog.tsx";
import { Button } from "../../../ui/Button.tsx";
import { BarButton } from "../BarButton.tsx";
import { useCovered } from "../cover.ts";
import { Invite } from "../room/Invite.tsx";
import { Seats } from "../room/Seats.tsx";
import { useSystem } from "../useSystem.ts";
import { sideName } from "./entries.ts";
import { Gang } from "./Gang.tsx";
import { HouseRules, summaryOf } from "./HouseRules.tsx";
import { LineUp } from "./LineUp.tsx";
import { NpcGallery } from "./NpcGallery.tsx";
import { Readiness } from "./Readiness.tsx";
import { RosterActions } from "./RosterActions.tsx";
import { RulePicker } from "./RulePicker.tsx";
import { Scenes } from "./Scenes.tsx";
import { SystemPicker } from "./SystemPicker.tsx";
import { useMembers } from "./useMembers.ts";
import "./setup.css";

function Warnings({ warnings }: { warnings: string[] }): ReactElement {
  // A warning can quote an NPC's figures.
  const shown =
    useCovered() && warnings.length > 0
      ? ["Uncover your secrets to read a warning about this line-up."]
      : warnings;
  return (
    <>
      {shown.map((warning) => (
        <p key={warning} className="gm-warning">
          {warning}
        </p>
      ))}
    </>
  );
}

export function SetupDesk({ gm }: { gm: GmView }): ReactElement {
  const link = useLink();
  const { settings, isJudged } = useSystem();
  const ownRule = useView("ownRule").ownRule ?? undefined;
  const covered = useCovered();
  const { setup, problem, warnings, scenes, rosterActions } = gm;
  const seats = useView("seats").seats.map(({ id }) => id);
  const here = useLinkState((state) => state.presence.seats);
  const leftOut = leftOutOf(setup, useMembers(), seats, here);
  const [open, setOpen] = useState<"options" | "scenes" | "past">();
  const close = (): void => setOpen(undefined);
  return (
    <>
      <main className="gm-setup">
        <SystemPicker />
        <div className="gm-setup-npcs">
          <NpcGallery />
          <Gang entries={setup.entries} />
        </div>
        <div
          className="gm-setup-middle gm-scroll"
          style={{ "--rows": setup.entries.length + warnings.length + (ownRule ? 2 : 0) } as CSSProperties}
        >
          {ownRule && <RulePicker chosen={ownRule} kept={gm.ownRules} />}
          <Warnings warnings={warnings} />
          <LineUp setup={setup} leftOut={leftOut} />
          {problem === null && !isJudged?.(ownRule) && (
            <ForecastPanel setup={setup} covered={covered} sideName={sideName} />
          )}
          <RosterActions actions={rosterActions} />
        </div>
        <div className="gm-setup-door gm-scroll">
          <Invite />
          <Seats />
        </div>
      </main>
      <footer className="gm-bar">
        <BarButton
          icon="law"
          label="Options"
          line={summaryOf(settings, setup)}
          onClick={() => setOpen("options")}
        />
        <BarButton
          icon="table"
          label="Scenes"
          line={scenes.length === 0 ? "None saved" : `${scenes.length} saved`}
          onClick={() => setOpen("scenes")}
        />
        <BarButton icon="skull" label="Past duels" line="With replays" onClick={() => setOpen("past")} />
        <Readiness gm={gm} leftOut={leftOut} />
        <Button
          kind="primary"
          className="gm-bar-go"
          disabled={problem !== null}
          onClick={() => link.send({ type: "start" })}
        >
          Start the duel
        </Button>
      </footer>
      <RuleDialog kept={gm.ownRules} />
      {open === "options" && <HouseRules setup={setup} onClose={close} />}
      {open === "scenes" && <Scenes scenes={scenes} onClose={close} />}
      {open === "past" && <PastDuels onClose={close} />}
    </>
  );
}
