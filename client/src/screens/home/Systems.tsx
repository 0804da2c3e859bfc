import { CATALOGUE, GAME_CATALOGUE, SYSTEM_IDS, type SystemId } from "@standoff/shared/systems/catalogue";
import type { CSSProperties, ReactElement } from "react";
import { Icon } from "../../art/Icon.tsx";
import { Button } from "../../ui/Button.tsx";
import { openPractice } from "../practice/open.ts";
import { openRealRoom, type RoomOpener } from "./useDoor.tsx";

const isGeneric = (id: SystemId): boolean => GAME_CATALOGUE[CATALOGUE[id].game].generic === true;

/** A newcomer knows their game, and none of these names. */
const GROUPS = [
  { title: "For whatever you play", ids: SYSTEM_IDS.filter(isGeneric) },
  { title: "Made for these games", ids: SYSTEM_IDS.filter((id) => !isGeneric(id)) },
];

const GAMES = Object.values(GAME_CATALOGUE)
  .flatMap(({ name, generic }) => (generic ? [] : name))
  .join(", ");

/** A phone has room for one card, so each game's name leads to its first way to play. */
const SIGNPOSTS = Object.entries(GAME_CATALOGUE).flatMap(([game, { name, generic }]) => {
  const id = SYSTEM_IDS.find((each) => CATALOGUE[each].game === game);
  return id ? { id, name: generic ? "Another game" : name } : [];
});

function Way({ id, enter }: { id: SystemId; enter: RoomOpener["enter"] }): ReactElement {
  const { name, game, icon, line } = CATALOGUE[id];
  return (
    <li id={`play-${id}`}>
      <button type="button" className="home-system paper" onClick={() => enter(() => openRealRoom(id))}>
        <Icon name={icon} />
        <span id={`home-${id}`} className="home-system-name">
          {name}
        </span>{" "}
        {!isGeneric(id) && <span className="home-system-game">{GAME_CATALOGUE[game].name} </span>}
        <span className="home-system-line">{line}</span>
      </button>
      <Button
        className="home-practise"
        aria-describedby={`home-${id}`}
        onClick={() => enter(() => openPractice(id, "duel"))}
      >
        Practise against a bot
      </Button>
    </li>
  );
}

export function Systems({ door: { busy, problem, enter } }: { door: RoomOpener }): ReactElement {
  return (
    <section className="home-open">
      <h2>Run a showdown</h2>
      <p className="muted">
        <span className="home-for">For {GAMES} or any other game. </span>No account needed.
      </p>
      <nav className="home-games" aria-label="Your game">
        {SIGNPOSTS.map(({ id, name }) => (
          <a key={id} className="button button-plain" href={`#play-${id}`}>
            {name}
          </a>
        ))}
      </nav>
      {problem}
      <div className="home-groups">
        {GROUPS.map(({ title, ids }) => (
          <div key={title} style={{ "--ways": ids.length } as CSSProperties}>
            <h3 className="eyebrow">{title}</h3>
            <ul className="home-systems" aria-busy={busy}>
              {ids.map((id) => (
                <Way key={id} id={id} enter={enter} />
              ))}
            </ul>
          </div>
        ))}
      </div>
    </section>
  );
}
