import { omittedFrom } from "@standoff/shared/engine/abridge";
import type { Beat } from "@standoff/shared/engine/beat";
import { useState } from "react";

export interface News {
  beat: Beat;
  /** In `played`, which changes when earlier beats are fetched, and in the whole log, which never does. */
  index: number;
  place: number;
}

/** The beats that have played since this screen arrived, or the last `most` of them. */
export function useNews(played: Beat[], most = played.length): News[] {
  const omitted = omittedFrom(played);
  const [arrival, setArrival] = useState(omitted + played.length);
  // What a welcome left out while this screen was away is no news when it is fetched.
  if (omitted >= arrival && omitted > 0) setArrival(omitted + 1);
  const first = Math.max(arrival - omitted, played.length - most, 0);
  return played
    .slice(first)
    .map((beat, after) => ({ beat, index: first + after, place: omitted + first + after }));
}
