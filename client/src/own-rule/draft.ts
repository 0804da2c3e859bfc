import type { Effect, OwnRule, RuleCard, RuleMeter, RuleRoll } from "@standoff/shared/own-rule/model";
import { folded } from "@standoff/shared/own-rule/names";

/** A number field holds its text until that reads as a number. */
export type AsTyped<T> = T extends number
  ? number | string
  : T extends object
    ? { [Key in keyof T]: AsTyped<T[Key]> }
    : T;

/** While a name is blank or taken, the rest of the rule knows its owner by the last one that could be used. */
export interface DraftName {
  name: string;
  known?: string;
}

export type DraftCard = AsTyped<RuleCard> & DraftName;
export type DraftMeter = AsTyped<RuleMeter> & DraftName;
export type DraftRoll = AsTyped<RuleRoll>;
export type DraftStat = OwnRule["stats"][number] & DraftName;

/** A rule as it is being typed. A roll with blank dice is no roll, but keeps its other fields. */
export interface RuleDraft extends AsTyped<Omit<OwnRule, "stats" | "meters" | "cards" | "roll">> {
  stats: DraftStat[];
  meters: DraftMeter[];
  cards: DraftCard[];
  roll: DraftRoll;
}

export const NO_ROLL: DraftRoll = { dice: "", explode: false, compare: "atLeast", needs: "" };

const ICONS_IN_TURN = ["blade", "shield", "bluff", "target", "dodge", "charge", "eye", "star"] as const;

export function knownName({ name, known = name }: DraftName): string {
  return known;
}

export function hasRoll({ roll }: Pick<RuleDraft, "roll">): boolean {
  return roll.dice.trim() !== "";
}

function suggestedTest(roll: DraftRoll): DraftCard["test"] {
  if (!hasRoll({ roll })) return "works";
  return roll.needs.trim() === "" ? "opposed" : "alone";
}

/** The form's first card is there before the roll is typed, and follows it until the card is begun. */
export function withRoll(draft: RuleDraft, roll: DraftRoll): RuleDraft {
  const follows = ({ name, target, test }: DraftCard): boolean =>
    name === "" && target !== "nobody" && test === suggestedTest(draft.roll);
  const cards = draft.cards.map((card) => (follows(card) ? { ...card, test: suggestedTest(roll) } : card));
  return { ...draft, roll, cards };
}

/** It takes a picture that no other card has. */
export function newCard(draft: Pick<RuleDraft, "roll" | "cards">): DraftCard {
  return {
    name: "",
    verb: "",
    line: "",
    icon: ICONS_IN_TURN.find((icon) => draft.cards.every((card) => card.icon !== icon)) ?? "star",
    target: "foe",
    attack: true,
    words: false,
    speed: 0,
    changes: [],
    test: suggestedTest(draft.roll),
    bonus: 0,
    against: [],
    success: [],
    failure: [],
  };
}

/** The likeliest thing for the card to do: whatever brings the duel nearer its end. */
export function newEffect({ meters }: RuleDraft, { target }: DraftCard): Effect {
  const vital = meters.find(({ ends }) => ends === "fallsWhenEmpty");
  const score = meters.find(({ ends }) => ends === "winsWhenFull");
  const supply = meters.find(({ ends }) => ends === "never") ?? meters[0];
  const of = (who: Effect["who"], does: Effect["does"], meter?: DraftName): Effect => ({
    who,
    does,
    amount: "1",
    meter: meter ? knownName(meter) : "",
  });
  if (target === "nobody") return of("self", supply ? "gains" : "yields", supply);
  if (target === "ally" && supply) return of("target", "gains", vital ?? supply);
  if (vital) return of("target", "loses", vital);
  return score ? of("self", "gains", score) : of("target", "falls", supply);
}

export function emptyDraft(): RuleDraft {
  const cards = [newCard({ roll: NO_ROLL, cards: [] })];
  return {
    name: "",
    line: "",
    setting: "street",
    stats: [],
    meters: [],
    cards,
    order: "",
    roll: NO_ROLL,
    rounds: 20,
  };
}

export function draftOf(rule: OwnRule): RuleDraft {
  return { ...rule, roll: rule.roll ?? NO_ROLL };
}

export function hasAmount({ does }: Effect): boolean {
  return does === "loses" || does === "gains";
}

/** An effect that comes to need an amount and a meter gets the likeliest. */
export function withDeed(effect: Effect, does: Effect["does"], meters: DraftMeter[]): Effect {
  const decisive = does === "loses" ? "fallsWhenEmpty" : "winsWhenFull";
  const likeliest = meters.find(({ ends }) => ends === decisive) ?? meters[0];
  const meter = effect.meter || (likeliest ? knownName(likeliest) : "");
  return { ...effect, does, amount: effect.amount || "1", meter };
}

export const NEW_METER = { name: "", start: 10, most: 10, ends: "fallsWhenEmpty" } satisfies DraftMeter;

/** Health that starts full stays full while its start is typed. */
export function withStart(meter: DraftMeter, start: DraftMeter["start"]): DraftMeter {
  if (meter.ends !== "fallsWhenEmpty" || meter.start !== meter.most) return { ...meter, start };
  return { ...meter, start, most: start === 0 ? meter.most || NEW_METER.most : start };
}

/** The draft keeps an amount that is out of sight, in case the GM changes back. */
function asShown(effect: Effect): Effect {
  return hasAmount(effect) ? effect : { ...effect, amount: "", meter: "" };
}

/** What is checked, sent and saved. */
export function ruleOf(draft: RuleDraft): unknown {
  const bare = ({ known: _, ...item }: DraftName): object => item;
  const { roll, stats, meters, cards, ...rest } = draft;
  return {
    ...rest,
    stats: stats.map(bare),
    meters: meters.map(bare),
    cards: cards.map((card) => ({
      ...bare(card),
      success: card.success.map(asShown),
      failure: card.failure.map(asShown),
    })),
    ...(hasRoll(draft) && { roll }),
  };
}

/** So that the rest can be shown and checked before the rule and its newest card are named. */
export function withStandInNames(draft: RuleDraft): RuleDraft {
  const cards = draft.cards.map((card, place) => ({
    ...card,
    name: card.name.trim() || `Card ${place + 1}`,
  }));
  return { ...draft, name: draft.name.trim() || "Your rule", cards };
}

/** What stops a card is kept on the card that is stopped. */
export function stops(guard: DraftName, card: DraftCard): boolean {
  return card.against.some(({ card, test }) => test === "fails" && folded(card) === folded(knownName(guard)));
}

export function withStop(card: DraftCard, guard: DraftName, stopped: boolean): DraftCard {
  const name = knownName(guard);
  const others = card.against.filter((matchup) => folded(matchup.card) !== folded(name));
  return { ...card, against: stopped ? [...others, { card: name, bonus: 0, test: "fails" }] : others };
}
