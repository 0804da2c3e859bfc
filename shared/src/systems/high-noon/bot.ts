import { sum } from "../../dice/notation.ts";
import type { Temperament } from "../../engine/character.ts";
import { type Answer, type Choice, open } from "../../engine/prompt.ts";
import { firstAnswer, openPicks } from "../../games/combat/choices.ts";
import { notInTheFaceDc, originOf } from "../../games/starfinder/abilities.ts";
import { empowered, fightBot } from "../../games/starfinder/bot.ts";
import { demoralizeDc, feintDc, trickDc } from "../../games/starfinder/checks.ts";
import { best, checkChance, type Mind, type Profile, profileOf, shows } from "../../games/starfinder/odds.ts";
import type { StarfinderAbility } from "../../games/starfinder/sheet.ts";
import { weaponAt } from "../../games/starfinder/weapons.ts";
import { bestProspect, expectedDamage, gain, type Prospect, prospectOf, swing } from "./prospects.ts";

/** An answer, and what it adds to the bot's expected damage or takes from its foe's. */
interface Plan {
  answer: Answer;
  worth: number;
}

/**
 * `whim` blurs its judgement, and `flair` draws it from plain Targeting to whatever its sheet is good at.
 * From round `restless` it may end the Showdown, and by `limit` it will.
 */
const NATURES: Record<Temperament, { whim: number; flair: number; restless: number; limit: number }> = {
  hothead: { whim: 2, flair: 3, restless: 1, limit: 3 },
  patient: { whim: 0.8, flair: 3, restless: 4, limit: 8 },
  cunning: { whim: 0.3, flair: 1.5, restless: 2, limit: 4 },
};

/** The bot and one foe, each with a shot at the other. */
interface Pairing {
  me: Profile;
  foe: Profile;
  mine?: Prospect;
  theirs?: Prospect;
  /** The size of the bot's side. */
  friends: number;
}

function chance({ me }: Pairing, bonus: number, dc: number): number {
  return checkChance(bonus - (shows(me, "shaken") ? 2 : 0), dc);
}

function abilityWorth(pairing: Pairing, ability: StarfinderAbility): number {
  const { me, foe, mine, theirs, friends } = pairing;
  const origin = originOf(ability);
  if (me.shown.tokens.some(({ source, on }) => source === origin.source && (on ?? foe.id) === foe.id))
    return 0;
  switch (ability.kind) {
    case "getEm":
    case "improvedGetEm":
      return friends * swing(mine, ability.kind === "getEm" ? 1 : 2);
    case "cleverFeint":
      return swing(mine, 2) * (1 + (friends - 1) * chance(pairing, me.sheet.bluff, feintDc(foe.sheet)));
    case "dispiritingTaunt":
      return swing(theirs, -2) * (shows(foe, "shaken", "offTarget") ? 0.3 : 1);
    case "notInTheFace":
      return swing(theirs, -4) * (1 - checkChance(foe.sheet.will, notInTheFaceDc(me.sheet)));
    case "custom": {
      const helps = ability.value > 0 !== ability.affects.startsWith("foe");
      const reach = ability.affects === "allies" ? friends : 1;
      const matters = ["attack", "ac", "damage"].includes(ability.changes) ? 1 : 0.2;
      return helps ? reach * matters * swing(mine, Math.abs(ability.value), ability.rounds - 1) : 0;
    }
  }
}

