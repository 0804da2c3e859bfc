import type { FighterDisplay } from "@standoff/shared/engine/display";
import type { Arms, Backdrop, Creature, Form, Look } from "@standoff/shared/engine/look";
import { BREEDS, ofCreature } from "./breeds.ts";
import { pick } from "./pick.ts";
import { SETS } from "./sets.ts";

export type Dress = "west" | "dojo" | "neon" | "castle";

/** Parts of drawings/figures.svg: `head: "braid"` is the group `head-braid`. */
interface Clothes {
  /** What the wearer is called, if not by their own title. */
  title?: string;
  hat?: string;
  /** Hair or headgear that stays on when a hat would fly. */
  crest?: string;
  torso: string;
  coat?: string;
  scarf: string;
}

interface Person extends Record<Dress, Clothes> {
  title: string;
  head: string;
  slim?: boolean;
  /** Stands with the free hand on the hip. */
  akimbo?: boolean;
  /** Scale about the feet. */
  width?: number;
  height?: number;
}

const PEOPLE: Person[] = [
  {
    title: "The Bounty Hunter",
    head: "braid",
    slim: true,
    akimbo: true,
    west: { hat: "feather", torso: "fitted", coat: "long", scarf: "kerchief" },
    dojo: { hat: "kasa", torso: "kimono", coat: "haori", scarf: "collar" },
    neon: { crest: "visor", torso: "sleek", coat: "long", scarf: "chevron" },
    castle: { title: "The Archer", hat: "archer", torso: "fitted", coat: "long", scarf: "brooch" },
  },
  {
    title: "The Marshal",
    head: "moustache",
    west: { hat: "stetson", torso: "caped", coat: "duster", scarf: "bandana" },
    dojo: { crest: "topknot", torso: "winged", scarf: "collar" },
    neon: { crest: "optic", torso: "trench", coat: "duster", scarf: "core" },
    castle: { title: "The Knight", crest: "greathelm", torso: "plated", coat: "tassets", scarf: "tabard" },
  },
  {
    title: "The Drifter",
    head: "cheroot",
    west: { hat: "flat", torso: "poncho", scarf: "tails" },
    dojo: { hat: "dome", torso: "straw", scarf: "tails" },
    neon: { crest: "hood", torso: "plated", coat: "rags", scarf: "tails" },
    castle: { title: "The Outlaw", crest: "hood", torso: "caped", coat: "rags", scarf: "brooch" },
  },
  {
    title: "The Bandit",
    head: "whiskers",
    width: 1.04,
    height: 0.96,
    west: { hat: "sombrero", torso: "bandoliers", coat: "sash", scarf: "bandana" },
    dojo: { crest: "mane", torso: "kimono", coat: "sash", scarf: "collar" },
    neon: { crest: "mohawk", torso: "plated", coat: "sash", scarf: "chevron" },
    castle: { title: "The Footman", hat: "kettle", torso: "furs", coat: "sash", scarf: "muffler" },
  },
  {
    title: "The Gambler",
    head: "dandy",
    akimbo: true,
    width: 0.95,
    height: 0.97,
    west: { hat: "bowler", torso: "vest", scarf: "bow" },
    dojo: { hat: "jingasa", torso: "kimono", coat: "haori", scarf: "collar" },
    neon: { crest: "spikes", torso: "trench", coat: "tails", scarf: "cravat" },
    castle: { title: "The Champion", crest: "helmet", torso: "plated", coat: "duster", scarf: "tabard" },
  },
  {
    title: "The Undertaker",
    head: "gaunt",
    width: 0.88,
    height: 1.02,
    west: { hat: "topper", torso: "frock", coat: "tails", scarf: "cravat" },
    dojo: { hat: "eboshi", torso: "winged", coat: "tails", scarf: "collar" },
    neon: { crest: "respirator", torso: "rigged", coat: "tails", scarf: "core" },
    castle: { title: "The Monk", crest: "hood", torso: "cassock", coat: "cassock", scarf: "stole" },
  },
  {
    title: "The Widow",
    head: "ringlets",
    slim: true,
    height: 0.95,
    west: { hat: "bonnet", torso: "shawl", coat: "skirt", scarf: "bow" },
    dojo: { crest: "pins", torso: "kimono", coat: "cassock", scarf: "collar" },
    neon: { crest: "bob", torso: "sleek", coat: "cassock", scarf: "core" },
    castle: { title: "The Noble", crest: "circlet", torso: "shawl", coat: "skirt", scarf: "brooch" },
  },
  {
    title: "The Trapper",
    head: "beard",
    width: 1.14,
    height: 0.98,
    west: { hat: "fur", torso: "furs", coat: "furs", scarf: "muffler" },
    dojo: { hat: "kabuto", torso: "lamellar", coat: "tassets", scarf: "collar" },
    neon: { crest: "helmet", torso: "rigged", coat: "tassets", scarf: "core" },
    castle: { title: "The Veteran", torso: "lamellar", coat: "tassets", scarf: "tabard" },
  },
  {
    title: "The Scout",
    head: "ponytail",
    slim: true,
    width: 0.97,
    height: 0.97,
    west: { torso: "fringed", coat: "fringed", scarf: "kerchief" },
    dojo: { crest: "headband", torso: "kimono", scarf: "collar" },
    neon: { crest: "cables", torso: "sleek", scarf: "chevron" },
    castle: { title: "The Corsair", hat: "tricorn", torso: "fitted", coat: "tails", scarf: "cravat" },
  },
  {
    title: "The Preacher",
    head: "lank",
    width: 0.95,
    height: 1.02,
    west: { hat: "parson", torso: "cassock", coat: "cassock", scarf: "stole" },
    dojo: { hat: "basket", torso: "kimono", coat: "cassock", scarf: "stole" },
    neon: { crest: "halo", torso: "trench", coat: "cassock", scarf: "stole" },
    castle: { title: "The Mage", hat: "pointed", torso: "cassock", coat: "cassock", scarf: "brooch" },
  },
  {
    title: "The Blacksmith",
    head: "bald",
    width: 1.3,
    height: 1.1,
    west: { torso: "barrel", coat: "apron", scarf: "bandana" },
    dojo: { crest: "horns", torso: "hulk", coat: "furs", scarf: "muffler" },
    neon: { crest: "tusks", torso: "hulk", coat: "tassets", scarf: "chevron" },
    castle: { title: "The Raider", crest: "horns", torso: "hulk", coat: "furs", scarf: "muffler" },
  },
  {
    title: "The Kid",
    head: "tousled",
    width: 0.84,
    height: 0.76,
    west: { hat: "cap", torso: "braces", scarf: "muffler" },
    dojo: { crest: "cowl", torso: "kimono", scarf: "muffler" },
    neon: { crest: "phones", torso: "rigged", scarf: "muffler" },
    castle: { title: "The Thief", crest: "cowl", torso: "caped", scarf: "brooch" },
  },
];

