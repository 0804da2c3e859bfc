import { type Passage, standing } from "@standoff/shared/engine/log";
import type { Reply } from "@standoff/shared/protocol";
import { useEffect, useState } from "react";
import { useLink, useLinkState } from "./context.tsx";

/** A duel as it finally stood, with what this link's viewer may see of it. */
export function useReplay(duel: number): Reply<{ log: Passage[] }> | undefined {
  const link = useLink();
  const online = useLinkState((state) => state.online);
  const [reply, setReply] = useState<Reply<{ log: Passage[] }>>();
  // An answer lost with the connection is asked for again.
  useEffect(() => {
    if (online && !reply)
      void link
        .replay(duel)
        .then((given) => setReply(given.ok ? { ...given, log: standing(given.log) } : given));
  }, [link, duel, online, reply]);
  return reply;
}
