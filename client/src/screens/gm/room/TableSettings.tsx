import { PACES, type Pace } from "@standoff/shared/engine/log";
import type { Settings } from "@standoff/shared/room/room";
import type { ReactElement } from "react";
import { useLink, useView } from "../../../connection/context.tsx";
import { SoundSwitch } from "../../../stage/SoundSwitch.tsx";
import { Switch } from "../../../ui/Switch.tsx";
import { Select } from "../Select.tsx";

const PACE_NAMES: Record<Pace, string> = { cinematic: "Cinematic", brisk: "Brisk", instant: "Instant" };
const TIMERS = [0, 10, 15, 30, 45, 60, 120, 300];

function timerName(seconds: number): string {
  if (seconds === 0) return "No timer";
  return seconds > 60 && seconds % 60 === 0 ? `${seconds / 60} minutes` : `${seconds} seconds`;
}

export function TableSettings(): ReactElement {
  const link = useLink();
  const { settings, gm } = useView("settings", "gm");
  const change = (changes: Partial<Settings>): unknown =>
    link.send({ type: "changeSettings", settings: changes });
  return (
    <section aria-label="At the table">
      <div className="gm-heading">
        <h2>At the table</h2>
      </div>
      <div className="gm-fields">
        <Select
          label="Pace"
          value={settings.pace}
          options={PACES.map((id) => ({ id, label: PACE_NAMES[id] }))}
          onChange={(pace) => change({ pace: pace as Pace })}
        />
        <Select
          label="Round timer"
          value={String(settings.timer)}
          options={[...new Set([...TIMERS, settings.timer])].map((each) => ({
            id: String(each),
            label: timerName(each),
          }))}
          onChange={(timer) => change({ timer: Number(timer) })}
        />
      </div>
      <div className="gm-switches">
        <Switch
          label="Reveal on my cue"
          hint="A locked round waits for your button"
          checked={settings.cue}
          onChange={(cue) => change({ cue })}
        />
        <Switch
          label="I roll real dice"
          checked={gm?.realDice ?? false}
          onChange={(on) => link.send({ type: "setRealDice", on })}
        />
        <Switch
          label="Online game"
          hint="Sound on every screen"
          checked={settings.online}
          onChange={(online) => change({ online })}
        />
        <Switch
          label="Spoken words"
          hint="On cards, and from the fallen"
          checked={settings.words !== false}
          onChange={(words) => change({ words })}
        />
        <Switch
          label="Audience"
          hint="Spectators call the winner, and cheer"
          checked={settings.audience !== false}
          onChange={(audience) => change({ audience })}
        />
        <Switch
          label="Show the QR code"
          checked={settings.showQr}
          onChange={(showQr) => change({ showQr })}
        />
        <SoundSwitch />
      </div>
    </section>
  );
}
