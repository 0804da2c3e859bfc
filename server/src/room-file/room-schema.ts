import { type Condition, type Status, TEMPERAMENTS } from "@standoff/shared/engine/character";
import { BACKDROPS, type Look } from "@standoff/shared/engine/look";
import { GAME_IDS, key } from "@standoff/shared/games/draft";
import { fame, formula, line, whole } from "@standoff/shared/games/fields";
import { GAMES } from "@standoff/shared/games/list";
import { LIMITS } from "@standoff/shared/limits";
import { ownRuleSchema, settingsSchema } from "@standoff/shared/room/command";
import type {
  Entry,
  Photo,
  Room,
  RosterCharacter,
  Scene,
  Seat,
  Settings,
  Setup,
  Shelved,
} from "@standoff/shared/room/room";
import { SYSTEM_IDS } from "@standoff/shared/systems/catalogue";
import { z } from "zod";
import { read } from "./container.ts";
import { amount, count, flag, id, objectOf, text } from "./fields.ts";
import { lookFields, optionsSchema, premiseFields } from "./log-schema.ts";

// A room between duels, as the GM's file holds it. A key that a room gains does not compile until it is either
// given a schema here or named among those left out.

/** Devices, their requests, and the duel on the table. */
type Withheld = "claims" | "refused" | "removed" | "pass" | "play";
/** Each entry of these has a line of its own. */
type Listed = "roster" | "scenes" | "shelf" | "ownRules";

export interface SavedRoom
  extends Omit<Room, Withheld | Listed | "format" | "code" | "step" | "gm" | "seats" | "settings"> {
  gm: Omit<Room["gm"], "tokenHash">;
  seats: Omit<Seat, "tokenHash">[];
  settings: Omit<Settings, "address" | "practice">;
}

export type SavedCharacter = Omit<RosterCharacter, "pickId" | "firstHolder">;

/** Format 1 took names that show nothing. */
const name = line(LIMITS.name, 0);

/** These stand where the id of a seat or a character could. */
const RESERVED = ["gm", "spectator", "refused", "bot", "order", "default"];

const ownId = id
  .regex(/^[a-z][a-z\d]{3,23}$/, "must be 4 to 24 small letters and digits")
  .refine((given) => !RESERVED.includes(given), "cannot be used as an id");

export const statusSchema = objectOf<Status>({
  meters: z.record(key, amount.int()),
  conditions: z
    .array(
      objectOf<Condition>({
        id,
        rounds: amount.int().optional(),
        dice: formula.optional(),
        tries: count.optional(),
      }),
    )
    .max(LIMITS.number),
  overflow: z.record(key, amount.int()).optional(),
});

const setup = objectOf<Setup>({
  system: z.enum(SYSTEM_IDS),
  entries: z
    .array(objectOf<Entry>({ character: id, side: whole(0, LIMITS.characters), roles: z.array(key).max(8) }))
    .max(LIMITS.characters),
  options: optionsSchema,
  sparring: z.boolean(),
  arranged: z.boolean(),
  ...premiseFields,
  backdrop: z.enum(BACKDROPS).optional(),
  ownRule: ownRuleSchema.optional(),
});

export const savedRoomSchema = objectOf<SavedRoom>({
  name: line(LIMITS.label).optional(),
  gm: z.object({ realDice: z.boolean() }),
  seats: z
    .array(objectOf<SavedRoom["seats"][number]>({ id: ownId, name, realDice: z.boolean() }))
    .max(LIMITS.seats),
  photos: z
    .array(objectOf<Photo>({ character: id, id, met: flag, departed: name.optional() }))
    .max(LIMITS.photos)
    .optional(),
  setup,
  settings: objectOf<SavedRoom["settings"]>(
    settingsSchema.omit({ address: true, practice: true }).partial({ words: true, audience: true }).shape,
  ),
  duels: count,
});

const characterSchema = objectOf<SavedCharacter>({
  id: ownId,
  name,
  look: objectOf<Look>(lookFields),
  game: z.enum(GAME_IDS),
  npc: z.boolean(),
  hidden: z.boolean(),
  sheet: z.unknown(),
  status: statusSchema,
  seat: id.nullable(),
  broughtBy: id.nullable(),
  bot: z.enum(TEMPERAMENTS).nullable(),
  title: text.nullable(),
  readyMade: key.optional(),
  estimates: z.array(key).max(64),
  original: z.string().max(LIMITS.original).optional(),
  ...fame,
});

export function readCharacter(value: unknown): SavedCharacter {
  const character = read(characterSchema, value, "character");
  const sheet = read<unknown>(GAMES[character.game].sheet, character.sheet, "character.sheet");
  return { ...character, sheet };
}

export const sceneSchema = objectOf<Scene>({
  id,
  name: line(LIMITS.label, 0),
  setup,
  health: z.record(id, statusSchema).optional(),
});

export const shelvedSchema = objectOf<Shelved>({ setup, seated: z.array(id).max(LIMITS.characters) });
