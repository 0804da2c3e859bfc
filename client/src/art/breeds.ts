import type { Creature } from "@standoff/shared/engine/look";

/** Those of one family share their limbs, and the hide and lids of the close-up. */
export type Family = "reptile" | "rat" | "insect" | "machine" | "beast";

/** Its head is the part of drawings/creatures.svg that has its own name, unless it borrows one. */
export interface Breed {
  title: string;
  family: Family;
  head?: string;
  torso: string;
  tail?: string;
  /** Scale about the feet. */
  width: number;
  height: number;
  /** Has room on its head for a hat. */
  hatted?: true;
  /** Its scale on all fours, for one that wears no clothes and stands up only to hold a weapon. */
  wild?: number;
  /** On all fours, its legs are drawn with its trunk. */
  stilted?: true;
  /** In the close-up: an eye other than its family's, and whether it has a mark of its own. */
  eye?: string;
  marked?: true;
}

const REPTILE = { family: "reptile", tail: "reptile" } as const;
const RAT = { family: "rat", torso: "rat", tail: "rat" } as const;
const INSECT = { family: "insect" } as const;
const MACHINE = { family: "machine" } as const;
const BEAST = { family: "beast" } as const;
const CAT = { ...BEAST, head: "cat", torso: "cat", tail: "cat", eye: "cat", marked: true } as const;

export const BREEDS: Record<Creature, Breed> = {
  reptile: { ...REPTILE, title: "Reptile", torso: "reptile", width: 1.14, height: 1.05 },
  lizard: { ...REPTILE, title: "Lizard", torso: "lizard", width: 0.86, height: 0.8, marked: true },
  dragon: {
    ...REPTILE,
    title: "Dragon",
    torso: "dragon",
    width: 1.08,
    height: 1.02,
    wild: 1.12,
    marked: true,
  },
  rat: { ...RAT, title: "Rat", width: 0.92, height: 0.82, hatted: true },
  mouse: { ...RAT, title: "Mouse", width: 0.82, height: 0.72, hatted: true },
  vermin: { ...RAT, title: "Giant rat", torso: "vermin", width: 1, height: 0.86, wild: 0.66, marked: true },
  insect: { ...INSECT, title: "Insect", torso: "insect", tail: "insect", width: 1, height: 0.96 },
  mantis: { ...INSECT, title: "Mantis", torso: "mantis", tail: "mantis", width: 0.98, height: 1.02 },
  beetle: {
    ...INSECT,
    title: "Beetle",
    torso: "beetle",
    width: 1.12,
    height: 0.96,
    wild: 0.88,
    marked: true,
  },
  spider: {
    ...INSECT,
    title: "Spider",
    torso: "insect",
    tail: "insect",
    width: 1.1,
    height: 0.94,
    wild: 0.8,
    stilted: true,
    marked: true,
  },
  android: { ...MACHINE, title: "Android", torso: "android", width: 0.96, height: 1, marked: true },
  robot: { ...MACHINE, title: "Robot", torso: "robot", width: 1.04, height: 0.96, hatted: true },
  golem: { ...MACHINE, title: "Golem", torso: "golem", width: 1.3, height: 1.08, marked: true },
  wolf: {
    ...BEAST,
    title: "Wolf",
    torso: "wolf",
    tail: "wolf",
    width: 1.06,
    height: 1.02,
    wild: 0.88,
    marked: true,
  },
  wolfFolk: {
    ...BEAST,
    title: "Wolf-folk",
    head: "wolf",
    torso: "wolf",
    tail: "wolf",
    width: 1.06,
    height: 1.02,
    hatted: true,
    marked: true,
  },
  bear: {
    ...BEAST,
    title: "Bear",
    torso: "bear",
    tail: "bear",
    width: 1.28,
    height: 1.06,
    wild: 1.06,
    marked: true,
  },
  panther: { ...CAT, title: "Panther", width: 1, height: 1, wild: 0.84 },
  catFolk: { ...CAT, title: "Cat-folk", width: 0.96, height: 0.96, hatted: true },
};

/** The name that `Part` knows a piece of drawings/creatures.svg by. */
export function ofCreature(name: string): string {
  return `creature-${name}`;
}
