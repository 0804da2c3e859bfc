import { GM } from "../../engine/character.ts";
import { type Action, type Answer, numberOf, pickOf, textOf } from "../../engine/prompt.ts";
import { targetField } from "../../games/combat/choices.ts";
import { resolveAttack } from "../../games/pathfinder/attack.ts";
import { PLAIN_WEAPON } from "../../games/pathfinder/weapons.ts";
import { pairOf, type Standing, type StareDownTable, tell } from "./state.ts";

export function outsiderAction(position: Standing): Action {
  return {
    id: "outsider",
    rule: "SD-16",
    label: "An outsider attacks",
    line: "One attack against a duellist’s flat-footed AC. The stare goes on unless it drops them.",
    verb: "ambushes",
    icon: "unseen",
    fields: [
      targetField(pairOf(position).map((me) => pickOf(me))),
      { id: "bonus", label: "Attack bonus", kind: "number", min: -20, max: 99, initial: 5 },
      { id: "damage", label: "Damage", kind: "formula", initial: "1d8" },
    ],
  };
}

/** SD-16. The outsider has no sheet, so its dice are the GM's. */
export function outsiderAttacks(table: StareDownTable, answer: Answer): void {
  const at = table.fighter(textOf(answer, "target"));
  const bonus = numberOf(answer, "bonus");
  tell(table, "sd.outsider", { who: at.id });
  resolveAttack(table, {
    who: GM,
    at,
    rule: "SD-16",
    weapon: {
      ...PLAIN_WEAPON,
      name: "Outsider’s attack",
      attacks: [bonus],
      damage: textOf(answer, "damage"),
    },
    modifiers: () => [{ name: "Attack", value: bonus }],
    armour: () => ({ label: "Flat-footed AC", base: at.sheet.flatFootedAc, of: at.id, armour: true }),
  });
}
