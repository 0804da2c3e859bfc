import { useEffect } from "react";
import { useLinkState } from "../connection/context.tsx";
import { playBlankVideo } from "./blank-video.ts";

/** Keeps the screen lit. Plain HTTP has no wake lock, so there a video does it, while a duel lasts. */
export function useWakeLock(): void {
  const duelling = useLinkState(({ view }) => Boolean(view?.duel && !view.duel.over));
  useEffect(() => (duelling && !navigator.wakeLock ? playBlankVideo() : undefined), [duelling]);

  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // The browser drops the lock whenever the page is hidden, and a low battery may refuse it.
    const take = (): void => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
