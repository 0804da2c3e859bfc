import { type ReactElement, useState } from "react";
import { useLink, useLinkState, useView } from "../../../connection/context.tsx";
import { knownRoom } from "../../../connection/tokens.ts";
import { Button } from "../../../ui/Button.tsx";
import { CopyButton } from "../../../ui/CopyButton.tsx";
import { QrCode } from "../../../ui/QrCode.tsx";
import { useInvite } from "../../../ui/useInvite.ts";
import { Select } from "../Select.tsx";
import "./room.css";

/** Slot 1 is the plain player link's. */
function freeSlot(code: string, lastOpened: number): number {
  return (
    Math.max(lastOpened, ...Object.keys(knownRoom(code)?.seatTokens ?? {}).map((slot) => Number(slot) || 0)) +
    1
  );
}

/** A public address has no label but its own name. */
function labelOf(url: string, label: string): string {
  const { host, hostname } = new URL(url);
  return `${label === hostname ? "Internet" : label}: ${host}`;
}

function BothLinks({
  wifi,
  internet,
  scanned,
}: {
  wifi: string;
  internet: string;
  scanned?: string;
}): ReactElement {
  const ways = [
    ["On this Wi-Fi", wifi],
    ["From anywhere", internet],
  ];
  return (
    <dl className="gm-invite-ways">
      {ways.map(([where, url]) => (
        <div key={where}>
          <dt>{url === scanned ? `${where} (the QR code)` : where}</dt>
          <dd className="gm-invite-url">{url}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Invite(): ReactElement {
  const link = useLink();
  const { code, settings } = useView("code", "settings");
  const notice = useLinkState((state) => state.reach?.notice);
  const { playerUrl, watchUrl, reach, both, addresses, chosen } = useInvite();
  const [lastSlot, setLastSlot] = useState(1);
  const openSeat = (): void => {
    const slot = freeSlot(code, lastSlot);
    setLastSlot(slot);
    window.open(`/r/${code}?seat=${slot}`, "_blank", "popup,width=420,height=860,noopener");
  };
  return (
    <section className="gm-invite" aria-label="Invite">
      <div className="gm-invite-bill paper">
        <h2>Players wanted</h2>
        {settings.showQr ? (
          <QrCode text={playerUrl} />
        ) : (
          <p className="gm-invite-hidden">The QR code is hidden.</p>
        )}
        <p className="gm-invite-code">
          <span className="sr-only">Room code </span>
          {code}
        </p>
        {both ? (
          <BothLinks {...both} scanned={settings.showQr ? playerUrl : undefined} />
        ) : (
          <>
            <p className="gm-invite-url">{playerUrl}</p>
            {reach && <p>{`These links work only on ${reach}.`}</p>}
          </>
        )}
        {settings.locked && <p>The room is locked: nobody new can take a seat.</p>}
      </div>
      {notice && (
        <p className="gm-invite-notice" role="status">
          {notice}
        </p>
      )}
      <div className="gm-invite-links" data-both={both && true}>
        {both ? (
          <>
            <CopyButton text={both.wifi}>Copy Wi-Fi link</CopyButton>
            <CopyButton text={both.internet}>Copy internet link</CopyButton>
          </>
        ) : (
          <CopyButton text={playerUrl}>Copy player link</CopyButton>
        )}
        <CopyButton text={watchUrl}>Copy spectator link</CopyButton>
      </div>
      {addresses.length > 1 && (
        <Select
          label="Phones cannot connect? Try another address"
          value={chosen ?? ""}
          options={addresses.map(({ url, label }) => ({ id: url, label: labelOf(url, label) }))}
          onChange={(address) => link.send({ type: "changeSettings", settings: { address } })}
        />
      )}
      <Button kind="link" onClick={openSeat}>
        Open a seat on this computer
      </Button>
    </section>
  );
}
