import { type Caller, type Evening, pointsOf, shownName } from "./evening.ts";
import type { AudienceView, CallerView, Scorer } from "./messages.ts";

const MOST_NAMED = 5;

/** The highest first. Ties go by name, so that every node gives the same order. */
export function scorersAmong(callers: Iterable<Caller>, won: number[]): Scorer[] {
  const scorers: Scorer[] = [];
  for (const caller of callers) {
    const name = shownName(caller);
    if (name) scorers.push({ name, score: pointsOf(caller, won) });
  }
  return scorers.sort((a, b) => b.score - a.score || (a.name < b.name ? -1 : 1));
}

export interface AudienceTally {
  view: AudienceView;
  callerView(id: string): CallerView;
}

/** All that screens learn of an audience. `won` is the sides that won its latest duel, once that may be told. */
export function tallyOf({ callers, head }: Evening, won: number[] | undefined): AudienceTally {
  const calls = new Map<number, number>();
  const right: Caller[] = [];
  for (const caller of callers.values()) {
    if (caller.side === undefined) continue;
    calls.set(caller.side, (calls.get(caller.side) ?? 0) + 1);
    if (won?.includes(caller.side)) right.push(caller);
  }
  const scorers = scorersAmong(callers.values(), won ?? []);
  const names = scorersAmong(right, []).map(({ name }) => name);
  return {
    view: {
      callers: callers.size,
      named: scorers.length,
      duel: head.duel,
      split: [...calls].map(([side, calls]) => ({ side, calls })).sort((a, b) => a.side - b.side),
      result: won ? { sides: won, right: right.length, names: names.slice(0, MOST_NAMED) } : null,
      leaders: scorers.slice(0, MOST_NAMED).filter(({ score }) => score > 0),
    },
    callerView(id) {
      const caller = callers.get(id) ?? { score: 0 };
      return {
        name: shownName(caller) ?? null,
        dropped: caller.dropped ?? false,
        side: caller.side ?? null,
        score: pointsOf(caller, won ?? []),
      };
    },
  };
}
