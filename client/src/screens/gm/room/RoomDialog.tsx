import type { ReactElement } from "react";
import { Dialog } from "../../../ui/Dialog.tsx";
import { AudienceNames } from "./AudienceNames.tsx";
import { Claims } from "./Claims.tsx";
import { Invite } from "./Invite.tsx";
import { Keys } from "./Keys.tsx";
import { Photos } from "./Photos.tsx";
import { RoomName } from "./RoomName.tsx";
import { Seats } from "./Seats.tsx";
import { TableSettings } from "./TableSettings.tsx";
import "./room.css";

export function RoomDialog({ onClose }: { onClose(): void }): ReactElement {
  return (
    <Dialog title="The room" onClose={onClose}>
      {/* The desk's own are behind the dialog, out of reach. */}
      <div className="gm-room-claims" aria-live="polite">
        <Claims />
      </div>
      <div className="gm-room">
        <div className="gm-stack">
          <RoomName />
          <TableSettings />
          <Photos />
        </div>
        <div className="gm-stack">
          <Seats />
          <AudienceNames />
          <Keys />
        </div>
        <Invite />
      </div>
    </Dialog>
  );
}
