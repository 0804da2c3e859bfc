// The optional parts of a sheet that games with Hit Points share. Null is a box that was left blank.
import { z } from "zod";
import { LIMITS } from "../../limits.ts";
import { DAMAGE_TYPES, ENERGY_TYPES, KINETIC_TYPES } from "../damage-types.ts";
import { bonus, formula, line, whole } from "../fields.ts";

export const MATERIALS = [
  "magic",
  "adamantine",
  "coldIron",
  "silver",
  "good",
  "evil",
  "lawful",
  "chaotic",
  "epic",
] as const;
export const BYPASSES = [...MATERIALS, ...KINETIC_TYPES] as const;
export const IMMUNITIES = [...DAMAGE_TYPES, "criticals", "nonlethal", "bleed", "stunning"] as const;

export const damageTypes = z.array(z.enum(DAMAGE_TYPES)).max(DAMAGE_TYPES.length);

const defence = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("reduction"),
    amount: whole(1, 999),
    /** Any one of these gets past it, or with `needsAll` only all of them together. None is "DR 5/—". */
    bypass: z.array(z.enum(BYPASSES)).max(BYPASSES.length).optional(),
    needsAll: z.boolean().optional(),
  }),
  z.object({ kind: z.literal("resistance"), against: z.enum(ENERGY_TYPES), amount: whole(1, 999) }),
  z.object({ kind: z.literal("immunity"), against: z.enum(IMMUNITIES) }),
  z.object({ kind: z.literal("vulnerability"), against: z.enum(DAMAGE_TYPES) }),
]);

export const counter = z.object({ name: line(LIMITS.name), max: whole(1, 999) });

/** A sheet's `counters`, for a game that may add to each. */
export function countersOf<Counter extends z.ZodType<{ name: string }>>(
  each: Counter,
): z.ZodOptional<z.ZodArray<Counter>> {
  return z
    .array(each)
    .max(LIMITS.counters)
    .superRefine((all, context) => {
      const names = all.map(({ name }) => name.toLowerCase());
      const index = names.findIndex((name, place) => names.indexOf(name) < place);
      if (index >= 0)
        context.addIssue({ code: "custom", path: [index, "name"], message: "is already taken" });
    })
    .optional();
}

const typedDice = z.object({ damage: formula, type: z.enum(DAMAGE_TYPES) });

export const combatantFields = {
  defences: z.array(defence).max(LIMITS.defences).optional(),
  /** The temporary Hit Points that it has when fresh, as from a force field. */
  tempHp: whole(0).nullish(),
  counters: countersOf(counter),
};

export const weaponFields = {
  /** Damage of other types in the same hit: "plus 1d6 fire". */
  extra: z.array(typedDice).max(LIMITS.extraDamage).nullish(),
  materials: z.array(z.enum(MATERIALS)).max(MATERIALS.length).optional(),
  nonlethal: z.boolean().optional(),
  /** Its bonuses in the full attack of several weapons: [8, 8] for "2 claws +8". */
  multiattack: z.array(bonus).min(1).max(LIMITS.attacks).nullish(),
  /** What it holds, and what one attack takes from that: 1 unless given. */
  capacity: whole(1, 999).nullish(),
  usage: whole(1, 999).nullish(),
};

export type Defence = z.infer<typeof defence>;
export type Immunity = (typeof IMMUNITIES)[number];
export type TypedDice = z.infer<typeof typedDice>;
export type Weapon = z.infer<z.ZodObject<typeof weaponFields>> & { name: string; explode?: boolean };
export type Combatant = z.infer<z.ZodObject<typeof combatantFields>> & { weapons: Weapon[] };