/** `legs` and `sleeve` are the cuts of its limbs. */
export interface Outfit extends Omit<Clothes, "title">, Omit<Person, Dress> {
  dress: Dress;
  legs: string;
  sleeve: string;
  hips: string;
  /** A creature's own: its open hand, what it has on its back, and its tail. */
  paw?: string;
  gear?: string;
  tail?: string;
  /** Only on all fours: its trunk, and what carries its colour there. */
  barrel?: string;
  band?: string;
  stilted?: true;
}

/** Whatever else people wear would hide the shape that a creature is known by. */
const CREATURE_HATS = [
  "feather",
  "stetson",
  "flat",
  "sombrero",
  "parson",
  "kasa",
  "jingasa",
  "kettle",
  "tricorn",
];
const CREATURE_COATS = ["sash", "tassets", "fringed", "furs", "haori"];

const BANDS = ["collar", "stripes", "harness", "chevrons"];
const GEAR = ["pauldron", undefined, "mantle", undefined, "pack"];
/** Three sizes against four bands, so that no two of a pack of twelve have both alike. */
const SIZES = [1, 0.88, 1.1];

function asCreature(human: Outfit, creature: Creature, figure: number, arms: Arms | undefined): Outfit {
  const {
    title,
    family,
    head = creature,
    torso,
    tail,
    width,
    height,
    hatted,
    wild,
    stilted,
  } = BREEDS[creature];
  const limbs = ofCreature(family);
  const band = ofCreature(pick(BANDS, figure));
  const size = pick(SIZES, figure);
  // Upright, the tallest must still fit the frame.
  const stature = 1 + (size - 1) / 2;
  const bare: Outfit = {
    ...{ title, dress: human.dress, legs: limbs, sleeve: limbs, hips: limbs, paw: limbs, scarf: band },
    ...{ head: ofCreature(head), torso: ofCreature(torso), tail: tail && ofCreature(tail) },
    ...{ width: width * size, height: height * stature },
  };
  if (wild) {
    if (arms !== "fists" && arms !== "power") return bare;
    const tailed = family === "insect" ? undefined : bare.tail;
    return {
      ...bare,
      barrel: ofCreature(creature),
      band,
      stilted,
      tail: tailed,
      width: wild * size,
      height: wild * size,
    };
  }
  const { hat = "", coat = "", scarf, akimbo } = human;
  const gear = GEAR[figure % GEAR.length];
  return {
    ...bare,
    akimbo,
    gear: gear && ofCreature(gear),
    scarf: figure % 3 === 2 || scarf === "bow" ? band : scarf,
    hat: hatted && CREATURE_HATS.includes(hat) ? hat : undefined,
    coat: CREATURE_COATS.includes(coat) ? coat : undefined,
  };
}

function dressFor(arms: Arms | undefined, setting: Backdrop | undefined): Dress {
  const dress = setting && SETS[setting].dress;
  if (dress) return dress;
  // In a Western scene, picking up a blade changes nobody's clothes.
  return arms === "blade" && (setting === undefined || setting === "dusk") ? "dojo" : "west";
}

/** `arms` choose the clothes. `held`, if it is something else for the moment, chooses how a wild creature stands. */
export function outfitOf(
  look: Pick<FighterDisplay["look"], "figure" | "creature" | "dressedFor">,
  arms?: Arms,
  setting?: Backdrop,
  held = arms,
): Outfit {
  const person = pick(PEOPLE, look.figure);
  const dress = dressFor(look.dressedFor ?? arms, setting);
  const legs = dress === "castle" ? "west" : dress;
  const sleeve = legs === "west" && person.slim ? "slim" : legs;
  const human = { ...person, ...person[dress], dress, legs, sleeve, hips: dress };
  return look.creature ? asCreature(human, look.creature, look.figure, held) : human;
}

/** A human who turns beast grows a wolf's head. A creature keeps its own. */
export function headOf(
  { head, crest, paw }: Outfit,
  form: Form,
): { head: string; crest?: string; face?: string } {
  if (form === "beast") return paw ? { head } : { head: form, face: form };
  return { head, crest, face: form === "zombie" ? form : undefined };
}

/** What a figure is called where players choose one, such as "The Bounty Hunter". */
export function titleOf(look: Look, setting?: Backdrop): string {
  const { title } = outfitOf(look, undefined, setting);
  return look.creature ? `${title} ${look.figure + 1}` : title;
}