function plansFor(choice: Choice, pairing: Pairing): Plan[] {
  const { me, foe, mine, theirs } = pairing;
  const plan = (worth: number, values = {}): Plan => ({
    worth,
    answer: { choice: choice.id, values: { ...firstAnswer(choice).values, target: foe.id, ...values } },
  });
  if (choice.id === "targeting") return [plan(gain(mine, ({ dice }) => ({ dice: dice + 1 })))];
  if (choice.id === "demoralize") {
    const odds = chance(pairing, me.sheet.intimidate, demoralizeDc(foe.sheet));
    return [plan(odds * (shows(foe, "shaken") ? 0 : swing(theirs, -2, 2 * odds)))];
  }
  if (choice.id === "fakeOut") {
    const feint = chance(pairing, me.sheet.bluff, feintDc(foe.sheet)) * gain(mine, () => ({ fooled: true }));
    if (!me.sheet.trick || openPicks(choice, "method").length === 0) return [plan(feint)];
    const trick = gain(mine, ({ weapon }) => (weapon.trick ? { fooled: true, tricked: true } : {}));
    const odds = chance(pairing, me.sheet.trick.skill, trickDc(foe.sheet));
    return [plan(feint, { method: "feint" }), plan(odds * trick, { method: "trick" })];
  }
  return openPicks(choice, "ability").flatMap((id) => {
    const ability = me.sheet.abilities[Number(id)];
    return ability ? plan(abilityWorth(pairing, ability), { ability: id }) : [];
  });
}

/** Waiting is wasted once the shot should kill, and dangerous once the foe's nearly would. */
function hasWaitedEnough({ me, foe, mine, theirs }: Pairing): boolean {
  const [dealt, taken] = [mine ? expectedDamage(mine) : 0, theirs ? expectedDamage(theirs) : 0];
  return dealt >= foe.life || (taken > dealt && taken >= me.life / 3);
}

function prequel(view: Mind): Answer {
  const { prompt, display, temperament, random, options } = view;
  const { whim, flair, restless, limit } = NATURES[temperament];
  const me = profileOf(view, view.me.id);
  const choices = open(prompt.choices);
  const friends = display.fighters.filter(
    ({ side, posture }) => side === me.shown.side && posture === "standing",
  );
  const pairings = choices.slice(0, 1).flatMap((targeting) =>
    openPicks(targeting, "target").map((id): Pairing => {
      const foe = profileOf(view, id);
      const distance = Number(options.distance);
      const [mine, theirs] = [bestProspect(me, foe, distance), bestProspect(foe, me, distance)];
      return { me, foe, mine, theirs, friends: friends.length };
    }),
  );
  // Dice on a second foe would be lost (HN-13), so it keeps to the one it is likeliest to drop.
  const pairing = best(
    pairings,
    ({ mine, foe }) => (mine ? expectedDamage(mine) / foe.life : 0) * (1 + random() / 10),
  );
  const itch = display.round < restless ? 0 : 1 / Math.max(1, limit - display.round + 1);
  if (!pairing || random() < itch || (temperament === "cunning" && hasWaitedEnough(pairing))) {
    return { choice: "end", values: {} };
  }
  const plans = choices.flatMap((choice) => plansFor(choice, pairing));
  const appeal = ({ answer, worth }: Plan): number =>
    worth * (answer.choice === "targeting" ? 1 : flair) * (1 + whim * random());
  return best(plans, appeal)?.answer ?? prompt.fallback;
}

function draw(view: Mind): Answer {
  const me = profileOf(view, view.me.id);
  const plans = open(view.prompt.choices).flatMap((choice) =>
    openPicks(choice, "weapon").flatMap((weapon): Plan[] => {
      const worthOn = (id: string): number => {
        const foe = profileOf(view, id);
        const shot = prospectOf(me, foe, weaponAt(me.sheet, weapon), Number(view.options.distance));
        return (expectedDamage(shot) / Math.max(1, foe.life)) * (choice.id === "melee" ? 0.8 : 1);
      };
      const targets = openPicks(choice, "targets");
      if (targets.length > 0) {
        return [
          { answer: { choice: choice.id, values: { targets, weapon } }, worth: sum(targets.map(worthOn)) },
        ];
      }
      return openPicks(choice, "target").map((target) => ({
        answer: { choice: choice.id, values: { target, weapon } },
        worth: worthOn(target),
      }));
    }),
  );
  const plan = best(plans, ({ worth }) => worth * (1 + view.random() / 10));
  return empowered(view, plan ?? { answer: view.prompt.fallback, worth: 0 });
}

export function bot(view: Mind): Answer {
  if (view.prompt.kind === "prequel") return prequel(view);
  return view.prompt.kind === "draw" ? draw(view) : fightBot(view);
}
