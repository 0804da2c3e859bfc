import { z } from "zod";
import { line, whole } from "../games/fields.ts";
import { LIMITS } from "../limits.ts";
import { tokenSchema } from "../room/command.ts";

const name = line(LIMITS.name);

export const audienceRequestSchema = z.discriminatedUnion(
  "type",
  [
    /** Asks to be told of the audience. `token` says who calls from a socket that only watches. */
    z.object({ type: z.literal("attend"), token: tokenSchema.optional() }),
    z.object({ type: z.literal("call"), duel: z.int().min(1), side: whole(0) }),
    z.object({ type: z.literal("name"), name }),
    z.object({ type: z.literal("cheer") }),
    z.object({ type: z.literal("gasp") }),
    z.object({ type: z.literal("listNames") }),
    z.object({ type: z.literal("dropName"), name }),
    z.object({ type: z.literal("newEvening") }),
  ],
  "has no type that the audience can send",
);

export type AudienceRequest = z.output<typeof audienceRequestSchema>;

export interface Scorer {
  name: string;
  score: number;
}

/** What every screen that attends is told. Its size does not grow with the audience. */
export interface AudienceView {
  /** How many have called or given a name this evening, and how many of them have a name. */
  callers: number;
  named: number;
  /** The latest duel to be called, which the next two are about; 0 for none. It may no longer be in play. */
  duel: number;
  split: { side: number; calls: number }[];
  /** Null until the duel's end has played. `sides` won; `names` are the foremost of those who called it. */
  result: { sides: number[]; right: number; names: string[] } | null;
  leaders: Scorer[];
}

/** What one caller is told of themselves. */
export interface CallerView {
  name: string | null;
  /** The GM has dropped their name, and they may give no other. */
  dropped: boolean;
  /** Their call in the audience's `duel`. */
  side: number | null;
  score: number;
}

/** How many have made each sound since the last of these. */
export interface Noise {
  cheers: number;
  gasps: number;
}
