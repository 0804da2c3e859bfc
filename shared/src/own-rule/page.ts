import { countingWords } from "../dice/counting.ts";
import { signed } from "../dice/notation.ts";
import type { Effect, Matchup, OwnRule, RuleCard, RuleMeter, RuleRoll, Test } from "./model.ts";
import { matchupOf, testsOf } from "./names.ts";

/** Plain text, never markup: a rule's words are a stranger's. */
export interface PageSection {
  title: string;
  entries: { name?: string; text: string }[];
}

type Said = string | false | undefined;

const LIST = new Intl.ListFormat("en-GB");

const TEST_WORDS: Record<Test, string> = {
  works: "it simply works",
  fails: "it fails",
  alone: "roll to see if it works",
  opposed: "both roll, and the higher wins",
  judged: "the GM says what happens",
};

function sentences(...said: Said[]): string {
  return said
    .filter((each): each is string => Boolean(each))
    .map((each) => each.charAt(0).toUpperCase() + each.slice(1) + (each.endsWith(".") ? "" : "."))
    .join(" ");
}

function effectWords({ who, does, amount, meter }: Effect): string {
  if (does === "falls" || does === "yields")
    return who === "self" ? `you ${does.slice(0, -1)}` : `the target ${does}`;
  const much = /^margin$/i.test(amount) ? "the margin" : amount;
  const whose = `${who === "self" ? "your" : "the target’s"} ${meter}`;
  return does === "gains" ? `add ${much} to ${whose}` : `take ${much} from ${whose}`;
}

function effectsWords(lead: string, effects: Effect[]): Said {
  return effects.length > 0 && lead + LIST.format(effects.map(effectWords));
}

function differenceWords({ bonus, test }: Matchup): string {
  return [bonus !== 0 && signed(bonus), test && TEST_WORDS[test]].filter(Boolean).join(", ");
}

function matchupWords(matchup: Matchup): Said {
  const difference = differenceWords(matchup);
  return difference && `against ${matchup.card}: ${difference}`;
}

function rollWords(roll: RuleRoll): string {
  const { dice, needs, compare, critical, fumble } = roll;
  const goal = { atLeast: `${needs} or more`, over: `more than ${needs}`, atMost: `${needs} or under` }[
    compare
  ];
  return sentences(
    `roll ${dice}`,
    countingWords(roll),
    needs !== "" && `to succeed it needs ${goal}`,
    critical && "the best that the dice can show always succeeds, and doubles what the target loses",
    fumble && "the worst that the dice can show always fails",
  );
}

function termsWords({ cost, speed, changes, bonus }: RuleCard): Said[] {
  return [
    cost && (cost.amount ? `costs ${cost.amount} of your ${cost.meter}` : `bid any of your ${cost.meter}`),
    speed !== 0 && `acts ${speed > 0 ? "early" : "late"}`,
    changes.map(({ stat, by }) => `${signed(by)} ${stat}`).join(", "),
    bonus !== 0 && `${signed(bonus)} to the roll`,
  ];
}

function outcomeWords(card: RuleCard): Said[] {
  const sure = card.test === "works";
  return [
    effectsWords(sure ? "" : "on a success, ", card.success),
    effectsWords("on a failure, ", card.failure),
  ];
}

/** What playing it does to the cards that are aimed at its player. Only a mere guard lists more than it stops. */
function guardWords({ cards }: OwnRule, card: RuleCard): Said[] {
  const stopped: string[] = [];
  const changed = new Map<string, string[]>();
  for (const other of cards) {
    const matchup = matchupOf({ cards }, other, card);
    const difference = matchup && card.target === "nobody" && differenceWords(matchup);
    if (matchup?.test === "fails") stopped.push(other.name);
    else if (difference) changed.set(difference, [...(changed.get(difference) ?? []), other.name]);
  }
  return [
    stopped.length > 0 && `stops ${LIST.format(stopped)}`,
    ...[...changed].map(([difference, names]) => `${LIST.format(names)} against you: ${difference}`),
  ];
}

/** For the card in the hand: the GM's own line, or else what it does. */
export function cardLine(rule: OwnRule, card: RuleCard): string {
  const line = sentences(
    ...termsWords(card),
    ...guardWords(rule, card),
    ...card.against.map(matchupWords),
    ...outcomeWords(card),
  );
  return card.line || line || sentences(card.test === "works" ? "does nothing" : TEST_WORDS[card.test]);
}

function cardWords(rule: OwnRule, card: RuleCard): string {
  const targets = { foe: "a foe", ally: "yourself or an ally", anyone: "anyone else", nobody: "" }[
    card.target
  ];
  const text = sentences(
    card.line,
    targets && `play it on ${targets}`,
    card.words && "say in your own words what you do",
    ...termsWords(card),
    ...guardWords(rule, card),
    card.test !== "works" && TEST_WORDS[card.test],
    card.roll && rollWords(card.roll),
    ...card.against.map(matchupWords),
    ...outcomeWords(card),
  );
  return text || "Does nothing.";
}

function meterWords({ start, most }: RuleMeter): string {
  return start === most
    ? `Usually ${most}, and starts full.`
    : `Starts at ${start}, and holds at most ${most}.`;
}

function orderWords({ order, cards }: OwnRule): string {
  const speeds = [...new Set(cards.map(({ speed }) => speed))].sort((a, b) => b - a);
  if (speeds.length === 1 && order === "") return "All act at once, so two can bring each other down.";
  const namesAt = (speed: number): string =>
    LIST.format(cards.filter((card) => card.speed === speed).map(({ name }) => name));
  return sentences(
    speeds.length > 1 && `first comes ${speeds.map(namesAt).join(", then ")}`,
    order !== "" && `${speeds.length > 1 ? "within that, " : ""}the highest ${order} acts first`,
    "equals act at once",
    "whoever falls before their moment does not act",
  );
}

function endings({ meters, rounds }: OwnRule): string[] {
  const scored = meters.some(({ ends }) => ends === "winsWhenFull");
  return [
    ...meters.flatMap(({ name, most, ends }) => {
      if (ends === "never") return [];
      return ends === "winsWhenFull"
        ? `The first to ${most} ${name} wins.`
        : `Whoever has no ${name} left falls.`;
    }),
    "The last side standing wins.",
    `After round ${rounds}, ${scored ? "whoever is nearest to winning wins" : "it is a draw"}.`,
  ];
}

/** The rules page, for a player who has never seen the form. */
export function pageOf(rule: OwnRule): PageSection[] {
  const { stats, meters, cards, roll } = rule;
  const tests = cards.flatMap(testsOf);
  const round = [
    "Everyone picks a card in secret, and all the cards turn together.",
    orderWords(rule),
    roll && rollWords(roll),
    tests.includes("opposed") && "When both roll, a tie is a failure for both.",
  ];
  const sections: PageSection[] = [
    {
      title: "A character",
      entries: [
        ...stats.map(({ name, usual }) => ({ name, text: `Usually ${usual}.` })),
        ...meters.map((meter) => ({ name: meter.name, text: meterWords(meter) })),
      ],
    },
    { title: "A round", entries: round.flatMap((text) => (text ? { text } : [])) },
    { title: "The cards", entries: cards.map((card) => ({ name: card.name, text: cardWords(rule, card) })) },
    { title: "The end", entries: endings(rule).map((text) => ({ text })) },
  ];
  return sections.filter(({ entries }) => entries.length > 0);
}
