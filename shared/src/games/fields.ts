import { z } from "zod";
import { makeFormula, parseFormula } from "../dice/notation.ts";
import { inkOf } from "../ink.ts";
import { LIMITS } from "../limits.ts";
import { tidy } from "./tidy.ts";

// In a page or its worker zod would try `eval`, which their content security policy forbids and reports.
if ("location" in globalThis) z.config({ jitless: true });

export { tidy };

/** One line of a person's text. */
export function line(most: number, least = 1): z.ZodType<string, string> {
  return z
    .string()
    .transform(tidy)
    .pipe(
      z
        .string()
        .max(most, `can be at most ${most} characters long`)
        .refine((text) => inkOf(text).length >= least, "cannot be blank"),
    );
}

export function whole(least: number, most: number = LIMITS.number): z.ZodNumber {
  return z
    .number("must be a number")
    .int("must be a whole number")
    .min(least, `must be at least ${least}`)
    .max(most, `must be at most ${most}`);
}

export const bonus = whole(-99, 999);
export const label = line(LIMITS.label);

/** The keys of a `Fame`, to spread into an object's. */
export const fame = {
  epithet: line(LIMITS.epithet, 0).optional(),
  bounty: line(LIMITS.bounty, 0).optional(),
};

/** Dice as people type them, stored in one spelling. */
export const formula = z
  .string()
  .max(LIMITS.label)
  .transform((text, context) => {
    const parsed = parseFormula(text);
    if (parsed.ok) return makeFormula(parsed.value);
    context.addIssue(parsed.error);
    return z.NEVER;
  });
