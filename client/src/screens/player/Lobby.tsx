import { CATALOGUE, GAME_CATALOGUE } from "@standoff/shared/systems/catalogue";
import type { ReactElement } from "react";
import { Backdrop } from "../../art/Backdrop.tsx";
import { Figure } from "../../art/Figure.tsx";
import { useLinkState, useView } from "../../connection/context.tsx";
import { useTitle } from "../../ui/useTitle.ts";
import { Characters } from "./Characters.tsx";
import { Company } from "./Company.tsx";
import { PickCharacter } from "./PickCharacter.tsx";
import { SeatTools } from "./SeatTools.tsx";
import { useSeat } from "./useSeat.ts";
import "./lobby.css";

const MOST_FIGURES = 3;

export function Lobby(): ReactElement {
  const {
    code,
    name: roomName,
    resting,
    system,
    billing,
    ownRule,
  } = useView("code", "name", "resting", "system", "billing", "ownRule");
  const { characters } = useSeat();
  const gmHere = useLinkState((state) => state.presence.gm);
  const { name, line } = ownRule ?? CATALOGUE[system];
  const empty = characters.length === 0;
  const standing = characters.filter(({ id }) => resting[id]?.fit);
  const game = GAME_CATALOGUE[billing.game];
  useTitle(empty ? "Pick a character" : (roomName ?? `Room ${code}`));
  return (
    <main className="lobby">
      <div className="lobby-scene" data-empty={empty}>
        <Backdrop name={billing.backdrop} />
        <div className="lobby-figures">
          {standing.slice(0, MOST_FIGURES).map(({ id, look, arms, form }) => (
            <div key={id}>
              <Figure
                look={look}
                arms={arms}
                form={form}
                pose="ready"
                facing="right"
                setting={billing.backdrop}
              />
            </div>
          ))}
        </div>
      </div>
      <div className="lobby-body">
        <header className="lobby-head">
          <p className="eyebrow">
            {roomName && (
              <>
                <bdi>{roomName}</bdi> ·{" "}
              </>
            )}
            Room {code} · {game.name}
          </p>
          <h1>{name}</h1>
          <p className="muted">{line}</p>
          <p className="lobby-status" role="status">
            {empty
              ? `Pick a character for ${game.generic ? "this duel" : game.name}.`
              : "Waiting for the GM to start the duel."}
            {!gmHere && " The GM’s screen is not open just now."}
          </p>
        </header>
        {empty ? <PickCharacter /> : <Characters />}
        <Company />
        <SeatTools />
      </div>
    </main>
  );
}
