// First, so that each part's own styles come after the shared ones.
import "./gm.css";
import { tokenSchema } from "@standoff/shared/room/command";
import { type ReactElement, useEffect, useState } from "react";
import { useView } from "../../connection/context.tsx";
import { knownRoom, rememberRoom, useKnownRooms } from "../../connection/tokens.ts";
import { RoomGate } from "../../ui/RoomGate.tsx";
import { Desk } from "./Desk.tsx";
import { NoAccess } from "./NoAccess.tsx";

function tokenInAddress(): string | undefined {
  return tokenSchema.safeParse(location.hash.slice(1)).data;
}

/** The token of the link that was opened. It leaves the address bar at once, as the table sees this screen. */
function useOfferedToken(): [string | undefined, (token: undefined) => void] {
  const [offered, setOffered] = useState(tokenInAddress);
  useEffect(() => {
    const take = (): void => {
      if (!location.hash) return;
      setOffered(tokenInAddress());
      history.replaceState(history.state, "", location.pathname + location.search);
    };
    take();
    addEventListener("hashchange", take);
    return () => removeEventListener("hashchange", take);
  }, []);
  return [offered, setOffered];
}

interface DoorProps {
  offered: string | undefined;
  onJudged(token: undefined): void;
}

/** A link is remembered only once the server has accepted it, so an old one never costs the GM a good one. */
function Door({ offered, onJudged }: DoorProps): ReactElement {
  const { code, name, you, system } = useView("code", "name", "you", "system");
  const admitted = you.role === "gm";
  useEffect(() => {
    if (admitted) rememberRoom(code, { name, system, ...(offered && { gmToken: offered }) });
    if (offered && knownRoom(code)?.gmToken) onJudged(undefined);
  }, [admitted, code, name, system, offered, onJudged]);
  return admitted ? <Desk /> : <NoAccess code={code} refused />;
}

export function GmScreen({ code }: { code: string }): ReactElement {
  const [offered, setOffered] = useOfferedToken();
  const remembered = useKnownRooms((state) => state.rooms[code]?.gmToken);
  const token = offered ?? remembered;
  if (!token) return <NoAccess code={code} refused={false} />;
  return (
    <RoomGate key={token} code={code} token={token}>
      <Door offered={offered} onJudged={setOffered} />
    </RoomGate>
  );
}
