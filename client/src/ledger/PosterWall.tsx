import type { ReactElement } from "react";
import { useView } from "../connection/context.tsx";
import { usePosters } from "./usePosters.ts";
import { WantedPoster } from "./WantedPoster.tsx";

export function PosterWall(): ReactElement {
  const reply = usePosters();
  const { you, roster } = useView("you", "roster");
  if (!reply) return <p className="muted">Loading…</p>;
  if (!reply.ok) return <p className="problem">{reply.reason}</p>;
  // The GM is sent every NPC's, and the table may be looking at this screen.
  const posters = reply.posters.filter(({ id, npc, record, epithet, bounty }) =>
    npc ? record && (epithet || bounty) : record || roster.some((each) => each.id === id && each.seat),
  );
  return (
    <>
      <ul className="poster-wall" aria-label="Wanted posters">
        {posters.map((poster) => (
          <li key={poster.id} aria-label={poster.name}>
            <WantedPoster who={poster} />
          </li>
        ))}
      </ul>
      {posters.length === 0 && <p className="muted">Nobody is wanted yet.</p>}
      {you.role === "gm" && (
        <p className="muted">
          An NPC goes up here once it has fought, if you give it an epithet or a bounty under <b>Edit</b>.
        </p>
      )}
    </>
  );
}
