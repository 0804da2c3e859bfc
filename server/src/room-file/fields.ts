import { z } from "zod";

/** Names every key of `T`, so a key that is added there does not compile until files carry it. */
export type Fields<T> = { [Key in keyof Required<T>]: z.ZodType<T[Key]> };

export function objectOf<T>(fields: Fields<T>): z.ZodType<T> {
  return z.object(fields) as unknown as z.ZodType<T>;
}

/** What the rules wrote: a label, a verb, somebody's words. */
export const text = z.string().max(2000);

export const amount = z.number().min(-1e9).max(1e9);

/** It leaves a room space to go on, within PostgreSQL's integers. */
export const count = z.int().min(0).max(1e9);

export const flag = z.literal(true).optional();

/** In milliseconds since 1970, as far as a `Date` goes. */
export const instant = z.number().min(0).max(8.64e15);

/** Ids key plain objects, where `constructor` is already there. */
export const id = z
  .string()
  .min(1)
  .max(100)
  .refine((key) => !(key in {}), "cannot be used as an id");

/** An enum that does not compile unless it lists all of `T`. */
export function allOf<T extends string>() {
  return <const List extends readonly T[]>(
    list: List & ([T] extends [List[number]] ? unknown : never),
  ): z.ZodType<T> => z.enum(list);
}
