import { type OptionValue, type Setting, withDefaults } from "@standoff/shared/engine/setting";
import type { Setup } from "@standoff/shared/room/room";
import type { ReactElement } from "react";
import { useLink } from "../../../connection/context.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Switch } from "../../../ui/Switch.tsx";
import { TableSettings } from "../room/TableSettings.tsx";
import { Select } from "../Select.tsx";
import { TypedValue } from "../TypedValue.tsx";
import { useSystem } from "../useSystem.ts";
import { Premise } from "./Premise.tsx";
import { SettingPicker } from "./SettingPicker.tsx";

function Control({ setting, value }: { setting: Setting; value: OptionValue }): ReactElement {
  const link = useLink();
  const set = (to: OptionValue): unknown => link.send({ type: "changeSetup", options: { [setting.id]: to } });
  if (setting.kind === "pick") {
    return <Select label={setting.label} value={String(value)} options={setting.values} onChange={set} />;
  }
  const { label, unit, zero, min, max, step } = setting;
  const name = `${label} (${unit}${zero ? `; 0 is “${zero}”` : ""})`;
  return (
    <div className="gm-field">
      <span aria-hidden="true">{name}</span>
      <TypedValue
        type="number"
        aria-label={name}
        {...{ value, min, max, step }}
        onCommit={(text) => set(Number(text))}
      />
    </div>
  );
}

/** What differs from the defaults, in a few words. */
export function summaryOf(settings: Setting[], setup: Setup): string {
  const defaults = withDefaults(settings, {});
  const options = withDefaults(settings, setup.options);
  const changed = settings.filter(({ id }) => options[id] !== defaults[id]).length;
  const rules = changed === 0 ? "Usual rules" : `${changed} changed`;
  return `${rules}, ${setup.sparring ? "sparring" : setup.title ? "titled" : "no title"}`;
}

export function HouseRules({ setup, onClose }: { setup: Setup; onClose(): void }): ReactElement {
  const link = useLink();
  const { settings } = useSystem();
  const options = withDefaults(settings, setup.options);
  return (
    <Dialog title="Options" onClose={onClose}>
      <div className="gm-options">
        <section className="gm-stack" aria-label="This duel">
          <div className="gm-heading">
            <h2>This duel</h2>
          </div>
          <SettingPicker setup={setup} />
          <Premise setup={setup} />
          <div>
            <Switch
              label="Sparring"
              checked={setup.sparring}
              onChange={(sparring) => link.send({ type: "changeSetup", sparring })}
            />
            <p className="gm-note">Nobody dies, and nothing carries over.</p>
          </div>
          {settings.map((setting) => (
            <div key={setting.id}>
              <Control setting={setting} value={options[setting.id] ?? ""} />
              {setting.line && <p className="gm-note">{setting.line}</p>}
            </div>
          ))}
        </section>
        <TableSettings />
      </div>
    </Dialog>
  );
}
