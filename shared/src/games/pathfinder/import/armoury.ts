import type { Armoury } from "../../../import/importer.ts";
import type { AttackFacts, ReadDamageType } from "../../../import/reading.ts";

function firearm(
  age: "early" | "advanced",
  range: number,
  misfire: number,
  hands: 1 | 2,
  multiplier = 4,
): AttackFacts {
  return { kind: "ranged", firearm: age, range, misfire, twoHanded: hands === 2, multiplier };
}

export const ARMOURY: Armoury = [
  [/pistol[ -]?whip|bayonet|\bbutt\b/i, { kind: "melee" }],
  [/revolver/i, firearm("advanced", 20, 1, 1)],
  [/rifle/i, firearm("advanced", 80, 1, 2)],
  [/shotgun/i, firearm("advanced", 20, 2, 2, 2)],
  [/blunderbuss/i, firearm("early", 15, 2, 2, 2)],
  [/double.barrell?ed musket/i, firearm("early", 40, 3, 2)],
  [/musket|arquebus/i, firearm("early", 40, 2, 2)],
  [/coat pistol/i, firearm("early", 10, 1, 1, 3)],
  [/double.barrell?ed pistol|pepperbox/i, firearm("early", 20, 2, 1)],
  [/pistol|\bgun\b|firearm/i, firearm("early", 20, 1, 1)],
  [/hand crossbow/i, { kind: "ranged", range: 30 }],
  [/heavy crossbow/i, { kind: "ranged", range: 120, twoHanded: true }],
  [/crossbow/i, { kind: "ranged", range: 80, twoHanded: true }],
  [/composite long ?bow/i, { kind: "ranged", range: 110, twoHanded: true }],
  [/long ?bow/i, { kind: "ranged", range: 100, twoHanded: true }],
  [/composite short ?bow/i, { kind: "ranged", range: 70, twoHanded: true }],
  [/\b(?:short ?)?bow\b/i, { kind: "ranged", range: 60, twoHanded: true }],
  [/sling/i, { kind: "ranged", range: 50 }],
  [/javelin/i, { kind: "ranged", range: 30 }],
  [/dart|bomb/i, { kind: "ranged", range: 20 }],
  [
    /great ?(?:sword|axe|club)|falchion|glaive|halberd|guisarme|ranseur|scythe|longspear|quarterstaff|nodachi|naginata|earth ?breaker|heavy flail/i,
    { kind: "melee", twoHanded: true },
  ],
];

/** The first match wins. */
const TYPES: [RegExp, ReadDamageType[]][] = [
  [/\bbites?\b/i, ["bludgeoning", "piercing", "slashing"]],
  [/\bclaws?\b/i, ["bludgeoning", "slashing"]],
  [/pistol[ -]?whip|\bbutt\b/i, ["bludgeoning"]],
  [
    /revolver|rifle|shotgun|blunderbuss|musket|arquebus|pistol|pepperbox|hackbut|morningstar/i,
    ["bludgeoning", "piercing"],
  ],
  [/dagger|halberd|scythe/i, ["piercing", "slashing"]],
  [
    /bow\b|spear|rapier|short ?sword|lance|trident|javelin|dart|\bpick\b|ranseur|\b(?:gore|sting|spine|horn)s?\b/i,
    ["piercing"],
  ],
  [
    /sword|axe|scimitar|falchion|glaive|guisarme|katana|kukri|sickle|sab(?:re|er)|cutlass|whip|talon/i,
    ["slashing"],
  ],
  [
    /club|mace|hammer|flail|staff|\bsap\b|sling|\brocks?\b|unarmed|fist|slam|hoo(?:f|ves)|tentacle|\bwings?\b|tail slap|pincer/i,
    ["bludgeoning"],
  ],
];

export function usualTypes(name: string): ReadDamageType[] | undefined {
  return TYPES.find(([pattern]) => pattern.test(name))?.[1];
}

/** What a weapon counts as from each enhancement bonus upwards, against damage reduction. */
const ENHANCED: [least: number, NonNullable<AttackFacts["materials"]>][] = [
  [1, ["magic"]],
  [3, ["coldIron", "silver"]],
  [4, ["adamantine"]],
  [5, ["good", "evil", "lawful", "chaotic"]],
];

export function enhancedAs(bonus: number): NonNullable<AttackFacts["materials"]> {
  return ENHANCED.flatMap(([least, materials]) => (bonus >= least ? materials : []));
}
