import { CATALOGUE } from "@standoff/shared/systems/catalogue";
import type { ReactElement } from "react";
import { Backdrop } from "../../art/Backdrop.tsx";
import { Poster } from "../../art/Poster.tsx";
import { SETS } from "../../art/sets.ts";
import { useView } from "../../connection/context.tsx";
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
  const choosing = seats.filter((seat) => !characters.some((character) => character.seat === seat.id));
  return (
    <div className="watch-lobby">
      <Backdrop name={backdrop} className="watch-lobby-backdrop" />
      <header className="watch-bill">
        <h1>{name}</h1>
        <p>{line}</p>
      </header>
      {settings.showQr && !settings.locked && <Invitation />}
      <section className="watch-joined" aria-label="Who has joined">
        <ul className="watch-posters" data-crowd={characters.length > 4 || undefined}>
          {characters.map(({ id, name, title, look, form, arms }) => (
            <li key={id}>
              <Poster
                name={name}
                caption={title ?? SETS[backdrop].words.stranger}
                look={look}
                form={form}
                arms={arms}
                setting={backdrop}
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
