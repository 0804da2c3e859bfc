import { LIMITS } from "@standoff/shared/limits";
import type { ReactElement } from "react";
import { useLink, useView } from "../../../connection/context.tsx";
import { TypedValue } from "../TypedValue.tsx";

export function RoomName(): ReactElement {
  const link = useLink();
  const { name } = useView("name");
  return (
    <div>
      <div className="gm-field">
        <span aria-hidden="true">Name of the room</span>
        <TypedValue
          optional
          aria-label="Name of the room"
          placeholder="The Road to Perdition"
          maxLength={LIMITS.label}
          dir="auto"
          value={name ?? ""}
          onCommit={(text) => link.send({ type: "nameRoom", name: text })}
        />
      </div>
      <p className="gm-note">Everyone who has the link sees it.</p>
    </div>
  );
}
