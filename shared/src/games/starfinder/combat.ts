import type { Modifier } from "../../engine/beat.ts";
import { has } from "../../engine/character.ts";
import { type Answer, type Choice, listOf, pickOf, textOf } from "../../engine/prompt.ts";
import type { Position } from "../../engine/system.ts";
import { RELOAD, reload, reloadChoices, shotsLeft, spendShot } from "../combat/ammunition.ts";
import { advanceChoice, barred, openIds, targetField, whyNoWeapon } from "../combat/choices.ts";
import { allowanceOf, type Combat, type CombatRules, canAct } from "../combat/combat.ts";
import { MULTIATTACK, multiattackOf, multiattackPicks, swingAll } from "../combat/full-attack.ts";
import { foesOf, inFight } from "../combat/sides.ts";
import { abilityChoices, isAbility, playAbility } from "./ability-turn.ts";
import { actionsOf, aim, closeIn, hasMove, reachOf, spendMove, standingPicks, strike } from "./actions.ts";
import { CHARGE } from "./attack.ts";
import { initiativeModifiers } from "./checks.ts";
import { afflict, relieve, type StarfinderFighter, type StarfinderTable } from "./conditions.ts";
import { burnAndBleed } from "./critical.ts";
import { fallenPrompt, fallenTurn } from "./dying.ts";
import { type AbilityEffect, ageEffects } from "./effects.ts";
import { explode } from "./explosion.ts";
import { starfinder } from "./game.ts";
import { powers } from "./powers.ts";
import type { StarfinderSheet } from "./sheet.ts";
import { TRICK_ATTACK, trickAttack, trickChoices } from "./trick.ts";
import { areaLine, armsOf, weaponAt, weaponField, weaponPicks } from "./weapons.ts";

export interface StarfinderCombat extends Combat {
  effects?: AbilityEffect[];
}

export const FULL_ATTACK: Modifier = { name: "Full attack", value: -4 };

function attacks(
  position: Position<unknown, StarfinderSheet>,
  combat: Combat,
  me: StarfinderFighter,
): Choice[] {
  const { distance } = combat;
  const foes = foesOf(starfinder, position.fighters, me).map((foe) => pickOf(foe));
  const approach = reachOf(combat, me);
  const reloads = hasMove(combat, me);
  const once = weaponPicks(
    me,
    ["ranged", "melee"],
    distance,
    approach ? undefined : "Too far away.",
    reloads,
  );
  const twice = standingPicks(combat, me);
  const all = multiattackPicks(me.sheet.weapons, twice);
  const area = weaponPicks(me, ["area"], distance, undefined, reloads);

  const attack: Choice = {
    id: "attack",
    label: "Attack",
    line: `One attack at your full bonus.${approach === "charge" ? " Melee means a charge: −2 to hit and AC." : ""}`,
    verb: "attacks",
    icon: "revolver",
    fields: [targetField(foes), weaponField(once)],
  };
  const fullAttack: Choice = {
    id: "fullAttack",
    label: "Full attack",
    line:
      all.length > 0
        ? "Every attack that you list, or two with one weapon at −4."
        : "Two attacks, each at −4.",
    verb: "lets fly at",
    icon: "pistols",
    fields: [targetField(foes), weaponField([...all, ...twice])],
  };
  const blast: Choice = {
    id: "blast",
    label: "Area attack",
    line: areaLine(me.sheet),
    verb: "blasts",
    icon: "blast",
    fields: [{ id: "targets", label: "Targets", kind: "many", picks: foes }, weaponField(area)],
  };
  return [
    barred(attack, whyNoWeapon(once)),
    ...trickChoices(combat, me, foes),
    barred(fullAttack, hasMove(combat, me) ? whyNoWeapon(twice) : "It takes a whole round of actions."),
    ...(area.length > 0 ? [barred(blast, whyNoWeapon(area))] : []),
    ...reloadChoices(me),
    ...(approach === undefined && me.sheet.speed > 0 ? [advanceChoice(distance)] : []),
    ...abilityChoices(position, combat, me, foes),
  ];
}

