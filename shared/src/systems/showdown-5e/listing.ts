import type { Listing } from "../../engine/listing.ts";
import { COACHING } from "./coaching.ts";
import { PHRASES } from "./phrases.ts";

export const listing: Listing<"dnd5e"> = {
  name: "Daybreak Showdown",
  game: "dnd5e",
  icon: "blade",
  line: "Swords, bows and spells wait at the castle gate, then all strike at once. 5E compatible.",
  backdrop: "castle",
  newspaper: {
    paper: "The Town Crier",
    place: "at the Castle Gate",
    news: {
      "ds.ends": "{who} would wait no longer",
      "ds.interrupted": "Something broke the stillness, and every hand moved",
      "ds.clock": "Not a hand moved until the morning bell",
    },
  },
  phrases: PHRASES,
  coaching: COACHING,
  cast: { you: "corsair", foe: "ranger", seconds: { ally: "knight", foe: "barbarian" } },
};
