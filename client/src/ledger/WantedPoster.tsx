import type { CharacterRecord, PosterView } from "@standoff/shared/room/view";
import { joiner } from "@standoff/shared/words/joiner";
import { Fragment, type ReactElement } from "react";
import { Poster } from "../art/Poster.tsx";
import { SETS } from "../art/sets.ts";
import { useView } from "../connection/context.tsx";
import { usePhoto } from "../photos/usePhotos.ts";
import "./wanted-poster.css";

export function scoreOf({ fought, won }: CharacterRecord): string {
  return `Fought ${fought}, won ${won}`;
}

function Foes({ deed, total, foes }: { deed: string } & CharacterRecord["felled"]): ReactElement | null {
  const { roster } = useView("roster");
  if (total === 0) return null;
  const others = foes.reduce((left, { times }) => left - times, total);
  const count = foes.length + Number(others > 0);
  return (
    <p>
      <span className="wanted-deed">{deed}</span>{" "}
      {foes.map(({ id, name, times }, place) => (
        <Fragment key={id ?? name}>
          {joiner(place, count)}
          <bdi>{roster.find((each) => each.id === id && !each.npc)?.name ?? name}</bdi>
          {times > 1 && `\u00a0×${times}`}
        </Fragment>
      ))}
      {others > 0 && ` and ${others}\u00a0more`}
    </p>
  );
}

/** A `brief` one leaves out the foes, where it is too small for them to be read. */
export function WantedPoster({ who, brief }: { who: PosterView; brief?: boolean }): ReactElement {
  const { backdrop } = useView("billing").billing;
  const { name, look, form, arms, title, epithet, bounty, record } = who;
  const photo = usePhoto(who.id);
  const caption = epithet ?? title ?? (record ? "" : SETS[backdrop].words.stranger);
  return (
    <Poster {...{ name, caption, bounty, look, form, arms }} setting={backdrop} photo={photo}>
      {record && (
        <div className="wanted-record">
          <p className="wanted-score">{scoreOf(record)}</p>
          {!brief && <Foes deed="Felled" {...record.felled} />}
          {!brief && <Foes deed="Felled by" {...record.felledBy} />}
        </div>
      )}
    </Poster>
  );
}
