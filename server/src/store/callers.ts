import type { Caller, EveningChange } from "@standoff/shared/audience/evening";
import { FORMAT } from "@standoff/shared/room/room";
import { parseStored } from "./format.ts";
import type { Tables } from "./schema.ts";
import type { Statement, Write } from "./writes.ts";

/** The id of the row that orders the writers, and holds the evening's head. */
const HEAD = "";

/** Few enough that SQLite can keep a statement prepared for each count. */
const ROWS_A_STATEMENT = 40;

/** How far a node has read a room's callers. */
export interface Bookmark {
  version: number;
  /** The version at which the evening began. */
  began: number;
}

export const UNREAD: Bookmark = { version: 0, began: 0 };

const INSERT = "insert into callers (room, id, version, format, state)";
const REPLACE = `on conflict (room, id) do update
  set version = excluded.version, format = excluded.format, state = excluded.state`;

// It reads the room's row without locking it, so no step waits for the audience.
const CLAIM = `${INSERT} select code, '${HEAD}', cast(? as integer), ${FORMAT}, cast(? as text) from rooms where code = ?
  ${REPLACE} where callers.version = excluded.version - 1`;

const CLEAR = `delete from callers where room = ? and id <> '${HEAD}'`;

export function callersWrite(code: string, read: Bookmark, change: EveningChange): [Write, Bookmark] {
  const version = read.version + 1;
  const began = change.afresh ? version : read.began;
  const rest: Statement[] = change.afresh ? [[CLEAR, [code]]] : [];
  for (let from = 0; from < change.callers.length; from += ROWS_A_STATEMENT) {
    const rows = change.callers.slice(from, from + ROWS_A_STATEMENT);
    rest.push([
      `${INSERT} values ${rows.map(() => `(?, ?, ?, ${FORMAT}, ?)`).join()} ${REPLACE}`,
      rows.flatMap(([id, caller]) => [code, id, version, JSON.stringify(caller)]),
    ]);
  }
  const head = { ...change.head, began };
  return [
    { code, claim: [CLAIM, [version, JSON.stringify(head), code]], rest, bytes: 0 },
    { version, began },
  ];
}

/** From the rows whose version is later than the one `read`. */
export function callersChange(
  read: Bookmark,
  rows: Tables["callers"][],
): [EveningChange, Bookmark] | undefined {
  const headRow = rows.find(({ id }) => id === HEAD);
  if (!headRow) return undefined;
  const { began, ...head } = parseStored(headRow.room, "evening", headRow.format, headRow.state);
  const callers = rows
    .filter((row) => row !== headRow)
    .map(({ room, id, format, state }): [string, Caller] => [id, parseStored(room, "caller", format, state)]);
  return [
    { head, afresh: began > read.version, callers },
    { version: headRow.version, began },
  ];
}
