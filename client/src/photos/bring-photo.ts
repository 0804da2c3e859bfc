import type { CharacterId } from "@standoff/shared/engine/character";
import type { Link } from "../connection/link.ts";
import { base64Of } from "./canvas.ts";
import { fetchPhoto } from "./fetch-photo.ts";

/** A photo in another of the GM's rooms. */
export interface Elsewhere {
  code: string;
  gmToken: string;
  id: string;
}

/** Gives this room a copy of its own. Says whether it arrived. */
export async function bringPhoto(
  link: Link,
  character: CharacterId,
  { code, gmToken, id }: Elsewhere,
): Promise<boolean> {
  const photo = await fetchPhoto(code, gmToken, id).then(base64Of, () => undefined);
  return photo !== undefined && (await link.send({ type: "setPhoto", characters: [character], photo })).ok;
}
