import type { Modifier } from "../../engine/beat.ts";
import type { Against, Rolled } from "../../engine/table.ts";
import { applyStance } from "../../games/combat/powers/use.ts";
import { canCharge, isAdjacent } from "../../games/combat/reach.ts";
import { named } from "../../games/pathfinder/checks.ts";
import type { PathfinderFighter } from "../../games/pathfinder/conditions.ts";
import { hasOneAction } from "../../games/pathfinder/health.ts";
import { charge, closeIn, strike } from "../../games/pathfinder/strike.ts";
import { actingAs, duellistOf, foeOf, type StareDownTable, tell, weaponOf } from "./state.ts";

/** SD-13: moves a melee duellist as it declared, if it has the actions, and says whether that was a charge. */
function approach(table: StareDownTable, me: PathfinderFighter): boolean {
  const { combat } = table.state;
  if (hasOneAction(me)) return false;
  const declared = duellistOf(table, me).approach;
  if (declared === "charge" && canCharge(me.sheet.speed, combat.distance)) {
    charge(table, combat, me);
    return true;
  }
  if (isAdjacent(combat.distance)) {
    if (declared === "charge") tell(table, "sd.noRoom", { who: me.id });
  } else if (declared !== "stay") closeIn(table, combat, me, me.sheet.speed);
  return false;
}

/** SD-11: the DC of the Reflex save against this attacker. */
function dodgeDc(
  table: StareDownTable,
  attacker: PathfinderFighter,
  { total }: Rolled,
  sapped?: Modifier,
): Against {
  const dc = { label: "DC", of: attacker.id };
  const byLevel = 10 + Math.floor(attacker.sheet.level / 2) + duellistOf(table, attacker).focus;
  if (table.options.dodgeDc === "level") return { ...dc, base: byLevel };
  // The total holds the dodger's level (SD-5), which stays a modifier so that it can be hidden.
  return sapped ? { ...dc, base: total - sapped.value, modifiers: [sapped] } : { ...dc, base: total };
}

/** SD-5 and SD-10 to SD-13: one duellist's single attack. */
export function blow(table: StareDownTable, me: PathfinderFighter): void {
  const { combat } = table.state;
  const foe = foeOf(table, me.id);
  const isMelee = weaponOf(table, me).kind === "melee";
  const charged = isMelee && approach(table, me);
  if (isMelee && !isAdjacent(combat.distance)) {
    tell(table, "sd.outOfReach", { who: me.id, target: foe.id });
    return;
  }

  const [mine, theirs] = [duellistOf(table, me), duellistOf(table, foe)];
  const aim = mine.stance === "aim" ? mine.focus : 0;
  const dodges = theirs.stance === "dodge";
  const sapped = mine.sapped ? [{ name: "Sapped", value: -foe.sheet.level, of: foe.id }] : [];
  applyStance(actingAs(table, me), mine.power ?? "");
  strike(table, combat, {
    by: me,
    at: foe,
    weapon: mine.weapon,
    rule: mine.stance === "aim" ? "SD-10" : "SD-11",
    charge: charged,
    modifiers: [...named("Focus", aim), ...sapped],
    acModifiers: named("Dodge", dodges ? theirs.focus : 0),
    extraRolls:
      aim > 0 ? { count: aim, withBonus: table.options.extraRolls !== "dice", rule: "SD-10" } : undefined,
    reflex: dodges ? { rule: "SD-11", dc: (roll) => dodgeDc(table, me, roll, sapped[0]) } : undefined,
  });
}
