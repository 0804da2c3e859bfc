import type { AudienceRequest, AudienceView, CallerView, Scorer } from "@standoff/shared/audience/messages";
import type { Reply } from "@standoff/shared/protocol";
import { useEffect } from "react";
import { createStore, type StoreApi, useStore } from "zustand";
import { useLink, useLinkState } from "../connection/context.tsx";
import type { Link } from "../connection/link.ts";
import { randomHex } from "../connection/tokens.ts";

const ANSWER_WITHIN_MS = 10_000;
const RETRY_AFTER_MS = 5000;

const UNHEARD = {
  ok: false,
  reason: "That did not get through. Check your connection, and tap again.",
} as const;

interface Told {
  audience?: AudienceView;
  caller?: CallerView;
}

/** Beside the link's own store, so that the first script holds none of this. */
const stores = new WeakMap<Link, StoreApi<Told>>();

function storeOf(link: Link): StoreApi<Told> {
  const known = stores.get(link);
  if (known) return known;
  const store = createStore<Told>(() => ({}));
  link.socket
    .on("audience", (audience) => store.setState({ audience }))
    .on("caller", (caller) => store.setState({ caller }));
  stores.set(link, store);
  return store;
}

/** It is empty unless something on the screen attends. */
export function useAudience<T>(select: (told: Told) => T): T {
  return useStore(storeOf(useLink()), select);
}

/** What has been told, as it bears on the duel that is on this screen. */
export function useCalls(): Told {
  const { audience, caller } = useAudience((told) => told);
  const { number, over } = useLinkState(({ view }) => ({
    number: view?.duel?.number,
    over: view?.duel?.over,
  }));
  if (!audience) return {};
  if (audience.duel === number) return { audience: over ? audience : { ...audience, result: null }, caller };
  return { audience: { ...audience, split: [], result: null }, caller: caller && { ...caller, side: null } };
}

/** The token with which each link attends, if any. */
const attending = new WeakMap<Link, string | undefined>();

/** Asks to be told of the audience for as long as the link lasts. On one that only watches, `tokenOf` says who calls. */
export function useAttending(tokenOf?: () => string): void {
  const link = useLink();
  useEffect(() => {
    const { socket } = link;
    const known = attending.has(link);
    if (known && (!tokenOf || attending.get(link))) return;
    storeOf(link);
    attending.set(link, tokenOf?.());
    function attend(): void {
      socket.emit("audience", { type: "attend", token: attending.get(link) }, ({ ok }) => {
        // A crowd that arrives at once can be over its address's limit.
        if (!ok) setTimeout(() => socket.connected && attend(), RETRY_AFTER_MS);
      });
    }
    if (socket.connected) attend();
    if (!known) socket.on("connect", attend);
  }, [link, tokenOf]);
}

/** A refusal is also shown, as a command's is. Nothing is kept to be sent later, when it would be stale. */
export async function ask(link: Link, request: AudienceRequest): Promise<Reply<{ names?: Scorer[] }>> {
  const { socket, store } = link;
  const reply: Reply<{ names?: Scorer[] }> = socket.connected
    ? await socket
        .timeout(ANSWER_WITHIN_MS)
        .emitWithAck("audience", request)
        .catch(() => UNHEARD)
    : UNHEARD;
  if (!reply.ok) store.setState({ refusal: { id: randomHex(4), reason: reply.reason } });
  else if (request.type !== "listNames") store.setState({ refusal: null });
  return reply;
}
