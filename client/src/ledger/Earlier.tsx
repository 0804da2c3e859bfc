import { omittedFrom } from "@standoff/shared/engine/abridge";
import type { Beat } from "@standoff/shared/engine/beat";
import { type ReactElement, useEffect, useState } from "react";
import { useLink, useLinkState } from "../connection/context.tsx";
import { Button } from "../ui/Button.tsx";
import "./earlier.css";

interface Props {
  beats: Beat[];
  /** How many passages to ask for at a time, where a few may be enough. */
  most?: number;
}

/** Fetches the beats before these, page after page, for as long as it is shown. */
export function Earlier({ beats, most }: Props): ReactElement {
  const link = useLink();
  const online = useLinkState((state) => state.online);
  const [failed, setFailed] = useState(false);
  const [first] = beats;
  useEffect(() => {
    if (!online) setFailed(false);
    if (!online || failed || !first) return;
    // A request that the connection cuts off is made again on the next.
    link.fetchEarlier(most).then(
      ({ ok }) => setFailed(!ok),
      () => {},
    );
  }, [link, online, failed, first, most]);

  if (failed)
    return (
      <div className="earlier">
        <p role="alert">The earlier rounds could not be fetched.</p>
        <Button onClick={() => setFailed(false)}>Try again</Button>
      </div>
    );
  return (
    <div className="earlier">
      <p role="status">Fetching the earlier rounds…</p>
      {!most && (
        <progress aria-label="Fetched" value={beats.length} max={beats.length + omittedFrom(beats)} />
      )}
    </div>
  );
}
