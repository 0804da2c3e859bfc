import { type Choice, type Pick, pickOf, textOf } from "../../engine/prompt.ts";
import { advanceChoice, barred, targetField, whyNoWeapon } from "../combat/choices.ts";
import { ADJACENT, type CombatRules, canAct } from "../combat/combat.ts";
import { putOn, takeOff } from "../combat/conditions.ts";
import { swingAll } from "../combat/full-attack.ts";
import { foesOf } from "../combat/sides.ts";
import { closeIn, strikerOf } from "./action.ts";
import type { Dnd5eCombat } from "./attack.ts";
import { initiativeDice, initiativeModifiers } from "./d20.ts";
import { dnd5e } from "./game.ts";
import { deathSave } from "./health.ts";
import { powers } from "./powers.ts";
import { rollRecharges } from "./recharge.ts";
import type { Dnd5eFighter, Dnd5eSheet } from "./sheet.ts";
import { armsOf, speedOf, swingsOf, weaponAt, weaponPicks } from "./weapons.ts";

const ICONS = { melee: "blade", bow: "target", firearm: "revolver", spell: "spell" } as const;

export const DODGE: Choice = {
  id: "dodge",
  label: "Dodge",
  line: "Until your next turn, attacks on you have disadvantage.",
  verb: "goes on the defensive",
  icon: "dodge",
  fields: [],
};

function iconOf(sheet: Dnd5eSheet): Choice["icon"] {
  const { kind } = weaponAt(sheet, "0");
  if (armsOf(sheet, "0") === "fists") return "fists";
  // The stage takes a spell's icon to mean a spell, whichever weapon is picked.
  return ICONS[kind === "spell" && sheet.weapons.some((each) => each.kind !== kind) ? "bow" : kind];
}

export function attackChoice(me: Dnd5eFighter, foes: Pick[], distance: number, line: string): Choice {
  const picks = weaponPicks(me, distance);
  const choice: Choice = {
    id: "attack",
    label: "Attack",
    line,
    verb: "attacks",
    icon: iconOf(me.sheet),
    fields: [targetField(foes), { id: "weapon", label: "With", kind: "one", picks }],
  };
  return barred(choice, whyNoWeapon(picks));
}

/** FE-5: offered where a move alone would not reach. */
export function dashChoices(me: Dnd5eFighter, distance: number): Choice[] {
  return speedOf(me) > 0 && distance - ADJACENT > speedOf(me)
    ? [{ ...advanceChoice(distance), label: "Dash" }]
    : [];
}

export const dnd5eCombat: CombatRules<Dnd5eSheet, Dnd5eCombat> = {
  game: dnd5e,
  powers,
  durationRule: "NC-1",
  tieRule: "FE-4",
  fullTurn: "A normal turn",
  initiative: initiativeModifiers,
  initiativeDice,
  attacks({ fighters }, { distance }, me) {
    const foes = foesOf(dnd5e, fighters, me).map((foe) => pickOf(foe));
    const line = "Every attack of your action. If the target drops, the rest go to the next foe.";
    return [attackChoice(me, foes, distance, line), ...dashChoices(me, distance), DODGE];
  },
  attack(table, combat, me, answer) {
    if (answer.choice === "advance") closeIn(table, combat, me, 2 * speedOf(me));
    else if (answer.choice === DODGE.id) putOn(table, dnd5e, me, "dodging", "FE-11");
    else {
      const swings = swingsOf(me, textOf(answer, "weapon"), combat.distance);
      const target = table.fighter(textOf(answer, "target"));
      swingAll(table, dnd5e, [me, target], swings, strikerOf(table, combat, me, "FE-1"));
    }
  },
  fallenTurn: deathSave,
  beginTurn(table, combat, me) {
    if (me.removed) return;
    delete combat.pressing?.[me.id];
    takeOff(table, dnd5e, me, "dodging", "FE-11");
    if (canAct(dnd5e, me) && speedOf(me) > 0) takeOff(table, dnd5e, me, "prone", "FE-10");
    rollRecharges(table, me);
  },
};
