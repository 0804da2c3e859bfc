import type { Beat } from "../engine/beat.ts";
import type { Duel, Snapshot } from "../engine/duel.ts";
import type { Passage } from "../engine/log.ts";
import { LEAD_MS, lengthOf } from "../timing.ts";
import { recordHandovers } from "./handovers.ts";
import { followPhotos } from "./photos.ts";
import { restartTimer } from "./progress.ts";
import type { Play, Room } from "./room.ts";
import { fellingsIn } from "./toll.ts";
import type { DuelSummary } from "./view.ts";
import type { Viewer } from "./viewer.ts";
import type { Context, Work } from "./work.ts";

/** What the server stores in one transaction, and then tells the room. */
export interface Step {
  room: Room;
  passage?: Passage;
  /** Of duel number `room.duels`, each replacing any stored at its depth. */
  snapshots: Snapshot[];
  /** Set when that duel has just ended; null when its ending has been undone. */
  summary?: DuelSummary | null;
  /** Somebody's sight has changed, so everyone needs a whole fresh view. */
  resync?: true;
  deleted?: true;
}

export function beginWork(room: Room, viewer: Viewer, tokenHash: string | undefined, context: Context): Work {
  const copy = { ...room, play: room.play && { ...room.play } };
  return { room: copy, viewer, tokenHash, context, beats: [], snapshots: [] };
}

function hasSecrets(beat: Beat): boolean {
  return "display" in beat || Object.values(beat.after?.fighters ?? {}).some(({ secrets }) => secrets);
}

/** A reveal cuts short whatever is still playing, and so does an undo. The GM's corrections wait their turn. */
function schedule({ room, beats, context: { now } }: Work, play: Play): Passage {
  const together = beats.some(({ type }) => type === "reveal" || type === "roll" || type === "begin");
  const cuts = together || beats.some(({ type }) => type === "undo");
  const startsAt = cuts ? now + (together ? LEAD_MS : 0) : Math.max(now, play.quietAt);
  if (play.quietAt > startsAt) play.skippedThrough = room.step - 1;
  const { pace } = room.settings;
  play.scheduledAt = now;
  const lasts = lengthOf(beats, pace);
  play.quietAt = startsAt + lasts;
  const { number, keepers } = play.duel;
  return {
    step: room.step,
    duel: number,
    startsAt,
    pace,
    lasts,
    beats,
    ...(beats.some(hasSecrets) && { keepers }),
  };
}

function summaryOf({ room, context }: Work, { duel, toll }: Play): DuelSummary | null {
  if (!duel.outcome) return null;
  const fighters = duel.position.fighters.map(({ id, name, side, npc }) => ({
    id,
    name,
    side,
    ...(npc && { npc }),
  }));
  return {
    number: duel.number,
    system: room.setup.system,
    ...(duel.position.ownRule && { ruleName: duel.position.ownRule.name }),
    endedAt: context.now,
    fighters,
    outcome: duel.outcome,
    ...((duel.position.sparring || room.settings.practice) && { friendly: true }),
    ...(toll && { fellings: fellingsIn(toll) }),
  };
}

/** Someone who answered in time has lost the answer, and must not be given the default on the spot. */
function needsMoreTime({ viewer, context }: Work, { duel, deadline }: Play, earlier?: Duel): boolean {
  const unsealed = Object.keys(earlier?.answers ?? {}).some((who) => !duel.answers[who]);
  return unsealed && deadline !== null && (viewer.role === "gm" || deadline <= context.now);
}

export function finishWork(work: Work, before: Room): Step {
  const { room, snapshots, resync, deleted } = work;
  const { play } = room;
  room.step += 1;
  recordHandovers(work, before);
  followPhotos(room, before);
  const step: Step = { room, snapshots, resync, deleted };
  if (!play) return step;

  if (work.beats.length > 0) step.passage = schedule(work, play);
  const earlier = before.play?.duel.number === play.duel.number ? before.play.duel : undefined;
  const movedOn = earlier?.ask !== play.duel.ask || earlier.pause?.at !== play.duel.pause?.at;
  if (movedOn || needsMoreTime(work, play, earlier)) restartTimer(work, play);
  if (earlier?.outcome !== play.duel.outcome) step.summary = summaryOf(work, play);
  return step;
}
