import type { Importer } from "../../../import/importer.ts";
import { ARMOURY, usualTypes } from "./armoury.ts";
import { readActor } from "./foundry.ts";
import { heroLab } from "./hero-lab.ts";
import { toSheet } from "./sheet.ts";
import { SPECIES } from "./species.ts";
import { readCritical, readDefences, readName } from "./stat-block.ts";

export const importer: Importer = {
  edition: "Pathfinder 1e",
  statBlock: {
    sign: "touch AC",
    defences: readDefences,
    listsFullAttack: true,
    afterDamage: readCritical,
    inName: readName,
  },
  foundry: {
    systemId: "pf1",
    signs: ["details.cr.base", "attributes.savingThrows", "attributes.spells.spellbooks", "skills.blf"],
    read: readActor,
  },
  heroLab,
  species: SPECIES,
  armoury: ARMOURY,
  plainWeapon: { threat: 20, multiplier: 2, firearm: null, misfire: 0, twoHanded: false },
  usualTypes,
  sheet: toSheet,
  summary: {
    system: "pf1",
    defences: ({ ac, touchAc, flatFootedAc }) => ({ ac, touch: touchAc, flatFooted: flatFootedAc }),
    extras: ({ hitDice, constitution }) => ({ hitDice, constitution }),
    attack: ({ bonuses, threat, multiplier }) => ({ bonuses, threat, multiplier }),
  },
};
