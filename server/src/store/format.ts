import type { Caller, EveningHead } from "@standoff/shared/audience/evening";
import type { Snapshot } from "@standoff/shared/engine/duel";
import type { Passage } from "@standoff/shared/engine/log";
import type { Room } from "@standoff/shared/room/room";
import type { DuelSummary } from "@standoff/shared/room/view";

interface Stored {
  room: Room;
  passage: Passage;
  snapshot: Snapshot;
  summary: DuelSummary;
  caller: Caller;
  /** `began` is the version at which the evening did. */
  evening: EveningHead & { began: number };
}

/** Takes the engine's and the room's own shapes to the next format. Systems and games upgrade theirs after. */
export type Upgrade = Partial<Record<keyof Stored, (old: unknown) => unknown>>;

/** The first entry takes format 1 to format 2. Each format needs a folder in `fixtures`. */
export const UPGRADES: Upgrade[] = [{}];

export class NewerData extends Error {
  constructor() {
    super("This room was saved by a newer Standoff, and is left as it is. Update the server to open it.");
  }
}

/** A row cannot be read. Its `cause` says how, and may quote a secret, so that is only for the log. */
export class Damaged extends Error {
  readonly room: string;

  constructor(room: string, cause: unknown) {
    super(
      "Part of what the server stored for this room is damaged, and is left as it is. Whoever runs the server can restore a backup.",
      { cause },
    );
    this.room = room;
  }
}

/** Old rows are upgraded as they are read. Only a later step writes anything back. */
export function readStored<Kind extends keyof Stored>(
  code: string,
  kind: Kind,
  format: number,
  read: () => unknown,
  upgrades: Upgrade[] = UPGRADES,
): Stored[Kind] {
  if (format > upgrades.length + 1) throw new NewerData();
  let stored: unknown;
  try {
    stored = read();
  } catch (cause) {
    throw new Damaged(code, cause);
  }
  return upgrades
    .slice(format - 1)
    .reduce((value, upgrade) => upgrade[kind]?.(value) ?? value, stored) as Stored[Kind];
}

export function parseStored<Kind extends keyof Stored>(
  code: string,
  kind: Kind,
  format: number,
  text: string,
  upgrades?: Upgrade[],
): Stored[Kind] {
  return readStored(code, kind, format, () => JSON.parse(text), upgrades);
}
