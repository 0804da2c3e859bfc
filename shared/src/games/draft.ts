import { z } from "zod";
import { CREATURES, LOOKS } from "../engine/look.ts";
import { LIMITS } from "../limits.ts";
import { line, whole } from "./fields.ts";
import { GAME_IDS, GAMES, type GameId, type SheetOf } from "./list.ts";

export { GAME_IDS, type GameId };

export const key = z.string().min(1).max(LIMITS.label);
const lookIndex = whole(0, LOOKS - 1);

export const statusSchema = z.object({
  meters: z.record(key, whole(-LIMITS.number)),
  conditions: z.array(z.object({ id: key, rounds: whole(0, 999).optional() })).max(LIMITS.conditions),
});

const common = {
  name: line(LIMITS.name),
  look: z.object({
    figure: lookIndex,
    face: lookIndex,
    colour: lookIndex,
    creature: z.enum(CREATURES).optional(),
  }),
  /** The sheet's keys whose values nobody has confirmed. */
  estimates: z.array(key).max(64).optional(),
  /** The text that an NPC was read from. */
  original: z.string().max(LIMITS.original).optional(),
  /** Absent for a character who is fresh. */
  status: statusSchema.optional(),
};

/** Spelled out, because a mapped list forgets which sheet goes with which game. */
type DraftSchema = {
  [Id in GameId]: z.ZodObject<
    typeof common & { game: z.ZodLiteral<Id>; sheet: z.ZodType<SheetOf<Id>, SheetOf<Id>> }
  >;
}[GameId];

const drafts: z.ZodObject[] = GAME_IDS.map((id) =>
  z.object({ game: z.literal(id), sheet: GAMES[id].sheet, ...common }),
);

/** A character outside any room: what the editor makes, a file holds and a browser remembers. */
export const draftSchema = z.discriminatedUnion("game", drafts as [DraftSchema, ...DraftSchema[]]);

export type Draft = z.infer<typeof draftSchema>;
