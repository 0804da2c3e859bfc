import { DEFAULT_SYSTEM } from "@standoff/shared/systems/catalogue";
import type { ReactElement } from "react";
import { Backdrop } from "../../art/Backdrop.tsx";
import { Figure } from "../../art/Figure.tsx";
import { Button } from "../../ui/Button.tsx";
import { openPractice } from "../practice/open.ts";
import { JoinByCode } from "./JoinByCode.tsx";
import { KnownRooms, LastRoom } from "./KnownRooms.tsx";
import { OpenSaved } from "./OpenSaved.tsx";
import { Systems } from "./Systems.tsx";
import { useDoor } from "./useDoor.tsx";
import "./home.css";

const WEST = { figure: 0, face: 0, colour: 0 };
const EAST = { figure: 1, face: 1, colour: 1 };

export function HomeScreen(): ReactElement {
  const door = useDoor();
  return (
    <main className="home">
      <header className="home-title">
        <div className="home-scene">
          <Backdrop name="street" />
          <Figure className="home-west" look={WEST} arms="pistol" form="mortal" pose="ready" facing="right" />
          <Figure className="home-east" look={EAST} arms="pistol" form="mortal" pose="twitch" facing="left" />
        </div>
        <h1>Standoff</h1>
        <p>Everyone chooses in secret. Everyone draws at once.</p>
      </header>
      <div className="home-body">
        <LastRoom />
        <JoinByCode />
        <Button
          className="home-try"
          icon="pistols"
          detail="GM, phone and TV at once"
          aria-busy={door.busy}
          onClick={() => door.enter(() => openPractice(DEFAULT_SYSTEM, "table"))}
        >
          Try a whole table
        </Button>
        <Systems door={door} />
        <KnownRooms />
        <OpenSaved />
      </div>
    </main>
  );
}
