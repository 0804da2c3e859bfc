import { refuse } from "@standoff/shared/engine/refusal";
import { parseWith } from "@standoff/shared/faults/fault";
import type { z } from "zod";
import { SERVER_LIMITS } from "./limits.ts";

/** A schema reports every fault in a list before its length, which for a million of them would stall the server. */
export function isOversized(input: unknown): boolean {
  const values = [input];
  for (const value of values) {
    if (typeof value !== "object" || value === null) continue;
    for (const inner of Object.values(value))
      if (values.push(inner) > SERVER_LIMITS.messageValues) return true;
  }
  return false;
}

/** Refuses bad input in one sentence that names the field and the cause. `whole` names the input itself. */
export function checked<T>(schema: z.ZodType<T>, input: unknown, whole: string): T {
  if (isOversized(input)) refuse(`The ${whole} is too large.`);
  const parsed = parseWith(schema, input, whole);
  return parsed.ok ? parsed.value : refuse(parsed.error);
}
