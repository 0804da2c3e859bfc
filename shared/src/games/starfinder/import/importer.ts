import type { Importer } from "../../../import/importer.ts";
import { ARMOURY } from "./armoury.ts";
import { readActor } from "./foundry.ts";
import { guess } from "./guess.ts";
import { isHephaistos, readHephaistos } from "./hephaistos.ts";
import { toSheet } from "./sheet.ts";
import { SPECIES } from "./species.ts";
import { readDefences, readEffects, readName } from "./stat-block.ts";

export const importer: Importer = {
  edition: "Starfinder 1e",
  statBlock: {
    sign: "EAC",
    defences: readDefences,
    bareModifiers: true,
    afterDamage: readEffects,
    inName: readName,
  },
  foundry: { systemId: "sfrpg", signs: ["attributes.eac", "attributes.rp", "skills.blu"], read: readActor },
  formats: [{ name: "Hephaistos", recognises: isHephaistos, read: readHephaistos }],
  species: SPECIES,
  armoury: ARMOURY,
  plainWeapon: { area: false, trick: false },
  guess,
  sheet: toSheet,
  summary: {
    system: "sf1",
    defences: ({ eac, kac }) => ({ eac, kac }),
    extras: ({ trickAttack, trickDice, envoyAbilities }) => ({ trickAttack, trickDice, envoyAbilities }),
  },
};
