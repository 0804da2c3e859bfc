/** Twelve of each, so that a full duel can be told apart by figure, by face and by colour. */
export const LOOKS = 12;

/** Whatever is drawn as other than human: reptiles, rats, insects, machines and beasts. */
export const CREATURES = [
  "reptile",
  "lizard",
  "dragon",
  "rat",
  "mouse",
  "vermin",
  "insect",
  "mantis",
  "beetle",
  "spider",
  "android",
  "robot",
  "golem",
  "wolfFolk",
  "catFolk",
  "wolf",
  "bear",
  "panther",
] as const;
export type Creature = (typeof CREATURES)[number];

/** Three indices from 0 to 11 into the client's art. */
export interface Look {
  figure: number;
  face: number;
  colour: number;
  /** Absent for a human. The figure and the face then tell it from others of its kind. */
  creature?: Creature;
}

/** What a figure has in hand, or on the hip. */
export const ARMS = [
  "pistol",
  "rifle",
  "shotgun",
  "blade",
  "fists",
  "bottle",
  "chair",
  "power",
  "bow",
] as const;
export type Arms = (typeof ARMS)[number];

export type Form = "mortal" | "beast" | "zombie";

export const BACKDROPS = ["street", "dusk", "dojo", "saloon", "neon", "boothill", "castle"] as const;
export type Backdrop = (typeof BACKDROPS)[number];

/** Named for their meaning; the client chooses the drawing. */
export const ICONS = [
  "target",
  "glare",
  "bluff",
  "star",
  "badge",
  "revolver",
  "pistols",
  "rifle",
  "blade",
  "blast",
  "charge",
  "words",
  "yield",
  "wait",
  "die",
  "dice",
  "fist",
  "fists",
  "bottle",
  "chair",
  "spell",
  "palm",
  "focus",
  "eye",
  "dodge",
  "accept",
  "decline",
  "bullet",
  "jam",
  "luck",
  "wound",
  "scar",
  "bite",
  "zombie",
  "skull",
  "heart",
  "shield",
  "clock",
  "bell",
  "restrain",
  "unseen",
  "stunned",
  "sleep",
  "shaken",
  "feet",
  "law",
  "table",
  "undo",
  "bot",
  "crowd",
  "soul",
] as const;
export type IconName = (typeof ICONS)[number];
