import type { Species } from "../../../import/species.ts";

export const SPECIES: Species = {
  peoples: [
    [/\bkobold\b/i, "lizard"],
    [/\b(?:lizardfolk|troglodyte|nagaji|serpentfolk|wyvaran|reptilian)\b/i, "reptile"],
    [/\b(?:ratfolk|ysoki|wererat)\b/i, "rat"],
    [/\b(?:formian|thriae)\b/i, "insect"],
    [/\bandroid\b/i, "android"],
    [/\b(?:robot|wyrwood)\b/i, "robot"],
    [/\b(?:gnoll|kitsune|rougarou|werewolf)\b/i, "wolfFolk"],
    [/\b(?:catfolk|weretiger)\b/i, "catFolk"],
    [/\bwerebear\b/i, "bear"],
  ],
  monsters: [
    [/\bgolem\b/i, "golem"],
    [/\b(?:worg|barghest)\b/i, "wolf"],
    [/\b(?:owlbear|minotaur)\b/i, "bear"],
    [/\b(?:linnorm|basilisk|hydra)\b/i, "dragon"],
    [/\bankheg\b/i, "beetle"],
  ],
  types: [
    [/\bclockwork\b/i, "robot"],
    [/\bconstruct\b/i, "golem"],
    [/\bvermin\b/i, "beetle"],
    [/\b(?:animal|magical beast)\b/i, "wolf"],
  ],
};
