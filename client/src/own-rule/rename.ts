import { nameFault } from "@standoff/shared/own-rule/checks";
import { type Effect, ruleShape } from "@standoff/shared/own-rule/model";
import { folded } from "@standoff/shared/own-rule/names";
import { bareAmount, bareNeeds } from "@standoff/shared/own-rule/phrasing";
import { makeSum, parseSum } from "@standoff/shared/own-rule/sum";
import { type DraftCard, type DraftName, type DraftRoll, knownName, type RuleDraft } from "./draft.ts";

export type NamedList = "stats" | "meters" | "cards";

const nameShape = ruleShape.shape.cards.element.shape.name;

/** Gives the name that takes a mention's place. */
type Swap = (mention: string) => string;

function withValueRenamed(draft: RuleDraft, swap: Swap): RuleDraft {
  const known = (items: DraftName[]): DraftName[] =>
    items.map((item) => ({ name: knownName(item) })).filter(({ name }) => name !== "");
  const names = { stats: known(draft.stats), meters: known(draft.meters) };
  function sum(text: string, bare = text): string {
    const parsed = parseSum(bare, names);
    if (!parsed.ok || !parsed.value.some((term) => "name" in term && swap(term.name) !== term.name))
      return text;
    return makeSum(parsed.value.map((term) => ("name" in term ? { ...term, name: swap(term.name) } : term)));
  }
  const roll = (old: DraftRoll): DraftRoll => ({
    ...old,
    dice: sum(old.dice),
    needs: sum(old.needs, bareNeeds(old, names)),
  });
  function effect(old: Effect): Effect {
    const bare = bareAmount(old, names);
    const meter = swap(old.meter);
    // "2d6 Grit" could not be read once Grit had another name.
    return { ...old, amount: sum(meter === old.meter ? old.amount : bare, bare), meter };
  }
  const card = (old: DraftCard): DraftCard => ({
    ...old,
    ...(old.cost && { cost: { ...old.cost, meter: swap(old.cost.meter) } }),
    ...(old.roll && { roll: roll(old.roll) }),
    changes: old.changes.map((change) => ({ ...change, stat: swap(change.stat) })),
    success: old.success.map(effect),
    failure: old.failure.map(effect),
  });
  return { ...draft, order: sum(draft.order), roll: roll(draft.roll), cards: draft.cards.map(card) };
}

function withCardRenamed(draft: RuleDraft, swap: Swap): RuleDraft {
  const cards = draft.cards.map((card) => ({
    ...card,
    against: card.against.map((matchup) => ({ ...matchup, card: swap(matchup.card) })),
  }));
  return { ...draft, cards };
}

/** Called at every key, so mentions stay with the old name while the new one is blank, taken or unreadable. */
export function renamed(draft: RuleDraft, list: NamedList, place: number, name: string): RuleDraft {
  const item = draft[list][place] as DraftName;
  const from = knownName(item);
  const rivals: DraftName[] = list === "cards" ? draft.cards : [...draft.stats, ...draft.meters];
  const { data: to } = nameShape.safeParse(name);
  const usable =
    to !== undefined &&
    (list === "cards" || !nameFault(to)) &&
    rivals.every((other) => other === item || folded(knownName(other)) !== folded(to));
  const swap: Swap = (mention) => (usable && from !== "" && folded(mention) === folded(from) ? to : mention);
  const followed = (list === "cards" ? withCardRenamed : withValueRenamed)(draft, swap);
  const items = (followed[list] as DraftName[]).map((each, at) =>
    at === place ? { ...each, name, known: usable ? to : from } : each,
  );
  return { ...followed, [list]: items };
}

/** What other cards did against it goes with it. */
export function withoutCard(draft: RuleDraft, place: number): RuleDraft {
  const gone = folded(knownName(draft.cards[place] as DraftName));
  const cards = draft.cards
    .filter((_, at) => at !== place)
    .map((card) => ({ ...card, against: card.against.filter((matchup) => folded(matchup.card) !== gone) }));
  return { ...draft, cards };
}
