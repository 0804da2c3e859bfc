import { sum } from "../../dice/notation.ts";
import { meter } from "../../engine/character.ts";
import { type Answer, type Choice, open, textOf } from "../../engine/prompt.ts";
import { RELOAD, shotsLeft } from "../combat/ammunition.ts";
import { firstAnswer, openPicks, WAIT, YIELD } from "../combat/choices.ts";
import { tires } from "../combat/estimates.ts";
import { MULTIATTACK, multiattackOf } from "../combat/full-attack.ts";
import { inBestStance, orPower, type Plan } from "../combat/powers/bot.ts";
import { originOf } from "./abilities.ts";
import { abilityOf, NO_ATTACK } from "./ability-turn.ts";
import { trickDc } from "./checks.ts";
import {
  best,
  checkChance,
  expectedOf,
  type Mind,
  meanOf,
  type Profile,
  profileOf,
  shows,
  sizerOf,
} from "./odds.ts";
import type { StarfinderWeapon } from "./sheet.ts";
import { TRICK_ATTACK } from "./trick.ts";
import { weaponAt } from "./weapons.ts";

const ATTACKS = ["attack", "fullAttack", "blast", TRICK_ATTACK];

/** The share of a foe's life that one point of an ability is worth, for each character whom it helps. */
const POINT = 0.01;

function plain(choice: string): Answer {
  return { choice, values: {} };
}

/** Each attack that this pick would roll, as a weapon with its bonus. */
function attacksWith({ me }: Mind, choice: Choice, id: string): StarfinderWeapon[] {
  const { sheet } = me;
  if (id === MULTIATTACK) {
    const swings = multiattackOf(sheet.weapons, openPicks(choice, "weapon"));
    return swings.map(({ weapon, bonus }) => ({ ...weaponAt(sheet, weapon), attack: bonus }));
  }
  const weapon = weaponAt(sheet, id);
  if (choice.id !== "fullAttack") return [weapon];
  return Array(Math.min(2, shotsLeft(me, weapon))).fill({ ...weapon, attack: weapon.attack - 4 });
}

function expectedFrom({ me }: Mind, choice: Choice, weapon: StarfinderWeapon, foe: Profile): number {
  const plainly = expectedOf(weapon, foe.sheet, shows(foe, "surprised", "flatFooted", "stunned") ? 2 : 0);
  const { trick } = me.sheet;
  if (choice.id !== TRICK_ATTACK || !trick) return plainly;
  const fools = checkChance(trick.skill, trickDc(foe.sheet));
  return fools * expectedOf(weapon, foe.sheet, 2, meanOf(trick.dice)) + (1 - fools) * plainly;
}

/** What using this card's ability adds, beside any attack that goes with it. */
function abilityWorth({ me, display }: Mind, choice: Choice): number {
  const ability = abilityOf(me.sheet, choice.id);
  if (!ability) return 0;
  const friends = display.fighters.filter(
    ({ side, posture }) => side === me.side && posture === "standing",
  ).length;
  if (ability.kind !== "custom") {
    const points = {
      getEm: friends,
      improvedGetEm: 2 * friends,
      cleverFeint: friends,
      dispiritingTaunt: 2,
      notInTheFace: 2,
    };
    return POINT * points[ability.kind];
  }
  const { value, affects, rounds } = ability;
  const { source } = originOf(ability);
  if (display.fighters.some(({ tokens }) => tokens.some((token) => token.source === source))) return 0;
  return (
    POINT *
    (affects.startsWith("foe") ? -value : value) *
    (affects === "allies" ? friends : 1) *
    Math.min(3, rounds)
  );
}

/** Every attack on offer, worth the share of a foe's remaining life that it should take. */
function plans(view: Mind): Plan[] {
  const choices = open(view.prompt.choices).filter(
    ({ id }) => ATTACKS.includes(id) || abilityOf(view.me.sheet, id),
  );
  return choices.flatMap((choice) => {
    const bonus = abilityWorth(view, choice);
    const wielded = openPicks(choice, "weapon").filter((id) => id !== NO_ATTACK.id);
    if (wielded.length === 0) return bonus > 0 ? { answer: firstAnswer(choice), worth: bonus } : [];
    const foes = openPicks(choice, choice.id === "blast" ? "targets" : "target").map((id) =>
      profileOf(view, id),
    );
    return wielded.flatMap((id): Plan[] => {
      const weapons = attacksWith(view, choice, id);
      const each = foes.map((foe) => {
        const damage = sum(weapons.map((weapon) => expectedFrom(view, choice, weapon, foe)));
        const worth = bonus + damage / Math.max(1, foe.life);
        return { answer: { choice: choice.id, values: { target: foe.id, weapon: id } }, worth };
      });
      if (choice.id !== "blast") return each;
      const answer = { choice: choice.id, values: { targets: foes.map((foe) => foe.id), weapon: id } };
      return [{ answer, worth: each.reduce((total, { worth }) => total + worth, 0) }];
    });
  });
}

/** The plan, in the best stance for its weapon, unless a power would do more. */
export function empowered(view: Mind, { answer, worth }: Plan): Answer {
  if (!view.me.sheet.powers?.length) return answer;
  const damage = meanOf(weaponAt(view.me.sheet, textOf(answer, "weapon")).damage);
  return orPower(view, sizerOf(view), { answer: inBestStance(view, answer, damage), worth });
}

/** A bot's turn in normal combat, the turns of the stunned and the dying included. */
export function fightBot(view: Mind): Answer {
  const { me, prompt, temperament, random } = view;
  if (prompt.kind === "stunned") {
    const willPass = me.status.conditions.some(({ id, rounds }) => id === "stunned" && rounds !== undefined);
    return plain(willPass ? WAIT.id : YIELD.id);
  }
  if (prompt.kind === "stable") {
    // Rising with no Resolve to spare is death at the next hit.
    return plain(temperament === "hothead" || meter(me, "resolve") > 2 ? "rise" : "stayDown");
  }
  if (prompt.kind !== "turn") return prompt.fallback;
  if (tires(view)) return plain(YIELD.id);

  const whim = { hothead: 0.6, patient: 0.25, cunning: 0.02 }[temperament];
  const plan = best(plans(view), ({ worth }) => worth * (1 + whim * random()));
  const advance = open(prompt.choices).find(({ id }) => id === RELOAD.id || id === "advance");
  // Words alone win no fight, so whoever cannot strike from here reloads or closes in.
  const idle = !plan || (advance && textOf(plan.answer, "weapon") === "");
  return empowered(view, idle ? { answer: firstAnswer(advance ?? YIELD), worth: 0 } : plan);
}
