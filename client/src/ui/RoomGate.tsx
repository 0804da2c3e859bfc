import type { ReactElement, ReactNode } from "react";
import { RoomLink, useLinkState } from "../connection/context.tsx";
import type { LinkState } from "../connection/link.ts";
import { Banners } from "./Banners.tsx";
import { Button } from "./Button.tsx";
import { Loading } from "./Loading.tsx";
import { Notice } from "./Notice.tsx";
import { Refusal } from "./Refusal.tsx";
import { useLasting } from "./useLasting.ts";

const SLOW_AFTER_MS = 5000;

/** Every other rejection clears by itself. */
const DEAD_ENDS: Record<string, string | undefined> = {
  noRoom: "No such room",
  deleted: "This room is gone",
  outdated: "This page is out of date",
  newerData: "This room needs a newer server",
  invalid: "This link does not work",
};

export function isDeadEnd(rejection: LinkState["rejection"]): boolean {
  return rejection ? rejection.cause in DEAD_ENDS : false;
}

function Gate({ eager, children }: Pick<Props, "eager" | "children">): ReactElement {
  const rejection = useLinkState((state) => state.rejection);
  const loaded = useLinkState((state) => state.view !== undefined);
  const slow = useLasting(!loaded, SLOW_AFTER_MS);
  const deadEnd = rejection && DEAD_ENDS[rejection.cause];
  if (deadEnd) {
    return (
      <Notice title={deadEnd}>
        <p role="alert">{rejection.message}</p>
        {rejection.cause === "outdated" && (
          <Button kind="primary" onClick={() => location.reload()}>
            Reload
          </Button>
        )}
      </Notice>
    );
  }
  const delay =
    rejection?.message ?? (slow ? "The server is not answering. Check your Wi-Fi. Still trying…" : undefined);
  if (!loaded && !eager) return <Loading>{delay}</Loading>;
  return (
    <>
      {loaded && <Banners />}
      {!loaded && delay && (
        <div className="banners">
          <p role="status">{delay}</p>
        </div>
      )}
      {children}
      <Refusal />
    </>
  );
}

interface Props {
  code: string;
  token?: string;
  /** Its children can do without a view, and are rendered at once. */
  eager?: boolean;
  children: ReactNode;
}

/** Connects to a room, and renders its children once there is a view. */
export function RoomGate({ code, token, eager, children }: Props): ReactElement {
  return (
    <RoomLink code={code} token={token}>
      <Gate eager={eager}>{children}</Gate>
    </RoomLink>
  );
}
