import type { Filed } from "@standoff/shared/import/file";
import type { Photo } from "@standoff/shared/room/room";
import { type ReactElement, useEffect, useState } from "react";
import { useLink, useView } from "../../connection/context.tsx";
import { fetchNpcs } from "../../connection/rooms.ts";
import { type KnownRoom, useKnownRooms } from "../../connection/tokens.ts";
import { bringPhoto, type Elsewhere } from "../../photos/bring-photo.ts";
import { Button } from "../../ui/Button.tsx";
import { useSubmit } from "../../ui/useSubmit.ts";
import { entryOf } from "./entries.ts";
import { Row } from "./Row.tsx";
import { type Bringing, systemsOf } from "./useArrival.ts";

type GmRoom = KnownRoom & { gmToken: string };

const GONE = "That room is no longer on this server, so its NPCs cannot be brought.";

/** Those whose GM key this browser holds, the latest first. */
export function useOtherRooms(): GmRoom[] {
  const { code } = useView("code");
  return Object.values(useKnownRooms().rooms)
    .filter((room): room is GmRoom => Boolean(room.gmToken) && !room.practice && room.code !== code)
    .sort((a, b) => b.visitedAt - a.visitedAt);
}

function Npc({ npc, photo, arrival }: { npc: Filed; photo?: Elsewhere; arrival: Bringing }): ReactElement {
  const link = useLink();
  // It keeps its id, by which it is known here from then on.
  const here = useView("roster").roster.some(({ id }) => id === npc.id);
  const fits = npc.game === arrival.game;
  const [faceless, setFaceless] = useState(false);
  const [busy, bring] = useSubmit(async () => {
    const { ok } = await link.send({ type: "importRoster", characters: [entryOf(npc)], place: true });
    if (ok && photo && npc.id) setFaceless(!(await bringPhoto(link, npc.id, photo)));
  });
  const notes = [npc.epithet, npc.bounty, !fits && `fights only in ${systemsOf(npc.game)}`];
  return (
    <Row draft={npc} note={notes.filter(Boolean).join(" · ")}>
      {here ? (
        <b role="status">In this room{faceless && ", but its photo could not be brought"}</b>
      ) : (
        <Button aria-busy={busy} onClick={() => bring()}>
          {fits ? "Bring" : "Bring for later"}
        </Button>
      )}
    </Row>
  );
}

function Npcs({ room: { code, gmToken }, arrival }: { room: GmRoom; arrival: Bringing }): ReactElement {
  const [found, setFound] = useState<{ characters: Filed[]; photos: Photo[] } | Error>();
  useEffect(() => {
    fetchNpcs(code, gmToken).then(setFound, setFound);
  }, [code, gmToken]);
  if (!found) return <p className="muted">Loading…</p>;
  if (found instanceof Error)
    return (
      <p className="problem" role="alert">
        {found.cause === 404 ? GONE : found.message}
      </p>
    );
  if (found.characters.length === 0) return <p className="muted">That room has no NPCs.</p>;
  const photoOf = ({ id }: Filed): Elsewhere | undefined => {
    const photo = found.photos.find(({ character }) => character === id);
    return photo && { code, gmToken, id: photo.id };
  };
  const misfit = ({ game }: Filed): number => Number(game !== arrival.game);
  return (
    <>
      <ul className="bring-rows">
        {found.characters
          .toSorted((a, b) => misfit(a) - misfit(b))
          .map((npc) => (
            <Npc key={npc.id} npc={npc} photo={photoOf(npc)} arrival={arrival} />
          ))}
      </ul>
      <p className="muted">
        A copy arrives rested, with its photo, epithet and bounty. Its record stays in that room.
      </p>
    </>
  );
}

export function OtherRooms({ rooms, arrival }: { rooms: GmRoom[]; arrival: Bringing }): ReactElement {
  const [code, setCode] = useState(rooms[0]?.code);
  const room = rooms.find((each) => each.code === code);
  return (
    <div className="sheet-stack">
      <select
        className="field"
        aria-label="Room"
        value={code}
        onChange={({ target }) => setCode(target.value)}
      >
        {rooms.map((each) => (
          <option key={each.code} value={each.code}>
            {each.name ? `${each.name} (${each.code})` : `Room ${each.code}`}
          </option>
        ))}
      </select>
      {room && <Npcs key={room.code} room={room} arrival={arrival} />}
    </div>
  );
}
