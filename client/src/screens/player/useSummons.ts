import { useEffect, useRef, useState } from "react";
import { useView } from "../../connection/context.tsx";
import { useTitle } from "../../ui/useTitle.ts";
import { useSeat } from "./useSeat.ts";
import type { Turn } from "./useTurn.ts";

const TAP = [80];
const KNOCK = [150, 80, 150, 80, 150];

function vibrate(pattern: number[]): void {
  // Before the first touch a browser refuses, and logs an error.
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}

/**
 * Calls a player who is being waited for, and says whether the GM has nudged them. The view holds no prompt
 * while a passage plays, so this cannot spoil one.
 */
export function useSummons({ unanswered, dice }: Turn): boolean {
  const { code, name, round, nudges } = useView("code", "name", "round", "nudges");
  const { characters } = useSeat();
  const wanted = dice[0] ? `${round?.ask} ${dice[0].key}` : unanswered.length > 0 && `${round?.ask}`;
  useEffect(() => {
    if (wanted) vibrate(TAP);
  }, [wanted]);

  const latest = Math.max(0, ...characters.map(({ id }) => nudges[id] ?? 0));
  const felt = useRef(latest);
  const [nudgedFor, setNudgedFor] = useState<string>();
  useEffect(() => {
    if (!wanted || latest <= felt.current) return;
    felt.current = latest;
    setNudgedFor(wanted);
    vibrate(KNOCK);
  }, [latest, wanted]);

  const nudged = nudgedFor === wanted;
  const call = dice.length > 0 ? "Your roll!" : "Your move!";
  useTitle(nudged ? "The GM is waiting on you!" : wanted ? call : (name ?? `Room ${code}`));
  return nudged;
}
