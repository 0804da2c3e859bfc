import type { Reading } from "../../../import/reading.ts";
import type { Dnd5eDefence, Dnd5eSheet, Dnd5eWeapon } from "../sheet.ts";
import type { Ability } from "../vocabulary.ts";
import { type SaveAction, toPowers } from "./save-actions.ts";

/** The skills that a sheet holds, and the ability that each rests on. */
export const SKILLS = {
  perception: "wisdom",
  insight: "wisdom",
  intimidation: "charisma",
  deception: "charisma",
} as const;

export type Skill = keyof typeof SKILLS;
export type ByAbility = Partial<Record<Ability, number>>;

export interface Arm {
  weapon: Pick<Dnd5eWeapon, "name"> & Partial<Dnd5eWeapon>;
  /** Its keys that are not certain. */
  doubtful: (keyof Dnd5eWeapon)[];
  /** The thrown use of a melee weapon that is also listed. */
  thrown?: true;
}

/** What a source says of one character, by the sheet's own keys. */
export interface CreatureReading {
  name?: string;
  npc: boolean;
  cr?: number;
  xp?: number;
  totals: Partial<Omit<Dnd5eSheet, "saves" | "weapons" | "defences">>;
  saves: ByAbility;
  arms: Arm[];
  defences: Dnd5eDefence[];
  /** `name`, `cr`, and paths into the sheet whose values are not certain. */
  doubtful: string[];
  notes: string[];
  unused: string[];
}

export function addPowers(creature: CreatureReading, actions: SaveAction[]): void {
  const { doubtful, ...powers } = toPowers(actions, creature.unused);
  Object.assign(creature.totals, powers);
  creature.doubtful.push(...doubtful);
}

export interface Dnd5eReading extends Reading {
  creature: CreatureReading;
}

export function toReading(creature: CreatureReading, source: Reading["source"]): Dnd5eReading {
  const { name, npc, cr, totals, notes, unused } = creature;
  const { level, hp, ac, initiative, perception, speed, evasion, tempHp } = totals;
  return {
    game: "dnd5e",
    source,
    npc,
    read: { name, cr, level, hp, ac, initiative, perception, speed, evasion, tempHp: tempHp ?? undefined },
    guessed: {},
    doubtful: creature.doubtful.includes("name") ? ["name"] : [],
    attacks: null,
    notes,
    unused,
    creature,
  };
}
