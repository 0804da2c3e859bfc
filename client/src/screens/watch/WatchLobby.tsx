import { CATALOGUE } from "@standoff/shared/systems/catalogue";
import type { ReactElement } from "react";
import { Backdrop } from "../../art/Backdrop.tsx";
import { useView } from "../../connection/context.tsx";
import { useRecords } from "../../ledger/usePosters.ts";
import { WantedPoster } from "../../ledger/WantedPoster.tsx";
import { QrCode } from "../../ui/QrCode.tsx";
import { useInvite } from "../../ui/useInvite.ts";
import "./watch-lobby.css";

function Invitation(): ReactElement {
  const { code } = useView("code");
  const { playerUrl, reach, both } = useInvite();
  return (
    <section className="paper watch-invite" aria-label="How to join">
      <h2>Scan to join</h2>
      <QrCode text={playerUrl} />
      <p className="watch-code">
        <span className="sr-only">Room code </span>
        {code}
      </p>
      <p>
        Or type that code at <b>{new URL(playerUrl).host}</b>
      </p>
      {both ? (
        <p className="watch-other-way">
          {playerUrl === both.wifi ? "Not on this Wi-Fi? Use " : "On this Wi-Fi, also at "}
          <b>{new URL(playerUrl === both.wifi ? both.internet : both.wifi).host}</b>
        </p>
      ) : (
        reach && <p>{`It works only on ${reach}.`}</p>
      )}
    </section>
  );
}

export function WatchLobby(): ReactElement {
  const { system, seats, roster, settings, billing, ownRule } = useView(
    "system",
    "seats",
    "roster",
    "settings",
    "billing",
    "ownRule",
  );
  const { name, line } = ownRule ?? CATALOGUE[system];
  const { backdrop } = billing;
  const characters = roster.filter((character) => character.seat !== null);
  const crowd = characters.length > 4;
  const recordOf = useRecords();
  const roomName = useView("name").name;
  const choosing = seats.filter((seat) => !characters.some((character) => character.seat === seat.id));
  return (
    <div className="watch-lobby">
      <Backdrop name={backdrop} className="watch-lobby-backdrop" />
      <header className="watch-bill">
        <h1 dir="auto">{roomName ?? name}</h1>
        <p>
          {roomName && <b>{name}. </b>}
          {line}
        </p>
      </header>
      {settings.showQr && !settings.locked && <Invitation />}
      <section className="watch-joined" aria-label="Who has joined">
        <ul className="watch-posters" data-crowd={crowd || undefined}>
          {characters.map((who) => (
            <li key={who.id}>
              <WantedPoster
                who={{ ...who, title: who.npc ? null : who.title, record: recordOf(who.id) }}
                brief={crowd}
              />
            </li>
          ))}
        </ul>
        <p className="watch-status" role="status">
          {seats.length === 0
            ? "Nobody has joined yet."
            : `${seats.length} joined. Waiting for the GM to start.`}
          {choosing.map((seat) => (
            <span key={seat.id}>
              {" "}
              <bdi>{seat.name}</bdi> is choosing a character.
            </span>
          ))}
        </p>
      </section>
    </div>
  );
}
