import type { GameListing } from "../../engine/listing.ts";
import { COMBAT_PHRASES } from "../combat/phrases.ts";
import { conditions } from "./conditions.ts";
import { DND5E_PHRASES } from "./phrases.ts";

export const listing: GameListing = {
  name: "Fifth edition",
  conditions,
  phrases: { ...COMBAT_PHRASES, ...DND5E_PHRASES },
  fieldNames: {
    "saves.strength": "Strength save",
    "saves.dexterity": "Dexterity save",
    "saves.constitution": "Constitution save",
    "saves.intelligence": "Intelligence save",
    "saves.wisdom": "Wisdom save",
    "saves.charisma": "Charisma save",
    insight: "Insight bonus",
    intimidation: "Intimidation bonus",
    deception: "Deception bonus",
    initiativeAdvantage: "“Advantage on initiative” switch",
    sneakAttack: "Sneak Attack damage",
    "sheet.critical": "lowest critical face",
    recharge: "lowest face that recharges it",
    longRange: "long range",
    "weapons.count": "number of attacks",
    "weapons.type": "damage type",
    magical: "“Magical” switch",
    nonmagical: "“Only from nonmagical attacks” switch",
  },
};
