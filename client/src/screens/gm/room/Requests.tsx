import type { ReactElement } from "react";
import { useLink, useView } from "../../../connection/context.tsx";
import { Button } from "../../../ui/Button.tsx";
import { ActionButton } from "../duel/ActionButton.tsx";
import { Claims } from "./Claims.tsx";
import { NewLinkNotice } from "./NewLinkNotice.tsx";
import { TunnelNotice } from "./TunnelNotice.tsx";
import "./room.css";

/** Whatever is waiting for the GM to say yes or no to it, or to put it right. */
export function Requests(): ReactElement {
  const link = useLink();
  const { requests, seats, gmPlay } = useView("requests", "seats", "gmPlay");
  const nameOf = (id: string): string => seats.find((seat) => seat.id === id)?.name ?? "A player";
  const wanted = gmPlay?.actions.filter(({ id }) => requests.some(({ action }) => action === id)) ?? [];
  return (
    <div className="gm-requests" aria-live="polite">
      <NewLinkNotice />
      <TunnelNotice />
      <Claims />
      {wanted.map((action) => (
        <div key={action.id} className="gm-request">
          <p>
            {requests
              .filter((request) => request.action === action.id)
              .map(({ seat }, index) => (
                <span key={seat}>
                  {index > 0 && ", "}
                  <bdi>{nameOf(seat)}</bdi>
                </span>
              ))}{" "}
            asked for: {action.label}
          </p>
          <ActionButton action={action}>Grant</ActionButton>
          <Button kind="link" onClick={() => link.send({ type: "request", action: action.id, on: false })}>
            Dismiss
          </Button>
        </div>
      ))}
    </div>
  );
}
