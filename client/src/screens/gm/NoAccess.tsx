import type { ReactElement } from "react";
import { Link } from "wouter";
import { Notice } from "../../ui/Notice.tsx";

export function NoAccess({ code, refused }: { code: string; refused: boolean }): ReactElement {
  return (
    <Notice title={refused ? "This GM link no longer works" : "This screen is the GM’s"}>
      <p>
        {refused
          ? `It has been replaced, or it belongs to another room. To run room ${code}, open its newest GM link.`
          : `To run room ${code} here, copy the private GM link on the device that opened it, and open it on this one.`}
      </p>
      <p>
        Lost the link? On the computer that runs Standoff, <code translate="no">standoff gm-link {code}</code>{" "}
        prints a new one.
      </p>
      <Link className="button button-primary" href={`/r/${code}`}>
        Join as a player
      </Link>
      <Link className="button button-plain" href={`/r/${code}/watch`}>
        Watch
      </Link>
    </Notice>
  );
}
