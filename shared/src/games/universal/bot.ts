import { sum } from "../../dice/notation.ts";
import type { Random } from "../../dice/source.ts";
import type { Temperament } from "../../engine/character.ts";
import { type Answer, type Choice, type Field, open, type Value } from "../../engine/prompt.ts";
import type { BotView } from "../../engine/system.ts";
import { cardById } from "../../own-rule/hand.ts";
import type { Effect, OwnRule, RuleCard } from "../../own-rule/model.ts";
import { byName, matchupOf } from "../../own-rule/names.ts";
import { amountOf, gaugeOf } from "./game.ts";
import type { UniversalSheet } from "./sheet.ts";
import type { Duellist } from "./state.ts";

type Mind = BotView<UniversalSheet>;

/** How much it fears the foe's card, beside what its own may win, and how much of a meter it bids at most. */
const TEMPERS: Record<Temperament, { fear: number; bids: number }> = {
  hothead: { fear: 0.4, bids: 1 },
  patient: { fear: 1.3, bids: 0.4 },
  cunning: { fear: 0.9, bids: 0.7 },
};

/** The larger, the more it keeps to its best card. It must stay hard to read, so none is ruled out. */
const SHARPNESS = 5;

/** A rough guess, since a bot must play any rule at all. */
function chanceOf(rule: OwnRule, card: RuleCard, other: RuleCard): number {
  const matchup = matchupOf(rule, card, other);
  const test = matchup?.test ?? card.test;
  if (test === "works" || test === "fails") return Number(test === "works");
  return Math.max(0.1, Math.min(0.9, 0.5 + 0.05 * (card.bonus + (matchup?.bonus ?? 0))));
}

/** To whoever plays the card. `player` is absent where its numbers are hidden. */
function worthOf(rule: OwnRule, card: RuleCard, { who, does, meter }: Effect, player?: Duellist): number {
  const friendly = who === "self" || card.target === "ally";
  const sign = friendly === (does === "gains") ? 1 : -1;
  if (does === "falls" || does === "yields") return sign;
  const ends = byName(rule.meters, meter)?.ends;
  if (does === "loses" || ends === "winsWhenFull") return sign * (ends === "never" ? 0.15 : 0.4);
  const gauge = player && who === "self" && gaugeOf(player, meter);
  const room = gauge ? 1 - amountOf(player, meter) / Math.max(1, gauge.max) : 0.5;
  return sign * 0.4 * room ** (ends === "never" ? 4 : 1);
}

function promiseOf(rule: OwnRule, card: RuleCard, other: RuleCard, player?: Duellist): number {
  const chance = chanceOf(rule, card, other);
  const worth = (effects: Effect[]): number =>
    sum(effects.map((effect) => worthOf(rule, card, effect, player)));
  const called = card.attack && card.success.length === 0 ? 0.8 : 0;
  return chance * (worth(card.success) + called) + (1 - chance) * worth(card.failure);
}

function drawn<Item>(items: Item[], weights: number[], random: Random): Item {
  let left = random() * sum(weights);
  const place = weights.findIndex((weight) => {
    left -= weight;
    return left < 0;
  });
  return items.at(place) as Item;
}

function valueFor(field: Field, card: RuleCard, foe: string, view: Mind): Value {
  if (field.kind === "number") return Math.round(field.max * TEMPERS[view.temperament].bids * view.random());
  if (field.kind !== "one") return "Improvises";
  return card.target === "ally" ? view.me.id : foe;
}

/** It picks a foe, the hurt more often, and weighs each card against all that the foe might play. */
export function bot(view: Mind, rule: OwnRule): Answer {
  const { me, known, display, health, prompt, temperament, random } = view;
  const foes = display.fighters.filter(({ side, posture }) => side !== me.side && posture === "standing");
  const hurt = foes.map(({ id }) => (health[id] === "wounded" || health[id] === "badlyWounded" ? 3 : 1));
  const { id: foeId } = drawn(foes, hurt, random);
  const foe = known.find(({ id }) => id === foeId);
  const theirs = rule.cards.filter(
    ({ cost }) => !foe || !cost?.amount || amountOf(foe, cost.meter) >= cost.amount,
  );

  const cardOf = ({ id }: Choice): RuleCard => cardById(rule, id) as RuleCard;
  const choices = open(prompt.choices).filter(({ needsGm }) => !needsGm);
  const values = choices.map(cardOf).map((card) => {
    const gains = theirs.map(
      (other) =>
        promiseOf(rule, card, other, me) - TEMPERS[temperament].fear * promiseOf(rule, other, card, foe),
    );
    return sum(gains) / theirs.length;
  });
  const choice = drawn(
    choices,
    values.map((value) => Math.exp(SHARPNESS * value)),
    random,
  );
  const filled = choice.fields.map((field) => [field.id, valueFor(field, cardOf(choice), foeId, view)]);
  return { choice: choice.id, values: Object.fromEntries(filled) };
}
