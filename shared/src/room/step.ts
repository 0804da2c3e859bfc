import type { Command } from "./command.ts";
import { answerHandlers } from "./commands/answers.ts";
import { claimHandlers } from "./commands/claims.ts";
import { overruleHandlers } from "./commands/overrules.ts";
import { ownRuleHandlers } from "./commands/own-rules.ts";
import { photoHandlers } from "./commands/photos.ts";
import { practiceHandlers } from "./commands/practice.ts";
import { rosterHandlers } from "./commands/roster.ts";
import { seatHandlers } from "./commands/seats.ts";
import { setupHandlers } from "./commands/setup.ts";
import { storyHandlers } from "./commands/story.ts";
import { beginWork, finishWork, type Step } from "./commit.ts";
import { checkRole } from "./permission.ts";
import type { Room } from "./room.ts";
import { viewerOf } from "./viewer.ts";
import type { Context, Handlers, Work } from "./work.ts";

export type { Context, Step };

export interface Sender {
  tokenHash: string | undefined;
}

export interface SnapshotKey {
  duel: number;
  depth: number;
  system: string;
}

const HANDLERS: Handlers<Command["type"]> = {
  ...seatHandlers,
  ...claimHandlers,
  ...practiceHandlers,
  ...rosterHandlers,
  ...photoHandlers,
  ...setupHandlers,
  ...ownRuleHandlers,
  ...answerHandlers,
  ...overruleHandlers,
  ...storyHandlers,
};

/** Leaves `room` as it was. Throws a `Refusal` for a command that is stale, illegal or not the sender's. */
export function step(room: Room, { tokenHash }: Sender, command: Command, context: Context): Step {
  const viewer = viewerOf(room, tokenHash);
  checkRole(viewer, command.type);
  const work = beginWork(room, viewer, tokenHash, context);
  (HANDLERS[command.type] as (work: Work, command: Command) => void)(work, command);
  return finishWork(work, room);
}

/** The stored snapshot that this command needs in its context, if any. */
export function snapshotFor({ play }: Room, command: Command): SnapshotKey | undefined {
  if (command.type !== "undo" || !play || play.duel.depth === 0) return undefined;
  return { duel: play.duel.number, depth: play.duel.depth - 1, system: play.duel.system };
}
