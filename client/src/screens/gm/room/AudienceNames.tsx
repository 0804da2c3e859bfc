import type { Scorer } from "@standoff/shared/audience/messages";
import { inkOf } from "@standoff/shared/ink";
import { type ReactElement, useCallback, useEffect, useState } from "react";
import { ask, useAttending, useAudience } from "../../../audience/connection.ts";
import { useLink } from "../../../connection/context.tsx";
import { Confirm } from "../Confirm.tsx";

/** The TV's names are among the highest scores, which come first. The rest are found by typing. */
const MOST_LISTED = 8;

function useNames(): [names: Scorer[], refresh: () => void] {
  const link = useLink();
  const [names, setNames] = useState<Scorer[]>([]);
  // The list is fetched again only when a name or a score has changed, and not for every call.
  const version = useAudience(
    ({ audience }) => audience?.named && JSON.stringify([audience.named, audience.result]),
  );
  const refresh = useCallback(
    () => void ask(link, { type: "listNames" }).then((reply) => reply.ok && setNames(reply.names ?? [])),
    [link],
  );
  useEffect(() => {
    if (version) refresh();
    else setNames([]);
  }, [refresh, version]);
  return [names, refresh];
}

/** It is not there until somebody has called. */
export function AudienceNames(): ReactElement | null {
  const link = useLink();
  useAttending();
  const callers = useAudience(({ audience }) => audience?.callers);
  const [names, refresh] = useNames();
  const [sought, setSought] = useState("");
  if (!callers) return null;
  const searchable = names.length > MOST_LISTED;
  const ink = searchable ? inkOf(sought).toLowerCase() : "";
  const found = names.filter(({ name }) => inkOf(name).toLowerCase().includes(ink));
  return (
    <section aria-label="The audience" className="gm-audience">
      <div className="gm-heading">
        <h2>The audience</h2>
        <span className="gm-note">{callers} tonight</span>
      </div>
      {searchable && (
        <input
          type="search"
          className="field"
          aria-label="Find a name"
          placeholder={`Find one of ${names.length} names`}
          onChange={(event) => setSought(event.target.value)}
          defaultValue={sought}
        />
      )}
      <ul className="gm-list">
        {found.slice(0, MOST_LISTED).map(({ name, score }) => (
          <li key={name}>
            <bdi>{name}</bdi> <b>{score}</b>
            <Confirm
              label="Drop"
              name={`Drop ${name}`}
              question="Drop this name?"
              yes="Drop the name"
              onConfirm={() => ask(link, { type: "dropName", name }).then(refresh)}
            >
              <bdi>{name}</bdi> comes off every screen. Tonight nobody can use that name, and that phone can
              give no other.
            </Confirm>
          </li>
        ))}
      </ul>
      <Confirm
        label="Start a new evening"
        question="Start a new evening?"
        yes="Clear the score"
        onConfirm={() => ask(link, { type: "newEvening" })}
      >
        The audience’s names, calls and points are all cleared. That happens anyway, six hours after the last
        call.
      </Confirm>
    </section>
  );
}
