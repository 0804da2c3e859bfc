import { setImmediate } from "node:timers/promises";
import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import { Refusal, refuse } from "@standoff/shared/engine/refusal";
import { causeOf } from "@standoff/shared/faults/fault";
import { FORMAT } from "@standoff/shared/room/room";
import { z } from "zod";
import { MB } from "../store/usage.ts";

// Both kinds of file are JSON Lines in gzip, whose length and checksum show one that is cut short or altered.

/** The GM's file is `saved`, and the host's an `export`. */
export type FileKind = "saved" | "export";

/** Every line after the heading. */
export type Line = [name: string, value: unknown];

/** All of it unpacked. */
export interface FileLimits {
  bytes: number;
  lines: number;
  lineBytes: number;
}

const headingSchema = z.object({ app: z.literal("standoff"), kind: z.unknown(), format: z.int().min(1) });
const lineSchema = z.tuple([z.string(), z.unknown()]);

const NOT_A_ROOM: Record<FileKind, string> = {
  saved:
    "This is not a saved room. Look for a file that ends in .standoff. A file of characters or a rule is opened inside a room.",
  export: "This is not a file made by “standoff export”.",
};

const WRONG_KIND: Record<FileKind, string> = {
  saved:
    "This file was made by “standoff export”, and holds the room’s links and sealed answers. Whoever runs the server opens it with “standoff restore”.",
  export:
    "This file was saved from the GM’s screen, and holds no links or duel in progress. Open it with “Open a saved room” on the home page.",
};

const GZIP_MAGIC = Buffer.from([0x1f, 0x8b]);
const UTF8 = new TextDecoder("utf-8", { fatal: true });

/** Other rooms get a turn after this much has been read. */
const BYTES_A_TURN = 50_000;

/** Stops reading `lines`, and gives nothing, once they are past the limits. */
export async function packFile(
  kind: FileKind,
  lines: Iterable<Line> | AsyncIterable<Line>,
  limits?: FileLimits,
): Promise<Buffer | undefined> {
  const encode = (value: unknown): Buffer => Buffer.from(`${JSON.stringify(value)}\n`);
  const heading = encode({ app: "standoff", kind, format: FORMAT });
  const parts = [heading];
  let bytes = heading.length;
  for await (const line of lines) {
    const part = encode(line);
    parts.push(part);
    bytes += part.length;
    if (limits && (bytes > limits.bytes || parts.length > limits.lines || part.length > limits.lineBytes))
      return undefined;
  }
  return promisify(gzip)(Buffer.concat(parts));
}

async function unzip(file: Buffer, most: number): Promise<Buffer> {
  try {
    return await promisify(gunzip)(file, { maxOutputLength: most });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ERR_BUFFER_TOO_LARGE")
      refuse(`This file unpacks to more than ${most / MB} MB, which is the most that this server takes.`);
    return refuse(`This file is ${code === "Z_BUF_ERROR" ? "cut short" : "damaged"}. Copy or save it again.`);
  }
}

function jsonOf(bytes: Buffer): unknown {
  try {
    return JSON.parse(UTF8.decode(bytes));
  } catch {
    return undefined;
  }
}

function checkHeading(line: unknown, kind: FileKind): void {
  const heading = headingSchema.safeParse(line).data ?? refuse(NOT_A_ROOM[kind]);
  if (heading.format > FORMAT)
    refuse(
      `This file is from a newer Standoff (format ${heading.format}; this one reads format ${FORMAT}). Update Standoff to open it.`,
    );
  if (heading.kind === kind) return;
  refuse((heading.kind === "saved" || heading.kind === "export" ? WRONG_KIND : NOT_A_ROOM)[kind]);
}

/** Hands each line to `take`. A `Refusal` of its own is told with the number of the line. */
export async function unpackFile(
  file: Buffer,
  kind: FileKind,
  limits: FileLimits,
  take: (...line: Line) => void,
): Promise<void> {
  if (file.length === 0) refuse("This file is empty.");
  if (!file.subarray(0, 2).equals(GZIP_MAGIC)) refuse(NOT_A_ROOM[kind]);
  const text = await unzip(file, limits.bytes);
  let rested = 0;
  for (let start = 0, number = 1; number === 1 || start < text.length; number++) {
    const end = text.indexOf("\n", start) + 1 || text.length;
    const line = text.subarray(start, end);
    start = end;
    if (number === 1) {
      checkHeading(line.length > limits.lineBytes ? undefined : jsonOf(line), kind);
      continue;
    }
    if (number > limits.lines)
      refuse(`This file has more than ${limits.lines} lines, which is the most it may.`);
    try {
      if (line.length > limits.lineBytes) refuse(`It is longer than ${limits.lineBytes / MB} MB.`);
      take(...(lineSchema.safeParse(jsonOf(line)).data ?? refuse("It is not a name and a value, in JSON.")));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refuse(`Line ${number} of this file cannot be read. ${error.message}`);
    }
    if (start - rested < BYTES_A_TURN) continue;
    rested = start;
    await setImmediate();
  }
}

/** No screen shows a file's fields, so a fault is named by its path. */
export function read<T>(schema: z.ZodType<T>, value: unknown, name: string): T {
  const result = schema.safeParse(value, { error: causeOf });
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0] as z.core.$ZodIssue;
  return refuse(`“${[name, ...path].join(".").slice(0, 100)}” ${message.replace(/\.$/, "")}.`);
}

/** For parts that are each well formed, and do not make a room together. */
export function misfit(cause: string): never {
  return refuse(`This file does not hold a whole room: ${cause}.`);
}

export function checkDistinct(values: unknown[], what: string): void {
  if (new Set(values).size < values.length) misfit(`${what} is there twice`);
}
