// First, so that each part's own styles come after the shared ones.
import "./gm.css";
import { tokenSchema } from "@standoff/shared/room/command";
import { type ReactElement, useCallback, useEffect, useLayoutEffect, useState } from "react";
import { useView } from "../../connection/context.tsx";
import { knownRoom, rememberRoom, useKnownRooms } from "../../connection/tokens.ts";
import { RoomGate } from "../../ui/RoomGate.tsx";
import { Desk } from "./Desk.tsx";
import { NoAccess } from "./NoAccess.tsx";

function offeredToken(): string | undefined {
  return tokenSchema.safeParse(location.hash.slice(1) || history.state?.offered).data;
}

/** The tab's history keeps it out of sight, so that a reload before the server has answered loses nothing. */
function hideInHistory(offered: string | undefined): void {
  history.replaceState({ ...history.state, offered }, "", location.pathname + location.search);
}

/** The opened link's token, and a way to let it go. It leaves the address bar at once, as the table sees this screen. */
function useOfferedToken(): [string | undefined, () => void] {
  const [offered, setOffered] = useState(offeredToken);
  const offer = useCallback((token?: string): void => {
    setOffered(token);
    hideInHistory(token);
  }, []);
  useEffect(() => {
    const take = (): void => {
      if (location.hash) offer(offeredToken());
    };
    take();
    addEventListener("hashchange", take);
    return () => removeEventListener("hashchange", take);
  }, [offer]);
  return [offered, offer];
}

interface DoorProps {
  offered: string | undefined;
  onJudged(): void;
}

/** A link is remembered only once the server has accepted it, so an old one never costs the GM a good one. */
function Door({ offered, onJudged }: DoorProps): ReactElement {
  const { code, name, you, system } = useView("code", "name", "you", "system");
  const admitted = you.role === "gm";
  // With the desk, not after it: whoever sees the desk may leave the page.
  useLayoutEffect(() => {
    if (admitted) rememberRoom(code, { name, system, ...(offered && { gmToken: offered }) });
    if (offered && knownRoom(code)?.gmToken) onJudged();
  }, [admitted, code, name, system, offered, onJudged]);
  return admitted ? <Desk /> : <NoAccess code={code} refused />;
}

export function GmScreen({ code }: { code: string }): ReactElement {
  const [offered, letGo] = useOfferedToken();
  const remembered = useKnownRooms((state) => state.rooms[code]?.gmToken);
  const token = offered ?? remembered;
  if (!token) return <NoAccess code={code} refused={false} />;
  return (
    <RoomGate key={token} code={code} token={token}>
      <Door offered={offered} onJudged={letGo} />
    </RoomGate>
  );
}
