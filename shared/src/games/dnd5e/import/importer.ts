import type { Importer } from "../../../import/importer.ts";
import { improvedInitiative, open5e } from "./bestiaries.ts";
import { beyond } from "./beyond.ts";
import { readActor } from "./foundry.ts";
import { cutApart, holdsOwn } from "./mixed.ts";
import { toSheet } from "./sheet.ts";
import { SPECIES } from "./species.ts";
import { summarise } from "./summary.ts";
import { readText } from "./text.ts";

export const importer: Importer = {
  edition: "fifth edition",
  // The shared layout is never this game's.
  statBlock: {
    sign: "passive Perception",
    read: readText,
    cut: cutApart,
    isIn: holdsOwn,
    defences: () => undefined,
  },
  foundry: { systemId: "dnd5e", signs: ["attributes.death", "skills.prc"], read: readActor },
  formats: [open5e, improvedInitiative, beyond],
  species: SPECIES,
  armoury: [],
  plainWeapon: {},
  sheet: toSheet,
  summary: { system: "dnd5e", defences: ({ ac }) => ({ ac }), extras: () => ({}), own: summarise },
};
