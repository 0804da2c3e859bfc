import { BACKDROPS } from "@standoff/shared/engine/look";
import { SETTING_NAMES } from "@standoff/shared/own-rule/model";
import type { Setup } from "@standoff/shared/room/room";
import type { ReactElement } from "react";
import { SETS } from "../../../art/sets.ts";
import { useLink, useView } from "../../../connection/context.tsx";
import { Select } from "../Select.tsx";
import "./setting-picker.css";

const OPTIONS = [
  { id: "", label: "The usual one" },
  ...BACKDROPS.map((id) => ({ id, label: SETTING_NAMES[id] })),
];

export function SettingPicker({ setup }: { setup: Setup }): ReactElement {
  const link = useLink();
  const { billing } = useView("billing");
  return (
    <div className="gm-setting">
      <Select
        label="Setting"
        value={setup.backdrop ?? ""}
        options={OPTIONS}
        onChange={(chosen) =>
          link.send({ type: "changeSetup", backdrop: BACKDROPS.find((id) => id === chosen) ?? null })
        }
      />
      <img src={SETS[billing.backdrop].picture} alt="" />
    </div>
  );
}
