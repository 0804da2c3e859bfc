import type { RoomView } from "@standoff/shared/room/view";
import {
  createContext,
  type ReactElement,
  type ReactNode,
  startTransition,
  useContext,
  useEffect,
  useMemo,
  useReducer,
} from "react";
import { Link, type LinkState } from "./link.ts";

const LinkContext = createContext<Link | null>(null);
const StateContext = createContext<LinkState | null>(null);

interface Props {
  code: string;
  /** Without one, the connection only watches. */
  token?: string;
  children: ReactNode;
}

export function RoomLink({ code, token, children }: Props): ReactElement {
  const link = useMemo(() => new Link(code, token), [code, token]);
  const [, hear] = useReducer((count: number) => count + 1, 0);
  // A scene's opening changes the whole screen. As a transition it is rendered in slices, which
  // `useSyncExternalStore` would not allow.
  useEffect(() => link.store.subscribe(({ playing }) => (playing ? startTransition(hear) : hear())), [link]);
  useEffect(() => {
    link.open();
    return () => link.close();
  }, [link]);
  return (
    <LinkContext value={link}>
      <StateContext value={link.store.getState()}>{children}</StateContext>
    </LinkContext>
  );
}

export function useLink(): Link {
  const link = useContext(LinkContext);
  if (!link) throw new Error("useLink needs a RoomLink above it");
  return link;
}

export function useLinkState(): LinkState {
  const state = useContext(StateContext);
  if (!state) throw new Error("useLinkState needs a RoomLink above it");
  return state;
}

/** For components that are rendered only once the first view has arrived. */
export function useView(): RoomView {
  const { view } = useLinkState();
  if (!view) throw new Error("useView was called before the room had loaded");
  return view;
}
