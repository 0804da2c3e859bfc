import type { Species } from "../../../import/species.ts";

export const SPECIES: Species = {
  peoples: [
    [/\b(?:vesk|dragonkin|reptoid|lizardfolk)\b/i, "reptile"],
    [/\b(?:ikeshti|kobold)\b/i, "lizard"],
    [/\b(?:ysoki|ratfolk)\b/i, "rat"],
    [/\b(?:shirren|formian|trox)\b/i, "insect"],
    [/\bhaan\b/i, "mantis"],
    [/\bandroid\b/i, "android"],
    [/\b(?:sro|robot|anacite)\b/i, "robot"],
    [/\b(?:vlaka|gnoll)\b/i, "wolfFolk"],
    [/\b(?:pahtra|catfolk)\b/i, "catFolk"],
    [/\buplifted bear\b/i, "bear"],
  ],
  monsters: [
    [/\bgolem\b/i, "golem"],
    [/\bdrone\b/i, "robot"],
  ],
  types: [
    [/\bconstruct\b/i, "robot"],
    [/\bvermin\b/i, "beetle"],
    [/\b(?:animal|magical beast)\b/i, "wolf"],
  ],
};
