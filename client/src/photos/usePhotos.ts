import type { CharacterId } from "@standoff/shared/engine/character";
import { useEffect } from "react";
import { create } from "zustand";
import { useShallow } from "zustand/shallow";
import { useLink, useLinkState } from "../connection/context.tsx";
import type { Link } from "../connection/link.ts";
import { fetchPhoto } from "./fetch-photo.ts";
import { tinted } from "./tint.ts";

/** The local URL of each character's tinted photo. One who is absent is drawn. */
export type Photos = Record<CharacterId, string>;

/** Both are by the photo's id, which only ever names one picture. */
const usePrints = create<Record<string, string>>(() => ({}));
const asked = new Set<string>();

async function load({ code, token }: Link, id: string): Promise<void> {
  if (asked.has(id)) return;
  asked.add(id);
  try {
    const print = await tinted(await fetchPhoto(code, token, id));
    usePrints.setState({ [id]: URL.createObjectURL(print) });
  } catch {
    // The drawing stands in, until the link comes back or another part of the screen asks.
    asked.delete(id);
  }
}

/** TB-8: only the view says who has which, so a photo that is removed leaves replays and old front pages too. */
export function usePhotos(characters: CharacterId[]): Photos {
  const link = useLink();
  const listed = useLinkState(({ view }) =>
    Object.fromEntries(
      (view?.photos ?? []).flatMap(({ character, id }) =>
        characters.includes(character) ? [[character, id]] : [],
      ),
    ),
  );
  const ids = Object.values(listed).join();
  const wanted = useLinkState(({ online }) => (online ? ids : ""));
  useEffect(() => {
    if (wanted) for (const id of wanted.split(",")) void load(link, id);
  }, [link, wanted]);
  return usePrints(
    useShallow((prints) =>
      Object.fromEntries(
        Object.entries(listed).flatMap(([who, id]) => (prints[id] ? [[who, prints[id]]] : [])),
      ),
    ),
  );
}

export function usePhoto(character: CharacterId): string | undefined {
  return usePhotos([character])[character];
}
