import type { Species } from "../../../import/species.ts";

export const SPECIES: Species = {
  peoples: [
    [/\bkobold\b/i, "lizard"],
    [/\b(?:dragonborn|half-dragon|lizardfolk|troglodyte|tortle)\b/i, "reptile"],
    [/\b(?:ratfolk|wererat)\b/i, "rat"],
    [/\bmousefolk\b/i, "mouse"],
    [/\bthri-?kreen\b/i, "mantis"],
    [/\bwarforged\b/i, "android"],
    [/\b(?:autognome|modron)\b/i, "robot"],
    [/\b(?:gnoll|werewolf)\b/i, "wolfFolk"],
    [/\b(?:tabaxi|leonin|weretiger|rakshasa)\b/i, "catFolk"],
    [/\bwerebear\b/i, "bear"],
  ],
  monsters: [
    [/\bgolem\b/i, "golem"],
    [/\bworg\b/i, "wolf"],
    [/\b(?:owlbear|minotaur)\b/i, "bear"],
    [/\b(?:manticore|chimera|griffon|displacer)\b/i, "panther"],
    [/\b(?:basilisk|hydra|behir|pseudodragon)\b/i, "dragon"],
    [/\b(?:ankheg|rust monster)\b/i, "beetle"],
    [/\b(?:ettercap|drider)\b/i, "spider"],
  ],
  types: [
    [/\bconstruct\b/i, "golem"],
    [/\bbeasts?\b/i, "wolf"],
  ],
};
