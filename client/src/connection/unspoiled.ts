import type { Passage } from "@standoff/shared/engine/log";
import type { RoomView } from "@standoff/shared/room/view";

/** When the log's last passage ends, on the server's clock. */
export function quietAt(log: Passage[], view: RoomView): number {
  const last = log.at(-1);
  if (!last || last.step <= (view.duel?.skippedThrough ?? 0)) return 0;
  return last.startsAt + (last.lasts ?? 0);
}

/**
 * The view to show while a passage plays. Only what is named here is taken from `latest`. All else stays as it was
 * shown, so a field that is added to the view cannot give the passage's ending away.
 */
export function unspoiled(latest: RoomView, shown: RoomView | undefined): RoomView {
  const sameRound = latest.round?.needs.length === 0 && latest.round.ask === shown?.round?.ask;
  const endingSeen = !latest.round && shown?.duel?.over && shown.duel.number === latest.duel?.number;
  if (sameRound || endingSeen || !latest.duel) return latest;
  const { code, you, settings, system, billing, seats, claims, offers, entries, nudges, requests, gmPlay } =
    latest;
  const { number, sparring, skippedThrough } = latest.duel;
  const earlier = shown?.duel?.number === number ? shown : undefined;
  // A screen that arrives in mid-passage has nothing to keep, and cannot be drawn without these.
  const kept = earlier ?? {
    roster: latest.roster,
    sheets: latest.sheets,
    gm: latest.gm,
    statuses: {},
    resting: {},
    lastWords: [],
  };
  return {
    ...kept,
    ...{ code, you, settings, system, billing, seats, claims, offers, entries, nudges, requests },
    name: latest.name,
    photos: latest.photos,
    ownRule: latest.ownRule,
    duel: { ...earlier?.duel, number, system, sparring, skippedThrough, over: false },
    gmPlay: gmPlay && {
      ...earlier?.gmPlay,
      undo: gmPlay.undo,
      orders: gmPlay.orders,
      actions: [],
      admits: false,
    },
    // The round that was shown is over, and nothing can be answered until the passage is.
    round: null,
    prompts: [],
    answers: {},
    askable: [],
  };
}
