import type { Reply } from "@standoff/shared/protocol";
import type { PosterView } from "@standoff/shared/room/view";
import { useEffect, useState } from "react";
import { useLink, useLinkState, useView } from "../connection/context.tsx";

/** The posters as they stood after the last duel whose end this screen has played. They are no part of the view. */
export function usePosters(): Reply<{ posters: PosterView[] }> | undefined {
  const link = useLink();
  const online = useLinkState((state) => state.online);
  const { duel } = useView("duel");
  const through = duel ? duel.number - Number(!duel.over) : undefined;
  const [reply, setReply] = useState<Reply<{ posters: PosterView[] }>>();
  useEffect(() => {
    if (online) void link.posters(through).then(setReply);
  }, [link, online, through]);
  return reply;
}

/** For characters that the view already holds, and keeps up to date. */
export function useRecords(): (id: string) => PosterView["record"] {
  const reply = usePosters();
  return (id) => (reply?.ok ? reply.posters.find((poster) => poster.id === id)?.record : undefined);
}
