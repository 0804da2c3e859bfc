import { type Answer, open, textOf } from "../../engine/prompt.ts";
import { firstAnswer, openPicks, YIELD } from "../combat/choices.ts";
import { meanOf, tires } from "../combat/estimates.ts";
import { inBestStance, orPower, type Plan, type Sizing } from "../combat/powers/bot.ts";
import { type Mind, meanThrough, outlookOf, type Profile, profileOf, shareOf } from "./odds.ts";
import type { Ability } from "./vocabulary.ts";
import { isMelee, swingsOf, weaponAt } from "./weapons.ts";

/** What an attack with this weapon on this foe is worth. */
type Appraisal = (foe: Profile, weapon: string) => number;

function sizingOf({ fighter: { sheet }, life }: Profile): Sizing {
  return {
    life,
    suffers: (type, amount) => meanThrough(sheet, type, amount),
    armour: () => sheet.ac,
    save: (save) => sheet.saves[save as Ability],
  };
}

/** The best attack on offer, unless a power would do more. With neither it closes in, or does `otherwise`. */
export function bestAction(view: Mind, appraise: Appraisal, otherwise: Answer): Answer {
  const choices = open(view.prompt.choices);
  const attack = choices.find(({ id }) => id === "attack");
  const dash = choices.find(({ id }) => id === "advance");
  let best: Plan = { answer: dash ? firstAnswer(dash) : otherwise, worth: -1 };
  for (const target of attack ? openPicks(attack, "target") : []) {
    const foe = profileOf(view, target);
    const whim = 1 + view.random() / 10;
    for (const weapon of attack ? openPicks(attack, "weapon") : []) {
      const worth = appraise(foe, weapon) * whim;
      if (worth > best.worth) best = { answer: { choice: "attack", values: { target, weapon } }, worth };
    }
  }
  const { damage } = weaponAt(view.me.sheet, textOf(best.answer, "weapon"));
  const answer = inBestStance(view, best.answer, meanOf(damage));
  return orPower(view, (id) => sizingOf(profileOf(view, id)), { answer, worth: Math.max(0, best.worth) });
}

/** A turn of normal combat. One that can neither reach nor move gives up, so that every fight ends. */
export function fightBot(view: Mind): Answer {
  const { me, prompt, display } = view;
  if (tires(view)) return firstAnswer(YIELD);
  if (prompt.kind !== "turn") return prompt.fallback;
  const isPressed = display.fighters.some(({ tokens }) =>
    tokens.some(({ kind, on }) => kind === "melee" && on === me.id),
  );
  const appraise: Appraisal = (foe, weapon) => {
    const lean = isPressed && !isMelee(weaponAt(me.sheet, weapon)) ? -1 : 0;
    return shareOf(outlookOf([me.sheet, foe.fighter.sheet], swingsOf(me, weapon, 0), { lean }), foe.life);
  };
  return bestAction(view, appraise, firstAnswer(YIELD));
}