function advance(table: StarfinderTable, combat: Combat, me: StarfinderFighter): void {
  let moves = actionsOf(combat, me);
  for (const hindrance of ["prone", "dropped"] as const) {
    if (moves === 0 || !has(me, hindrance)) continue;
    relieve(table, me, hindrance, "SF-6");
    moves -= 1;
  }
  closeIn(table, combat, me, moves * me.sheet.speed);
}

/** NC-1 and NC-4. */
function fullAttack(
  table: StarfinderTable,
  combat: StarfinderCombat,
  me: StarfinderFighter,
  answer: Answer,
): void {
  const id = textOf(answer, "weapon");
  const isAll = id === MULTIATTACK;
  const again = { weapon: id, bonus: weaponAt(me.sheet, id).attack };
  const swings = isAll ? multiattackOf(me.sheet.weapons, openIds(standingPicks(combat, me))) : [again, again];
  swingAll(table, starfinder, [me, table.fighter(textOf(answer, "target"))], swings, (swing, at) => {
    const weapon = weaponAt(me.sheet, swing.weapon);
    combat.arms[me.id] = armsOf(weapon);
    if (!spendShot(table, me, weapon)) return;
    strike(table, aim(combat, me, at, { ...weapon, attack: swing.bonus }, isAll ? [] : [FULL_ATTACK]));
  });
}

function attack(
  table: StarfinderTable,
  combat: StarfinderCombat,
  me: StarfinderFighter,
  answer: Answer,
): void {
  const weapon = weaponAt(me.sheet, textOf(answer, "weapon"));
  combat.arms[me.id] = armsOf(weapon);
  const approach = weapon.kind === "melee" ? reachOf(combat, me) : undefined;
  if (approach === "charge") afflict(table, me, "charging", "SF-3");
  if (approach === "walk" || approach === "charge") closeIn(table, combat, me, combat.distance);
  else if (shotsLeft(me, weapon) === 0) reload(table, me, [weapon]);
  else spendMove(table, combat, me);
  if (!spendShot(table, me, weapon)) return;
  const targets = answer.choice === "blast" ? listOf(answer, "targets") : [textOf(answer, "target")];
  const modifiers = approach === "charge" ? [CHARGE] : [];
  const blows = targets.map((id) => aim(combat, me, table.fighter(id), weapon, modifiers));
  if (weapon.explode) explode(table, blows);
  else for (const blow of blows) strike(table, blow);
}

function beginTurn(table: StarfinderTable, combat: StarfinderCombat, me: StarfinderFighter): void {
  ageEffects(table, combat, me.id);
  if (me.removed) return;
  relieve(table, me, "charging", "SF-3");
  burnAndBleed(table, me, combat.effects);
  if (has(me, "stunned") && inFight(starfinder, me) && !has(me, "dropped") && me.sheet.weapons.length > 0) {
    afflict(table, me, "dropped", "SF-6");
  }
  if (canAct(starfinder, me) && allowanceOf(combat, me.id) !== "none")
    relieve(table, me, "surprised", "HN-15");
}

export const starfinderCombat: CombatRules<StarfinderSheet, StarfinderCombat> = {
  game: starfinder,
  powers,
  durationRule: "SF-6",
  tieRule: "SF-5",
  initiative: (fighter) => initiativeModifiers(fighter),
  attacks,
  attack(table, combat, me, answer) {
    if (answer.choice === "advance") advance(table, combat, me);
    else if (answer.choice === RELOAD.id) reload(table, me);
    else if (answer.choice === "fullAttack") fullAttack(table, combat, me, answer);
    else if (answer.choice === TRICK_ATTACK) trickAttack(table, combat, me, answer);
    else if (isAbility(answer.choice)) playAbility(table, combat, me, answer);
    else attack(table, combat, me, answer);
  },
  fallenPrompt,
  fallenTurn,
  beginTurn,
  endRound: ageEffects,
  expired(table, fighter, condition) {
    if (condition === "unconscious" && inFight(starfinder, fighter)) afflict(table, fighter, "prone", "SF-6");
  },
};
