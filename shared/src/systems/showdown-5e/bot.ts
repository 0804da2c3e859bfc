import { has, type Temperament } from "../../engine/character.ts";
import { type Answer, open } from "../../engine/prompt.ts";
import { firstAnswer, openIds, openPicks } from "../../games/combat/choices.ts";
import { chanceOf, type Plan } from "../../games/combat/powers/bot.ts";
import { END } from "../../games/combat/showdown/prequel.ts";
import { bestAction, fightBot } from "../../games/dnd5e/bot.ts";
import { DODGE } from "../../games/dnd5e/combat.ts";
import { leanOf, nervesOf } from "../../games/dnd5e/d20.ts";
import { isImmune } from "../../games/dnd5e/defences.ts";
import { leaning, type Mind, outlookOf, type Profile, profileOf, shareOf } from "../../games/dnd5e/odds.ts";
import { swingsOf, weaponPicks } from "../../games/dnd5e/weapons.ts";
import { AIM_DIE, aimDiceOf, nerveOf, passiveInsightOf } from "./state.ts";

/** `whim` blurs its judgement. From round `restless` it may end the Showdown, and by `limit` it will. */
const NATURES: Record<Temperament, { whim: number; restless: number; limit: number }> = {
  hothead: { whim: 2, restless: 1, limit: 3 },
  patient: { whim: 0.8, restless: 4, limit: 7 },
  cunning: { whim: 0.3, restless: 4, limit: 6 },
};

/** As shares of a life: a foe's chance of losing a turn, and of that foe's blow, what going first saves. */
const WORTH = { surprise: 0.07, initiative: 0.15 };

/** What might yet change about one fighter's attack on another. */
interface Change {
  aim?: number;
  fooled?: boolean;
  frightened?: boolean;
}

/** The share of the foe's life that an action in the draw should take, with this weapon or else the best. */
function threat(view: Mind, by: Profile, at: Profile, change: Change = {}, weapon?: string): number {
  const distance = Number(view.options.distance);
  const token = (kind: string) =>
    by.shown?.tokens.find((each) => each.kind === kind && each.on === at.fighter.id);
  const {
    aim = 0,
    fooled = token("feint") !== undefined,
    frightened = nervesOf(by.fighter).disadvantage,
  } = change;
  const lean = leanOf({ advantage: fooled, disadvantage: frightened });
  const extra = (((token("targeting")?.count ?? 0) + aim) * aimDiceOf(by.fighter.sheet) * (AIM_DIE + 1)) / 2;
  const shareWith = (id: string): number =>
    shareOf(
      outlookOf([by.fighter.sheet, at.fighter.sheet], swingsOf(by.fighter, id, distance), {
        lean,
        extra,
        distance,
      }),
      at.life,
    );
  return Math.max(0, ...(weapon ? [weapon] : openIds(weaponPicks(by.fighter, distance))).map(shareWith));
}

function plansAgainst(view: Mind, me: Profile, foe: Profile): Plan[] {
  const { sheet, id } = me.fighter;
  const target = foe.fighter.id;
  const [mine, theirs] = [threat(view, me, foe), threat(view, foe, me)];
  const odds = (bonus: number, dc: number): number =>
    leaning(chanceOf(bonus, dc), leanOf(nervesOf(me.fighter)));
  const canFear = !isImmune(foe.fighter.sheet, "frightened") && !has(foe.fighter, "frightened");
  const fear = canFear ? theirs - threat(view, foe, me, { frightened: true }) + WORTH.initiative * theirs : 0;
  const isSteady = me.shown?.tokens.some(({ kind }) => kind === "steady") || sheet.initiativeAdvantage;
  const calm = has(me.fighter, "frightened")
    ? threat(view, me, foe, { frightened: false }) - mine + WORTH.initiative * theirs
    : 0;
  const aimed = threat(view, me, foe, { aim: 1 });
  const worths: Record<string, number> = {
    aim: aimed - mine,
    menace: odds(sheet.intimidation, nerveOf(foe.fighter.sheet)) * fear,
    // Advantage also serves the aim that is still to come, so it is weighed with one more.
    feint:
      odds(sheet.deception, passiveInsightOf(foe.fighter.sheet)) *
      (threat(view, me, foe, { fooled: true, aim: 1 }) - aimed),
    steady: calm + (isSteady ? 0 : WORTH.initiative * theirs * mine),
    [END]: view.temperament === "cunning" ? WORTH.surprise : 0,
  };
  return open(view.prompt.choices).flatMap((choice) => {
    const [field] = choice.fields;
    const pick = field?.id === "ally" ? id : target;
    if (field && !openPicks(choice, field.id).includes(pick)) return [];
    return {
      answer: { choice: choice.id, values: field ? { [field.id]: pick } : {} },
      worth: worths[choice.id] ?? 0,
    };
  });
}

function best<T>(items: T[], score: (item: T) => number): T | undefined {
  return items.map((item) => ({ item, score: score(item) })).sort((a, b) => b.score - a.score)[0]?.item;
}

function prequel(view: Mind): Answer {
  const { prompt, display, temperament, random } = view;
  const { whim, restless, limit } = NATURES[temperament];
  const me = profileOf(view, view.me.id);
  const foes = prompt.choices.flatMap((choice) => (choice.id === "feint" ? openPicks(choice, "target") : []));
  // Aim on a second foe would be lost (DS-11), so it keeps to the one that it has begun on.
  const aimOn = (id: string): number => me.shown?.tokens.filter(({ on }) => on === id).length ?? 0;
  const foe = best(
    foes.map((id) => profileOf(view, id)),
    (each) => aimOn(each.fighter.id) + threat(view, me, each) * (1 + random() / 2),
  );
  const itch = display.round < restless ? 0 : 1 / Math.max(1, limit - display.round + 1);
  if (!foe || random() < itch) return { choice: END, values: {} };
  return (
    best(plansAgainst(view, me, foe), ({ worth }) => worth * (1 + whim * random()))?.answer ?? prompt.fallback
  );
}

export function bot(view: Mind): Answer {
  if (view.prompt.kind === "prequel") return prequel(view);
  if (view.prompt.kind !== "draw") return fightBot(view);
  const me = profileOf(view, view.me.id);
  return bestAction(view, (foe, weapon) => threat(view, me, foe, {}, weapon), firstAnswer(DODGE));
}
