import type { Noise } from "@standoff/shared/audience/messages";
import { useEffect, useState } from "react";
import { useLink } from "../connection/context.tsx";

/** How long a cheer is shown. A phone sends at most one in that time, so the count is of people. */
export const NOISE_MS = 2500;

/** How many are cheering and gasping just now. */
export function useNoise(): Noise {
  const { socket } = useLink();
  const [noise, setNoise] = useState<Noise>({ cheers: 0, gasps: 0 });
  useEffect(() => {
    const add = (heard: Noise, sign: number): void =>
      setNoise(({ cheers, gasps }) => ({
        cheers: cheers + sign * heard.cheers,
        gasps: gasps + sign * heard.gasps,
      }));
    function hear(heard: Noise): void {
      add(heard, 1);
      setTimeout(() => add(heard, -1), NOISE_MS);
    }
    socket.on("noise", hear);
    return () => void socket.off("noise", hear);
  }, [socket]);
  return noise;
}
