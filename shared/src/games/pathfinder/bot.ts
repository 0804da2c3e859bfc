import { sum } from "../../dice/notation.ts";
import { meter } from "../../engine/character.ts";
import { type Answer, type Choice, open, textOf } from "../../engine/prompt.ts";
import type { BotView } from "../../engine/system.ts";
import { RELOAD, shotsLeft } from "../combat/ammunition.ts";
import { firstAnswer, openPicks, YIELD } from "../combat/choices.ts";
import { meanOf, meanThrough, tires } from "../combat/estimates.ts";
import { MULTIATTACK, multiattackOf, type Swing } from "../combat/full-attack.ts";
import { chanceOf, inBestStance, orPower, type Sizing } from "../combat/powers/bot.ts";
import type { Save } from "../combat/saves.ts";
import type { PathfinderSheet } from "./sheet.ts";
import { highestBonus, isFirearm, weaponAt } from "./weapons.ts";

type Mind = BotView<PathfinderSheet>;

const ATTACKS = ["fullAttack", "attack"];

function swingsOf({ me }: Mind, choice: Choice, id: string): Swing[] {
  const { weapons } = me.sheet;
  if (id === MULTIATTACK) return multiattackOf(weapons, Object.keys(weapons));
  const weapon = weaponAt(me.sheet, id);
  const bonuses = choice.id === "fullAttack" ? weapon.attacks : [highestBonus(weapon)];
  return bonuses.slice(0, shotsLeft(me, weapon)).map((bonus) => ({ weapon: id, bonus }));
}

/** Each way to attack the first foe, with a rough measure. A hidden foe is taken to have no defences. */
function plans(view: Mind, choice: Choice): { answer: Answer; worth: number }[] {
  const first = firstAnswer(choice);
  const foe = view.known.find(({ id }) => id === textOf(first, "target"))?.sheet ?? {};
  const worthOf = ({ weapon: id, bonus }: Swing): number => {
    const weapon = weaponAt(view.me.sheet, id);
    const own = Math.max(1, meanOf(weapon.damage) + meanOf(weapon.extraDamage));
    return Math.max(1, 10 + bonus) * meanThrough(foe, weapon, own);
  };
  return openPicks(choice, "weapon").map((weapon) => ({
    answer: { ...first, values: { ...first.values, weapon } },
    worth: sum(swingsOf(view, choice, weapon).map(worthOf)),
  }));
}

/** A hidden character is taken for the bot's equal, with no defences. */
function sizingOf({ me, known }: Mind, id: string): Sizing {
  const seen = [me, ...known].find((each) => each.id === id);
  const { sheet } = seen ?? me;
  return {
    life: seen ? meter(seen, "hp") : sheet.hp,
    defences: seen?.sheet.defences,
    armour: (armour) => sheet[armour as "ac" | "touchAc"],
    save: (save) => sheet[save as Save] ?? 0,
  };
}

/** The answer, in the best stance for its weapon, unless a power would do more. */
function empowered(view: Mind, answer: Answer): Answer {
  const { me, prompt } = view;
  const choice = prompt.choices.find(({ id }) => id === answer.choice);
  if (!me.sheet.powers?.length || !choice) return answer;
  const foe = sizingOf(view, textOf(answer, "target"));
  const swings = ATTACKS.includes(choice.id) ? swingsOf(view, choice, textOf(answer, "weapon")) : [];
  const expected = swings.map(({ weapon: id, bonus }) => {
    const weapon = weaponAt(me.sheet, id);
    const armour = foe.armour(isFirearm(weapon) ? "touchAc" : "ac");
    return (
      chanceOf(bonus, armour) * meanThrough(foe, weapon, meanOf(weapon.damage) + meanOf(weapon.extraDamage))
    );
  });
  const posed = inBestStance(view, answer, meanOf(weaponAt(me.sheet, swings[0]?.weapon ?? "").damage));
  return orPower(view, (id) => sizingOf(view, id), {
    answer: posed,
    worth: sum(expected) / Math.max(1, foe.life),
  });
}

/** A turn of normal combat. One that can neither reach nor move gives up, so that every fight ends. */
export function fightBot(view: Mind): Answer {
  const { me, prompt, temperament } = view;
  if (tires(view) || (temperament === "patient" && meter(me, "hp") <= 0)) return firstAnswer(YIELD);
  const choices = open(prompt.choices);
  const [plan] = choices
    .filter(({ id }) => ATTACKS.includes(id))
    .flatMap((choice) => plans(view, choice))
    .sort((a, b) => b.worth - a.worth);
  const otherwise = choices.find(({ id }) => id === RELOAD.id || id === "advance") ?? YIELD;
  return empowered(view, plan?.answer ?? firstAnswer(otherwise));
}
