import { z } from "zod";
import type { Fighter } from "../../engine/character.ts";
import type { Table } from "../../engine/table.ts";
import { LIMITS } from "../../limits.ts";
import { powersSchema } from "../combat/powers/power.ts";
import { combatantFields, counter, countersOf } from "../combat/sheet.ts";
import { bonus, formula, label, whole } from "../fields.ts";
import { AFFLICTIONS, DAMAGE_TYPES, vocabulary } from "./vocabulary.ts";

/** `bow` is any bow, crossbow, sling or thrown weapon, and `spell` a spell attack that costs nothing. */
export const WEAPON_KINDS = ["melee", "bow", "firearm", "spell"] as const;

export const LOW_CRS = [0, 1 / 8, 1 / 4, 1 / 2];
export const MOST_DEFENCES = DAMAGE_TYPES.length + AFFLICTIONS.length;

const type = z.enum(DAMAGE_TYPES);

const weapon = z.object({
  name: label,
  kind: z.enum(WEAPON_KINDS),
  attack: bonus,
  damage: formula,
  type,
  /** How many attacks one action makes with it alone: Extra Attack, a cantrip's beams, "two Scimitar attacks". */
  count: whole(1, LIMITS.attacks),
  /** Its normal range in feet, and 0 for melee. */
  range: whole(0),
  longRange: whole(0).nullish(),
  /** Damage of other types in the same hit: "plus 1d6 fire". */
  extra: z
    .array(z.object({ damage: formula, type }))
    .max(LIMITS.extraDamage)
    .nullish(),
  /** Its bonuses in a Multiattack of several weapons: [5, 5] for two claws. */
  multiattack: z.array(bonus).min(1).max(LIMITS.attacks).nullish(),
  magical: z.boolean().optional(),
});

/** `nonmagical` is "from nonmagical attacks". */
const nonmagical = z.boolean().optional();

const defence = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("resistance"), against: type, nonmagical }),
  z.object({ kind: z.literal("immunity"), against: z.enum([...DAMAGE_TYPES, ...AFFLICTIONS]), nonmagical }),
  z.object({ kind: z.literal("vulnerability"), against: type }),
]);

/** Every number is a final total. */
export const dnd5eSheet = z.object({
  /** An NPC's CR. */
  level: z
    .number("must be a number")
    .refine(
      (level) => LOW_CRS.includes(level) || (Number.isInteger(level) && level >= 1 && level <= 30),
      "must be 0, 1/8, 1/4, 1/2, or a whole number up to 30",
    ),
  hp: whole(1),
  ac: whole(0, 99),
  initiative: bonus,
  initiativeAdvantage: z.boolean().optional(),
  saves: z.object({
    strength: bonus,
    dexterity: bonus,
    constitution: bonus,
    intelligence: bonus,
    wisdom: bonus,
    charisma: bonus,
  }),
  perception: bonus,
  insight: bonus,
  intimidation: bonus,
  deception: bonus,
  speed: whole(0, 999),
  /** The lowest face on which a weapon scores a critical hit, where that is not 20. */
  critical: whole(2, 20).nullish(),
  sneakAttack: formula.nullish(),
  evasion: z.boolean().optional(),
  weapons: z.array(weapon).max(LIMITS.weapons),
  defences: z.array(defence).max(MOST_DEFENCES).optional(),
  tempHp: combatantFields.tempHp,
  /** `recharge` is the lowest face of a d6 that fills one again. */
  counters: countersOf(counter.extend({ recharge: whole(2, 6).nullish() })),
  powers: powersSchema(vocabulary),
});

export type Dnd5eSheet = z.infer<typeof dnd5eSheet>;
export type Dnd5eWeapon = z.infer<typeof weapon>;
export type Dnd5eDefence = z.infer<typeof defence>;
export type Dnd5eFighter = Fighter<Dnd5eSheet>;
export type Dnd5eTable = Table<unknown, Dnd5eSheet>;
