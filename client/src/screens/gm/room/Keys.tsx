import type { ReactElement } from "react";
import { useLocation } from "wouter";
import { useLink, useView } from "../../../connection/context.tsx";
import { forgetRoom, makeToken, rememberRoom, useKnownRooms } from "../../../connection/tokens.ts";
import { CopyButton } from "../../../ui/CopyButton.tsx";
import { useInvite } from "../../../ui/useInvite.ts";
import { Confirm } from "../Confirm.tsx";
import { announceNewLink } from "./NewLinkNotice.tsx";
import { SaveRoom } from "./SaveRoom.tsx";

/** The GM link is copied and never shown, since the table sees this screen. */
export function Keys(): ReactElement {
  const link = useLink();
  const { code } = useView("code");
  const { playerUrl } = useInvite();
  const token = useKnownRooms((state) => state.rooms[code]?.gmToken);
  const [, navigate] = useLocation();

  async function replace(): Promise<void> {
    const gmToken = makeToken();
    const reply = await link.send({ type: "replaceGmLink", token: gmToken });
    if (!reply.ok) return;
    announceNewLink(gmToken);
    rememberRoom(code, { gmToken });
  }

  function deleteRoom(): void {
    // The room's closing can cut off the acknowledgement, so it is the closing that is awaited.
    const stop = link.store.subscribe(({ rejection }) => {
      if (rejection?.cause !== "deleted") return;
      stop();
      navigate("/");
      forgetRoom(code);
    });
    void link.send({ type: "deleteRoom" });
  }

  return (
    <section aria-label="Keeping the room">
      <div className="gm-heading">
        <h2>Keeping the room</h2>
      </div>
      <p className="gm-note gm-empty">
        Whoever has the GM link runs this room. Keep a copy in case this computer dies.
      </p>
      <div className="gm-row">
        <CopyButton text={`${playerUrl}/gm#${token}`}>Copy GM link</CopyButton>
        <Confirm label="Replace GM link" question="Replace the GM link?" yes="Replace it" onConfirm={replace}>
          The old link stops working on every other device. This one carries on with the new link.
        </Confirm>
        {token && <SaveRoom token={token} />}
        <Confirm
          label="Delete the room"
          question="Delete this room?"
          yes="Delete it for good"
          onConfirm={deleteRoom}
        >
          Its seats, characters, scenes and past duels are deleted for everyone. This cannot be undone.
        </Confirm>
      </div>
    </section>
  );
}
