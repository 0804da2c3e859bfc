import { withFullAttack } from "../full-attack.ts";
import type { Importer } from "../importer.ts";
import type { Attack } from "../reading.ts";
import { bonusesOf } from "../weapon.ts";
import { type ListedAttack, readAttacks, readList } from "./attacks.ts";
import { type Section, textOf } from "./sections.ts";

export interface ListedWeapons {
  attacks: Attack[];
  unused: string[];
}

/** Every weapon, with the full attack that its commas or its Multiattack line give. */
export function readArms(sections: Section[], importer: Importer, published: boolean): ListedWeapons {
  const listed = readAttacks(sections, importer, published);
  const apart = readList(textOf(sections, "multiattack"), importer, undefined);
  const groups = groupsOf(importer.statBlock.listsFullAttack ? listed : apart).filter(
    (group) =>
      group.length > 1 || group.some((each) => bonusesOf(each).length > (each.read.bonuses?.length ?? 0)),
  );
  const full = groups.find((group) => group.length > 1) ?? groups[0] ?? [];
  // Players also put commas between weapons that they use one at a time.
  const certain = published || apart.length > 0 || full.length === 1;
  const others = groups.filter((group) => group !== full && (group.length > 1 || apart.length > 0));
  return {
    attacks: withFullAttack(listed, full, certain ? "read" : "guessed"),
    unused: [
      ...[...listed, ...apart].flatMap(({ effects }) => effects),
      ...others.map((group) => `full attack with ${group.map(({ name }) => name).join(" and ")}`),
    ],
  };
}

function groupsOf(listed: ListedAttack[]): ListedAttack[][] {
  const groups: ListedAttack[][] = [];
  for (const each of listed) {
    if (each.together && groups.length > 0) groups.at(-1)?.push(each);
    else groups.push([each]);
  }
  return groups;
}
