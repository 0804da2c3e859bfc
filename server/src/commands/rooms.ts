import type { Room } from "@standoff/shared/room/room";
import { CATALOGUE } from "@standoff/shared/systems/catalogue";
import type { Config } from "../config.ts";
import { NewerData } from "../store/format.ts";
import type { Store } from "../store/store.ts";
import { placeOf, withStore } from "./stored.ts";

const HEADINGS = ["Code", "Last move", "Duels", "System", "Name", "Players"];

/** Players type these, and a terminal obeys control characters. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, " ");
}

/** In this computer's time zone. Swedish dates are written as 2026-03-14 19:30. */
const MINUTE = new Intl.DateTimeFormat("sv", { dateStyle: "short", timeStyle: "short" });

function cellsOf({ duels, setup, settings, name, seats }: Room): string[] {
  const system = `${CATALOGUE[setup.system].name}${settings.practice ? " (practice)" : ""}`;
  return [String(duels), system, name ?? "-", seats.map((seat) => seat.name).join(", ") || "-"];
}

async function rowsOf(store: Store): Promise<string[][]> {
  const rows: string[][] = [];
  for (const { code, touchedAt } of await store.list()) {
    const head = [code, MINUTE.format(touchedAt)];
    try {
      const room = await store.load(code);
      if (room) rows.push([...head, ...cellsOf(room).map(printable)]);
    } catch (error) {
      if (!(error instanceof NewerData)) throw error;
      rows.push([...head, "-", "Saved by a newer Standoff"]);
    }
  }
  return rows;
}

function table(rows: string[][]): string {
  const widths = HEADINGS.map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
  );
  const line = (row: string[]): string =>
    row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ");
  return rows.map((row) => line(row).trimEnd()).join("\n");
}

export async function roomsCommand(config: Config): Promise<void> {
  const rows = await withStore(config, rowsOf);
  console.log(rows.length > 0 ? table([HEADINGS, ...rows]) : `There are no rooms in ${placeOf(config)}.`);
}
