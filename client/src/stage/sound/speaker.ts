import { useEffect } from "react";
import { create } from "zustand";
import { useIsPersonal } from "../../audience/useIsPersonal.ts";
import { useLinkState } from "../../connection/context.tsx";

interface Speaker {
  /** What the person at this screen chose, if they have. */
  chosen?: boolean;
  /** Present only while the browser lets it play, so that nothing queues up in silence. */
  context?: AudioContext;
}

const useSpeaker = create<Speaker>(() => ({}));

let made: AudioContext | undefined;

function unlock(): void {
  const context = made ?? new AudioContext();
  made = context;
  const report = (): void =>
    useSpeaker.setState({ context: context.state === "running" ? context : undefined });
  context.onstatechange = report;
  void context.resume().then(report);
}

/** A stream has nobody to click, and OBS asks for no click. */
function isOnAir(): boolean {
  return "obsstudio" in window || new URLSearchParams(location.search).has("overlay");
}

export function chooseSound(chosen: boolean): void {
  useSpeaker.setState({ chosen });
  // An iPhone's silent switch mutes all but "playback". That also stops other apps' sound, so it takes a choice.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = chosen ? "playback" : "auto";
  if (chosen) unlock();
}

/** Unless someone chooses, only a TV or a stream is heard, so that a room full of phones does not echo. */
export function useSound(): { wanted: boolean; context: AudioContext | undefined } {
  const online = useLinkState((state) => state.view?.settings.online) === true;
  const personal = useIsPersonal() && !isOnAir();
  const usual = online || (location.pathname.endsWith("/watch") && !personal);
  const { chosen, context } = useSpeaker();
  const wanted = chosen ?? usual;
  useEffect(() => {
    if (!wanted || context) return;
    if (isOnAir()) unlock();
    // A click is a touch's release, which is when a phone allows sound.
    document.addEventListener("click", unlock);
    return () => document.removeEventListener("click", unlock);
  }, [wanted, context]);
  return { wanted, context: wanted ? context : undefined };
}
