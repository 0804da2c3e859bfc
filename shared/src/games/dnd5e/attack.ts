import { formulaOf, makeFormula, sidesOf } from "../../dice/notation.ts";
import { type CharacterId, has } from "../../engine/character.ts";
import type { Judgement, Rolled } from "../../engine/table.ts";
import { type Combat, canAct } from "../combat/combat.ts";
import { extraRoll, partsRolled } from "../combat/damage.ts";
import type { Verdict } from "../combat/powers/rules.ts";
import { d20, hasAny, isDodging, isIncapacitated, nervesOf, SENSELESS, type Sway } from "./d20.ts";
import { MAGIC } from "./defences.ts";
import { posture, takeDamage } from "./health.ts";
import type { Dnd5eFighter, Dnd5eTable, Dnd5eWeapon } from "./sheet.ts";

export interface Dnd5eCombat extends Combat {
  /** FE-5: whom each is fighting hand to hand. */
  pressing?: Record<CharacterId, CharacterId>;
}

/** One attack roll. Its dice are scripted as `attack`. */
export interface Attack {
  by: Dnd5eFighter;
  at: Dnd5eFighter;
  name: string;
  bonus: number;
  rule: string;
  lean: number;
  melee: boolean;
  /** The lowest face that is a critical hit. */
  critical: number;
}

/** Further dice of a weapon's own damage type. */
export interface ExtraDice {
  name: string;
  dice: number[];
}

/** FE-5: someone other than `but`, who can act, is fighting this one hand to hand. */
export function isPressed(
  table: Dnd5eTable,
  { pressing = {} }: Dnd5eCombat,
  who: CharacterId,
  but?: CharacterId,
): boolean {
  return table.fighters.some(
    (each) => each.id !== but && pressing[each.id] === who && canAct({ posture }, each),
  );
}

/** FE-10 and FE-11: what the two parties' conditions make of an attack. */
export function swaysBetween(by: Dnd5eFighter, at: Dnd5eFighter, melee: boolean): Sway[] {
  return [
    nervesOf(by),
    { disadvantage: hasAny(by, "blinded", "prone", "restrained") },
    { advantage: isIncapacitated(at) || hasAny(at, "blinded", "restrained") },
    { disadvantage: isDodging(at) && !has(at, "blinded") },
    hasAny(at, "prone", ...SENSELESS) ? { advantage: melee, disadvantage: !melee } : {},
  ];
}

/** The GM can remove or kill either party while real dice are awaited. */
function isCalledOff({ by, at }: Attack): boolean {
  return Boolean(by.removed || at.removed) || has(at, "dead");
}

/** FE-1, FE-3 and FE-10. */
function verdictOf({ at, melee, critical }: Attack, { natural, total, needed }: Rolled): Verdict {
  if (natural >= critical) return "critical";
  if (natural === 1 || total < needed) return "miss";
  return melee && hasAny(at, "paralyzed", ...SENSELESS) ? "critical" : "hit";
}

const JUDGEMENTS: Record<Verdict, Judgement> = {
  miss: { success: false, verdict: "Miss" },
  hit: { success: true, verdict: "Hit" },
  critical: { success: true, verdict: "Critical" },
};

export function rollToHit(table: Dnd5eTable, attack: Attack): Verdict {
  const { by, at, name, bonus, rule, lean } = attack;
  const roll = table.roll({
    ...d20(name, lean),
    who: by.id,
    why: "attack",
    rule,
    purpose: "attack",
    target: at.id,
    modifiers: [{ name: "Attack", value: bonus }],
    against: () => ({ label: "AC", base: at.sheet.ac, of: at.id, armour: true }),
    unless: () => isCalledOff(attack),
    judge: (rolled) => JUDGEMENTS[verdictOf(attack, rolled)],
  });
  return roll.success ? verdictOf(attack, roll) : "miss";
}

/** FE-3: twice the dice, and the modifier once. */
function doubled(damage: string): string {
  const { dice, bonus } = formulaOf(damage);
  return makeFormula({ dice: dice.map(({ count, sides }) => ({ count: 2 * count, sides })), bonus });
}

/** "aim (3d6)", so that a long row of faces can be checked. */
function counted({ name, dice }: ExtraDice): string {
  const kinds = [...new Set(dice)].map((sides) => ({
    sides,
    count: dice.filter((each) => each === sides).length,
  }));
  return kinds.length > 0 ? `${name} (${makeFormula({ dice: kinds, bonus: 0 })})` : name;
}

/** FE-3 and FE-7: one roll, scripted as `damage`, that lands as one blow. */
export function land(
  table: Dnd5eTable,
  attack: Attack,
  weapon: Dnd5eWeapon,
  extras: ExtraDice[],
  critical: boolean,
): void {
  const { by, at } = attack;
  const written = (damage: string): string => (critical ? doubled(damage) : damage);
  const { dice, bonus } = formulaOf(written(weapon.damage));
  const others = (weapon.extra ?? []).map(({ damage, type }) => ({ damage: written(damage), type }));
  const typed = extraRoll(others);
  const more = extras.map(({ name, dice: once }) => ({ name, dice: critical ? [...once, ...once] : once }));
  const groups = [
    { name: `${weapon.name} damage`, dice: sidesOf(dice) },
    ...more,
    ...others.map(({ damage, type }) => ({ name: type, dice: sidesOf(formulaOf(damage).dice) })),
  ];
  const rolled = table.roll({
    who: by.id,
    why: "damage",
    rule: critical ? "FE-3" : attack.rule,
    purpose: "damage",
    label: groups.map((each) => (groups.length > 1 ? counted(each) : each.name)).join(" + "),
    target: at.id,
    dice: groups.flatMap((each) => each.dice),
    modifiers: [...(bonus === 0 ? [] : [{ name: "Damage bonus", value: bonus }]), ...typed.modifiers],
    unless: () => isCalledOff(attack),
  });
  if (isCalledOff(attack)) return;
  const materials = weapon.magical || weapon.kind === "spell" ? MAGIC : [];
  takeDamage(table, at, {
    parts: partsRolled([rolled], [weapon.type], others),
    by: by.id,
    materials,
    critical,
  });
}
